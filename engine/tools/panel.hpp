#pragma once

#include "tools/workbench.hpp"

namespace antipode {

inline constexpr float panel_ems = 17.5F; ///< Its usual width, in lines of text.

/// Shows the side panel with the game's title over `show_sections`, or the button that opens it. Returns the
/// width that it takes, in points.
float show_panel(const Workbench& bench, const std::function<void()>& show_sections, float ems = panel_ems);

/// Puts the next widget in the right half of the last one's line.
void second_column();

float panel_width(); ///< In points, while it is open.

} // namespace antipode
