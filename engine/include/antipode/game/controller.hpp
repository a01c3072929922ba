#pragma once

#include <antipode/input/input.hpp>
#include <antipode/world/world.hpp>

namespace antipode {

/// How fast a character is steered, and how high it jumps.
struct Pace {
    double walk = 6; ///< These two are in metres a second.
    double run = 18;
    Metres jump = 1.7;
};

/// Walks, turns and jumps a character as an Input asks. A Game has one for the player.
///
/// The character moves along its own axes. Under a top-down or side-on camera it moves along the screen's,
/// and faces the way it goes. One that is not solid flies. While nothing is asked, the game may move it.
///
/// In a vehicle, the actions that walk and turn drive it, and "jump" brakes. If an action called "ride" is
/// bound, it gets the character into a vehicle within reach, and out again.
class CharacterController {
public:
    /// Goes before the name of each action: with "p2_" it reads "p2_forward", "p2_jump" and so on. An action
    /// that is not bound counts as not pushed.
    std::string prefix;
    Degrees turn_rate = 110; ///< A second, by keys or a stick.

    /// If set, the character keeps facing this place, whichever way it walks. It is for aiming under a
    /// top-down camera.
    std::optional<Place> facing;

    /// Call it before each step. Throws InputError unless the entity's body is a character.
    void step(World& world, Entity character, const Input& input, const Pace& pace = {},
              Seconds duration = World::step_duration);

private:
    /// Returns the velocity that is asked for, in the axes that the character then has.
    Vec3 turn(const World& world, Entity& character, const Input& input, const Pace& pace,
              Seconds duration) const;

    EntityId steered_;
    Seconds jump_wanted_ = 0; ///< A jump asked for just before landing waits this long.
};

/// Binds "ride", which gets the player in and out of vehicles, to E and a gamepad's Y, if the world has any.
void bind_riding(const World& world, Input& input);

} // namespace antipode
