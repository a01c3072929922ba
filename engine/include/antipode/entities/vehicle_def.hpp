#pragma once

#include <antipode/assets/shape.hpp>

#include <optional>
#include <vector>

namespace antipode {

struct WheelDef {
    Vec3 position{}; ///< Of its hub, from the vehicle's place, as that stands at rest on level ground.
    Metres radius = 0.4;
    bool steers = false;
    bool driven = true;

    bool operator==(const WheelDef&) const = default;
};

/// The wheels, engine and seat of a dynamic body. Nothing here depends on its mass. It drives along its z.
struct VehicleDef {
    /// At most limits::wheels. With none listed it has four that fit its collider, and the front two steer.
    std::vector<WheelDef> wheels{};

    double top_speed = 20;   ///< Metres a second. In reverse it reaches half of this.
    double acceleration = 6; ///< These two are in metres a second squared, where the tyres' grip allows.
    double braking = 10;
    Degrees steering_angle = 35; ///< At full lock. At speed it steers only as far as the tyres can hold.
    double grip = 1.2;           ///< The tyres' friction coefficient on the ground.

    /// How far a wheel can rise or drop from rest. By default 0.6 of the wheels' mean radius.
    std::optional<Metres> travel{};
    /// Of its bouncing, in hertz. By default, the one at which twice its weight uses half of the travel.
    std::optional<double> frequency{};
    double damping_ratio = 0.6; ///< At 0 it goes on bouncing, and at 1 it settles with no overshoot.

    Vec3 seat{}; ///< Where the driver's feet go, from its place.

    /// What is drawn for a wheel on the right, with its axle along x. It is scaled to each wheel's diameter,
    /// and turned round for the left. By default, a tyre with spokes.
    std::optional<Shape> wheel_shape{};
    std::optional<Color> wheel_color{}; ///< It tints that shape.

    bool operator==(const VehicleDef&) const = default;
};

/// What a vehicle is asked to do. It lasts until it is changed.
struct VehicleControls {
    /// From -1 to 1: the share of its top speed to reach, forward or in reverse. At 0 it slowly rolls to a
    /// stop, and then holds still.
    double throttle = 0;
    double steering = 0; ///< From -1 for left to 1 for right.
    double brake = 0;    ///< From 0 to 1.

    bool operator==(const VehicleControls&) const = default;
};

/// One of a vehicle's wheels, as the last step left it.
struct WheelState {
    Vec3 position{};      ///< Of its hub, in the same axes as WheelDef::position.
    Degrees steering = 0; ///< To the right.
    Degrees spin = 0;     ///< How far it has rolled forward, from -180 to 180.
    double load = 0;      ///< The newtons that it bears; 0 in the air.
};

} // namespace antipode
