#pragma once

#include <antipode/entities/entity_def.hpp>
#include <antipode/geometry/geometry.hpp>

/// Each of these throws InputError for what a world, or a scene file, could not hold.
namespace antipode {

/// All that does not depend on the world.
void check_def(const EntityDef& def);

void check_offset(const Geometry& geometry, const Offset& offset);
void check_place(const Geometry& geometry, const Place& place);

} // namespace antipode
