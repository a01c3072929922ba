#pragma once

#include "assets/model_source.hpp"

namespace antipode::obj {

/// What an OBJ file lists, in its own axes.
struct Faces {
    static constexpr std::uint32_t none = UINT32_MAX;

    struct Point {
        glm::vec3 position{0};
        glm::u8vec4 color{0}; ///< Its alpha is 0 if the file gives it none.
    };
    /// Each is an index into its list. The uv and the normal may be `none`.
    struct Corner {
        std::uint32_t point = 0;
        std::uint32_t uv = none;
        std::uint32_t normal = none;
        std::uint32_t material = 0;
    };

    std::vector<Point> points;
    std::vector<glm::vec2> uvs;
    std::vector<glm::vec3> normals;
    std::vector<std::string> materials{""}; ///< The first is for faces before any `usemtl`.
    std::vector<std::string> libraries;     ///< What follows each `mtllib`.
    std::vector<Corner> corners;
    std::vector<std::uint32_t> sizes; ///< How many corners each face has, which is at least 3.
};

/// It refuses too many triangles before it reads any.
Faces read_faces(std::string text, ModelSource& source);

} // namespace antipode::obj
