#include "entities/vehicle.hpp"

namespace antipode {

std::vector<WheelDef> wheels_of(const Record& vehicle) {
    std::vector<WheelDef> wheels = vehicle_def(vehicle)->wheels;
    if (!wheels.empty()) return wheels;
    const Vec3& size = vehicle.shape()->size();
    const Metres radius = std::max(std::min(size.z / 10, size.x / 4), 1e-3);
    const Metres hub = vehicle.middle - size.y / 2 + radius / 10;
    for (const double end : {1, -1}) {
        for (const double side : {-1, 1}) {
            wheels.push_back({{side * size.x / 2, hub, end * size.z / 3}, radius, end > 0});
        }
    }
    return wheels;
}

const Record* driver_of(const Store& store, const Record& vehicle) {
    const Record* driver = nullptr;
    for (const EntityId id : store.children_of(vehicle)) {
        if (store[id].is_seated() && (driver == nullptr || is_older(id, driver->id))) driver = &store[id];
    }
    return driver;
}

const Record* vehicle_of(const Store& store, EntityId rider) {
    if (!store.contains(rider) || !store[rider].is_seated()) return nullptr;
    const Record& parent = store[store[rider].attachment()->parent];
    return vehicle_def(parent) ? &parent : nullptr;
}

VehicleDef scaled_vehicle(VehicleDef def, double scale) {
    for (WheelDef& wheel : def.wheels) {
        wheel.position *= scale;
        wheel.radius *= scale;
    }
    if (def.travel) *def.travel *= scale;
    def.seat *= scale;
    return def;
}

} // namespace antipode
