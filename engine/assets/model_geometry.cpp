#include "assets/model_geometry.hpp"

#include <antipode/units.hpp>

#include <glm/geometric.hpp>
#include <meshoptimizer.h>

#include <cmath>

namespace antipode {

glm::vec3 face_normal(const glm::vec3& a, const glm::vec3& b, const glm::vec3& c) {
    const Vec3 across = glm::cross(Vec3(b) - Vec3(a), Vec3(c) - Vec3(a));
    const double length = glm::length(across);
    // Adding 0 turns -0 into 0, so that equal normals have equal bytes.
    return std::isnormal(length) ? glm::vec3(across / length) + 0.0F : glm::vec3(0);
}

std::vector<std::uint32_t> distinct_numbers(const void* records, std::size_t count, std::size_t size) {
    std::vector<std::uint32_t> numbers(count);
    if (count > 0) meshopt_generateVertexRemap(numbers.data(), nullptr, count, records, count, size);
    return numbers;
}

} // namespace antipode
