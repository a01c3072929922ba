#pragma once

#include "demos.hpp"

namespace demos::playground {

inline constexpr Metres water_level = -0.7; ///< From the lawn.

/// Lays a level lawn with a pond across the seam that lies east of the surface's origin. Returns an origin,
/// called "site", over the middle of the pond at the lawn's height. It faces across the seam.
Origin add_land(World& world);

} // namespace demos::playground
