#include "entities/terrain.hpp"

#include "core/property_checks.hpp"
#include "entities/ground_properties.hpp"

#include <fmt/format.h>

namespace antipode {

std::optional<Terrain> Terrain::of(const Surface& surface, const std::optional<Ground>& ground,
                                   const std::optional<Terrain>& earlier) {
    if (!ground || (!ground->heightmap && !ground->noise && !ground->water)) return std::nullopt;
    const bool will_do = earlier && earlier->relief_->is_of(surface, *ground);
    return Terrain(will_do ? earlier->relief_ : std::make_shared<Relief>(surface, *ground), *ground);
}

Terrain::Terrain(std::shared_ptr<const Relief> relief, const Ground& ground)
    : relief_(std::move(relief)), domain_(&domain_of(relief_->map().surface())),
      heights_(ground.heightmap || ground.noise ? ground.height_range : Range{}),
      water_(ground.water ? ground.water->level : no_water), has_two_faces_(domain_->flips_height()) {}

Metres Terrain::height(const Vec3& point) const {
    const bool is_home = domain_->sine_outside(point) <= 0;
    const double share = relief_->at(is_home ? point : domain_->homing(point).frame.matrix() * point);
    const Metres height = heights_.min + share * (heights_.max - heights_.min);
    return has_two_faces_ ? std::max(height, 0.0) : height;
}

Terrain::Vantage Terrain::vantage(const Place& eye, double face) const {
    const Metres over = face * eye.height;
    return {face, has_two_faces_ || over >= height(eye.frame.position()) ? 1.0 : -1.0,
            over > water_ ? water_ : no_water};
}

Vec2 Terrain::slope(const Frame& frame, Metres span) const {
    const double step = span / relief_->map().surface().geometry().scale;
    const Vec3 middle = cos_k(frame.curvature(), step) * frame.position();
    const double out = sin_k(frame.curvature(), step);
    const auto rise = [&](const Vec3& axis) {
        return height(middle + out * axis) - height(middle - out * axis);
    };
    return Vec2(rise(frame.right()), rise(frame.forward())) / (2 * span);
}

void check_ground(const Ground& ground) {
    check_value("ground", {"ground", ""}, ground);
    if (ground.noise && ground.heightmap) refuse("ground.noise", "a heightmap too", "one or the other");
    for (std::size_t i = 1; i < ground.colors.size(); ++i) {
        require_in(fmt::format("ground.colors[{}].height", i), ground.colors[i].height,
                   {ground.colors[i - 1].height, ground_heights.max});
    }
}

} // namespace antipode
