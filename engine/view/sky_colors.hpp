#pragma once

#include "view/snapshot.hpp"

namespace antipode {

/// A sky's colours and amounts, as light. daylight.glsl works out from the first five what falls on each
/// place. The rest are what one viewer sees.
struct SkyColors {
    Vec3 sun{0};
    Vec3 dusk{0};
    Vec3 day_ambient{0};
    Vec3 night_ambient{0};
    double moon = 0;

    Vec3 zenith{0};
    Vec3 horizon_toward{0}; ///< The sun.
    Vec3 horizon_away{0};
    Vec3 cloud_light{0};
    Vec3 cloud_shade{0};
    double stars = 0;
    double fog_density = 0; ///< Halvings for each metre.
    double clearness = 1;   ///< How much fog leaves of what is in the sky.
};

/// `sun_sine` is of the sun's height over the viewer. Under water, `water` is its colour.
SkyColors sky_colors(const SkyDef& sky, double sun_sine, const std::optional<Color>& water);

} // namespace antipode
