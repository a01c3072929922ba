#pragma once

#include "demos.hpp"

namespace demos::playground {

inline constexpr Color timber = rgb(0x7a5236);
inline constexpr Color deal = rgb(0xcf9f63);
inline constexpr Color hemp = rgb(0xefdcae);
inline constexpr Color masonry = rgb(0xb9b4aa);
inline constexpr Color iron = rgb(0x3b4048);
inline constexpr Color cream = rgb(0xf6efdc);
inline constexpr Color scarlet = rgb(0xe0452f);
inline constexpr Color yellow = rgb(0xffc933);
inline constexpr Color blue = rgb(0x2f6fd0);

} // namespace demos::playground
