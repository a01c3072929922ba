#pragma once

#include "view/draw_list.hpp"
#include "view/march_meshes.hpp"
#include "view/projection.hpp"

namespace antipode {

/// The scene as raymarch.frag reads it: two trees of bounding cylinders, flattened in the order of a search.
///
/// A node is two texels: (centre, sin_k of radius), then (lowest, highest, radius, next), where `next` is the
/// texel after all that lies below the node, negated for a leaf. A leaf's Instance follows it. To the shape
/// type of a mesh is added the root of its triangles.
struct MarchScene {
    Geometry geometry;
    Place base_from_eye; ///< The trees are held in the axes of the base, whose height is the eye's.
    std::vector<glm::vec4> texels;

    /// The first tree, of shapes drawn only at their nearest, ends here. The second holds all that repeats.
    std::size_t repeating_tree = 0;

    /// If true the base is the domain, and rays go from copy to copy through its sides. Otherwise the base
    /// is the eye, which keeps floats precise on a large world, and every copy in reach is in the tree.
    bool walks_gluings = false;
};

/// The rest is left to the rasteriser.
inline bool is_marched(const Drawable& drawable) {
    return drawable.can_march && !drawable.blends;
}

MarchScene march_scene(const Snapshot& snapshot, const Projection& projection, Metres distance,
                       const MarchMeshes& meshes);

/// The copies of a drawable that reach into the fundamental domain: itself, and more near a seam.
std::vector<Place> copies_in_domain(const Surface& surface, const Drawable& drawable);

} // namespace antipode
