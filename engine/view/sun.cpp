#include "view/sun.hpp"

#include "surfaces/domain.hpp"

#include <glm/common.hpp>

#include <cmath>

namespace antipode {
namespace {

/// That of longitude 0.
double standard_hour(const SkyDef& sky, Seconds time) {
    return sky.hour + (sky.day_length ? 24 * std::fmod(time, *sky.day_length) / *sky.day_length : 0);
}

} // namespace

bool has_time_zones(const Surface& surface) {
    return surface.has_poles() && domain_of(surface).sides().empty();
}

double solar_hour(const SkyDef& sky, Seconds time, const Surface& surface, const Place& place) {
    const Degrees longitude = has_time_zones(surface) ? surface.lat_lon(place).lon : 0;
    return glm::mod(standard_hour(sky, time) + longitude / 15, 24.0);
}

Mat3 stars_from_local(const SkyDef& sky, Seconds time, const Surface& surface, const Place& place,
                      Degrees noon_bearing) {
    const Frame& frame = place.frame;
    Mat3 globe_from_local(frame.right(), frame.position(), frame.forward());
    if (!has_time_zones(surface)) {
        const Radians latitude = radians(sky.latitude);
        const Radians heading = radians(180 - noon_bearing);
        const Vec3 eastward(1, 0, 0);
        const Vec3 northward(0, std::cos(latitude), -std::sin(latitude));
        globe_from_local = {eastward * std::cos(heading) - northward * std::sin(heading),
                            {0, std::sin(latitude), std::cos(latitude)},
                            northward * std::cos(heading) + eastward * std::sin(heading)};
    }
    const Radians noon = radians(15 * (12 - standard_hour(sky, time))); // the longitude under the sun
    const Mat3 stars_from_globe({std::cos(noon), 0, std::sin(noon)}, {0, 1, 0},
                                {-std::sin(noon), 0, std::cos(noon)});
    return stars_from_globe * globe_from_local;
}

Vec3 sun_among_stars(const SkyDef& sky) {
    return {0, std::sin(radians(sky.declination)), std::cos(radians(sky.declination))};
}

} // namespace antipode
