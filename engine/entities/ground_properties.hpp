#pragma once

#include "core/property.hpp"

#include <antipode/entities/ground.hpp>
#include <antipode/limits.hpp>

namespace antipode {

inline constexpr Range ground_heights{-1e6, 1e6};

// clang-format off
template <>
struct Table<Noise> {
    static constexpr std::tuple rows{
        Property{&Noise::seed, {"seed", "The same seed gives the same hills.", "", {0, UINT32_MAX}, Presence::written}},
        Property{&Noise::wavelength,
                 {"wavelength", "The distance between the largest hills.", "m", limits::surface_size, Presence::written}},
        Property{&Noise::octaves,
                 {"octaves", "How many sizes of hill there are, each half the last.", "", {1, 8}, Presence::written}},
    };
};

template <>
struct Table<Water> {
    static constexpr std::tuple rows{
        Property{&Water::level, {"level", "It fills all that lies lower.", "m", ground_heights, Presence::written}},
        Property{&Water::color, {.key = "color", .help = "That of its surface.", .presence = Presence::written}},
    };
};

template <>
struct Table<ColorStop> {
    static constexpr std::tuple rows{
        Property{&ColorStop::height, {"height", "Where the ground has this colour.", "m", ground_heights, Presence::required}},
        Property{&ColorStop::color, {.key = "color", .help = "That of the ground there.", .presence = Presence::required}},
    };
};

template <>
struct Table<Ground> {
    static constexpr std::tuple rows{
        Property{&Ground::color,
                 {.key = "color", .help = "It shows where there is no texture and no list of colors.",
                  .presence = Presence::written}},
        Property{&Ground::opacity, {"opacity", "0 is clear and 1 is opaque.", "", {0, 1}}},
        Property{&Ground::texture, {"texture", "A PNG or JPEG file that covers the whole surface."}},
        Property{&Ground::heightmap, {"heightmap", "A PNG or JPEG file, in which white is high and black is low."}},
        Property{&Ground::noise, {"noise", "Random hills, in place of a heightmap."}},
        Property{&Ground::height_range, {"height_range", "The lowest and the highest ground.", "m", ground_heights}},
        Property{&Ground::water, {"water", "A sea that fills the low ground."}},
        Property{&Ground::colors,
                 {.key = "colors", .help = "Colours by height, from low to high. They are blended.",
                  .most_items = limits::ground_colors}},
        Property{&Ground::cliff_color, {"cliff_color", "The colour of ground that is steeper than cliff_slope."}},
        Property{&Ground::cliff_slope, {"cliff_slope", "Steeper ground is a cliff.", "degrees", {0, 90}}},
    };
};
// clang-format on

} // namespace antipode
