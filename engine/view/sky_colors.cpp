#include "view/sky_colors.hpp"

#include "assets/channels.hpp"

#include <glm/common.hpp>
#include <glm/geometric.hpp>

#include <cmath>

namespace antipode {
namespace {

Vec3 greyed(const Vec3& color, double share) {
    return glm::mix(color, Vec3(glm::dot(color, Vec3(0.3, 0.55, 0.15))), share);
}

} // namespace

SkyColors sky_colors(const SkyDef& sky, double sun_sine, const std::optional<Color>& water) {
    const double overcast = glm::smoothstep(0.6, 1.0, sky.clouds);
    const double sunshine = 1 - 0.85 * overcast;
    const Vec3 zenith = greyed(as_light(sky.zenith_color), 0.8 * overcast);
    const Vec3 horizon = greyed(as_light(sky.horizon_color), 0.6 * overcast) * (1 - 0.3 * overcast);
    const Vec3 night = as_light(sky.night_color);

    SkyColors colors;
    colors.sun = sunshine * as_light(sky.sun_color);
    colors.dusk = sunshine * as_light(sky.dusk_color);
    colors.day_ambient = (0.56 + 0.3 * overcast) * sky.ambient * glm::mix(horizon, zenith, 0.2);
    colors.night_ambient = sky.ambient * (3.0 * night + Vec3(0.012, 0.014, 0.03));
    colors.moon = 0.09 * sky.moonlight * sunshine;

    const double day = std::pow(glm::smoothstep(-0.3, 0.35, sun_sine), 2);
    const double twilight =
        glm::smoothstep(-0.28, 0.0, sun_sine) * (1 - glm::smoothstep(0.03, 0.42, sun_sine));
    const Vec3 low = 1.7 * night + day * horizon;
    const Vec3 rose = glm::mix(colors.dusk, zenith, 0.55); // opposite a low sun
    colors.zenith = 0.55 * night + std::pow(day, 0.8) * zenith;
    colors.horizon_toward = glm::mix(low, 1.25 * colors.dusk + 0.25 * low, twilight * twilight);
    colors.horizon_away = glm::mix(low, 0.8 * rose + 0.4 * low, 0.8 * twilight * twilight);
    colors.cloud_light = glm::mix(2.2 * night + 0.1 * colors.moon + day * (1.1 - 0.5 * overcast),
                                  0.9 * colors.dusk + 0.5 * rose, 0.85 * twilight * twilight);
    colors.cloud_shade =
        glm::mix(colors.zenith, colors.horizon_away, 0.65) * (1 - 0.35 * overcast) + 0.1 * colors.cloud_light;
    colors.stars = 1.6 * sky.stars * (1 - glm::smoothstep(-0.25, -0.03, sun_sine));

    if (sky.visibility) colors.fog_density = 1 / *sky.visibility;
    constexpr Metres fog_depth = 25;
    colors.clearness = std::exp2(-fog_depth * colors.fog_density);
    colors.zenith = glm::mix(colors.horizon_away, colors.zenith, colors.clearness);
    if (water) {
        constexpr Metres under_water = 7; // the visibility
        colors.horizon_toward = colors.horizon_away = as_light(*water) * (colors.night_ambient + 0.75 * day);
        colors.zenith = 2.5 * colors.horizon_away + 0.1 * day;
        colors.fog_density = 1 / under_water;
        colors.clearness = 0;
    }
    return colors;
}

} // namespace antipode
