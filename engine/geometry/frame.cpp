#include <antipode/geometry/frame.hpp>

#include <glm/geometric.hpp>
#include <glm/matrix.hpp>

#include <cmath>

namespace antipode {
namespace {

/// The direction from the origin to a model point. It is forward at the origin, and within rounding of the
/// antipode.
Vec2 outward_direction(const Vec3& position) {
    const double across = glm::length(Vec2(position));
    return across > (position.z < 0 ? 4e-15 : 0) ? Vec2(position) / across : Vec2(0, 1);
}

} // namespace

double cos_k(Curvature k, double length) {
    if (k == Curvature::flat) return 1;
    return k == Curvature::spherical ? std::cos(length) : std::cosh(length);
}

double sin_k(Curvature k, double length) {
    if (k == Curvature::flat) return length;
    return k == Curvature::spherical ? std::sin(length) : std::sinh(length);
}

double tan_k(Curvature k, double length) {
    if (k == Curvature::flat) return length;
    return k == Curvature::spherical ? std::tan(length) : std::tanh(length);
}

double arctan_k(Curvature k, double tangent) {
    if (k == Curvature::flat) return tangent;
    return k == Curvature::spherical ? std::atan(tangent) : std::atanh(tangent);
}

double arc_k(Curvature k, double sine, double cosine) {
    if (k == Curvature::flat) return sine;
    return k == Curvature::spherical ? std::atan2(sine, cosine) : std::asinh(sine);
}

Frame Frame::exp(Curvature curvature, const Vec2& step) {
    if (curvature == Curvature::flat) return {curvature, Mat3({1, 0, 0}, {0, 1, 0}, Vec3(step, 1))};
    const double length = glm::length(step);
    if (length == 0) return Frame(curvature);
    const Vec2 u = step / length;
    const double c = cos_k(curvature, length);
    const double s = sin_k(curvature, length);
    const Vec3 change((c - 1) * u, -sign(curvature) * s); // of the axis that points along the step
    return {curvature, Mat3(Vec3(1, 0, 0) + u.x * change, Vec3(0, 1, 0) + u.y * change, Vec3(s * u, c))};
}

Vec2 Frame::log() const {
    return curvature_ == Curvature::flat ? Vec2(position()) : outward_direction(position()) * length();
}

double Frame::length() const {
    return arc_k(curvature_, glm::length(Vec2(position())), position().z);
}

Radians Frame::twist() const {
    const Vec2 facing = carried_to_origin({0, 1});
    return std::atan2(facing.x, facing.y);
}

Vec2 Frame::carried_to_origin(const Vec2& local) const {
    // Transport keeps a vector's parts along and across the geodesic.
    const Vec3 vector = matrix_ * Vec3(local, 0);
    const Vec2 outward = outward_direction(position());
    const Vec2 sideways(outward.y, -outward.x);
    const double shadow = glm::dot(Vec2(vector), outward);
    const double along = curvature_ == Curvature::spherical
                             ? shadow * position().z - vector.z * glm::length(Vec2(position()))
                             : shadow / position().z;
    return along * outward + glm::dot(Vec2(vector), sideways) * sideways;
}

Frame Frame::inverse() const {
    Mat3 result = glm::transpose(matrix_);
    if (curvature_ == Curvature::flat) {
        result[0].z = result[1].z = 0;
        result[2] = {-glm::dot(right(), position()), -glm::dot(forward(), position()), 1};
    } else if (curvature_ == Curvature::hyperbolic) {
        result[0].z *= -1;
        result[1].z *= -1;
        result[2] *= Vec3(-1, -1, 1);
    }
    return {curvature_, result};
}

Frame Frame::turned(Radians clockwise) const {
    const double c = std::cos(clockwise);
    const double s = std::sin(clockwise);
    return {curvature_, Mat3(c * right() - s * forward(), s * right() + c * forward(), position())};
}

Frame Frame::mirrored() const {
    return {curvature_, Mat3(-right(), forward(), position())};
}

Frame Frame::normalised() const {
    const double k = sign(curvature_);
    const auto inner = [k](const Vec3& a, const Vec3& b) { return a.x * b.x + a.y * b.y + k * a.z * b.z; };
    const auto unit = [&](const Vec3& v) {
        const double excess = inner(v, v) - 1;
        // So near to 1, the first term of the series is exact to the last digit, and much quicker.
        return std::abs(excess) < 1e-8 ? v - excess / 2 * v : v / std::sqrt(inner(v, v));
    };
    const Vec2 across(position());
    const Vec3 point = k > 0 ? unit(position()) : Vec3(across, std::sqrt(1 - k * glm::dot(across, across)));
    const auto unit_tangent = [&](const Vec3& v) { return unit(v - k * inner(v, point) * point); };
    const Vec3 ahead = unit_tangent(forward());
    return {curvature_, Mat3(unit_tangent(right() - inner(right(), ahead) * ahead), ahead, point)};
}

bool Frame::is_mirrored() const {
    // The third cofactor is the determinant times position.z, and unlike the determinant it stays
    // well conditioned far out on a hyperbolic surface.
    const Vec3 normal = glm::cross(right(), forward());
    return (curvature_ == Curvature::spherical ? glm::dot(normal, position()) : normal.z) < 0;
}

} // namespace antipode
