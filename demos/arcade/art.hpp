#pragma once

#include "arcade/arcade.hpp"

/// Sprites, painted when first asked for. Those in greys are for tinting.
namespace demos::art {

inline constexpr Color rock_color = rgb(0xf0c490);

const Image& ship();  ///< Red on its left wing and green on its right, so that mirroring shows.
const Image& flame(); ///< Twice a ship's radius, and behind it.
const Image& saucer();
const Image& rock(std::size_t look);
const Image& glow();
const Image& ring();

/// Seen from above, and darker toward the rim. A pointer shows its heading, and a stripe its right side.
const Image& cap();

} // namespace demos::art
