#pragma once

#include "view/draw_list.hpp"
#include "view/orbit.hpp"

namespace antipode {

/// The frame in whose axes the extrinsic view's instances and ground mesh are given.
Frame extrinsic_base(const Layout& layout, const Snapshot& snapshot);

/// Whether a ball is wholly behind the globe.
bool behind_globe(const Vec3& camera, const Vec3& centre, Metres radius, Metres globe_radius);

/// Lists the shapes for the extrinsic view.
void list_embedded(const Snapshot& snapshot, const Layout& layout, const Orbit& orbit, Size size,
                   bool ground_is_opaque, Selection selection, MeshCache& meshes, DrawList& out);

/// The ground, with positions (x, height, y): x and y are a step from the base, in model units.
Mesh ground_mesh(const Layout& layout, const std::optional<Terrain>& terrain, const Frame& base, bool fine);

/// Where a line through the extrinsic view's space first meets the ground. `way` has unit length.
std::optional<Place> embedded_ground_along(const Layout& layout, const std::optional<Terrain>& terrain,
                                           const Place& viewer, const Vec3& start, const Vec3& way);

/// Outlines the intrinsic camera, and what it sees along the ground, for the extrinsic view alone.
void add_camera_outline(Snapshot& snapshot, double aspect, Metres distance);

} // namespace antipode
