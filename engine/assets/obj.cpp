#include "assets/obj.hpp"

#include "assets/model_geometry.hpp"
#include "assets/obj_faces.hpp"
#include "assets/obj_materials.hpp"
#include "assets/polygon.hpp"
#include "core/checks.hpp"

#include <algorithm>

namespace antipode::obj {
namespace {

using Corner = Faces::Corner;

/// Leaves three corners for each triangle, each with a normal.
void cut_into_triangles(Faces& faces) {
    Allowance work("steps to cut concave faces into triangles", limits::model_reads);
    std::vector<Corner> cut;
    cut.reserve(3 * (faces.corners.size() - 2 * faces.sizes.size()));
    std::vector<glm::vec3> outline;
    std::span<const Corner> rest = faces.corners;
    for (const std::uint32_t size : faces.sizes) {
        outline.resize(size);
        for (std::size_t i = 0; i < size; ++i) outline[i] = faces.points[rest[i].point].position;
        for (const std::uint32_t corner : triangulated(outline, work)) cut.push_back(rest[corner]);
        rest = rest.subspan(size);
    }
    faces.corners = std::move(cut);

    for (std::size_t i = 0; i < faces.corners.size(); i += 3) {
        const std::span<Corner> triangle = std::span(faces.corners).subspan(i, 3);
        if (std::ranges::count(triangle, Faces::none, &Corner::normal) == 0) continue;
        const auto at = [&](std::size_t k) { return faces.points[triangle[k].point].position; };
        for (Corner& corner : triangle) corner.normal = static_cast<std::uint32_t>(faces.normals.size());
        faces.normals.push_back(face_normal(at(0), at(1), at(2)));
    }
}

/// Makes the corners name the model's materials. Colours on a triangle's vertices replace its material's.
void choose_materials(Faces& faces, ModelSource& source, ModelData& data) {
    Materials library(faces.libraries, source);
    Allowance count("materials", limits::model_nodes);
    std::map<std::pair<std::uint32_t, bool>, std::uint32_t> numbers;
    for (std::size_t i = 0; i < faces.corners.size(); i += 3) {
        const std::span<Corner> triangle = std::span(faces.corners).subspan(i, 3);
        const bool is_painted = std::ranges::any_of(
            triangle, [&](const Corner& corner) { return faces.points[corner.point].color.a > 0; });
        const auto [entry, is_new] = numbers.try_emplace({triangle[0].material, is_painted},
                                                         static_cast<std::uint32_t>(numbers.size()));
        if (is_new) {
            count.spend(1);
            data.material_names.push_back(faces.materials[triangle[0].material]);
            data.materials.push_back(library.find(data.material_names.back()));
            if (is_painted) data.materials.back().color = {};
        }
        for (Corner& corner : triangle) corner.material = entry->second;
    }
}

/// Makes corners with equal values name the same entry of a list.
template <class Value>
void share_values(std::vector<Value>& values, std::vector<Corner>& corners, std::uint32_t Corner::* index) {
    const std::vector<std::uint32_t> numbers = weld(values);
    for (Corner& corner : corners) {
        if (corner.*index != Faces::none) corner.*index = numbers[corner.*index];
    }
}

Mesh mesh_of(Faces faces) {
    share_values(faces.points, faces.corners, &Corner::point);
    share_values(faces.uvs, faces.corners, &Corner::uv);
    share_values(faces.normals, faces.corners, &Corner::normal);
    Mesh mesh;
    mesh.indices = weld(faces.corners);
    const glm::vec3 mirror(-1, 1, 1); // a file's +X is the left
    for (std::size_t i = 0; i < mesh.indices.size(); i += 3) {
        std::swap(mesh.indices[i + 1], mesh.indices[i + 2]);
    }
    mesh.vertices.reserve(faces.corners.size());
    for (const Corner& corner : faces.corners) {
        const Faces::Point& point = faces.points[corner.point];
        MeshVertex vertex{mirror * point.position, mirror * faces.normals[corner.normal]};
        if (corner.uv != Faces::none) vertex.uv = {faces.uvs[corner.uv].x, 1 - faces.uvs[corner.uv].y};
        if (point.color.a > 0) vertex.color = point.color;
        vertex.material = static_cast<std::uint16_t>(corner.material);
        mesh.vertices.push_back(vertex);
    }
    return mesh;
}

} // namespace
} // namespace antipode::obj

namespace antipode {

ModelData obj_data(std::string text, ModelSource& source) {
    obj::Faces faces = obj::read_faces(std::move(text), source);
    if (faces.sizes.empty()) refuse("is damaged or empty: triangles", "none", "at least one");
    ModelData data;
    obj::cut_into_triangles(faces);
    obj::choose_materials(faces, source, data);
    data.mesh = obj::mesh_of(std::move(faces));
    data.warnings = source.warnings();
    return data;
}

} // namespace antipode
