#pragma once

#include "assets/gltf_scene.hpp"

namespace antipode::gltf {

/// Gives the model its clips, and its rig their tracks.
void read_clips(File& file, const Scene& scene, ModelData& data);

} // namespace antipode::gltf
