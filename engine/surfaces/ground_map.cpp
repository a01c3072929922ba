#include "surfaces/ground_map.hpp"

#include "geometry/model_point.hpp"

#include <glm/geometric.hpp>

namespace antipode {

namespace {

/// atan2 to within 2e-9, in a fifth of the time. Drawing terrain takes tens of thousands a frame.
Radians quick_atan2(double y, double x) {
    const double low = std::min(std::abs(x), std::abs(y));
    const double high = std::max({std::abs(x), std::abs(y), 1e-300});
    const bool is_past_half = low > (std::numbers::sqrt2 - 1) * high;
    const double t = is_past_half ? (low - high) / (low + high) : low / high;
    double series = 0;
#pragma GCC unroll 10
    for (int term = 19; term > 0; term -= 2) series = 1.0 / term - t * t * series;
    Radians angle = t * series + (is_past_half ? pi / 4 : 0);
    if (std::abs(y) > std::abs(x)) angle = pi / 2 - angle;
    return std::copysign(x < 0 ? pi - angle : angle, y);
}

} // namespace

GroundMap::GroundMap(Surface surface)
    : surface_(std::move(surface)), domain_(&domain_of(surface_)), k_(surface_.geometry().curvature),
      is_equirectangular_(surface_.has_poles() && domain_->sides().empty()) {
    for (const Isometry& copy : domain_->neighbourhood()) {
        from_neighbours_.push_back(copy.frame.inverse().matrix());
    }
}

Vec2 GroundMap::extent_in_metres() const {
    return surface_.geometry().scale *
           (is_equirectangular_ ? Vec2(2 * pi, pi) : domain_->high_corner() - domain_->low_corner());
}

Vec2 GroundMap::map_point(const Vec3& point) const {
    if (is_equirectangular_) {
        return {0.5 + quick_atan2(point.x, point.z) * (0.5 / pi),
                0.5 - quick_atan2(point.y, std::sqrt(point.x * point.x + point.z * point.z)) * (1 / pi)};
    }
    const Vec2 share =
        (step_to_point(k_, point) - domain_->low_corner()) / (domain_->high_corner() - domain_->low_corner());
    return {share.x, 1 - share.y};
}

Vec3 GroundMap::model_point(const Vec2& at) const {
    if (!is_equirectangular_) {
        return Frame::exp(k_, glm::mix(domain_->low_corner(), domain_->high_corner(), Vec2(at.x, 1 - at.y)))
            .position();
    }
    const Radians lat = pi * (0.5 - at.y);
    const Radians lon = 2 * pi * (at.x - 0.5);
    return {std::cos(lat) * std::sin(lon), std::sin(lat), std::cos(lat) * std::cos(lon)};
}

} // namespace antipode
