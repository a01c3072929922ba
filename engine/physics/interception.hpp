#pragma once

#include "physics/contact.hpp"

namespace antipode {

/// All of a step's patches act at once. So a wall far behind a crate would stop a fast shot before it had
/// moved the crate. This drops the patches with still scenery that a mover reaches only well after it has
/// struck another body, and marks it as intercepted. The guard then keeps it out of that scenery.
void drop_intercepted(Assembly& assembly);

} // namespace antipode
