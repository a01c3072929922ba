#pragma once

#include "physics/surroundings.hpp"

namespace antipode {

/// Whether an entity is in a body's way. What the body carries is not.
inline bool stops(const Store& store, const Record& other, const Record& body) {
    return other.blocks() && layers_meet(body, other) && !store.descends_from(other, body.id);
}

struct CastRules {
    std::function<bool(const Record&)> meets; ///< Which entities count.
    bool ground = true;
    bool walls = true;
    bool water = false;       ///< Whether its surface counts as ground.
    bool during_step = false; ///< Whether what moved in this step is met where it was at each instant.
};

struct CastHit {
    double fraction; ///< Of the step.
    EntityId entity; ///< Null for the ground or a wall.

    // These two are in the axes of `arrival`.
    Vec3 point;
    Vec3 normal;

    Place arrival{}; ///< Where the start has been carried to.
};

/// Moves a probe, given in the axes of `start`, straight along `step` for any number of laps, until it meets
/// something. It passes out of any solid that its centre starts in.
std::optional<CastHit> cast(const Store& store, const Place& start, const Convex& probe, const Vec3& step,
                            const CastRules& rules);

/// The same, but it goes on until it meets the ground or a wall, or has `most` hits. It lists where it first
/// meets each image, nearest first.
std::vector<CastHit> cast_through(const Store& store, const Place& start, const Convex& probe,
                                  const Vec3& step, const CastRules& rules, std::size_t most);

/// Whether a probe overlaps one image of an entity, which its asker sees at `seen`, or comes within `gap` of
/// it.
bool overlaps(const Geometry& geometry, const Convex& probe, const Record& other, const Place& seen,
              Metres gap = -1e-9);

} // namespace antipode
