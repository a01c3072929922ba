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
struct Table<GroundLayerDef> {
    static constexpr std::tuple rows{
        Property{&GroundLayerDef::texture, {"texture", "A PNG or JPEG file that repeats."}},
        Property{&GroundLayerDef::size, {"size", "The side of one repeat.", "m", {0.05, 100}}},
        Property{&GroundLayerDef::color, {"color", "It tints the texture."}},
        Property{&GroundLayerDef::heights, {"heights", "The lowest and the highest ground that it covers.", "m", ground_heights}},
        Property{&GroundLayerDef::height_blend, {"height_blend", "It fades out over this, beyond those heights.", "m", {0, 1e6}}},
        Property{&GroundLayerDef::slopes, {"slopes", "The gentlest and the steepest ground that it covers.", "degrees", {0, 90}}},
        Property{&GroundLayerDef::slope_blend, {"slope_blend", "It fades out over this, beyond those slopes.", "degrees", {0, 90}}},
    };
};

/// The properties of a terrace that do not say where it is.
inline constexpr std::tuple terrace_form{
    Property{&TerraceDef::radius, {"radius", "The ground is level this far round the rectangle.", "m", {0, 1e5}}},
    Property{&TerraceDef::margin, {"margin", "The width of the bank that blends it into the ground.", "m", {0.25, 1e5}}},
    Property{&TerraceDef::height, {"height", "By default, that of the ground at its middle.", "m", ground_heights}},
};

template <>
struct Table<TerraceDef> {
    static constexpr auto rows = std::tuple_cat(std::tuple{
        Property{&TerraceDef::at, {"at", "Where it is, and which way its rectangle faces."}},
        Property{&TerraceDef::offset, {"offset", "From there to its middle: to the right, and forward.", "m", {-1e5, 1e5}}},
        Property{&TerraceDef::size, {"size", "The width and length of its rectangle.", "m", {0, 1e5}}},
    }, terrace_form);
};

template <>
struct Table<GroundStrokeDef> {
    using Def = GroundStrokeDef;
    static constexpr std::tuple rows{
        Property{&Def::type, {.key = "type", .help = "What the brush does.", .presence = Presence::required}},
        Property{&Def::radius, {"radius", "Its effect fades to nothing this far from a point.", "m", {1e-3, 1e9}, Presence::written}},
        Property{&Def::height, {"height", "What each point raises or lowers by, or the height to level to.", "m", ground_heights}},
        Property{&Def::strength, {"strength", "The share of its effect that each point has.", "", {0, 1}}},
        Property{&Def::color, {.key = "color", .help = "Of paint. Without one it takes paint off.", .is_switch = true}},
        Property{&Def::points,
                 {.key = "points", .help = "Where the brush is pressed.", .presence = Presence::required,
                  .most_items = limits::stroke_points}},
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
        Property{&Ground::layers,
                 {.key = "layers", .help = "Textures by height and slope. Each lies over those before it.",
                  .most_items = limits::ground_layers}},
        Property{&Ground::terraces,
                 {.key = "terraces", .help = "Pieces of the ground that are made level.", .most_items = limits::terraces}},
        Property{&Ground::strokes,
                 {.key = "strokes", .help = "What brushes have done to it, in order.", .most_items = limits::stroke_points}},
    };
};
// clang-format on

template <>
inline const std::vector<std::string>& words_for<GroundStrokeType>() {
    static const std::vector<std::string> words{"raise", "lower", "smooth", "level", "paint"};
    return words;
}

} // namespace antipode
