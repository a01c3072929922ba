#pragma once

#include "assets/mesh.hpp"
#include "view/snapshot.hpp"

#include <array>
#include <map>
#include <mutex>

namespace antipode {

/// Names a level of detail of a shape.
struct MeshKey {
    ShapeType type = ShapeType::box;
    /// The sides of a round shape. A mesh is simplified until it strays by 2 to the minus this of its size;
    /// 0 leaves it as it is.
    std::uint8_t segments = 0;
    std::array<std::uint8_t, 3> divisions{}; ///< Along each of the shape's axes; 0 leaves it whole.
    bool has_top = true;                     ///< An eye that cannot see a flat end leaves it out.
    bool has_bottom = true;
    bool has_backs = false; ///< All its triangles do, and not only those of two-sided materials.
    MeshPart part = MeshPart::whole;
    bool is_skinned = false;  ///< It is as its rig binds it, for the vertex shader to pose.
    int pose = -1;            ///< In Snapshot::playing. Such a mesh is posed here, and lasts for one frame.
    std::uint64_t serial = 0; ///< Of a game's own mesh.

    auto operator<=>(const MeshKey&) const = default;
};

/// The coarsest mesh whose outline errs by under `tolerance` and whose edges run at most `longest_run`
/// along the surface. Both are in metres.
MeshKey mesh_key(const Drawable& drawable, Metres tolerance, Metres longest_run);

/// Several threads may use it at once, between calls of `update`.
class MeshCache {
public:
    /// Call before each frame. It learns the game's meshes, and forgets those that are gone. The snapshot
    /// must last for the frame.
    void update(const Snapshot& snapshot);
    const Mesh& operator[](const MeshKey& key);
    bool holds(const MeshKey& key) const { return meshes_.contains(key); }

    /// For a key with a pose: the skinned mesh that all poses share, unless this one has morphs or must be
    /// divided.
    std::optional<MeshKey> skinned(MeshKey key);
    /// Adds three texels for each joint: the rows of its matrix, into the unit cube.
    void add_joints(int pose, std::vector<glm::vec4>& texels);

private:
    const Mesh& find(const MeshKey& key);
    Mesh from_source(const MeshKey& key, const PreparedMesh& source);
    const Mesh& level_of_detail(const PreparedMesh& source, std::uint8_t level);
    const RigPose& pose_of(int pose);

    std::map<std::uint64_t, std::weak_ptr<const PreparedMesh>> sources_;
    std::map<std::pair<std::uint64_t, std::uint8_t>, Mesh> levels_; ///< By serial and `segments`.
    std::map<MeshKey, Mesh> meshes_;
    std::span<const Playing> playing_;
    std::vector<std::optional<RigPose>> poses_;
    std::mutex mutex_;
};

/// Those triangles of a mesh, with their backs where its materials or `has_backs` give them any.
Mesh sided_part(const Mesh& mesh, std::span<const MaterialDef> materials, MeshPart part, bool has_backs);

} // namespace antipode
