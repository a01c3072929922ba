#include "assets/prepared_mesh.hpp"

#include "assets/materials.hpp"
#include "assets/model_geometry.hpp"
#include "assets/person_model.hpp"
#include "core/checks.hpp"

#include <antipode/limits.hpp>

#include <fmt/format.h>
#include <glm/common.hpp>
#include <glm/geometric.hpp>

#include <algorithm>
#include <atomic>
#include <cmath>

namespace antipode {
namespace {

void check_mesh(const MeshDef& def) {
    const std::size_t count = def.positions.size();
    if (def.indices.empty() || def.indices.size() % 3 != 0 ||
        def.indices.size() > 3 * limits::mesh_triangles) {
        refuse("indices", fmt::format("{} of them", def.indices.size()),
               fmt::format("three for each of 1 to {} triangles", limits::mesh_triangles));
    }
    require_in("positions: their number", static_cast<double>(count), {1, 3 * limits::mesh_triangles});
    for (const auto& [name, size] :
         {std::pair{"normals", def.normals.size()}, {"uvs", def.uvs.size()}, {"colors", def.colors.size()}}) {
        if (size != 0 && size != count) {
            refuse(name, fmt::format("{} of them", size),
                   fmt::format("none, or {}: one for each position", count));
        }
    }
    constexpr Range sane{-limits::shape_size.max / 2, limits::shape_size.max / 2};
    for (const std::uint32_t index : def.indices) {
        require_in("indices", index, {0, static_cast<double>(count - 1)});
    }
    for (const Vec3& position : def.positions) require_in("positions", position, sane);
    for (const Vec3& normal : def.normals) require_in("normals", normal, sane);
    for (const Vec2& uv : def.uvs) require_in("uvs", Vec3(uv, 0), sane);
}

/// All but what is drawn.
std::shared_ptr<PreparedMesh> measured(MeshDef def) {
    check_mesh(def);
    Vec3 low = def.positions.front();
    Vec3 high = low;
    for (const Vec3& position : def.positions) {
        low = glm::min(low, position);
        high = glm::max(high, position);
    }
    static std::atomic<std::uint64_t> last_serial = 0;
    constexpr Metres thinnest = 1e-3;
    auto mesh = std::make_shared<PreparedMesh>();
    mesh->serial = ++last_serial;
    mesh->centre = {0, (low.y + high.y) / 2, 0};
    mesh->size = glm::max(2.0 * glm::max(high - mesh->centre, mesh->centre - low), thinnest);
    mesh->points.reserve(def.positions.size());
    for (const Vec3& position : def.positions) mesh->points.push_back(position - mesh->centre);
    mesh->def = std::move(def);
    const auto count = static_cast<std::uint32_t>(mesh->def.indices.size() / 3);
    mesh->triangles = BoxTree::packed(count, [&](std::uint32_t number) {
        const auto [a, b, c] = mesh->triangle(number, 1);
        const Vec3 least = glm::min(a, glm::min(b, c));
        const Vec3 most = glm::max(a, glm::max(b, c));
        return Box{(least + most) / 2.0, (most - least) / 2.0};
    });
    return mesh;
}

void fit_in_unit_cube(const PreparedMesh& mesh, std::vector<MeshVertex>& vertices) {
    for (MeshVertex& vertex : vertices) {
        const Vec3 squeezed = Vec3(vertex.normal) * mesh.size;
        vertex.position = (Vec3(vertex.position) - mesh.centre) / mesh.size;
        vertex.normal =
            std::isnormal(glm::dot(squeezed, squeezed)) ? glm::normalize(squeezed) : Vec3(0, 1, 0);
    }
}

Mesh drawn_mesh(const PreparedMesh& mesh) {
    const MeshDef& def = mesh.def;
    Mesh drawn;
    const auto add_vertex = [&](std::size_t index, const Vec3& normal) {
        const Color color = def.colors.empty() ? Color{} : def.colors[index];
        drawn.vertices.push_back({def.positions[index],
                                  normal,
                                  def.uvs.empty() ? Vec2(0) : def.uvs[index],
                                  {color.r, color.g, color.b, 255}});
    };
    if (!def.normals.empty()) {
        for (std::size_t i = 0; i < def.positions.size(); ++i) add_vertex(i, def.normals[i]);
        drawn.indices = def.indices;
        return drawn;
    }
    for (std::size_t corner = 0; corner < def.indices.size(); ++corner) {
        const auto [a, b, c] = mesh.triangle(corner / 3, 1);
        add_vertex(def.indices[corner], glm::cross(b - a, c - a));
        drawn.indices.push_back(static_cast<std::uint32_t>(corner));
    }
    return drawn;
}

/// Its triangles, with one position for all the vertices that lie there.
MeshDef welded_triangles(const Mesh& mesh) {
    std::vector<glm::vec3> positions(mesh.vertices.size());
    // Adding 0 turns -0 into 0, so that equal positions have equal bytes.
    std::ranges::transform(mesh.vertices, positions.begin(),
                           [](const MeshVertex& vertex) { return vertex.position + 0.0F; });
    const std::vector<std::uint32_t> numbers = weld(positions);
    MeshDef def{{positions.begin(), positions.end()}, mesh.indices};
    for (std::uint32_t& index : def.indices) index = numbers[index];
    return def;
}

/// Vertices that show how far a model reaches: an even spread, one on each joint, and the one that each morph
/// moves most. A rig that is slow to pose gets fewer.
std::vector<std::uint32_t> telling_vertices(const Rig& rig) {
    const std::size_t stride = 1 + rig.bindings.size() / 4096;
    std::vector<std::uint32_t> sample;
    std::vector<bool> is_sampled(rig.joints.size());
    for (std::uint32_t i = 0; i < rig.bindings.size(); ++i) {
        const std::uint16_t joint = rig.bindings[i].joints.x;
        if (i % stride == 0 || !is_sampled[joint]) sample.push_back(i);
        is_sampled[joint] = true;
    }
    for (const Rig::Morph& morph : rig.morphs) {
        const auto farthest = std::ranges::max_element(
            morph.shifts, {}, [](const Rig::Morph::Shift& shift) { return glm::length(shift.position); });
        if (farthest != morph.shifts.end()) sample.push_back(farthest->vertex);
    }
    constexpr std::size_t steps = 20'000'000; // for one moment of every clip
    const std::size_t affordable = 1 + steps / (1 + rig.clips.size() * (rig.morphs.size() + 10));
    const std::size_t thinning = 1 + sample.size() / (affordable + 1);
    std::vector<std::uint32_t> kept((sample.size() + thinning - 1) / thinning);
    for (std::size_t i = 0; i < kept.size(); ++i) kept[i] = sample[i * thinning];
    return kept;
}

/// From a sample of the poses, and of the vertices, with a margin for the rest.
Vec3 sweep_of(const PreparedMesh& mesh) {
    constexpr int moments = 12;
    const std::vector<std::uint32_t> sample = telling_vertices(mesh.rig);
    std::vector<MeshVertex> vertices(sample.size());
    Vec3 sweep(1);
    for (std::size_t clip = 0; clip < mesh.clips.size(); ++clip) {
        const std::string field = in_quotes(mesh.clips[clip].name) + ": its positions";
        for (int moment = 0; moment <= moments; ++moment) {
            mesh.rig.deform(mesh.rig.pose({{clip, mesh.clips[clip].duration * moment / moments}}), sample,
                            vertices);
            for (const MeshVertex& vertex : vertices) {
                const Vec3 reach = 2.3 * glm::abs(Vec3(vertex.position) - mesh.centre);
                require_in(field, reach, {0, limits::shape_size.max});
                sweep = glm::max(sweep, reach / mesh.size);
            }
        }
    }
    return sweep;
}

} // namespace

void PreparedMesh::set_pose(const RigPose& pose, Mesh& mesh) const {
    rig.deform(pose, mesh.origins, mesh.vertices);
    fit_in_unit_cube(*this, mesh.vertices);
}

Shape::Shape(std::shared_ptr<const PreparedMesh> mesh)
    : type_(ShapeType::mesh), size_(mesh->size), middle_(mesh->centre.y), mesh_(std::move(mesh)) {}

const std::shared_ptr<const PreparedMesh>& prepared_mesh(const Shape& shape) {
    return shape.mesh_;
}

const MeshDef* Shape::mesh() const {
    return mesh_ ? &mesh_->def : nullptr;
}

std::filesystem::path Shape::file() const {
    return mesh_ ? mesh_->file : std::filesystem::path();
}

std::span<const Clip> Shape::clips() const {
    if (person_) return person_clips();
    return mesh_ ? mesh_->clips : std::span<const Clip>();
}

Shape mesh(MeshDef def) {
    const std::shared_ptr<PreparedMesh> prepared = measured(std::move(def));
    prepared->unit = drawn_mesh(*prepared);
    fit_in_unit_cube(*prepared, prepared->unit.vertices);
    return Shape(prepared);
}

Shape model_shape(ModelData data) {
    const std::shared_ptr<PreparedMesh> prepared = measured(welded_triangles(data.mesh));
    prepared->unit = std::move(data.mesh);
    fit_in_unit_cube(*prepared, prepared->unit.vertices);
    prepared->materials = std::move(data.materials);
    apply_materials(*prepared);
    prepared->warnings = std::move(data.warnings);
    prepared->file = std::move(data.file);
    prepared->clips = std::move(data.clips);
    prepared->rig = std::move(data.rig);
    prepared->sweep = sweep_of(*prepared);
    return Shape(prepared);
}

} // namespace antipode
