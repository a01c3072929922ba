#pragma once

#include "tools/geometry_tools.hpp"
#include "tools/walk_view.hpp"

namespace antipode {

/// The tools that draw on the world, if they are in use.
struct Teaching {
    std::optional<Trails> trails{};
    Triangle triangle{};
    std::optional<CarriedArrow> arrow{};
    std::optional<WalkView> walks{};

    void toggle_trails();
    void toggle_walks();
    void toggle_arrow(const World& world);
    static void toggle_seams(World& world);

    void after_step(const World& world);
    void draw(World& world, const Entity& selected, Snapshot& snapshot);

    /// Drops what refers to places in the world, which has been made anew.
    void forget_world();
};

} // namespace antipode
