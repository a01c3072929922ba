#pragma once

#include <antipode/game/controller.hpp>

namespace antipode {

/// Turns, zooms and flies a world's Camera as an Input asks. What kind of camera it is, is Camera::mode.
struct CameraRig {
    Degrees mouse_look = 0.2;  ///< For each pixel of Input::Mouse::drag. 0 leaves the mouse to the game.
    bool inverts_look = false; ///< Whether pushing the mouse or the stick up looks down.
    bool zooms = true;         ///< Whether the wheel changes Camera::boom.
    Degrees turn_rate = 110;   ///< A second, by keys or a stick. It tilts at 0.6 times this.
    Pace flight{.walk = 12, .run = 36}; ///< Of a free camera.

    /// Call it before each step, as a Game does. The mouse turns a player whom the camera stands behind.
    void step(World& world, const Input& input, Seconds duration = World::step_duration) const;
};

/// A straight line from the eye, as World::cast_ray takes it.
struct SightLine {
    Place from;
    Vec3 direction; ///< A unit vector in the axes of `from`.
};

// These go between the intrinsic view and the world, by the world's camera. They need no window. Pixels count
// from the top left of a view of that size: see Input::Mouse.

/// Side-on, it starts at the place that the pixel shows in the plane of play, and goes into the screen.
SightLine ray_under(const World& world, const Vec2& pixel, Size view);

/// The first thing that ray meets, within the view distance and three laps.
std::optional<Hit> hit_under(const World& world, const Vec2& pixel, Size view, const Filter& filter = {});

/// The same at the cursor; empty if that is not over the view.
std::optional<Hit> hit_under_mouse(const World& world, const Input& input, const Filter& filter = {});

/// Where the nearest image of a location shows. It may lie outside the view, and is empty behind the eye.
std::optional<Vec2> pixel_of(const World& world, const Location& location, Size view);

} // namespace antipode
