#pragma once

#include "view/draw_list.hpp"

namespace antipode {

/// The wedges that the space round the eye's vertical is cut into.
struct Wedges {
    int count;            ///< Round the whole circle; even.
    Radians half_azimuth; ///< Those farther than this from forward are left out.
};

/// Cuts a shape by vertical planes through the eye, so that each piece can be mapped vertex by vertex even
/// where the shape opens into a ring. `seen` is its frame in the eye's axes. With `long_way`, the wedges kept
/// are those in view for the images that lie in the opposite direction. Appends triangles to `out`.
void slice(const Mesh& mesh, const Drawable& drawable, const Geometry& geometry, const Frame& seen,
           bool long_way, const Wedges& wedges, std::vector<SlicedVertex>& out);

} // namespace antipode
