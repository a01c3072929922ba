#pragma once

#include "assets/rig.hpp"

#include <antipode/assets/material.hpp>

namespace antipode {

/// What was read from a model's file.
struct ModelData {
    /// At rest, in an entity's axes. A triangle's vertices have one material, whose colour and opacity they
    /// do not include. Normals need not be of unit length.
    Mesh mesh;
    std::vector<MaterialDef> materials;      ///< Only those in use. Maps of one image share it.
    std::vector<std::string> material_names; ///< One for each. They may be empty, or the same.
    Rig rig;
    std::vector<Clip> clips; ///< No two have one name.
    std::filesystem::path file;
    std::vector<std::string> warnings; ///< What the file has that was ignored or made up for.
};

Shape model_shape(ModelData data);

} // namespace antipode
