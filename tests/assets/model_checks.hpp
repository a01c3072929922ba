#pragma once

#include "assets/sample_models.hpp"
#include "support/support.hpp"

namespace antipode::test {

/// The position of each corner of each triangle, in the file's axes and order: anticlockwise from the front.
inline std::vector<glm::vec3> file_corners(const Mesh& mesh) {
    std::vector<glm::vec3> corners(mesh.indices.size());
    for (std::size_t i = 0; i < corners.size(); ++i) {
        corners[i] = mesh.vertices[mesh.indices[i / 3 * 3 + (3 - i % 3) % 3]].position * glm::vec3(-1, 1, 1);
    }
    return corners;
}

inline testing::AssertionResult has_corners(const Mesh& mesh, const std::vector<glm::vec3>& expected) {
    const std::vector<glm::vec3> corners = file_corners(mesh);
    const auto is_close = [](const glm::vec3& a, const glm::vec3& b) { return glm::distance(a, b) < 1e-3; };
    if (std::ranges::equal(corners, expected, is_close)) return testing::AssertionSuccess();
    testing::AssertionResult failure = testing::AssertionFailure();
    for (const glm::vec3& corner : corners) {
        failure << fmt::format("({}, {}, {}) ", corner.x, corner.y, corner.z);
    }
    return failure;
}

/// Whether each triangle's winding, and the normals of its vertices, face one way in the entity's axes.
inline testing::AssertionResult all_face(const Mesh& mesh, const glm::vec3& way) {
    for (std::size_t i = 0; i < mesh.indices.size(); ++i) {
        const auto at = [&](std::size_t k) { return mesh.vertices[mesh.indices[i / 3 * 3 + k]].position; };
        for (const glm::vec3& normal :
             {glm::cross(at(1) - at(0), at(2) - at(0)), mesh.vertices[mesh.indices[i]].normal}) {
            if (glm::dot(glm::normalize(normal), glm::normalize(way)) > 0.9999) continue;
            return testing::AssertionFailure()
                   << fmt::format("corner {} faces ({}, {}, {})", i, normal.x, normal.y, normal.z);
        }
    }
    return testing::AssertionSuccess();
}

inline Mesh mesh_in_clip(const ModelData& data, std::size_t clip, Seconds time) {
    Mesh mesh = data.mesh;
    data.rig.deform(data.rig.pose({{clip, time}}), {}, mesh.vertices);
    return mesh;
}

/// Matches a list with one warning, which holds `text`.
inline auto one_warning(const std::string& text) {
    return testing::ElementsAre(HasSubstr(text));
}

inline const std::vector<glm::vec3> plain_corners{{0, 0, 0}, {1, 0, 0}, {0, 1, 0}};

} // namespace antipode::test
