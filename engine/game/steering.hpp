#pragma once

#include <antipode/app/game.hpp>

namespace antipode {

/// Where the user is: at the player, or else at the free camera.
Place viewer_place(const World& world);

/// The same, but facing into the screen where the world is seen from the side.
Place listener_place(const World& world);

/// Turns the player or the free camera, and tilts the view.
void look(World& world, Degrees right, Degrees up);

/// Moves the camera toward the player or away, by notches of the wheel. All the way in is first person.
void zoom_camera(World& world, double notches_in);

/// Moves the player or the free camera as the user asks. All is in local axes, so it is the same on every
/// surface and for a mirrored viewer.
class Steering {
public:
    explicit Steering(const World& world) : home_surface_(world.surface()), home_(viewer_place(world)) {}

    /// Before each step: walks, jumps or flies.
    void steer_player(World& world, const Input& input, const Pace& pace);

    /// Each frame: turns by keys or stick, and moves a free camera.
    static void steer_camera(World& world, const Input& input, Seconds duration);

    /// A flying player has no weight, and passes through solids and the ground.
    static bool is_flying(const World& world);
    void toggle_flying(World& world);

    void toggle_first_person(World& world);
    void go_home(World& world) const;

    /// Puts a player where the free camera is.
    static void drop_walker(World& world);

private:
    Surface home_surface_;
    Place home_;
    Metres third_person_boom_ = Camera().boom;
    double gravity_scale_ = 1; ///< The player's, from before it flew.
    bool was_moving_ = false;  ///< While the user is idle, the game may move the player itself.
    Seconds jump_wanted_ = 0;  ///< A jump asked for just before landing waits this long.
};

} // namespace antipode
