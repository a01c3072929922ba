#pragma once

#include <antipode/input/input.hpp>
#include <antipode/units.hpp>

#include <optional>

/// Widgets like the side panel's own, for Game::panel and Game::windows.
namespace antipode {

void heading(const std::string& text);

/// A title that folds away what follows it. Returns true while it is open.
bool section(const std::string& title, bool starts_open = true);

/// Typed values are clamped to `range`. If that is all positive, the scale is logarithmic. Returns true when
/// it has changed `value`.
bool slider(const std::string& label, double& value, Range range, const std::string& unit = "m");

/// A row of buttons, one of which is lit, or a list if they would not fit. Returns the one clicked.
std::optional<std::size_t> choice(const std::string& label, const std::vector<std::string>& names,
                                  std::size_t current);

/// The same for an enumeration, with `names` in the order of its values. Returns true if one was clicked.
template <class Enum>
bool choose(const std::string& label, const std::vector<std::string>& names, Enum& value) {
    const std::optional<std::size_t> clicked = choice(label, names, static_cast<std::size_t>(value));
    if (clicked) value = static_cast<Enum>(*clicked);
    return clicked.has_value();
}

} // namespace antipode
