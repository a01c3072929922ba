#pragma once

#include "assets/model_source.hpp"

namespace antipode {

/// From the bytes of a glTF or GLB file.
ModelData gltf_data(std::string bytes, ModelSource& source);

} // namespace antipode
