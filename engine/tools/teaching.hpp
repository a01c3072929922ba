#pragma once

#include "tools/geometry_tools.hpp"
#include "view/snapshot.hpp"

namespace antipode {

/// The geometry tools that are in use.
struct Teaching {
    std::optional<Trails> trails{};
    Triangle triangle{};
    std::optional<CarriedArrow> arrow{};

    void toggle_trails();
    void toggle_arrow(const World& world);
    static void toggle_seams(World& world);

    void after_step(const World& world);
    void draw(Snapshot& snapshot) const;

    /// Drops what refers to places in the world, which has been made anew.
    void forget_world();
};

} // namespace antipode
