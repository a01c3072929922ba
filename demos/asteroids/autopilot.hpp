#pragma once

#include "asteroids/rules.hpp"

namespace demos::asteroids {

/// Shoots at whatever is most pressing, and cruises when nothing is near.
Helm autopilot(const Rules& rules, Seconds duration);

} // namespace demos::asteroids
