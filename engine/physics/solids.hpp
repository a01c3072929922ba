#pragma once

#include "entities/store.hpp"

#include <optional>

namespace antipode {

/// An upright capsule, or a ball where the two heights agree. In some asker's local axes.
struct Capsule {
    Vec3 low_centre;
    Metres rise = 0; ///< From there to the upper centre.
    Metres radius = 0;
};

struct Separation {
    Metres gap;  ///< Negative where they overlap.
    Vec3 normal; ///< Out of the solid, in the asker's axes.
};

/// One image of a solid entity, as seen from an asker's place.
struct NearSolid {
    const Record* record;
    Place solid_from_asker;
    Mat3 tilt;

    Separation separation(const Geometry& geometry, const Capsule& capsule) const;
};

/// The images of solids that may come within `reach` of `asker`, which lies in the fundamental domain.
std::vector<NearSolid> solids_near(const Store& store, const Place& asker, Metres reach, EntityId ignored);

struct SweepHit {
    double fraction; ///< Of the sweep, at first touch.
    Vec3 normal;     ///< In the axes of the sweep's start.
    EntityId entity; ///< Null for the ground.
};

/// Moves a ball's centre straight along `step`, until it meets the ground or a solid.
std::optional<SweepHit> sweep_ball(const Store& store, bool has_ground, const Place& centre, const Vec3& step,
                                   Metres radius, EntityId ignored);

} // namespace antipode
