#include "view/mesh_cache.hpp"

#include "assets/materials.hpp"
#include "assets/simplify.hpp"

#include <glm/geometric.hpp>

#include <algorithm>
#include <bit>
#include <cmath>
#include <numeric>

namespace antipode {
namespace {

/// Past this level, simplifying would remove few of its triangles.
std::uint8_t finest_level(const PreparedMesh& mesh) {
    return static_cast<std::uint8_t>(
        std::bit_width(std::min<std::size_t>(mesh.unit.indices.size() / 6, 1U << 10U)));
}

} // namespace

MeshKey mesh_key(const Drawable& drawable, Metres tolerance, Metres longest_run) {
    const Vec3& size = drawable.shape.size();
    MeshKey key{.type = drawable.shape.type(),
                .has_backs = drawable.finish.has_backs,
                .part = drawable.part,
                .pose = drawable.pose};
    if (key.type == ShapeType::mesh) {
        const PreparedMesh& mesh = *prepared_mesh(drawable.shape);
        key.serial = mesh.serial;
        constexpr double coarsest_level = 3;
        const double level =
            std::max(std::ceil(std::log2(std::max({size.x, size.y, size.z}) / tolerance)), coarsest_level);
        if (level <= finest_level(mesh)) key.segments = static_cast<std::uint8_t>(level);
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

Mesh sided_part(const Mesh& mesh, std::span<const MaterialDef> materials, MeshPart part, bool has_backs) {
    const auto those_of = [&](const Mesh& whole, const auto& is_wanted) {
        std::vector<std::uint32_t> indices;
        for (std::size_t i = 0; i < whole.indices.size(); ++i) {
            if (is_wanted(whole.vertices[whole.indices[i - i % 3]].material)) {
                indices.push_back(whole.indices[i]);
            }
        }
        return indices;
    };
    const auto is_in_part = [&](std::size_t material) {
        return part == MeshPart::sheer ? materials[material].alpha_mode == AlphaMode::blend
                                       : has_solid_parts(materials[material]);
    };
    Mesh result =
        part == MeshPart::whole || materials.empty() ? mesh : part_of(mesh, those_of(mesh, is_in_part));
    add_backs(result, those_of(result, [&](std::size_t material) {
                  return has_backs || (!materials.empty() && materials[material].two_sided);
              }));
    return result;
}

void MeshCache::update(const Snapshot& snapshot) {
    std::erase_if(sources_, [](const auto& source) { return source.second.expired(); });
    std::erase_if(levels_, [&](const auto& level) { return !sources_.contains(level.first.first); });
    std::erase_if(meshes_, [&](const auto& entry) {
        const MeshKey& key = entry.first;
        return key.serial != 0 && (!sources_.contains(key.serial) || key.pose >= 0);
    });
    for (const auto& [serial, used] : snapshot.meshes) sources_.try_emplace(serial, used.mesh);
    playing_ = snapshot.playing;
    poses_.assign(playing_.size(), std::nullopt);
}

const Mesh& MeshCache::operator[](const MeshKey& key) {
    const std::scoped_lock lock(mutex_);
    return find(key);
}

std::optional<MeshKey> MeshCache::skinned(MeshKey key) {
    const std::scoped_lock lock(mutex_);
    const int pose = std::exchange(key.pose, -1);
    const bool has_morphs = !playing_[static_cast<std::size_t>(pose)].model->rig.morphs.empty();
    if (has_morphs && std::ranges::any_of(pose_of(pose).morphs, [](float weight) { return weight != 0; })) {
        return std::nullopt;
    }
    MeshKey whole = key;
    whole.divisions = {};
    if (key != whole && find(key).indices.size() != find(whole).indices.size()) return std::nullopt;
    whole.is_skinned = true;
    return whole;
}

void MeshCache::add_joints(int pose, std::vector<glm::vec4>& texels) {
    const std::scoped_lock lock(mutex_);
    const PreparedMesh& model = *playing_[static_cast<std::size_t>(pose)].model;
    const glm::vec3 centre(model.centre);
    const glm::vec3 size(model.size);
    for (const glm::mat4& joint : pose_of(pose).joints) {
        for (int row = 0; row < 3; ++row) {
            texels.push_back(
                glm::vec4(joint[0][row], joint[1][row], joint[2][row], joint[3][row] - centre[row]) /
                size[row]);
        }
    }
}

const RigPose& MeshCache::pose_of(int pose) {
    const Playing& playing = playing_[static_cast<std::size_t>(pose)];
    std::optional<RigPose>& found = poses_[static_cast<std::size_t>(pose)];
    if (!found) found = playing.model->rig.pose(playing.mix);
    return *found;
}

/// Each is made from the one before, which is far quicker than from the whole. Those of a rigged model are in
/// its fullest pose.
const Mesh& MeshCache::level_of_detail(const PreparedMesh& source, std::uint8_t level) {
    const Mesh* finer = &source.unit;
    if (!source.rig.bindings.empty()) {
        const auto [entry, is_new] = levels_.try_emplace({source.serial, 0}, source.unit);
        if (Mesh& whole = entry->second; is_new) {
            source.set_pose(fullest_pose(source.rig), whole);
            whole.origins.resize(whole.vertices.size());
            std::iota(whole.origins.begin(), whole.origins.end(), 0);
        }
        finer = &entry->second;
    }
    const Metres size = std::max({source.size.x, source.size.y, source.size.z});
    for (std::uint8_t each = finest_level(source); level > 0 && each >= level; --each) {
        const auto [entry, is_new] = levels_.try_emplace({source.serial, each});
        constexpr double own_share = 0.6; // of the error; the finer levels have taken the rest
        if (is_new) {
            entry->second = simplified(*finer, source.size / size,
                                       static_cast<float>(std::ldexp(own_share, -each)), source.rig);
        }
        finer = &entry->second;
    }
    return *finer;
}

Mesh MeshCache::from_source(const MeshKey& key, const PreparedMesh& source) {
    const Mesh& level = level_of_detail(source, key.segments);
    if (level.origins.empty()) return sided_part(level, source.materials, key.part, key.has_backs);
    Mesh mesh = level;
    for (std::size_t i = 0; i < mesh.vertices.size(); ++i) {
        MeshVertex& vertex = mesh.vertices[i] = source.unit.vertices[mesh.origins[i]];
        if (!key.is_skinned) continue;
        vertex.position = source.rig.bindings[mesh.origins[i]].position;
        vertex.normal = source.rig.bindings[mesh.origins[i]].normal;
    }
    if (key.pose >= 0) source.set_pose(pose_of(key.pose), mesh);
    mesh = sided_part(mesh, source.materials, key.part, key.has_backs);
    for (std::size_t i = 0; key.is_skinned && i < mesh.vertices.size(); ++i) {
        const Rig::Binding& binding = source.rig.bindings[mesh.origins[i]];
        mesh.influences.push_back({binding.joints, binding.weights});
    }
    return mesh;
}

const Mesh& MeshCache::find(const MeshKey& key) {
    const auto [entry, is_new] = meshes_.try_emplace(key);
    Mesh& mesh = entry->second;
    if (!is_new) return mesh;
    const glm::ivec3 divisions(key.divisions[0], key.divisions[1], key.divisions[2]);
    if (key.serial != 0) {
        mesh = from_source(key, *sources_.at(key.serial).lock());
    } else {
        mesh = key.type == ShapeType::box ? gridded_box(glm::max(divisions, 1))
                                          : unit_mesh(key.type, key.segments);
        if (key.has_backs) mesh = sided_part(mesh, {}, MeshPart::whole, true);
    }
    if (!key.has_top) mesh = without_cap(mesh, 1);
    if (!key.has_bottom) mesh = without_cap(mesh, -1);
    if (key.type != ShapeType::box && divisions != glm::ivec3(0)) mesh = subdivided(mesh, divisions);
    return mesh;
}

} // namespace antipode
