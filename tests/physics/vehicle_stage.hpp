#pragma once

#include "physics/stage.hpp"

namespace antipode::test {

/// At a scale of 1 its wheels have a radius of 0.4 m, and hold it 0.36 m off the ground.
inline EntityDef car_def(const VehicleDef& vehicle = {}, double scale = 1) {
    return {.name = "car",
            .shape = box(scale * Vec3(1.8, 0.7, 4)),
            .mass = 1000 * scale * scale * scale,
            .vehicle = vehicle};
}

inline constexpr Metres ride_height = 0.36;

inline Entity add_car(Stage& stage, const Vec3& at = {}, const VehicleDef& vehicle = {}, double scale = 1) {
    return stage.add(at + Vec3(0, scale * ride_height, 0), car_def(vehicle, scale));
}

inline double uprightness(const Entity& car) {
    return car.tilted({0, 1, 0}).y;
}

/// Returns the least uprightness on the way.
inline double drive_for(World& world, Entity car, const VehicleControls& controls, Seconds duration) {
    car.drive(controls);
    double least = 1;
    for (long step = std::lround(duration / World::step_duration); step > 0; --step) {
        world.step();
        least = std::min(least, uprightness(car));
    }
    return least;
}

} // namespace antipode::test
