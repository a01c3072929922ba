#include "spacewar/field.hpp"

#include "spacewar/collisions.hpp"
#include "spacewar/forces.hpp"

namespace demos::spacewar {

Body& Field::add(Body body) {
    body.id = ++ids_;
    return bodies.emplace_back(body);
}

const Body* Field::hole() const {
    const auto found = std::ranges::find(bodies, Kind::hole, &Body::kind);
    return found == bodies.end() ? nullptr : &*found;
}

void Field::step(const Options& options, Seconds duration) {
    for (Body& body : bodies) {
        if (body.kind == Kind::saucer) slow_down(surface.geometry(), body, options.drag, duration);
    }
    // The leapfrog, which keeps an orbit's energy.
    const int parts = substeps(duration);
    for (int part = 0; part < parts; ++part) {
        pull(options, duration / parts / 2);
        drift(options, duration / parts);
        pull(options, duration / parts / 2);
    }
    arm_shots();
}

int Field::substeps(Seconds duration) const {
    constexpr Radians most_of_an_orbit = 0.04;
    const Body* const centre = hole();
    double parts = 1;
    for (const Body& body : bodies) {
        if (centre == nullptr || &body == centre) continue;
        const Metres apart =
            std::max(surface.distance(body.puck.place, centre->puck.place), centre->puck.radius);
        const double rate = std::sqrt(gravitational_constant * centre->mass / std::pow(apart, 3));
        parts = std::max(parts, std::ceil(rate * duration / most_of_an_orbit));
    }
    return static_cast<int>(parts);
}

void Field::pull(const Options& options, Seconds duration) {
    const auto centre = std::ranges::find(bodies, Kind::hole, &Body::kind);
    if (centre == bodies.end()) return;
    for (Body& body : bodies) {
        if (body.kind != Kind::hole) attract(surface, *centre, body, options.gravity, duration);
    }
}

void Field::drift(const Options& options, Seconds duration) {
    // Past this many, bodies are jammed. They then wait for the next step, and so stay out of each other.
    constexpr std::size_t most_collisions = 256;
    for (std::size_t taken = 0; taken < most_collisions; ++taken) {
        const std::optional<Collision> collision = next_collision(options, duration, taken);
        const Seconds free = collision ? collision->after : duration;
        for (Body& body : bodies) {
            coast_by(surface, body.puck, free, options.method);
            turn(body.puck, body.spin * free);
        }
        if (!collision) return;
        duration -= free;
        resolve(options, *collision);
    }
}

Field::Outcome Field::outcome(const Options& options, const Body& first, const Body& second) {
    if (second.kind == Kind::hole) return Outcome::absorb;
    if (first.kind == Kind::shot) return second.kind == Kind::rock ? Outcome::absorb : Outcome::pass;
    if (second.kind == Kind::saucer && !options.saucers_collide) return Outcome::pass;
    if (second.kind != Kind::shot) return Outcome::bounce;
    if (options.shots == ShotContact::pass || (!second.is_armed && second.seat == first.seat)) {
        return Outcome::pass;
    }
    return options.shots == ShotContact::hit ? Outcome::absorb : Outcome::bounce;
}

std::optional<Field::Collision> Field::next_collision(const Options& options, Seconds within,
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
            consider(time_to_wall(bodies[i], wall, within), i, i, &wall);
        }
        for (std::size_t j = 0; j < i; ++j) {
            const auto [first, second] = bodies[i].kind < bodies[j].kind ? std::pair(i, j) : std::pair(j, i);
            if (outcome(options, bodies[first], bodies[second]) == Outcome::pass) continue;
            Puck puck = bodies[first].puck;
            if (bodies[second].kind == Kind::hole) puck.radius = 0;
            consider(time_to_touch(surface, puck, bodies[second].puck, within), first, second, nullptr);
        }
    }
    return next;
}

void Field::resolve(const Options& options, const Collision& collision) {
    Body& first = bodies[collision.first];
    Body& second = bodies[collision.second];
    const std::array spins{first.spin, second.spin};
    const auto friction = [](bool is_on) { return is_on ? rim_friction : 0; };
    if (collision.wall != nullptr) {
        bounce(surface, first, *collision.wall, friction(options.spin_at_walls));
    } else if (outcome(options, first, second) == Outcome::bounce) {
        bounce(surface, first, second,
               friction(second.kind == Kind::shot ? options.spin_from_shots : options.spin_between_saucers));
    } else {
        const bool is_second_eaten = second.kind == Kind::shot;
        take_in(options, is_second_eaten ? collision.first : collision.second,
                is_second_eaten ? collision.second : collision.first);
        return;
    }
    ++bounces;
    first.note_jolt(spins[0]);
    second.note_jolt(spins[1]);
}

void Field::take_in(const Options& options, std::size_t eater, std::size_t eaten) {
    Body& body = bodies[eater];
    const double spin = body.spin;
    const Body& meal = bodies[eaten];
    // A hole stops growing at twice its first mass, so that endless play keeps room to fly.
    if (body.kind == Kind::hole && body.mass + meal.mass > 2 * first_hole_mass) {
        push(surface.geometry(), body,
             carried(seen_from(surface, body, meal), momentum_of(surface.geometry(), meal)));
    } else {
        absorb(surface, body, meal);
    }
    if (body.kind == Kind::saucer && !options.spin_from_shots) body.spin = spin;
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

} // namespace demos::spacewar
