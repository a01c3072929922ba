#pragma once

#include <antipode/world/world.hpp>

#include <limits>

namespace antipode {

/// Where to strew things.
struct Scatter {
    int count = 100;
    std::uint32_t seed = 1;
    Location around{};
    Metres radius = std::numeric_limits<double>::infinity(); ///< From `around`, along the surface.
    Range heights{-1e6, 1e6};                                ///< Of the ground.
    Degrees steepest = 90;
    bool in_water = false; ///< Whether the bed of the water will do.
    Metres clearance = 0;  ///< From the solids that the world already has.
};

/// Places on the ground with any heading, spread evenly by area, and on both faces if both are lived on. A
/// seed always gives the same ones, and a greater count only adds to them. There are fewer if under 1% of
/// the area will do. `progress` is told the share found so far, now and then, and may throw to give up.
std::vector<Place> scatter(const World& world, const Scatter& rules,
                           const std::function<void(double)>& progress = {});

} // namespace antipode
