#pragma once

#include "entities/store.hpp"

#include <antipode/navigation/path.hpp>

namespace antipode {

/// A walker, with what it can climb.
struct Climber : Walker {
    Metres step_height = 0;
    double steepest_gradient = 0; ///< Of terrain.

    Climber(const Walker& walker, const Gait& gait);
    bool operator==(const Climber&) const = default;
};

/// A convex polygon of ground that a walker's centre must keep out of. Its edges are geodesics.
struct Obstacle {
    EntityId owner;
    bool flipped = false; ///< Whether it is on the ground's lower face.
    Vec3 centre{0};       ///< A model point in the domain.
    Metres radius = 0;
    Metres padding = 0;        ///< How far it reaches past the solid itself.
    std::vector<Vec3> corners; ///< Model points, anticlockwise.
    std::vector<Vec3> edges;   ///< From each corner to the next: planes that give sin_k of the depth inside.
};

/// One for each face of the ground that a shape stands in the way on. A large shape or a mesh gives many.
std::vector<Obstacle> obstacles_of(const Store& store, const Record& record, const Climber& walker);

} // namespace antipode
