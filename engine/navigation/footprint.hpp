#pragma once

#include "navigation/climber.hpp"

namespace antipode {

/// A convex polygon of ground that a walker's centre must keep out of. Its edges are geodesics.
struct Obstacle {
    bool flipped = false;      ///< Whether it is on the ground's lower face.
    Metres padding = 0;        ///< How far it reaches past the solid itself.
    std::vector<Vec3> corners; ///< Model points round its solid's place, anticlockwise.
    std::vector<Vec3> edges;   ///< From each corner to the next: planes that give sin_k of the depth inside.
};

/// One for each face of the ground that a shape stands in the way on. A large shape or a mesh gives many.
std::vector<Obstacle> obstacles_of(const Store& store, const Record& record, const Climber& walker);

} // namespace antipode
