#pragma once

#include <antipode/world/world.hpp>

namespace antipode {

/// `terrace`, with the place and the rectangle that hold the shapes of an entity and of all that it carries.
TerraceDef terrace_under(const World& world, const Entity& building, TerraceDef terrace);

} // namespace antipode
