#pragma once

#include "navigation/route.hpp"

namespace antipode {

/// Gives each walker its velocity and heading for a step.
void steer_walkers(const Stepping& stepping, std::span<Steering> all, WalkerNumbers& numbers);

} // namespace antipode
