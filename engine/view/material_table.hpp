#pragma once

#include "view/atlas.hpp"
#include "view/material_set.hpp"

namespace antipode {

/// The images that the materials need, when only these features are drawn.
std::vector<AtlasItem> items_of(const MaterialSet& materials, Features drawn);

/// The materials as maps.glsl reads them, with 18 texels for each:
///
/// - (cutoff, alpha mode)
/// - (emissive colour as light, 1 if it is unlit)
/// - (metallic, roughness, normal scale, occlusion strength)
/// - three for each of its maps, in the order colour, emissive, metallic and roughness, normal, occlusion:
///   (its cell's corner, with the wraps and `pixelated` in the higher bits, and its size or else 0),
///   then the 2x2 matrix of its transform, then (offset, texture coordinate set).
std::vector<glm::vec4> material_table(const MaterialSet& materials, Features drawn, const Atlas& atlas);

} // namespace antipode
