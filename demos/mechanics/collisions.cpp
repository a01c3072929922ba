#include "mechanics/collisions.hpp"

#include "mechanics/ball.hpp"
#include "mechanics/bar.hpp"
#include "mechanics/walls.hpp"

#include <span>

namespace demos::mechanics {
namespace {

constexpr Metres slack = 1e-3; // left between bodies that had overlapped

/// One body of a collision. The contact's frame faces along the normal.
struct Party {
    Body* body;
    Frame body_from_contact;
    double side; ///< 1 for the body that is behind the contact, and -1 for the one ahead.
};

/// Applies the impulse along `direction` that `choose` makes of the one that would stop their relative
/// motion.
template <class Choose>
double exchange(const Geometry& geometry, std::span<const Party> parties, const Vec2& direction,
                const Choose& choose) {
    const auto unit_on = [&](const Party& party) {
        return party.side * carried(party.body_from_contact, impulse_along(geometry, direction));
    };
    const auto speed_of = [&](const Body& body, const Momentum& unit) {
        return glm::dot(unit,
                        impulse_along(geometry, body.puck.velocity) / (geometry.scale * geometry.scale)) -
               unit.z * body.spin;
    };
    double speed = 0;
    double give = 0; // the speed that a unit impulse takes away
    for (const Party& party : parties) {
        Body still = *party.body;
        set_momentum(geometry, still, unit_on(party));
        speed += speed_of(*party.body, unit_on(party));
        give += speed_of(still, unit_on(party));
    }
    const double impulse = choose(speed / give);
    for (const Party& party : parties) push(geometry, *party.body, -impulse * unit_on(party));
    return impulse;
}

/// Returns the impulse along the normal.
double rebound(const Geometry& geometry, std::span<const Party> parties, double friction) {
    const double normal =
        exchange(geometry, parties, {0, 1}, [](double stop) { return std::max(2 * stop, 0.0); });
    exchange(geometry, parties, {1, 0},
             [&](double stop) { return std::clamp(stop, -friction * normal, friction * normal); });
    return normal;
}

/// The frame `distance` away along a bearing, facing on along it.
Frame out_along(const Geometry& geometry, Radians bearing, Metres distance) {
    return Frame(geometry.curvature).turned(bearing) *
           Frame::exp(geometry.curvature, {0, distance / geometry.scale});
}

void step_back(const Surface& surface, const Party& party, Metres distance) {
    const Vec2 normal = party.body_from_contact.carried_to_origin({0, 1});
    party.body->puck.place =
        surface.go(party.body->puck.place, with_height(-party.side * distance * normal, 0));
}

} // namespace

double bounce(const Surface& surface, Body& a, Body& b, double friction) {
    const Geometry& geometry = surface.geometry();
    const Frame a_from_b = seen_from(surface, a, b);
    const Metres along = nearest_along(geometry, b, a_from_b.inverse());
    const Frame a_from_slice = a_from_b * Frame::exp(geometry.curvature, {0, along / geometry.scale});
    const Metres apart = geometry.scale * a_from_slice.length();
    const Metres reach = a.puck.radius + b.puck.radius;
    const Frame a_from_contact =
        out_along(geometry, bearing_of(a_from_slice.log()), apart * a.puck.radius / reach);
    const std::array parties{Party{&a, a_from_contact, 1},
                             Party{&b, a_from_b.inverse() * a_from_contact, -1}};
    const double impulse = rebound(geometry, parties, friction);
    if (apart < reach - touch_tolerance / 2) {
        step_back(surface, parties[0], (reach - apart + slack) * b.mass / (a.mass + b.mass));
        step_back(surface, parties[1], (reach - apart + slack) * a.mass / (a.mass + b.mass));
    }
    return impulse;
}

std::optional<Seconds> time_to_wall(const Surface& surface, const Body& body, const Wall& wall,
                                    Seconds within) {
    if (body.kind == Kind::bar) return time_to_bar(surface, wall, body, within);
    const auto [gap, closing] = approach_to(wall, body.puck);
    if (gap < -touch_tolerance) return 0;
    if (closing <= 1e-9 || gap > closing * within) return std::nullopt;
    return std::max(gap, 0.0) / closing;
}

double bounce(const Surface& surface, Body& body, const Wall& wall, double friction) {
    const Geometry& geometry = surface.geometry();
    // Of a bar that lies along the wall, the end that is coming on faster.
    const auto urgency = [&](Metres end) {
        const auto [gap, closing] = approach_to(wall, slice_of(geometry, body, end));
        return std::pair(std::abs(gap) < touch_tolerance ? 0 : -gap, closing);
    };
    const Metres end = std::ranges::max({-body.half_length, body.half_length}, {}, urgency);
    const Vec2 normal = toward_wall(wall, body.puck);
    const Party party{&body,
                      Frame::exp(geometry.curvature, {0, end}) *
                          out_along(geometry, bearing_of(normal), body.puck.radius),
                      1};
    const double impulse = rebound(geometry, {&party, 1}, friction);
    if (body.kind == Kind::ball) grip(body, normal, friction * impulse);
    if (const Metres gap = approach_to(wall, slice_of(geometry, body, end)).gap; gap < -touch_tolerance / 2) {
        step_back(surface, party, slack - gap);
    }
    return impulse;
}

void absorb(const Surface& surface, Body& eater, const Body& eaten) {
    const Geometry& geometry = surface.geometry();
    const Momentum both = momentum_of(geometry, eater) +
                          carried(seen_from(surface, eater, eaten), momentum_of(geometry, eaten));
    eater.puck.radius *= 1 + eaten.mass / eater.mass;
    eater.mass += eaten.mass;
    set_momentum(geometry, eater, both);
}

Body fired_from(const Geometry& geometry, Body& saucer, double mass, double speed) {
    Body shot{.kind = Kind::shot, .puck = saucer.puck, .seat = saucer.seat, .is_armed = false};
    shot.set_mass(mass);
    shot.puck.velocity.y += speed;
    push(geometry, saucer, -momentum_of(geometry, shot));
    return shot;
}

std::array<Body, 2> halves_of(const Surface& surface, const Body& rock, const Vec2& line, double speed) {
    const Geometry& geometry = surface.geometry();
    std::array halves{rock, rock};
    std::array<Frame, 2> offsets;
    Momentum unshared = momentum_of(geometry, rock);
    for (std::size_t i = 0; i < 2; ++i) {
        Body& half = halves.at(i);
        const Vec2 out = i == 0 ? line : -line;
        half.set_mass(rock.mass / 2);
        half.puck.velocity += speed * out;
        offsets.at(i) = Frame::exp(geometry.curvature, half.puck.radius / geometry.scale * out);
        half.puck.place = surface.wrap(rock.puck.place * Place{offsets.at(i)});
        unshared -= carried(offsets.at(i), momentum_of(geometry, half));
    }
    for (std::size_t i = 0; i < 2; ++i) {
        push(geometry, halves.at(i), carried(offsets.at(i).inverse(), unshared / 2.0));
    }
    return halves;
}

} // namespace demos::mechanics
