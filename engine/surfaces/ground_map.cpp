#include "surfaces/ground_map.hpp"

#include <glm/geometric.hpp>

namespace antipode {

GroundMap::GroundMap(Surface surface)
    : surface_(std::move(surface)), domain_(&domain_of(surface_)), k_(surface_.geometry().curvature),
      is_equirectangular_(surface_.has_poles() && domain_->sides().empty()) {
    for (const Isometry& copy : domain_->neighbourhood())
        from_neighbours_.push_back(copy.frame.inverse().matrix());
}

Vec2 GroundMap::extent_in_metres() const {
    return surface_.geometry().scale *
           (is_equirectangular_ ? Vec2(2 * pi, pi) : domain_->high_corner() - domain_->low_corner());
}

Vec2 GroundMap::map_point(const Vec3& point) const {
    if (is_equirectangular_) {
        return {0.5 + std::atan2(point.x, point.z) / (2 * pi),
                0.5 - std::asin(std::clamp(point.y, -1.0, 1.0)) / pi};
    }
    const Vec2 share = (Frame(k_, Mat3({}, {}, point)).log() - domain_->low_corner()) /
                       (domain_->high_corner() - domain_->low_corner());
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
