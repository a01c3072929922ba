#pragma once

#include "assets/gltf_file.hpp"

namespace antipode::gltf {

struct Material {
    MaterialDef def{};
    std::string name{};
    /// The file's sets of texture coordinates that its maps call 0 and 1.
    std::array<int, 2> uv_sets{0, 1};
};

/// `place` is the property that holds `index`. An index of -1 gives glTF's default material.
Material read_material(File& file, int index, std::string_view place);

} // namespace antipode::gltf
