#pragma once

#include <antipode/color.hpp>
#include <antipode/ui/widgets.hpp>

#include <imgui.h>

#include <functional>
#include <string>

namespace antipode {

/// Sets Dear ImGui's fonts and style. A pixel of the design becomes `display_scale` pixels of the screen,
/// of which the window system itself supplies `pixels_per_point`.
void apply_theme(float display_scale, float pixels_per_point);

ImFont* heading_font();

/// A length in lines of text.
inline float em(float lines) {
    return lines * ImGui::GetFontSize();
}

/// Shows a widget for numbers, in which a comma is typed as a decimal point. Returns what that does.
bool with_decimal_comma(const std::function<bool()>& widget);

inline ImU32 ink(Color color, float opacity = 1) {
    return IM_COL32(color.r, color.g, color.b, 255 * opacity);
}

} // namespace antipode
