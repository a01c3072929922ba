#pragma once

#include "world/viewpoint.hpp"

#include <antipode/game/camera.hpp>

/// The parts of CameraRig::step.
namespace antipode {

/// What the mouse has asked for since the last step.
Nudge mouse_nudge(const World& world, const CameraRig& rig, const Input& input);

/// What keys and sticks ask for in `duration`. They turn a player through its controller, and not here.
Nudge key_nudge(const World& world, const CameraRig& rig, const Input& input, Seconds duration);

/// Zooms by the wheel, eases the camera out and carries a top-down one along. These go on while the game is
/// not steered.
void zoom_and_follow(World& world, const CameraRig& rig, const Input& input, Seconds duration);

} // namespace antipode
