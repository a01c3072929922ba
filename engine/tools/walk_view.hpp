#pragma once

#include "navigation/reach.hpp"
#include "view/snapshot.hpp"

#include <antipode/world/world.hpp>

namespace antipode {

Color color_of(WalkState state);

/// Shows where a walker could go from near the viewer, and each walker's path in the colour of its state.
class WalkView {
public:
    /// The floor is that of the selected character, or else the player's, or else a usual one's.
    void draw(World& world, const Entity& selected, Snapshot& snapshot);

private:
    void survey(World& world, const Entity& whose, const Place& from);

    std::vector<Place> tiles_;
    Metres side_ = 1;
    std::vector<Line> links_;

    // What they were found for.
    std::optional<Place> from_;
    EntityId whose_;
    std::uint64_t version_ = 0;
    Seconds time_ = 0;
};

} // namespace antipode
