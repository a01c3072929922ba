#include "entities/terrain.hpp"

#include "core/checks.hpp"

#include <antipode/limits.hpp>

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
    constexpr Range heights{-1e6, 1e6};
    require_in("ground.opacity", ground.opacity, {0, 1});
    require_in("ground.height_range[0]", ground.height_range.min, heights);
    require_in("ground.height_range[1]", ground.height_range.max, {ground.height_range.min, heights.max});
    require_in("ground.cliff_slope", ground.cliff_slope, {0, 90});
    if (ground.water) require_in("ground.water.level", ground.water->level, heights);
    if (ground.noise) {
        if (ground.heightmap) refuse("ground.noise", "a heightmap too", "one or the other");
        require_in("ground.noise.wavelength", ground.noise->wavelength, limits::surface_size);
        require_in("ground.noise.octaves", ground.noise->octaves, {1, 8});
    }
    require_in("ground.colors: their number", static_cast<double>(ground.colors.size()),
               {0, limits::ground_colors});
    for (std::size_t i = 0; i < ground.colors.size(); ++i) {
        require_in(fmt::format("ground.colors[{}].height", i), ground.colors[i].height,
                   {i > 0 ? ground.colors[i - 1].height : heights.min, heights.max});
    }
}

} // namespace antipode
