#include "game/camera_rig.hpp"

#include "core/checks.hpp"
#include "game/wishes.hpp"

#include <antipode/limits.hpp>

#include <algorithm>
#include <cmath>

namespace antipode {
namespace {

void take_nudge(World& world, const Nudge& nudge) {
    if (nudge == Nudge()) return;
    const bool follows = framing_of(world).follows();
    if (follows && nudge.turn != 0) turn_followed(world, nudge.turn);
    Camera camera = world.camera();
    if (!follows) {
        camera.at = world.surface().go(facing_place(world).turned(nudge.turn), nudge.step);
        camera.light = std::remainder(camera.light - nudge.turn, 360.0);
    }
    camera.pitch = std::clamp(camera.pitch + nudge.tilt, -90.0, 90.0);
    world.set_camera(camera);
}

/// All the way in, a third-person camera sees from the player's eyes.
Metres zoomed_boom(const World& world, const Framing& framing, double notches_in) {
    constexpr Metres shortest = 1.5;
    const Metres boom = std::max(world.camera().boom, 0.9 * shortest) * std::pow(0.8, notches_in);
    if (framing.mode == CameraMode::top_down) return std::clamp(boom, 4.0, 1000.0);
    const Metres farthest = framing.is_side_on ? std::min(world.view().distance, 1e6)
                                               : std::min(world.surface().lap() / 3, 1000.0);
    return boom < shortest ? 0 : std::min(boom, farthest);
}

} // namespace

Nudge mouse_nudge(const World& world, const CameraRig& rig, const Input& input) {
    if (!framing_of(world).looks()) return {};
    const Vec2 turn = rig.mouse_look * input.mouse().drag;
    return {turn.x, rig.inverts_look ? turn.y : -turn.y};
}

Nudge key_nudge(const World& world, const CameraRig& rig, const Input& input, Seconds duration) {
    const Framing framing = framing_of(world);
    const Wishes wishes = wishes_in(input, framing);
    const Vec2 turn = rig.turn_rate * duration * wishes.look;
    const Degrees pitch = world.camera().pitch;
    const Degrees tilt = std::clamp((rig.inverts_look ? -0.6 : 0.6) * turn.y, -90 - pitch, 90 - pitch);
    if (framing.follows()) return {.tilt = tilt};
    return {turn.x, tilt, duration * wishes.velocity(rig.flight)};
}

void zoom_and_follow(World& world, const CameraRig& rig, const Input& input, Seconds duration) {
    ease_camera_out(world, duration);
    const Framing framing = framing_of(world);
    const bool is_zoomed = rig.zooms && input.mouse().wheel != 0 && framing.mode != CameraMode::first_person;
    if (!is_zoomed && framing.mode != CameraMode::top_down) return;
    Camera camera = world.camera();
    if (is_zoomed) camera.boom = zoomed_boom(world, framing, input.mouse().wheel);
    if (framing.mode == CameraMode::top_down) {
        camera.at = world.surface().go(facing_place(world), {0, camera.boom, 0});
    }
    world.set_camera(camera);
}

void CameraRig::step(World& world, const Input& input, Seconds duration) const {
    require_in("duration", duration, limits::duration);
    require_in("mouse_look", mouse_look, {-100, 100});
    require_in("turn_rate", turn_rate, limits::rate);
    take_nudge(world, mouse_nudge(world, *this, input) + key_nudge(world, *this, input, duration));
    zoom_and_follow(world, *this, input, duration);
}

} // namespace antipode
