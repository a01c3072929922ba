#pragma once

#include "surfaces/domain.hpp"

#include <glm/common.hpp>

namespace antipode {

/// How an image lies on a surface. Its points run from (0, 0) at the top left to (1, 1), as in ground.glsl.
class GroundMap {
public:
    explicit GroundMap(Surface surface);

    const Surface& surface() const { return surface_; }
    bool is_equirectangular() const { return is_equirectangular_; }

    /// Across the middle, and down.
    Vec2 extent_in_metres() const;

    /// For a model point in or near the domain.
    Vec2 map_point(const Vec3& point) const;
    Vec3 model_point(const Vec2& at) const;

    /// A mean of `sample` over the copies of a model point that lie within `band` of the domain, weighted by
    /// how far inside each lies. So it is the same on both sides of every seam.
    template <class Sample>
    auto blended(const Vec3& point, Metres band, const Sample& sample) const {
        const double reach = band / surface_.geometry().scale;
        if (domain_->distance_outside(point) < -reach) return sample(point);
        const Vec3 home = domain_->homing(point).frame.matrix() * point;
        decltype(sample(point)) sum(0);
        double weights = 0;
        for (const Mat3& inverse : from_neighbours_) {
            const Vec3 copy = inverse * home;
            const double weight = 1 - glm::smoothstep(-reach, reach, domain_->sine_outside(copy));
            if (weight > 0) sum += weight * sample(copy);
            weights += weight;
        }
        return sum / weights;
    }

private:
    Surface surface_;
    const Domain* domain_;
    Curvature k_;
    bool is_equirectangular_;
    std::vector<Mat3> from_neighbours_;
};

} // namespace antipode
