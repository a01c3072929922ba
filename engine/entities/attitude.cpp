#include "entities/attitude.hpp"

#include "assets/primitive.hpp"

#include <glm/common.hpp>
#include <glm/geometric.hpp>
#include <glm/gtc/quaternion.hpp>

#include <algorithm>
#include <cmath>

namespace antipode {

Mat3 rotation_of(const Attitude& attitude) {
    if (attitude.yaw == 0 && attitude.pitch == 0 && attitude.roll == 0) return Mat3(1);
    return glm::mat3_cast(glm::angleAxis(radians(attitude.yaw), Vec3(0, 1, 0)) *
                          glm::angleAxis(radians(-attitude.pitch), Vec3(1, 0, 0)) *
                          glm::angleAxis(radians(-attitude.roll), Vec3(0, 0, 1)));
}

Attitude attitude_of(const Mat3& rotation) {
    const Vec3& nose = rotation[2];
    Attitude attitude;
    if (glm::length(horizontal(nose)) > 1e-9) {
        attitude.yaw = std::remainder(degrees(std::atan2(nose.x, nose.z)), 180.0);
    }
    const Vec3 unyawed_nose = nose * rotation_of(attitude);
    attitude.pitch = degrees(std::atan2(unyawed_nose.y, unyawed_nose.z));
    const Vec3 rolled_up = rotation[1] * rotation_of(attitude);
    attitude.roll = degrees(std::atan2(rolled_up.x, rolled_up.y));
    return attitude;
}

Mat3 rotation_by(const Vec3& turn) {
    const Radians angle = glm::length(turn);
    return angle > 0 ? glm::mat3_cast(glm::angleAxis(angle, turn / angle)) : Mat3(1);
}

Vec3 turn_of(const Mat3& rotation) {
    const glm::dquat half = glm::quat_cast(rotation);
    const Vec3 axis(half.x, half.y, half.z);
    const double sine = glm::length(axis);
    return sine > 0 ? axis * (std::copysign(2.0, half.w) * std::atan2(sine, std::abs(half.w)) / sine)
                    : Vec3(0);
}

Extent extent_of(const Shape& shape, const Mat3& tilt) {
    const Vec3 half = shape.size() / 2.0;
    if (const Primitive* primitive = Primitive::of(shape);
        primitive != nullptr && primitive->outline != nullptr) {
        if (primitive->form == Form::ball) return {half.x, half.y};
        const double upright = std::abs(tilt[1].y);
        const double leaning = glm::length(horizontal(tilt[1]));
        return {std::min(half.x + half.y * leaning, std::hypot(half.x, half.y)),
                half.y * upright + half.x * leaning};
    }
    if (tilt[1].y == 1) return {glm::length(horizontal(half)), half.y};
    Extent extent;
    for (const Vec3 corner : {Vec3(1, 1, 1), Vec3(-1, 1, 1), Vec3(1, -1, 1), Vec3(1, 1, -1)}) {
        const Vec3 tilted = tilt * (corner * half);
        extent.radius = std::max(extent.radius, glm::length(horizontal(tilted)));
        extent.half_height = std::max(extent.half_height, std::abs(tilted.y));
    }
    return extent;
}

Extent tumbling_extent(const Shape& shape) {
    const Extent upright = extent_of(shape, Mat3(1));
    const Metres bound =
        shape.type() == ShapeType::ball ? upright.radius : std::hypot(upright.radius, upright.half_height);
    return {bound, bound};
}

} // namespace antipode
