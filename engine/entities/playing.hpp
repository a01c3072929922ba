#pragma once

#include "assets/rig.hpp"
#include "entities/record.hpp"

namespace antipode {

/// What an entity's model shows at a time of the world's, which may lie within the last step.
ClipMix mix_of(const Record& record, Seconds time);

} // namespace antipode
