#pragma once

#include "navigation/scenery.hpp"

namespace antipode {

/// How much a search has done, in units of about a microsecond. It is counted and not timed, and no cache
/// changes it, so every run does the same in each step.
using Work = std::int64_t;

/// One image of an obstacle.
struct Blocker {
    std::uint32_t obstacle = 0;
    Frame obstacle_from_asker; ///< Takes the asker's model points to where the obstacle's corners are given.
};

/// The obstacles that one search along the ground has met.
///
/// Places given to it lie in the fundamental domain, and are flipped if they are on the lower face.
class ObstacleMap {
public:
    ObstacleMap(const Store& store, const Scenery& scenery, const Climber& walker, Work& work)
        : store_(store), scenery_(scenery), walker_(walker), work_(work) {}

    const Surface& surface() const { return store_.surface(); }
    const Obstacle& operator[](std::uint32_t obstacle) const { return *obstacles_[obstacle].shape; }

    /// The first obstacle on the way along a step, which is in model units.
    std::optional<Blocker> first_blocker(const Place& from, const Vec2& step);

    bool is_within_walls(const Place& place) const;

    /// The place itself, or one nearby if it is too close to a solid or a wall. Empty if it is inside one.
    std::optional<Place> standing_room(const Place& place);

    /// Whether it has come near anything that is no obstacle, but that a walker would step on.
    bool has_met_steps() const { return has_met_steps_; }

private:
    struct Known {
        const Obstacle* shape;
        std::pair<std::uint64_t, std::size_t> age; ///< It settles ties in the same way in every run.
    };

    struct Source {
        std::shared_ptr<const std::vector<Obstacle>> obstacles;
        std::uint32_t first = 0;
    };

    /// Calls `visit` with the number of each of a solid's obstacles that is on one face.
    template <class Visit>
    void for_obstacles_of(const Record& solid, bool flipped, const Visit& visit);

    const Store& store_;
    const Scenery& scenery_;
    const Climber& walker_;
    Work& work_;
    std::vector<Known> obstacles_;
    std::unordered_map<std::uint64_t, Source> sources_; ///< By the solid's generation.
    bool has_met_steps_ = false;
};

} // namespace antipode
