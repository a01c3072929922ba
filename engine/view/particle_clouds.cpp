#include "view/particle_clouds.hpp"

#include "view/particle_flight.hpp"
#include "view/weather_patches.hpp"

#include <glm/geometric.hpp>

#include <algorithm>
#include <cmath>

namespace antipode {
namespace {

/// Fits a cloud round all that leaves an emitter between two marks.
void bound_cloud(const Snapshot& snapshot, const PlumeMark& from, const PlumeMark& to, ParticleCloud& cloud) {
    const ParticleStyle& style = cloud.style;
    const Seconds oldest = std::min(style.lifetime, snapshot.time - cloud.births.min);
    const DraggedFlight flight(style.drag, oldest);
    const Vec3 leg = snapshot.surface.displacement(from.place, to.place);
    const Metres thrown = style.speed * flight.coast;
    const Radians tilt = std::acos(std::clamp(from.aim.y, -1.0, 1.0));
    const Radians spread = radians(style.spread) + (from.aim == to.aim ? 0 : pi);
    const Radians highest = std::max(tilt - spread, 0.0); // these two are angles from straight up
    const Radians lowest = std::min(tilt + spread, pi);
    const Metres run = thrown * std::sin(std::clamp(pi / 2, highest, lowest)) +
                       glm::length(horizontal(style.wind)) * oldest + 1.5 * style.sway;
    const Metres margin = std::min(std::max(style.size, style.end_size) / 2, snapshot.surface.lap());
    cloud.radius = std::min(style.area + run, particle_laps * snapshot.surface.lap()) +
                   glm::length(horizontal(leg)) + margin;
    cloud.heights = {std::min(thrown * std::cos(lowest), 0.0) - margin,
                     std::max(thrown * std::cos(highest), 0.0) + margin};
    for (const Metres rise : {leg.y, style.wind.y * oldest, -style.gravity * flight.drop}) {
        (rise < 0 ? cloud.heights.min : cloud.heights.max) += rise;
    }
}

void add_plume_legs(const Snapshot& snapshot, ParticleCloud cloud, std::vector<ParticleCloud>& out) {
    const Plume& plume = *cloud.plume;
    const std::size_t last = plume.path.size() - 1;
    for (cloud.leg = 0; cloud.leg < std::max<std::size_t>(last, 1); ++cloud.leg) {
        const PlumeMark& from = plume.path[cloud.leg];
        const PlumeMark& to = plume.path[std::min(cloud.leg + 1, last)];
        cloud.births = {cloud.leg == 0 ? plume.start : from.time,
                        cloud.leg + 1 >= last ? plume.end : to.time};
        if (cloud.births.min > snapshot.time || cloud.births.max < snapshot.time - cloud.style.lifetime) {
            continue;
        }
        cloud.anchor = from.place;
        bound_cloud(snapshot, from, to, cloud);
        out.push_back(cloud);
    }
}

} // namespace

std::vector<ParticleCloud> particle_clouds(const Snapshot& snapshot) {
    std::vector<ParticleCloud> clouds;
    for (const Plume& plume : snapshot.plumes) {
        const ParticleCloud cloud{&plume, plume.style()};
        if (cloud.style.opacity == 0 || (plume.burst == 0 && cloud.style.rate == 0)) continue;
        cloud.style.is_weather ? add_weather_patches(snapshot, cloud, clouds)
                               : add_plume_legs(snapshot, cloud, clouds);
    }
    return clouds;
}

} // namespace antipode
