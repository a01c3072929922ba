#pragma once

#include <antipode/world/world.hpp>

namespace antipode {

/// Ways to get about a world that a game would not allow: flying, going home, and dropping a walker.
class Explorer {
public:
    explicit Explorer(const World& world);

    /// The surface as it came, before any slider was moved.
    const Surface& first_surface() const { return first_surface_; }

    /// A flying player has no weight, and passes through solids and the ground.
    static bool is_flying(const World& world);
    void toggle_flying(World& world);

    void toggle_first_person(World& world);
    void go_home(World& world) const;

    /// Puts a player where the free camera is, unless there is one.
    static void drop_walker(World& world);

private:
    Surface first_surface_;
    Place home_;
    Metres third_person_boom_ = Camera().boom;
    double gravity_scale_ = 1; ///< The player's, from before it flew.
};

} // namespace antipode
