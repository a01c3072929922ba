#pragma once

#include "core/property.hpp"

#include <antipode/entities/particles_def.hpp>

namespace antipode {

// clang-format off
template <>
struct Table<ParticlesDef> {
    using Def = ParticlesDef;
    static constexpr std::tuple rows{
        Property{&Def::type, {.key = "type", .help = "It gives all that is not set.", .presence = Presence::written}},
        Property{&Def::scale, {"scale", "It multiplies its sizes, area, speed and gravity.", "", {1e-3, 1000}}},
        Property{&Def::rate, {"rate", "How many start. For rain and snow, on each square metre.", "1/s", {0, 1e5}}},
        Property{&Def::lifetime, {"lifetime", "The longest that a particle lasts.", "s", {0.01, 120}}},
        Property{&Def::size, {"size", "The width of a new particle.", "m", {1e-4, 1000}}},
        Property{&Def::end_size, {"end_size", "Its width as it ends.", "m", {0, 1000}}},
        Property{&Def::color, {"color", "Of a new particle."}},
        Property{&Def::end_color, {"end_color", "Its colour as it ends."}},
        Property{&Def::opacity, {"opacity", "Of the middle of a particle.", "", {0, 1}}},
        Property{&Def::area, {"area", "The radius of the disc on which they start. Without it, rain and snow fall everywhere.", "m", {0, 1000}}},
        Property{&Def::direction, {"direction", "The way that they are thrown, in its entity's tilted axes.", "", {-1e6, 1e6}}},
        Property{&Def::spread, {"spread", "How far they stray to each side of that direction.", "degrees", {0, 180}}},
        Property{&Def::speed, {"speed", "That of the fastest, as it starts.", "m/s", {0, 1000}}},
        Property{&Def::gravity, {"gravity", "It pulls them down. With a negative one they rise.", "m/s²", {-1000, 1000}}},
        Property{&Def::drag, {"drag", "How quickly they lose their speed.", "1/s", {0, 1000}}},
        Property{&Def::wind, {"wind", "A velocity that is added, in its entity's upright axes.", "m/s", {-1000, 1000}}},
    };
};
// clang-format on

template <>
inline const std::vector<std::string>& words_for<ParticlesType>() {
    static const std::vector<std::string> words{"fire", "smoke", "sparks", "dust", "rain", "snow"};
    return words;
}

} // namespace antipode
