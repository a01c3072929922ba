#pragma once

#include "view/mip_chain.hpp"

#include <antipode/entities/ground.hpp>

namespace antipode {

/// The side, in pixels, of the square that every layer's texture is brought to, so that one array holds them.
int layer_side(const std::vector<GroundLayerDef>& layers);

/// The mip levels of a layer's texture at that side. They are white if it has none.
std::vector<MipLevel> layer_levels(const std::optional<Image>& texture, int side);

} // namespace antipode
