#pragma once

#include <antipode/entities/entity_def.hpp>

#include <vector>

namespace antipode {

inline constexpr double walking_pace = 3; ///< Metres a second.

/// Who a path is for.
struct Walker {
    Metres radius = 0.4;
    Metres height = 1.8; ///< It passes under what is higher, and over what is lower than a quarter of this.
    int layer = 0;
    Layers collides_with = Layers::all();

    bool operator==(const Walker&) const = default;
};

/// A way along the ground, in geodesic legs.
struct Path {
    Metres length = 0;

    /// From start to goal, each facing the next. No leg is longer than an eighth of a lap, so the short way
    /// from one waypoint to the next is always the way to go.
    std::vector<Place> waypoints{};
};

enum class Walking : std::uint8_t {
    idle, ///< It has arrived, or was never sent.
    on_its_way,
    no_way, ///< It waits, and sets off if a way opens.
};

} // namespace antipode
