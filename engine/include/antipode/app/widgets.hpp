#pragma once

#include <antipode/units.hpp>

#include <string>

namespace antipode {

/// A slider like the side panel's own, for Game::panel. Typed values are clamped to `range`. If that is all
/// positive, the scale is logarithmic. Returns true when it has changed `value`.
bool slider(const std::string& label, double& value, Range range, const std::string& unit = "m");

} // namespace antipode
