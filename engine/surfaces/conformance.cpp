#include <antipode/surfaces/conformance.hpp>

#include "surfaces/domain.hpp"

#include <glm/geometric.hpp>

#include <algorithm>
#include <cmath>
#include <limits>
#include <random>

namespace antipode {
namespace {

constexpr double tolerance = 1e-8; // of a lap

/// Draws places and steps on one surface, and compares them.
class Probe {
public:
    explicit Probe(const Surface& probed) : surface(probed), domain(domain_of(probed)) {}

    double between(double low, double high) { return std::uniform_real_distribution(low, high)(random_); }

    Vec3 step() { return surface.lap() * Vec3{between(-1, 1), between(-0.1, 0.1), between(-1, 1)}; }

    Place place() { return surface.go(surface.geometry().origin(), step()).turned(between(0, 360)); }

    bool equal(Metres a, Metres b) const { return std::abs(a - b) <= tolerance * surface.lap(); }

    /// `rounding` is in model units.
    bool same(const Place& a, const Place& b, double rounding = 0) const {
        const Place change = a.inverse() * b;
        const double apart = std::max(change.frame.length() - rounding, 0.0);
        return equal(apart * surface.geometry().scale, 0) && equal(change.height, 0) &&
               std::abs(change.frame.twist()) < 1e-6 && !change.frame.is_mirrored() && !change.flipped;
    }

    const Surface& surface;
    const Domain& domain;

private:
    std::mt19937_64 random_{1}; // NOLINT(cert-msc32-c,cert-msc51-cpp): the same faults on every run
};

bool gluings_are_isometries(Probe& probe) {
    const Geometry& geometry = probe.surface.geometry();
    const Place a = probe.place();
    const Place b = probe.place();
    return std::ranges::all_of(probe.domain.sides(), [&](const Side& side) {
        return probe.equal(geometry.distance(a, b), geometry.distance(side.outward * a, side.outward * b));
    });
}

/// Any word in the gluings, undone by whatever way wrapping finds, must leave no trace: the relations hold.
bool gluings_tile(Probe& probe) {
    const std::vector<Side>& sides = probe.domain.sides();
    const Place start = probe.place();
    Place copy = start;
    for (int letter = 0; letter < 3 && !sides.empty(); ++letter) {
        copy = sides[static_cast<std::size_t>(probe.between(0, static_cast<double>(sides.size())))].outward *
               copy;
    }
    // A hyperbolic frame's entries grow as e^distance, and bringing it home subtracts their products.
    const double largest = copy.frame.position().z;
    return probe.same(probe.surface.wrap(copy), start,
                      std::numeric_limits<double>::epsilon() * largest * largest);
}

/// Going right round a corner of the domain, one copy after another, ends where it began.
bool corners_close(Probe& probe) {
    const Surface& surface = probe.surface;
    const Metres radius = 0.01 * surface.lap();
    return std::ranges::all_of(probe.domain.sides(), [&](const Side& side) {
        const Place corner = Place{frame_on(side, side.span.max)}.turned(probe.between(0, 360));
        const Place start = surface.geometry().exp(corner, {0, 0, radius});
        Isometry home{Frame(surface.geometry().curvature)};
        for (int degree = 0; degree <= 360; degree += 5) {
            const Place at = home * surface.geometry().exp(corner.turned(degree), {0, 0, radius});
            home = probe.domain.homing(at.frame.position()) * home;
        }
        return probe.same(home * start, surface.wrap(start));
    });
}

bool distance_is_a_metric(Probe& probe) {
    const Surface& surface = probe.surface;
    const Place a = probe.place();
    const Place b = probe.place();
    const Place c = probe.place();
    const Metres detour = surface.distance(a, c) + surface.distance(c, b) - surface.distance(a, b);
    return probe.equal(surface.distance(a, b), surface.distance(b, a)) &&
           probe.equal(std::min(detour, 0.0), 0);
}

bool nearest_copy_is_nearest(Probe& probe) {
    const Geometry& geometry = probe.surface.geometry();
    const Place a = probe.place();
    const Place b = probe.place();
    const Metres found = probe.surface.distance(a, b);
    const auto copies = probe.domain.copies_near(a.frame.position(), found / geometry.scale, 256);
    return std::ranges::all_of(copies, [&](const DomainCopy& copy) {
        return probe.equal(std::min(geometry.distance(a, copy.cover_from_domain * b), found), found);
    });
}

bool there_and_back_returns(Probe& probe) {
    const Place home = probe.place();
    const Vec3 step = probe.step();
    return probe.same(probe.surface.go(probe.surface.go(home, step), -step), home);
}

/// Calls `agree` with a point on each side and with its glued twin.
template <class Agree>
bool holds_along_seams(Probe& probe, const Agree& agree) {
    return std::ranges::all_of(probe.domain.sides(), [&](const Side& side) {
        const Place on_seam{frame_on(side, probe.between(side.span.min, side.span.max)),
                            0.01 * probe.surface.lap()};
        return agree(on_seam, side.inward * on_seam);
    });
}

bool sides_are_glued_to_sides(Probe& probe) {
    return holds_along_seams(probe, [&](const Place&, const Place& twin) {
        return std::abs(probe.domain.distance_outside(twin.frame.position())) < 1e-6 * probe.domain.lap() &&
               std::ranges::all_of(
                   probe.domain.walls(),
                   [&](const Border& wall) {
                       return glm::dot(wall.plane, twin.frame.position()) < tolerance * probe.domain.lap();
                   });
    });
}

/// Where a gluing reverses the handedness of space, the two edges can only meet face to back.
bool embedding_is_continuous(Probe& probe) {
    const auto& point = probe.surface.definition().embedding.point;
    const Metres scale = probe.surface.geometry().scale;
    return !point || holds_along_seams(probe, [&](const Place& here, const Place& twin) {
        const bool reverses = (twin.frame.is_mirrored() != twin.flipped);
        const Vec3 a = point(here.frame.log() * scale, here.height);
        const Vec3 b = point(twin.frame.log() * scale, reverses ? -twin.height : twin.height);
        return glm::distance(a, b) < 1e-5 * probe.surface.lap();
    });
}

bool embedding_is_right_handed(Probe& probe) {
    const auto& point = probe.surface.definition().embedding.point;
    if (!point) return true;
    const Metres step = 1e-4 * probe.surface.lap();
    const Vec3 origin = point({0, 0}, 0);
    return glm::dot(glm::cross(point({step, 0}, 0) - origin, point({0, step}, 0) - origin),
                    point({0, 0}, step) - origin) > 0;
}

} // namespace

std::vector<std::string> conformance_faults(const Surface& surface) {
    struct Law {
        bool (*holds)(Probe&);
        const char* fault;
    };
    constexpr int trials = 100;
    std::vector<std::string> faults;
    for (const Law& law : {
             Law{gluings_are_isometries, "A gluing changes distances."},
             Law{gluings_tile, "The copies of the domain overlap."},
             Law{corners_close, "The copies round a corner do not close up."},
             Law{sides_are_glued_to_sides, "A side is glued to something that is not a side."},
             Law{distance_is_a_metric, "Distance is not symmetric, or breaks the triangle inequality."},
             Law{nearest_copy_is_nearest, "A nearest copy lies beyond the copies that touch the domain."},
             Law{there_and_back_returns, "Going there and back does not return home."},
             Law{embedding_is_continuous, "The embedding tears at a seam."},
             Law{embedding_is_right_handed, "The embedding shows the world mirrored."},
         }) {
        Probe probe(surface);
        int passed = 0;
        while (passed < trials && law.holds(probe)) ++passed;
        if (passed < trials) faults.emplace_back(law.fault);
    }
    return faults;
}

} // namespace antipode
