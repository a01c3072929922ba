#pragma once

#include "entities/store.hpp"
#include "navigation/footprint.hpp"

#include <array>

namespace antipode {

/// Entities that a path may pass through: its own two ends.
using Exempt = std::array<EntityId, 2>;

/// One image of an obstacle.
struct Blocker {
    std::uint32_t obstacle = 0;
    Frame obstacle_from_asker; ///< Takes the asker's model points to where the obstacle's corners are given.
};

/// All the scenery that is in one walker's way. Its size follows the obstacles, and not the surface's area.
///
/// Places given to it lie in the fundamental domain, and are flipped if they are on the lower face.
class ObstacleMap {
public:
    ObstacleMap(const Surface& surface, const Climber& walker)
        : surface_(surface), walker_(walker), index_(surface) {}

    const Surface& surface() const { return surface_; }
    const Climber& walker() const { return walker_; }
    const Obstacle& operator[](std::uint32_t obstacle) const { return obstacles_[obstacle]; }

    /// Redoes the obstacles of whatever has changed since the last call.
    void update(const Store& store);

    /// The first obstacle on the way along a step, which is in model units.
    std::optional<Blocker> first_blocker(const Place& from, const Vec2& step, const Exempt& exempt) const;

    bool is_within_walls(const Place& place) const;

    /// The place itself, or one nearby if it is too close to a solid or a wall. Empty if it is inside one.
    std::optional<Place> standing_room(const Place& place, const Exempt& exempt) const;

private:
    struct Source {
        EntityId id;
        std::uint64_t changed = 0;
        std::vector<std::uint32_t> obstacles;
    };

    void remove(Source& source);
    void add(Source& source, const Store& store, const Record& record);

    Surface surface_;
    Climber walker_;
    SpatialIndex index_;
    std::vector<Obstacle> obstacles_;
    std::vector<std::uint32_t> unused_;
    std::vector<Source> sources_; ///< By the entity's slot.
    std::uint64_t updated_ = 0;
};

/// Very nearly the shortest way, or nothing if there is none.
std::optional<Path> find_path(const ObstacleMap& map, const std::optional<Terrain>& terrain,
                              const Place& from, const Place& to, const Exempt& exempt);

} // namespace antipode
