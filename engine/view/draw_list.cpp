#include "view/draw_list.hpp"

#include "assets/prepared_mesh.hpp"

#include <glm/geometric.hpp>

#include <algorithm>
#include <bit>
#include <cmath>

namespace antipode {

Instance instance_of(const Drawable& drawable, const Place& centre) {
    const Frame& frame = centre.frame;
    const auto edge = [&](int axis) {
        return drawable.tilt[axis] * drawable.shape.size()[axis] * Vec3(1, centre.up(), 1);
    };
    return {
        {glm::vec4(frame.right(), centre.height), glm::vec4(frame.forward(), 0),
         glm::vec4(frame.position(), drawable.opacity)},
        {glm::vec4(edge(0), drawable.texture), glm::vec4(edge(1), static_cast<int>(drawable.shape.type())),
         glm::vec4(edge(2), drawable.id)},
        glm::vec4(glm::vec3(drawable.color.r, drawable.color.g, drawable.color.b) / 255.0F, 1),
    };
}

MeshKey mesh_key(const Drawable& drawable, Metres tolerance, Metres longest_run) {
    const Vec3& size = drawable.shape.size();
    MeshKey key{drawable.shape.type()};
    if (key.type == ShapeType::mesh) {
        key.serial = prepared_mesh(drawable.shape)->serial;
    } else if (key.type != ShapeType::box) {
        // A polygon of n sides falls short of its circle by about r (pi / n)^2 / 2.
        const double needed = pi * std::sqrt(size.x / (4 * tolerance));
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
        key.divisions[static_cast<std::size_t>(axis)] =
            std::bit_ceil(static_cast<std::uint8_t>(std::ceil(needed)));
    }
    return key;
}

void MeshCache::update(const Snapshot& snapshot) {
    std::erase_if(sources_, [](const auto& source) { return source.second.expired(); });
    std::erase_if(meshes_, [&](const auto& entry) { return is_stale(entry.first); });
    for (const Drawable& drawable : snapshot.drawables) {
        if (const auto& mesh = prepared_mesh(drawable.shape)) sources_.try_emplace(mesh->serial, mesh);
    }
}

const Mesh& MeshCache::operator[](const MeshKey& key) {
    const auto [entry, is_new] = meshes_.try_emplace(key);
    if (is_new) {
        entry->second = subdivided(key.serial != 0 ? sources_.at(key.serial).lock()->unit
                                                   : unit_mesh(key.type, key.segments),
                                   {key.divisions[0], key.divisions[1], key.divisions[2]});
    }
    return entry->second;
}

void DrawList::add(const Drawable& drawable, const MeshKey& mesh, Facing facing, const Instance& instance,
                   Metres distance) {
    if (drawable.blends) {
        ordered.push_back({.mesh = mesh, .facing = facing, .distance = distance, .instances = {instance}});
    } else {
        batches[{mesh, facing}].push_back(instance);
    }
}

void DrawList::sort() {
    std::ranges::stable_sort(ordered, std::greater(), &OrderedBatch::distance);
}

void DrawList::clear() {
    std::erase_if(batches, [](const auto& batch) { return batch.first.first.serial != 0; });
    for (auto& [key, instances] : batches) instances.clear();
    ordered.clear();
    sliced_vertices.clear();
}

} // namespace antipode
