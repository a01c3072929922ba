#include "world/chase.hpp"

#include "entities/vehicle.hpp"
#include "world/state.hpp"

#include <glm/geometric.hpp>

#include <cmath>

namespace antipode {

void begin_chase(WorldState& world, const Place& from) {
    const Place& vehicle = vehicle_of(world.store, world.player)->place;
    const Vec3 facing =
        Geometry::transport(world.store.surface().nearest_copy(vehicle, from), vehicle, {0, 0, 1});
    const Degrees turn = degrees(std::atan2(facing.x, facing.z));
    world.chase = {turn, turn};
}

void advance_chase(WorldState& world, Seconds duration) {
    Chase& chase = world.chase;
    const Record* const vehicle = vehicle_of(world.store, world.player);
    if (vehicle == nullptr) {
        chase = {};
        return;
    }
    const Degrees yawed =
        vehicle->moved ? degrees((vehicle->past().place.inverse() * vehicle->place).frame.twist()) : 0;
    // After a somersault its nose may point against its heading.
    const Degrees nose = rotation_of(vehicle->tilt())[2].z < 0 ? 180 : 0;
    const double speed = glm::length(horizontal(vehicle->motion().velocity));
    const double rate = world.camera.mode == CameraMode::first_person ? 20 : std::min(1.5 + speed / 2, 4.0);

    chase.before = std::remainder(chase.turn, 360.0);
    chase.swept = std::remainder(nose - (chase.before - yawed), 360.0) * -std::expm1(-rate * duration);
    chase.turn = chase.before - yawed + chase.swept;
    if (world.camera.mode != CameraMode::free) {
        world.camera.light = std::remainder(world.camera.light - chase.swept, 360.0);
    }
}

} // namespace antipode
