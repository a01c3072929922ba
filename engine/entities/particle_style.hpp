#pragma once

#include <antipode/entities/particles_def.hpp>

namespace antipode {

/// A ParticlesDef with its type's values filled in, and its scale applied.
struct ParticleStyle {
    double rate = 0; ///< A second. For weather, on each square metre.
    Seconds lifetime = 0;
    Metres size = 0;
    Metres end_size = 0;
    Color color{};
    Color end_color{};
    double opacity = 1;
    Metres area = 0;
    Degrees spread = 0;
    double speed = 0;
    double gravity = 0;
    double drag = 0;

    double slowest = 0.55; ///< As a share of `speed`.
    Metres sway = 0;       ///< How far eddies take a particle from its geodesic.
    double taper = 0;      ///< The share of the way to the middle of the area that it drifts in its life.
    Seconds shutter = 0;   ///< It is drawn as a streak over its path in this time.
    double fade_in = 0.1;  ///< These two are shares of its life.
    double fade_out = 0.5;
    double raggedness = 0; ///< 0 is a smooth disc, and 1 a torn puff.
    double glow = 0;       ///< The share of it that adds to the picture. With none it is lit.
    bool splashes = false;

    bool is_weather = false;
    Vec3 direction{0, 1, 0}; ///< Of unit length.
    Vec3 wind{0};
};

ParticleStyle particle_style(const ParticlesDef& def, bool is_burst);

} // namespace antipode
