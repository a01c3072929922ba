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
    /// The sides of a round shape. For a mesh, the cells that it is simplified to; 0 leaves it as it is.
    std::uint8_t segments = 0;
    std::array<std::uint8_t, 3> divisions{}; ///< Along each of the shape's axes; 0 leaves it whole.
    bool has_top = true;                     ///< An eye that cannot see a flat end leaves it out.
    bool has_bottom = true;
    Moment moment{};
    std::uint64_t serial = 0; ///< Of a game's own mesh.

    auto operator<=>(const MeshKey&) const = default;
};

/// The coarsest mesh whose outline errs by under `tolerance` and whose edges run at most `longest_run`
/// along the surface. Both are in metres.
MeshKey mesh_key(const Drawable& drawable, Metres tolerance, Metres longest_run);

class MeshCache {
public:
    /// Call before each frame. It learns the game's meshes, and forgets those that are gone.
    void update(const Snapshot& snapshot);
    /// Several threads may call this at once.
    const Mesh& operator[](const MeshKey& key);
    bool holds(const MeshKey& key) const { return meshes_.contains(key); }

private:
    std::map<std::uint64_t, std::weak_ptr<const PreparedMesh>> sources_;
    std::map<MeshKey, Mesh> meshes_;
    std::size_t posed_vertices_ = 0;
    std::mutex mutex_;
};

} // namespace antipode
