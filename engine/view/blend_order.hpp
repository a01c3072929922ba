#pragma once

#include "view/draw_list.hpp"

namespace antipode {

/// Adds a mesh's triangles, farthest first. `eye` is from its centre, in metres along its own axes.
///
/// A flat piece, such as a pane, goes as a whole, so that its triangles never mingle with those of the next.
void add_far_to_near(const Mesh& mesh, const Vec3& size, const Vec3& eye, std::vector<SlicedVertex>& out);

} // namespace antipode
