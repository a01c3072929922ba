#include "mechanics/field.hpp"

#include "mechanics/ball.hpp"
#include "mechanics/bar.hpp"
#include "mechanics/collisions.hpp"
#include "mechanics/forces.hpp"

namespace demos::mechanics {

Body& Field::add(Body body) {
    body.id = ++ids_;
    return bodies.emplace_back(body);
}

const Body* Field::hole() const {
    const auto found = std::ranges::find(bodies, Kind::hole, &Body::kind);
    return found == bodies.end() ? nullptr : &*found;
}

const Body* Field::find(std::uint64_t id) const {
    const auto found = std::ranges::find(bodies, id, &Body::id);
    return found == bodies.end() ? nullptr : &*found;
}

void Field::step(const Laws& laws, Seconds duration) {
    impacts.clear();
    for (Body& body : bodies) {
        if (body.kind == Kind::saucer || body.kind == Kind::bar) {
            slow_down(surface.geometry(), body, laws.drag, duration);
        }
    }
    // The leapfrog, which keeps an orbit's energy, and follows a steady friction exactly.
    rub_balls(laws, duration / 2);
    const int parts = substeps(duration);
    for (int part = 0; part < parts; ++part) {
        pull(laws, duration / parts / 2);
        drift(laws, duration / parts);
        pull(laws, duration / parts / 2);
    }
    rub_balls(laws, duration / 2);
    arm_shots();
}

void Field::rub_balls(const Laws& laws, Seconds duration) {
    for (Body& body : bodies) {
        if (body.kind == Kind::ball && laws.drag != Drag::off) rub(body, laws.cloth, duration);
    }
}

int Field::substeps(Seconds duration) const {
    constexpr Radians most_of_an_orbit = 0.04;
    const Body* const centre = hole();
    double parts = 1;
    for (const Body& body : bodies) {
        if (centre == nullptr || body.kind >= Kind::hole) continue;
        const Metres apart =
            std::max(surface.distance(body.puck.place, centre->puck.place), centre->puck.radius);
        const double rate = std::sqrt(gravitational_constant * centre->mass / std::pow(apart, 3));
        parts = std::max(parts, std::ceil(rate * duration / most_of_an_orbit));
    }
    return static_cast<int>(parts);
}

void Field::pull(const Laws& laws, Seconds duration) {
    const auto centre = std::ranges::find(bodies, Kind::hole, &Body::kind);
    if (centre == bodies.end()) return;
    for (Body& body : bodies) {
        if (body.kind < Kind::hole) attract(surface, *centre, body, laws.gravity, duration);
    }
}

void Field::drift(const Laws& laws, Seconds duration) {
    // Past this many, bodies are jammed. They then wait for the next step, and so stay out of each other.
    constexpr std::size_t most_collisions = 256;
    for (std::size_t taken = 0; taken < most_collisions; ++taken) {
        const std::optional<Collision> collision = next_collision(laws, duration, taken);
        const Seconds free = collision ? collision->after : duration;
        for (Body& body : bodies) move(laws, body, free);
        if (!collision) return;
        duration -= free;
        resolve(laws, *collision);
    }
}

void Field::move(const Laws& laws, Body& body, Seconds duration) const {
    if (body.kind == Kind::ball) {
        coast_ball(surface, body, duration);
    } else if (body.kind == Kind::bar) {
        coast_bar(surface, body, duration);
    } else if (body.kind != Kind::pocket) {
        coast_by(surface, body.puck, duration, laws.method);
        turn(body.puck, body.spin * duration);
    }
}

double Field::friction_between(const Laws& laws, const Body& first, const Body& second) {
    if (first.kind == Kind::ball && second.kind == Kind::ball) return 0;
    const bool has_shot = first.kind == Kind::shot || second.kind == Kind::shot;
    const bool grips = has_shot ? laws.spin_from_shots : laws.spin_between_saucers;
    return grips ? rim_friction : 0;
}

std::optional<Seconds> Field::time_to_meet(const Body& first, const Body& second, Seconds within) const {
    if (second.kind == Kind::bar) return time_to_bar(surface, first.puck, second, within);
    // Most of a table lies still, and balls are set down clear of each other.
    if (first.kind == Kind::ball && first.is_still() && second.is_still() && second.kind != Kind::hole) {
        return std::nullopt;
    }
    Puck puck = first.puck;
    if (second.kind >= Kind::hole) puck.radius = 0;
    return time_to_touch(surface, puck, second.puck, within);
}

Field::Outcome Field::outcome(const Laws& laws, const Body& first, const Body& second) {
    if (second.kind >= Kind::hole) return first.kind >= Kind::hole ? Outcome::pass : Outcome::absorb;
    if (first.kind == Kind::bar || (first.kind == Kind::shot && second.kind == Kind::shot)) {
        return Outcome::pass;
    }
    if (first.kind == Kind::shot) return second.kind == Kind::rock ? Outcome::absorb : Outcome::bounce;
    if (second.kind == Kind::saucer && !laws.saucers_collide) return Outcome::pass;
    if (second.kind != Kind::shot) return Outcome::bounce;
    if (laws.shots == ShotContact::pass || (!second.is_armed && second.seat == first.seat)) {
        return Outcome::pass;
    }
    return laws.shots == ShotContact::hit ? Outcome::absorb : Outcome::bounce;
}

std::optional<Field::Collision> Field::next_collision(const Laws& laws, Seconds within,
                                                      std::size_t round) const {
    std::optional<Collision> next;
    const auto consider = [&](std::optional<Seconds> after, std::size_t first, std::size_t second,
                              const Wall* wall) {
        if (!after) return;
        within = std::min(*after, within);
        next = {within, first, second, wall};
    };
    for (std::size_t count = 0; count < bodies.size(); ++count) {
        const std::size_t i = (count + round) % bodies.size();
        for (const Wall& wall : surface.definition().walls) {
            if (bodies[i].kind == Kind::pocket) break; // it may be let into the wall
            consider(time_to_wall(surface, bodies[i], wall, within), i, i, &wall);
        }
        for (std::size_t j = 0; j < i; ++j) {
            const auto [first, second] = bodies[i].kind < bodies[j].kind ? std::pair(i, j) : std::pair(j, i);
            if (outcome(laws, bodies[first], bodies[second]) == Outcome::pass) continue;
            consider(time_to_meet(bodies[first], bodies[second], within), first, second, nullptr);
        }
    }
    return next;
}

void Field::resolve(const Laws& laws, const Collision& collision) {
    Body& first = bodies[collision.first];
    Body& second = bodies[collision.second];
    const std::array spins{first.spin, second.spin};
    if (collision.wall != nullptr) {
        const double friction = first.kind == Kind::ball ? cushion_friction : rim_friction;
        const double impulse = bounce(surface, first, *collision.wall, laws.spin_at_walls ? friction : 0);
        impacts.push_back({first, std::nullopt, impulse});
    } else if (outcome(laws, first, second) == Outcome::bounce) {
        const double impulse = bounce(surface, first, second, friction_between(laws, first, second));
        impacts.push_back({first, second, impulse});
    } else {
        const bool is_second_eaten = second.kind == Kind::shot;
        take_in(laws, is_second_eaten ? collision.first : collision.second,
                is_second_eaten ? collision.second : collision.first);
        return;
    }
    ++bounces;
    first.note_jolt(spins[0]);
    second.note_jolt(spins[1]);
}

void Field::take_in(const Laws& laws, std::size_t eater, std::size_t eaten) {
    Body& body = bodies[eater];
    const double spin = body.spin;
    const Body& meal = bodies[eaten];
    // A hole stops growing at twice its first mass, so that endless play keeps room to fly.
    if (body.kind == Kind::hole && body.mass + meal.mass > 2 * first_hole_mass) {
        push(surface.geometry(), body,
             carried(seen_from(surface, body, meal), momentum_of(surface.geometry(), meal)));
    } else if (body.kind != Kind::pocket) {
        absorb(surface, body, meal);
    }
    if (body.kind == Kind::saucer && !laws.spin_from_shots) body.spin = spin;
    body.note_jolt(spin);
    absorptions.push_back({body, meal});
    bodies.erase(bodies.begin() + static_cast<std::ptrdiff_t>(eaten));
}

void Field::arm_shots() {
    for (Body& shot : bodies) {
        shot.is_armed = shot.is_armed || std::ranges::none_of(bodies, [&](const Body& saucer) {
                            return saucer.kind == Kind::saucer && saucer.seat == shot.seat &&
                                   surface.distance(saucer.puck.place, shot.puck.place) <
                                       saucer.puck.radius + shot.puck.radius;
                        });
    }
}

} // namespace demos::mechanics
