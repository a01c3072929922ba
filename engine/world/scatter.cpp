#include <antipode/world/scatter.hpp>

#include "core/checks.hpp"
#include "physics/casts.hpp"
#include "surfaces/domain.hpp"
#include "world/state.hpp"

#include <antipode/limits.hpp>

#include <glm/common.hpp>
#include <glm/geometric.hpp>

#include <algorithm>
#include <random>

namespace antipode {
namespace {

/// Halton's sequence, which fills the interval evenly at any count.
double halton(std::uint64_t index, unsigned base) {
    double sum = 0;
    for (double digit = 1.0 / base; index > 0; index /= base) {
        sum += digit * static_cast<double>(index % base);
        digit /= base;
    }
    return sum;
}

/// Takes the unit square to a disc, keeping areas in proportion. `radius` is in model units.
Frame point_in_disc(Curvature k, double radius, const Vec2& share) {
    const double half_sine = std::sqrt(share.x) * sin_k(k, radius / 2);
    const double distance = 2 * arc_k(k, half_sine, std::sqrt(1 - sign(k) * half_sine * half_sine));
    return Frame::exp(k, distance * Vec2(std::sin(2 * pi * share.y), std::cos(2 * pi * share.y)));
}

/// Takes the unit square to a region that holds all that is wanted; empty where it falls outside that.
std::optional<Place> candidate(const Surface& surface, const Place& centre, Metres radius,
                               const Vec2& share) {
    const auto [k, scale] = surface.geometry();
    const Domain& domain = domain_of(surface);
    if (Constraint(surface).is_line()) {
        return surface.place(
            XY{.x = centre.frame.position().x + (2 * share.x - 1) * std::min(radius, surface.lap() / 2)});
    }
    if (radius < surface.lap() / 2) {
        return surface.wrap({centre.frame * point_in_disc(k, radius / scale, share)});
    }

    const double widest = glm::length(glm::max(domain.high_corner(), -domain.low_corner()));
    const Place place{
        k == Curvature::flat
            ? Frame::exp(k, glm::mix(domain.low_corner(), domain.high_corner(), share))
            : point_in_disc(k, k == Curvature::spherical ? pi : std::min(widest, domain.lap()), share)};
    if (domain.sine_outside(place.frame.position()) > 0 ||
        (std::isfinite(radius) && surface.distance(centre, place) > radius)) {
        return std::nullopt;
    }
    return place;
}

/// Says whether places have room round them. A scatter asks thousands of times before it gives up.
class Clearance {
public:
    Clearance(const World& world, Metres clearance)
        : world_(world), clearance_(clearance), widest_(clearance) {
        const Domain& domain = domain_of(world.surface());
        const Metres across =
            glm::distance(domain.low_corner(), domain.high_corner()) * world.surface().geometry().scale;
        if (std::isfinite(domain.area())) widest_ = std::min(clearance, across);
    }

    bool is_at(const Place& place) {
        if (clearance_ == 0) return true;
        const Place foot = world_.surface().go(place, {0, -clearance_, 0});
        if (meets_last_blocker(foot)) return false;
        // The search widens in stages, since a wide one is slow and the first thing found settles the matter.
        Metres radius = std::min(8.0, world_.surface().lap() / 8);
        while (true) {
            const std::vector<Neighbour> found = world_.overlaps(foot, column(std::min(radius, widest_)));
            if (!found.empty()) {
                last_blocker_ = found.front().entity;
                return false;
            }
            if (radius >= widest_) return true;
            radius *= 3;
        }
    }

private:
    Shape column(Metres radius) const { return cylinder(radius, 2 * clearance_ + 2); }

    /// Where one thing leaves no room, this saves listing all its images, which may be very many.
    bool meets_last_blocker(const Place& foot) const {
        if (!last_blocker_) return false;
        const Geometry& geometry = world_.surface().geometry();
        const Record& record = state_of(world_).store[last_blocker_.id()];
        return std::ranges::any_of(domain_of(world_.surface()).neighbourhood(), [&](const Isometry& copy) {
            const Place seen = foot.inverse() * copy * record.place;
            return seen.frame.length() * geometry.scale < widest_ + record.extent.radius &&
                   overlaps(geometry, convex_of(column(widest_)), record, seen);
        });
    }

    const World& world_;
    Metres clearance_;
    Metres widest_;
    Entity last_blocker_;
};

bool will_do(const World& world, const GroundSpot& spot, const Scatter& rules) {
    const Metres height = spot.place.up() * spot.place.height;
    return world.surface().has_ground_at(spot.place) && rules.heights.contains(height) &&
           (rules.in_water || spot.water_depth == 0) &&
           degrees(std::atan(glm::length(spot.slope))) <= rules.steepest;
}

} // namespace

std::vector<Place> scatter(const World& world, const Scatter& rules,
                           const std::function<void(double)>& progress) {
    require_in("count", rules.count, {0, limits::entities});
    require_in("radius", rules.radius, {0, std::numeric_limits<double>::infinity()});
    require_in("heights[1]", rules.heights.max, {rules.heights.min, limits::coordinate.max});
    require_in("steepest", rules.steepest, {0, 90});
    if (rules.clearance != 0) require_in("clearance", rules.clearance, {1e-3, 1e6});

    const Surface& surface = world.surface();
    const Place centre = world.place(rules.around);
    const bool has_two_faces = domain_of(surface).flips_height();
    std::mt19937 dice(rules.seed);
    const auto roll = [&] { return static_cast<double>(dice()) / 4294967296.0; };
    const Vec2 shift{roll(), roll()};

    Clearance clearance(world, rules.clearance);
    std::vector<Place> places;
    const auto wanted = static_cast<std::size_t>(rules.count);
    for (std::size_t tried = 0; places.size() < wanted && tried < 100 * places.size() + 20'000; ++tried) {
        if (progress && tried % 1024 == 0) progress(static_cast<double>(places.size()) / rules.count);
        const Degrees heading = 360 * roll();
        std::optional<Place> place = candidate(surface, centre, rules.radius,
                                               glm::fract(shift + Vec2(halton(tried, 2), halton(tried, 3))));
        if (!place) continue;
        const bool is_local = rules.radius < surface.lap() / 2;
        if (has_two_faces && (is_local ? centre.flipped : halton(tried, 5) < 0.5)) {
            place->flipped = !place->flipped;
        }
        // Everything gets the handedness that it would have by walking there.
        if (place->frame.is_mirrored() != place->flipped) place->frame = place->frame.mirrored();
        const GroundSpot spot = world.ground_at(place->turned(heading));
        if (will_do(world, spot, rules) && clearance.is_at(spot.place)) places.push_back(spot.place);
    }
    return places;
}

} // namespace antipode
