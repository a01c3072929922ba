#pragma once

#include "assets/prepared_mesh.hpp"

namespace antipode {

/// Makes a model ready to be drawn with its materials. Their colours and opacities go into its vertices, so
/// that a plain one needs nothing looked up. One that blends but hides all behind it becomes opaque.
void apply_materials(PreparedMesh& mesh);

/// Whether parts of it may be wholly opaque. Those are drawn with the solid shapes, to hide what lies behind.
inline bool has_solid_parts(const MaterialDef& material) {
    return material.alpha_mode != AlphaMode::blend || material.opacity == 1;
}

} // namespace antipode
