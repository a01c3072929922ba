#pragma once

#include <antipode/units.hpp>

namespace antipode {

/// Lets the browser show what was drawn, and returns when it wants the next frame. That may wait `patience`
/// for an event. Throws SystemError if the browser cannot suspend a program, unless within `repeat_frames`.
void wait_for_browser(Seconds patience);

} // namespace antipode
