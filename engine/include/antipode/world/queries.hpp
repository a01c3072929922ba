#pragma once

#include <antipode/world/entity.hpp>

namespace antipode {

/// What a query may find.
struct Filter {
    Layers layers = Layers::all();
    Entity ignore{};    ///< With its descendants. The entity that a query is made from is always ignored.
    bool ground = true; ///< For casts. To a sweep this includes the walls at the surface's edge.
    bool intangible =
        false; ///< Whether casts and overlaps also meet triggers, projectiles and what is not solid.
};

/// Where a ray or a sweep stopped. Vectors are in the asker's local axes.
struct Hit {
    Entity entity;   ///< False for the ground or a wall.
    Metres distance; ///< How far the ray or shape went, however many laps that is.
    Vec3 point;      ///< Of contact, as the asker sees it along that line.
    Vec3 normal;     ///< Carried back along that line.
    Place place;     ///< The same point.
};

/// An entity's nearest image. Vectors are in the asker's local axes.
struct Neighbour {
    Entity entity;
    Metres distance; ///< Along the surface, between their places.
    Vec3 offset;
    Vec3 forward;
    Vec3 velocity;
    bool mirrored; ///< Whether that image has the other handedness along the ground.
};

} // namespace antipode
