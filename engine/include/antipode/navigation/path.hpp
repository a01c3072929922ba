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

/// A way on foot, in geodesic legs.
struct Path {
    Metres length =
        0; ///< As a map would show it, but with the height of any ladder. A teleport adds nothing.

    /// From start to goal, each facing the next. No leg is longer than an eighth of a lap, so the short way
    /// from one waypoint to the next is always the way to go, unless a link joins them.
    std::vector<Place> waypoints{};
};

/// How a character is getting on with `walk_to`, `follow`, `flee` or `patrol`.
enum class WalkState : std::uint8_t {
    idle,     ///< It was never sent, or was stopped, or has been moved since it arrived.
    planning, ///< It waits for its first path.
    walking,
    giving_way, ///< To another walker, or waiting behind one.
    arrived,    ///< Or for now it is near enough to its leader, far enough from its threat, or at a stop.
    blocked,    ///< It has a path, but has got nowhere for some seconds, or is cornered. It goes on trying.
    no_way,     ///< It waits, and sets off if a way opens.
};

/// The same in brief.
enum class Walking : std::uint8_t {
    idle, ///< It has arrived, or was never sent.
    on_its_way,
    no_way, ///< Or it is blocked. It sets off if a way opens.
};

} // namespace antipode
