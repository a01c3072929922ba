#pragma once

#include <antipode/color.hpp>

#include <optional>
#include <string>

/// Files spell a colour as "#rrggbb".
namespace antipode {

std::string color_text(Color color);

/// Empty for any other text.
std::optional<Color> color_in(const std::string& text);

} // namespace antipode
