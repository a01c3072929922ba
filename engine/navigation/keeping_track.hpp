#pragma once

#include "navigation/route.hpp"

/// How a walker that has been pushed off its way gets back to it.
namespace antipode {

/// The point a little way ahead on the leg that ends at a corner, which lies at `toward`.
Vec2 aim_on_leg(const Surface& surface, const Steering& steering, int corner, const Vec2& toward);

/// Makes for the farthest corner nearby that it can walk straight to. False if there is none.
bool keep_track(const Stepping& stepping, Steering& steering);

/// Changes a sidestep so that it does not lead off a ledge, into water or off limits.
Vec2 safe_sidestep(const Stepping& stepping, const Steering& steering, const Vec2& velocity);

} // namespace antipode
