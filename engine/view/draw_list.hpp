#pragma once

#include "view/mesh_cache.hpp"

#include <glm/vec4.hpp>

#include <array>
#include <map>

namespace antipode {

/// One image of a shape as the shaders read it: see instance.glsl.
struct Instance {
    std::array<glm::vec4, 3>
        frame; ///< xyz: columns of its frame. w: centre's height; laps, in model units; opacity.
    std::array<glm::vec4, 3> axes; ///< xyz: edges of its box. w: first material; shape type; id.
    /// w: which sheet of a one-sided embedding, as 1 or -1. For a skinned mesh that is times 1 + its pose.
    glm::vec4 color;
};

Instance instance_of(const Drawable& drawable, const Place& centre);

enum class Facing : std::uint8_t { plain, mirrored, both };

/// A vertex of a sliced mesh. Near the axis its position no longer tells which way it lies, so it carries
/// that.
struct SlicedVertex {
    MeshVertex vertex;
    glm::vec2 azimuth;
};

/// Images whose mesh was sliced or sorted for one view, or an image that blends.
struct OrderedBatch {
    std::optional<MeshKey> mesh{}; ///< If empty, a run of the sliced vertices.
    std::size_t first_vertex = 0;
    std::size_t vertex_count = 0;
    Facing facing = Facing::plain;
    Metres distance = 0;
    std::vector<Instance> instances{};
};

struct ListedImage {
    MeshKey mesh;
    Facing facing;
    Instance instance;
    Metres distance;
};

/// Whether any that are selected may be drawn as skinned meshes.
bool selects_rigs(const Snapshot& snapshot, Selection selection);

/// What to draw: one instanced call for each batch.
struct DrawList {
    /// Finer meshes come first, since they are nearer and hide the rest.
    std::map<std::pair<MeshKey, Facing>, std::vector<Instance>, std::greater<>> batches;
    std::vector<OrderedBatch> ordered;
    std::vector<SlicedVertex> sliced_vertices;
    Mesh cards;                   ///< In the eye's axes.
    std::vector<DrawList> shares; ///< Storage for other threads to list into.
    /// Whether any of those that it was chosen from is posed, in view or not. The program for skinned meshes
    /// is then compiled at once, and not as the first comes into view.
    bool has_rigs = false;

    void add(const Drawable& drawable, const ListedImage& image, MeshCache& meshes);
    /// Whether to use `add_sorted`, for an image that is so many pixels across.
    bool sorts(const Drawable& drawable, const MeshKey& mesh, MeshCache& meshes, double pixels) const;
    /// With its triangles in the order that blending needs. `eye` is from its centre, in its entity's axes.
    void add_sorted(const Drawable& drawable, const ListedImage& image, MeshCache& meshes, const Vec3& eye);

    void append(const DrawList& other);
    /// Farthest first, as blending needs.
    void sort();

    /// Keeps the storage for the next frame.
    void clear();
};

} // namespace antipode
