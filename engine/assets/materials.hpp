#pragma once

#include "assets/prepared_mesh.hpp"

namespace antipode {

/// Makes a model's mesh ready to be drawn with its materials.
void apply_materials(PreparedMesh& mesh);

} // namespace antipode
