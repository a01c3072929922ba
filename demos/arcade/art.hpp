#pragma once

#include "arcade/arcade.hpp"

/// Sprites, painted when first asked for. Those in greys are for tinting.
namespace demos::art {

inline constexpr Color rock_color = rgb(0xf0c490);

/// `shade` gives the red, green, blue and opacity at each point of the square round the unit disc.
Image painted(const std::function<glm::dvec4(const Vec2&)>& shade);

const Image& ship();  ///< Red on its left wing and green on its right, so that mirroring shows.
const Image& flame(); ///< Twice a ship's radius, and behind it.
const Image& saucer();
const Image& rock(std::size_t look);
const Image& glow(); ///< A solid core, a third as wide, in a haze.
const Image& halo(); ///< The haze alone.
const Image& ring();

/// Seen from above, and darker toward the rim. A pointer shows its heading, and a stripe its right side.
const Image& cap();

} // namespace demos::art
