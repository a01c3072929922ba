// A world's sky, and the time of day at each place.
#include "core/property_checks.hpp"
#include "view/sun.hpp"
#include "world/state.hpp"

#include <algorithm>
#include <cmath>

namespace antipode {

const std::optional<SkyDef>& World::sky() const {
    return state_of(*this).sky;
}

void World::set_sky(const std::optional<SkyDef>& sky) {
    if (sky) prefix_errors("sky.", [&] { check_properties(*sky); });
    if (sky != state_of(*this).sky) state_->sky = sky;
}

double World::hour_at(const Location& location) const {
    const Place at = place(location);
    return sky() ? solar_hour(*sky(), time(), surface(), at) : 12;
}

void World::set_hour_at(const Location& location, double hour) {
    require_in("hour", hour, {0, 24});
    const Place at = place(location);
    SkyDef changed = sky().value_or(SkyDef());
    changed.hour = std::fmod(changed.hour + hour - solar_hour(changed, time(), surface(), at) + 24, 24);
    set_sky(changed);
}

Degrees World::sun_height(const Location& location) const {
    const Place at = place(location);
    if (!sky()) return fixed_sun_height;
    const Vec3 sun = sun_among_stars(*sky()) * stars_from_local(*sky(), time(), surface(), at, 0);
    return degrees(std::asin(std::clamp(sun.y, -1.0, 1.0)));
}

} // namespace antipode
