#pragma once

#include "demos.hpp"

/// Each toy is built round an origin on the lawn, in that origin's axes.
namespace demos::playground {

/// It runs along z, with a ramp at each end. Its planks are tagged "plank".
void add_bridge(World& world, const Origin& middle);

/// The "see-saw" lies along x, with the "beach ball" on its low end, which is on the right.
void add_see_saw(World& world, const Origin& pivot);

/// Its "door" is at the back, and swings both ways on the joint "door hinge".
void add_hut(World& world, const Origin& floor);

/// It stands across z. Its bricks are tagged "brick".
void add_brick_wall(World& world, const Origin& foot);

/// The "wrecking ball" is tied back, to swing backward through `foot`.
void add_wrecking_ball(World& world, const Origin& foot);
void release_wrecking_ball(World& world);
/// Where a brick was struck hard, or fell, in the last step.
void raise_brick_dust(World& world);

/// A ramp for the car, which rises along z.
void add_jump(World& world, const Origin& middle);

/// It runs forward from the shore.
void add_jetty(World& world, const Origin& shore);

void add_crate(World& world, const Location& at);

} // namespace demos::playground
