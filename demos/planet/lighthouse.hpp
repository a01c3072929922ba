#pragma once

#include "demos.hpp"

namespace demos {

/// A striped tower, whose beam sweeps the ground after dusk. The turning lamp is named "lighthouse lamp".
void add_lighthouse(World& world, const Place& at);

} // namespace demos
