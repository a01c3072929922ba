#pragma once

#include <antipode/units.hpp>

#include <cstdint>
#include <optional>
#include <string>

namespace antipode {

enum class JointType : std::uint8_t {
    fixed,  ///< The two move as one.
    ball,   ///< They turn freely about the anchor.
    hinge,  ///< They turn about the axis through the anchor.
    slider, ///< They slide along the axis, and do not turn.
    spring, ///< It pulls or pushes its ends toward its length.
    rope,   ///< Its ends come no farther apart than its length.
};

/// It drives a hinge or a slider at a speed. With a speed of 0 it is a brake.
struct Motor {
    double speed = 0;    ///< Degrees or metres a second.
    double strength = 0; ///< The most that it can exert, in newton metres or newtons.

    bool operator==(const Motor&) const = default;
};

/// How an entity `a` is held to another, `b`, or to the world. Points and directions are in the local axes of
/// `a`, from its place, as it stands when it is joined.
///
/// A joint's *position* is that of `a` relative to `b`. For a hinge it is in degrees about the axis, and for
/// a slider in metres along it; both start at 0. For a ball it is the degrees by which the axis has swung
/// away. For a spring or a rope it is the distance between the ends.
struct JointDef {
    JointType type = JointType::fixed;
    std::string name{}; ///< Unique among its world's joints, unless empty.

    /// Where it is fixed to `b` or the world. By default this is the centre of `a`; for a spring or a rope,
    /// that of `b`.
    std::optional<Vec3> anchor{};
    Vec3 axis{0, 1, 0};
    std::optional<Vec3> end{}; ///< Where a spring or a rope is fixed to `a`. By default, at its centre.

    std::optional<Range> limits{}; ///< Of its position. A ball uses only the upper one.
    std::optional<Motor> motor{};
    std::optional<Metres> length{}; ///< Of a spring or a rope. By default, the distance between its ends.

    /// Newtons for each metre. A slider with this springs back to 0, and so does a hinge, for which it is in
    /// newton metres for each radian. By default a spring has 100.
    std::optional<double> stiffness{};
    double damping = 0; ///< The same for each metre or radian a second.

    std::optional<double> breaking_force{};  ///< Newtons.
    std::optional<double> breaking_torque{}; ///< Newton metres.

    /// Whether `a` and `b` collide. By default only those on a spring or a rope do.
    std::optional<bool> collide{};

    bool operator==(const JointDef&) const = default;
};

} // namespace antipode
