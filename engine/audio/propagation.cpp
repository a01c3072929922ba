#include "audio/propagation.hpp"

#include "surfaces/domain.hpp"

#include <glm/geometric.hpp>

#include <algorithm>
#include <cmath>
#include <queue>

namespace antipode {
namespace {

/// The copies of the domain that touch it, and those two mirrored seams away. In a short strip, the second
/// image of a source can be nearer than the mirrored one before it.
std::vector<Isometry> steps_between_copies(const Domain& domain) {
    std::vector<Isometry> steps = domain.neighbourhood();
    for (const Side& side : domain.sides()) {
        if (side.outward.frame.is_mirrored()) steps.push_back(side.outward * side.outward);
    }
    return steps;
}

/// The `count` nearest copies of a source, as the listener sees them. Both are in the domain. It looks in
/// `copies` of the domain, and if it `spreads`, also in those round each that it finds.
std::vector<Place> search_source_copies(const Surface& surface, const Place& listener, const Place& source,
                                        std::size_t count, const std::vector<Isometry>& copies,
                                        bool spreads) {
    struct Candidate {
        double remoteness;
        Isometry listener_from_copy;
    };
    const auto is_farther = [](const Candidate& a, const Candidate& b) {
        return a.remoteness > b.remoteness;
    };
    std::priority_queue<Candidate, std::vector<Candidate>, decltype(is_farther)> frontier(is_farther);
    const Domain& domain = domain_of(surface);
    const bool has_poles = surface.has_poles();
    const auto add = [&](const Isometry& listener_from_middle, const std::vector<Isometry>& around) {
        for (const Isometry& copy : around) {
            const Isometry next = listener_from_middle * copy;
            const Vec3 seen = next.frame.matrix() * source.frame.position();
            frontier.push({has_poles ? -seen.z : glm::dot(Vec2(seen), Vec2(seen)), next});
        }
    };
    add(listener.inverse(), copies);

    const std::vector<Isometry> steps = spreads ? steps_between_copies(domain) : std::vector<Isometry>();
    std::vector<Place> found;
    found.reserve(count);
    while (!frontier.empty() && found.size() < count) {
        const Isometry nearest = frontier.top().listener_from_copy;
        frontier.pop();
        const Place seen = nearest * source;
        const auto is_the_same = [&](const Place& known) {
            return glm::length(known.frame.position() - seen.frame.position()) < 1e-3 * domain.lap();
        };
        if (std::ranges::any_of(found, is_the_same)) continue;
        found.push_back(seen);
        if (found.size() < count) add(nearest, steps);
    }
    return found;
}

/// Spreading from copy to copy costs the same however thin the domain is. On a hyperbolic surface it can miss
/// one, so there the first search only bounds the distance, and all the copies within that are tried.
std::vector<Place> nearest_source_copies(const Surface& surface, const Place& listener, const Place& source,
                                         std::size_t count) {
    const Domain& domain = domain_of(surface);
    const bool is_hyperbolic = surface.geometry().curvature == Curvature::hyperbolic;
    const bool spreads = !is_hyperbolic || domain.neighbourhood().size() < count;
    std::vector<Place> found =
        search_source_copies(surface, listener, source, count, domain.neighbourhood(), spreads);
    if (!is_hyperbolic || count == 1) return found;

    constexpr std::size_t most_tried = 1024;
    const std::vector<DomainCopy> near =
        domain.copies_near(listener.frame.position(), found.back().frame.length(), most_tried);
    std::vector<Isometry> copies(near.size());
    std::ranges::transform(near, copies.begin(), &DomainCopy::cover_from_domain);
    return search_source_copies(surface, listener, source, count, copies, false);
}

/// The great circle through a copy reaches it from ahead and from behind, on every lap.
void add_ways_round(const Place& seen, Metres radius, std::size_t count, std::vector<Vec3>& ways) {
    const Radians arc = seen.frame.length();
    const bool has_a_bearing = std::sin(arc) > 1e-12; // every circle leads to here, and to the antipode
    const Vec2 toward = has_a_bearing ? glm::normalize(Vec2(seen.frame.position())) : Vec2(0, 1);
    for (std::size_t lap = 0; 2 * lap < count; ++lap) {
        const Radians laps = 2 * pi * static_cast<double>(lap);
        for (const Radians along : {arc + laps, arc - laps - 2 * pi}) {
            ways.push_back(with_height(toward * (along * radius), seen.height));
        }
    }
}

} // namespace

std::vector<Vec3> shortest_sound_ways(const Surface& surface, const Place& listener, const Place& source,
                                      std::size_t count) {
    const Metres scale = surface.geometry().scale;
    std::vector<Vec3> ways;
    for (const Place& seen :
         nearest_source_copies(surface, surface.wrap(listener), surface.wrap(source), count)) {
        if (surface.has_poles()) {
            add_ways_round(seen, scale, count, ways);
        } else {
            ways.push_back(with_height(seen.frame.log() * scale, seen.height));
        }
    }
    std::ranges::sort(ways, {}, [](const Vec3& way) { return glm::dot(way, way); });
    ways.resize(std::min(ways.size(), count));
    return ways;
}

double sound_spread(const Geometry& geometry, Metres along, Metres reach) {
    if (along <= 0) return 1;
    const Metres width = geometry.scale * std::abs(sin_k(geometry.curvature, along / geometry.scale));
    return std::max(width, std::min(along, reach)) / along;
}

double sound_falloff(Metres distance, Metres reach, double spread) {
    return reach / std::max(distance * std::sqrt(spread), reach);
}

double doppler_ratio(double by_listener, double by_source) {
    if (std::max(std::abs(by_listener), std::abs(by_source)) > sound_speed / 2) return 1;
    return (sound_speed - by_listener) / (sound_speed + by_source);
}

} // namespace antipode
