#pragma once

#include "navigation/route.hpp"

namespace antipode {

/// One step of a jump, a climb or a teleport to the walker's next corner.
void cross_link(const Stepping& stepping, Steering& steering);

} // namespace antipode
