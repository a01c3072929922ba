#pragma once

#include "assets/gltf_file.hpp"

namespace antipode::gltf {

/// A buffer view's bytes, as its EXT_meshopt_compression object `packing` describes them.
std::vector<unsigned char> meshopt_decoded(Bytes packed, const tinygltf::Value& packing);

} // namespace antipode::gltf
