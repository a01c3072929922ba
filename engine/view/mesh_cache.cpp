#include "view/mesh_cache.hpp"

#include "assets/prepared_mesh.hpp"

#include <glm/geometric.hpp>

#include <algorithm>
#include <bit>
#include <cmath>

namespace antipode {

MeshKey mesh_key(const Drawable& drawable, Metres tolerance, Metres longest_run) {
    const Vec3& size = drawable.shape.size();
    MeshKey key{.type = drawable.shape.type(), .moment = drawable.moment};
    if (key.type == ShapeType::mesh) {
        const PreparedMesh& mesh = *prepared_mesh(drawable.shape);
        key.serial = mesh.serial;
        // A vertex moves by about half a cell. Cells that outnumber the triangles would merge few of them.
        const double needed = std::max({size.x, size.y, size.z}) / (2 * tolerance);
        if (needed <= 128 && needed * needed < static_cast<double>(mesh.unit.indices.size())) {
            key.segments = std::bit_ceil(static_cast<std::uint8_t>(std::max(std::ceil(needed), 4.0)));
        }
    } else if (key.type != ShapeType::box) {
        // A polygon of n sides falls short of its circle by about r (pi / n)^2 / 2.
        const double needed = pi * std::max(std::sqrt(size.x / (4 * tolerance)), size.x / longest_run);
        const int finest = key.type == ShapeType::ball ? 64 : 128;
        for (const int segments : {4, 8, 12, 16, 24, 32, 48, 64, 96, 128}) {
            key.segments = static_cast<std::uint8_t>(segments);
            if (segments >= needed || segments == finest) break;
        }
    }
    constexpr double most_divisions = 64;
    for (int axis = 0; axis < 3; ++axis) {
        const double needed =
            std::min(size[axis] * glm::length(horizontal(drawable.tilt[axis])) / longest_run, most_divisions);
        if (needed <= 1) continue;
        // Few steps, so that images share meshes.
        const std::uint8_t whole = std::bit_ceil(static_cast<std::uint8_t>(std::ceil(needed)));
        key.divisions[static_cast<std::size_t>(axis)] =
            needed <= 0.75 * whole && whole > 2 ? static_cast<std::uint8_t>(whole / 4 * 3) : whole;
    }
    return key;
}

void MeshCache::update(const Snapshot& snapshot) {
    // Poses are kept, since a clip comes round again and a herd shares them, until they take too much room.
    constexpr std::size_t most_posed_vertices = 1'000'000;
    const bool drops_poses = posed_vertices_ > most_posed_vertices;
    if (drops_poses) posed_vertices_ = 0;
    std::erase_if(sources_, [](const auto& source) { return source.second.expired(); });
    std::erase_if(meshes_, [&](const auto& entry) {
        const MeshKey& key = entry.first;
        return key.serial != 0 && (!sources_.contains(key.serial) || (drops_poses && key.moment.clip >= 0));
    });
    for (const auto& [serial, used] : snapshot.meshes) sources_.try_emplace(serial, used.mesh);
}

const Mesh& MeshCache::operator[](const MeshKey& key) {
    const std::scoped_lock lock(mutex_);
    const auto [entry, is_new] = meshes_.try_emplace(key);
    Mesh& mesh = entry->second;
    if (!is_new) return mesh;
    const glm::ivec3 divisions(key.divisions[0], key.divisions[1], key.divisions[2]);
    if (key.type == ShapeType::box) {
        mesh = gridded_box(glm::max(divisions, 1));
    } else if (key.serial == 0) {
        mesh = unit_mesh(key.type, key.segments);
    } else {
        const std::shared_ptr<const PreparedMesh> source = sources_.at(key.serial).lock();
        mesh = key.moment.clip < 0
                   ? source->unit
                   : source->posed(static_cast<std::size_t>(key.moment.clip), key.moment.seconds());
        const Vec3& size = source->size;
        if (key.segments > 0) {
            mesh = simplified(mesh, size * (key.segments / std::max({size.x, size.y, size.z})));
        }
    }
    if (!key.has_top) mesh = without_cap(mesh, 1);
    if (!key.has_bottom) mesh = without_cap(mesh, -1);
    if (key.type != ShapeType::box && divisions != glm::ivec3(0)) mesh = subdivided(mesh, divisions);
    if (key.moment.clip >= 0) posed_vertices_ += mesh.vertices.size();
    return mesh;
}

} // namespace antipode
