#include "assets/gltf.hpp"

#include "assets/gltf_clips.hpp"
#include "assets/gltf_meshes.hpp"

namespace antipode {

ModelData gltf_data(std::string bytes, ModelSource& source) {
    gltf::File file(std::move(bytes), source);
    ModelData data;
    const gltf::Scene scene = gltf::read_scene(file, data.rig);
    gltf::read_clips(file, scene, data);
    gltf::read_meshes(file, scene, data);
    data.warnings = source.warnings();
    return data;
}

} // namespace antipode
