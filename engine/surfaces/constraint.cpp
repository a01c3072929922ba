#include "surfaces/constraint.hpp"

#include <glm/geometric.hpp>

namespace antipode {

void Constraint::restrain(const Place& place, Vec3& velocity, Vec3& angular_velocity) const {
    if (!is_line_) return;
    const Vec3 depth(place.frame.right().y, 0, place.frame.forward().y);
    velocity -= glm::dot(velocity, depth) * depth;
    angular_velocity = glm::dot(angular_velocity, depth) * depth;
}

} // namespace antipode
