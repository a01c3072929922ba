#include "core/color_text.hpp"

#include <fmt/format.h>

#include <charconv>

namespace antipode {

std::string color_text(Color color) {
    return fmt::format("#{:02x}{:02x}{:02x}", color.r, color.g, color.b);
}

std::optional<Color> color_in(const std::string& text) {
    const char* const end = text.data() + text.size();
    std::uint32_t hex = 0;
    if (text.size() != 7 || text[0] != '#' || std::from_chars(text.data() + 1, end, hex, 16).ptr != end) {
        return std::nullopt;
    }
    return rgb(hex);
}

} // namespace antipode
