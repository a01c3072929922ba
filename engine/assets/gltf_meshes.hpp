#pragma once

#include "assets/gltf_scene.hpp"

namespace antipode::gltf {

/// Gives the model its mesh and materials. If it has clips, which must be read first, its rig gets bindings
/// and the shifts of its morphs.
void read_meshes(File& file, const Scene& scene, ModelData& data);

} // namespace antipode::gltf
