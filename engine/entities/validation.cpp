#include "entities/validation.hpp"

#include "core/checks.hpp"

#include <antipode/limits.hpp>

#include <glm/geometric.hpp>

namespace antipode {

Layers::Layers(std::initializer_list<int> layers) {
    for (const int layer : layers) {
        require_in("layer", layer, {0, count - 1});
        bits_ |= 1U << layer;
    }
}

void check_offset(const Geometry& geometry, const Offset& offset) {
    const bool hyperbolic = geometry.curvature == Curvature::hyperbolic;
    const Metres farthest =
        hyperbolic ? limits::hyperbolic_move * geometry.scale / 2 : limits::coordinate.max;
    require_in("offset", offset.local, {-farthest, farthest});
    require_in("turn", offset.turn, limits::coordinate);
}

void check_place(const Geometry& geometry, const Place& place) {
    require_in("height", place.height, limits::coordinate);
    const Frame sound = place.frame.normalised();
    bool usable = place.frame.curvature() == geometry.curvature;
    for (int column = 0; column < 3; ++column) {
        const Vec3& axis = sound.matrix()[column];
        usable = usable && glm::distance(axis, place.frame.matrix()[column]) <= 1e-6 * glm::length(axis);
    }
    if (!usable) {
        refuse("frame", "one that is skewed, not finite or of another curvature", "a frame of this surface");
    }
}

} // namespace antipode
