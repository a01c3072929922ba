#pragma once

#include "view/snapshot.hpp"

#include <antipode/world/world.hpp>

namespace antipode {

/// The kind of camera that a world has now. All above the world asks this, and never the surface.
struct Framing {
    CameraMode mode;
    bool is_side_on;

    bool follows() const { return mode != CameraMode::free; }
    /// Whether it can be turned and tilted.
    bool looks() const { return !is_side_on && mode != CameraMode::top_down; }
};

Framing framing_of(const World& world);

/// The same for a picture, in which a third-person camera gives way to Camera::at.
Framing picture_framing(const World& world);

/// A small move of the camera, in its own axes.
struct Nudge {
    Degrees turn = 0;
    Degrees tilt = 0;
    Vec3 step{0}; ///< Only a free camera takes it.

    Nudge operator+(const Nudge& other) const {
        return {turn + other.turn, tilt + other.tilt, step + other.step};
    }
    Nudge operator*(double share) const { return {share * turn, share * tilt, share * step}; }
    bool operator==(const Nudge&) const = default;
};

/// The moment that a frame shows.
struct Instant {
    double blend = 1; ///< How far through the last step.
    Nudge nudge{};    ///< What keeps the camera's own motion smooth between steps.
};

Viewpoint viewpoint_of(const World& world, const Framing& framing, const Instant& instant = {});

inline Viewpoint window_viewpoint(const World& world) {
    return viewpoint_of(world, framing_of(world));
}

/// Call it for each step. A third-person camera comes in at once before a wall, and this lets it back out
/// slowly.
void ease_camera_out(const World& world, Seconds duration);

/// Turns the player, and the camera with it. In a vehicle, only the camera turns.
void turn_followed(const World& world, Degrees clockwise);

/// Call it before the player is destroyed, so that the free camera starts from the same view.
void hold_view(const World& world);

/// The eye of the free camera, which has a default where the scene gives none.
Place free_eye(const World& world);

/// Where the user is: at the player who is followed, or else at the free camera.
Place viewer_place(const World& world);

/// The same place, facing as the camera does.
Place facing_place(const World& world);

/// False if it is gone, or belongs to another world.
bool is_in(const World& world, const Entity& entity);

Place drawn_place(const World& world, const Entity& entity, double blend);

} // namespace antipode
