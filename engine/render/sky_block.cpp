#include "render/sky_block.hpp"

#include "render/glow.hpp"
#include "view/lamp_grid.hpp"
#include "view/sky_colors.hpp"
#include "view/sun.hpp"

#include <glm/common.hpp>

#include <algorithm>
#include <cmath>

namespace antipode {
namespace {

Mat3 stars_from(const Snapshot& snapshot, const Place& place) {
    return stars_from_local(*snapshot.sky, snapshot.time, snapshot.surface, place, snapshot.viewpoint.light);
}

void describe_colors(const SkyDef& sky, const SkyColors& colors, SceneBlock& block) {
    constexpr double usual_exposure = 0.85;
    constexpr double twilight_ambient = 0.16;
    block.sun_color = {colors.sun, colors.moon};
    block.dusk_color = {colors.dusk, twilight_ambient * sky.ambient};
    block.day_ambient = {colors.day_ambient, usual_exposure * sky.exposure};
    block.night_ambient = {colors.night_ambient, colors.fog_density};
    block.sky_zenith = {colors.zenith, colors.stars};
    block.sky_toward = {colors.horizon_toward, 0};
    block.sky_away = {colors.horizon_away, 0};
    block.cloud_light = {colors.cloud_light, 0};
    block.cloud_shade = {colors.cloud_shade, colors.clearness};
}

} // namespace

void describe_sky(const Snapshot& snapshot, SceneBlock& block) {
    if (!snapshot.sky) return;
    const SkyDef& sky = *snapshot.sky;
    const Mat3 stars = stars_from(snapshot, snapshot.viewpoint.eye);
    const Vec3 sun = sun_among_stars(sky) * stars;
    const bool is_under_water = block.terrain_view.w > 0;
    describe_colors(
        sky,
        sky_colors(sky, sun.y, is_under_water ? std::optional(snapshot.ground->water->color) : std::nullopt),
        block);
    block.stars_from_view = glm::dmat4(stars);
    block.key_light = {sun, 0};

    // Each wraps where its pattern repeats, so that floats keep their digits.
    block.sky_toward.w = static_cast<float>(glm::mod(snapshot.time, 2400.0));
    const Radians bearing = radians(snapshot.viewpoint.light);
    block.cloud_drift = {std::cos(bearing), std::sin(bearing), glm::mod(0.015 * snapshot.time, 256.0),
                         0.72 * sky.clouds - 0.78};
}

void describe_sky_from_outside(const Snapshot& snapshot, const std::optional<Frame>& base,
                               SceneBlock& block) {
    if (!snapshot.sky) return;
    const SkyDef& sky = *snapshot.sky;
    SkyDef clear = sky;
    clear.visibility.reset();
    const Vec3 sun = sun_among_stars(sky);
    const double sun_sine = (sun * stars_from(snapshot, snapshot.viewpoint.subject)).y;
    describe_colors(sky, sky_colors(clear, base ? 1 : sun_sine, std::nullopt), block);
    block.sky_away.w = static_cast<float>(sun_sine);
    if (!base) return;
    const Mat3 local = stars_from(snapshot, {*base});
    const Mat3 stars(local[0], local[2], local[1]); // the globe's z is up
    block.stars_from_view = glm::dmat4(stars);
    block.key_light = {sun * stars, 0};
    block.sky_zenith.w = static_cast<float>(0.6 * sky.stars);
}

Defines with_lights(const Defines& defines, const Snapshot& snapshot, const RenderOptions& options) {
    if (options.pass == Pass::id) return defines;
    const Geometry& geometry = snapshot.surface.geometry();
    const bool reaches_far = geometry.curvature != Curvature::flat &&
                             std::ranges::any_of(snapshot.lamps, [&](const PlacedLamp& lamp) {
                                 return lamp.def.range > geometry.scale;
                             });
    return defines.with("SURFACE_K", static_cast<int>(geometry.curvature))
        .with_if(snapshot.sky.has_value(), "DAYLIGHT")
        .with_if(snapshot.sky && has_time_zones(snapshot.surface), "TIME_ZONES")
        .with_if(snapshot.sky && snapshot.sky->clouds > 0, "CLOUDS")
        .with_if(Glow::shows(snapshot, options), "MARKS_GLOW")
        .with_if(!snapshot.lamps.empty(), "LAMPS")
        .with_if(has_spots(snapshot.lamps), "SPOT_LAMPS")
        .with_if(reaches_far, "FAR_LAMPS");
}

} // namespace antipode
