#pragma once

#include "demos.hpp"

namespace demos {

/// A person: an unseen cylinder that collides, carrying the parts that show.
class Figure {
public:
    /// `def` gives its name, place, body and velocity.
    Figure(World& world, EntityDef def, Color shirt);

    /// The figure that an entity already is, as in a world that was loaded.
    explicit Figure(Entity root);

    Entity entity() const { return root_; }

    /// Swings its limbs to suit its speed, or sits it down if it is in a vehicle.
    void animate(Seconds duration);

private:
    struct Limb {
        Entity entity;
        Vec3 joint;
        Metres length;
        double swing; ///< Against the right leg's.
    };

    void find_limbs();

    Entity root_;
    std::vector<Limb> limbs_;
    Radians phase_ = 0;
};

/// Spawns a figure as the player, and makes animating it the game's update.
Entity add_player(World& world, Game& game, const Location& at);

/// Blocks that follow the geodesic through `at` for ever, with a slider for their height.
void add_orbiting_blocks(World& world, Game& game, const Location& at, int count, Metres spacing);

} // namespace demos
