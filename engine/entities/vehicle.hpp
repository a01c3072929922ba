#pragma once

#include "entities/store.hpp"

/// What follows from a vehicle's definition, and who is in it.
namespace antipode {

inline const std::optional<VehicleDef>& vehicle_def(const Record& record) {
    return record.get<Wheeled>().vehicle;
}

/// Those that a vehicle lists, or else the four that fit it.
std::vector<WheelDef> wheels_of(const Record& vehicle);

/// The eldest character that is seated on it, or null.
const Record* driver_of(const Store& store, const Record& vehicle);

/// The vehicle that an entity is seated on, or null. The entity need not be living.
const Record* vehicle_of(const Store& store, EntityId rider);

/// As the scale of a prefab does.
VehicleDef scaled_vehicle(VehicleDef def, double scale);

} // namespace antipode
