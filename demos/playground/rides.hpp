#pragma once

#include "demos.hpp"

namespace demos::playground {

/// Called "car". `at` is on the ground.
void add_car(World& world, const Location& at);

/// Called "boat". `at` is on the water.
void add_boat(World& world, const Location& at);

/// Turns the boat's controls into forces. Call it before each step.
void propel_boat(World& world);

} // namespace demos::playground
