#pragma once

#include "entities/store.hpp"
#include "scene/field.hpp"
#include "scene/spelling.hpp"

/// What a save holds of a vehicle's wheels, in the entity's `contacts`.
namespace antipode {

void add_vehicle_state(Object& contacts, const Record& record);
void read_vehicle_state(const Field& contacts, Store& store, Record& record);

} // namespace antipode
