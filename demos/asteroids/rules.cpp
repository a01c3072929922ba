#include "asteroids/rules.hpp"

#include "arcade/aim.hpp"

namespace demos::asteroids {
namespace {

struct RockSize {
    Metres radius;
    int points;
};

constexpr std::array<RockSize, 3> rock_sizes{{{7, 20}, {4, 50}, {2.2, 100}}};
constexpr int saucer_points = 500;
constexpr int points_for_a_life = 10'000;

constexpr double acceleration = 42; // metres a second squared
constexpr Metres shot_radius = 0.4;
constexpr Seconds reload_time = 0.19;
constexpr Seconds return_time = 1.6;

constexpr Metres saucer_radius = 3;
constexpr double saucer_speed = 11;
constexpr double saucer_shot_speed = 34;
constexpr Metres saucer_range = 95; // past the farthest point of any arena

} // namespace

Rules::Rules(const Surface& arena, std::uint64_t seed)
    : surface(arena), ship(Ship{{arena.geometry().origin(), {}, ship_radius}}), dice_(seed) {
    begin_wave();
}

void Rules::step(const Helm& helm, Seconds duration) {
    if (ship) steer(helm, duration);
    if (saucer) fly_saucer(duration);
    // Each looks ahead over the whole step, so nothing tunnels.
    std::erase_if(shots, [&](const Shot& shot) { return shot.life <= 0 || strike(shot, duration); });
    ram(duration);
    move(duration);
    time += duration;
    bring_arrivals(duration);
}

void Rules::steer(const Helm& helm, Seconds duration) {
    Puck& puck = ship->puck;
    turn(puck, helm.turn * turn_rate * duration);
    ship->turned += helm.turn * turn_rate * duration;
    ship->thrust = helm.thrust;
    puck.velocity.y += helm.thrust * acceleration * duration;
    if (const double speed = glm::length(puck.velocity); speed > 0) {
        puck.velocity *= std::clamp(speed - helm.brake * acceleration * duration, 0.0, top_speed) / speed;
    }

    ship->shield -= duration;
    ship->reload -= duration;
    if (helm.fire && ship->reload <= 0) {
        ship->reload = reload_time;
        muzzles.push_back(puck.place);
        shots.push_back({{surface.go(puck.place, {0, 0, ship_radius}), puck.velocity + Vec2(0, shot_speed),
                          shot_radius}});
    }
}

Vec2 Rules::saucer_aim() const {
    return way_to(surface, saucer->puck.place, ship->puck.place);
}

void Rules::fly_saucer(Seconds duration) {
    saucer->age += duration;
    saucer->reload -= duration;
    if (saucer->age > saucer_visit) saucer.reset();
    if (!saucer || saucer->reload > 0) return;

    saucer->reload = std::max(2.2 - 0.15 * wave, 0.9);
    saucer->puck.velocity = saucer_speed * toward(bearing_of(saucer->puck.velocity) + dice_.between(-1, 1));
    if (ship && !peaceful && saucer->is_solid()) {
        muzzles.push_back(saucer->puck.place);
        shots.push_back(
            {{saucer->puck.place, saucer_shot_speed * toward(bearing_of(saucer_aim())), shot_radius},
             saucer_range / saucer_shot_speed,
             true});
    }
}

bool Rules::strike(const Shot& shot, Seconds duration) {
    std::function<void()> hit;
    Seconds soonest = duration;
    const auto reaches = [&](const Puck& target) {
        const std::optional<Seconds> when = time_to_touch(surface, shot.puck, target, soonest);
        soonest = when.value_or(soonest);
        return when.has_value();
    };
    for (std::size_t i = 0; i < rocks.size(); ++i) {
        if (reaches(rocks[i].puck)) hit = [this, i, scores = !shot.hostile] { split(i, scores); };
    }
    if (shot.hostile && is_exposed() && reaches(ship->puck)) hit = [this] { lose_ship(); };
    if (!shot.hostile && saucer && saucer->is_solid() && reaches(saucer->puck)) {
        hit = [this] { lose_saucer(); };
    }
    if (hit) hit();
    return hit != nullptr;
}

void Rules::ram(Seconds duration) {
    for (std::size_t i = 0; i < rocks.size() && is_exposed(); ++i) {
        if (time_to_touch(surface, ship->puck, rocks[i].puck, duration)) {
            split(i, true);
            lose_ship();
        }
    }
    if (is_exposed() && saucer && saucer->is_solid() &&
        time_to_touch(surface, ship->puck, saucer->puck, duration)) {
        lose_saucer();
        lose_ship();
    }
}

void Rules::move(Seconds duration) {
    if (ship) coast(surface, ship->puck, duration, integrator);
    if (saucer) coast(surface, saucer->puck, duration, integrator);
    for (Rock& rock : rocks) {
        coast(surface, rock.puck, duration, integrator);
        turn(rock.puck, rock.spin * duration);
    }
    for (Shot& shot : shots) {
        coast(surface, shot.puck, duration, integrator);
        shot.life -= duration;
    }
}

void Rules::bring_arrivals(Seconds duration) {
    if (!ship && !is_over() && time - ship_lost >= return_time) {
        ship = Ship{{surface.geometry().origin(), {}, ship_radius}};
    }
    if (rocks.empty()) until_wave_ -= duration;
    if (until_wave_ <= 0) begin_wave();
    if (!saucer) until_saucer_ -= duration;
    if (until_saucer_ <= 0) {
        until_saucer_ = dice_.between(12, 20);
        saucer = Saucer{{far_from_ship(), saucer_speed * dice_.direction(), saucer_radius}};
    }
}

Place Rules::far_from_ship() {
    const Vec2 direction = dice_.direction();
    return surface.go(ship ? ship->puck.place : surface.geometry().origin(),
                      with_height(dice_.between(32, 48) * direction, 0));
}

void Rules::begin_wave() {
    ++wave;
    wave_began = time;
    until_wave_ = 2;
    for (int rock = 0; rock < std::min(2 + wave, 9); ++rock) {
        const double speed = dice_.between(4, 7) * std::min(1 + 0.08 * wave, 2.0);
        rocks.push_back({{far_from_ship(), speed * dice_.direction(), rock_sizes[0].radius},
                         0,
                         dice_.between(-0.6, 0.6),
                         rocks.size()});
    }
}

void Rules::split(std::size_t rock, bool scores) {
    const Rock parent = rocks[rock];
    rocks.erase(rocks.begin() + static_cast<std::ptrdiff_t>(rock));
    bursts.push_back({parent.puck.place, parent.puck.radius, rock_color});
    if (scores) award(rock_sizes.at(parent.splits).points);
    if (parent.splits + 1 == rock_sizes.size()) return;

    const Metres radius = rock_sizes.at(parent.splits + 1).radius;
    const Vec2 apart = dice_.direction();
    for (const double side : {-1.0, 1.0}) {
        const Puck puck{
            surface.go(parent.puck.place, with_height(side * (parent.puck.radius - radius) * apart, 0)),
            parent.puck.velocity + side * dice_.between(4, 9) * apart, radius};
        rocks.push_back(
            {puck, parent.splits + 1, dice_.between(-1.5, 1.5), parent.look + (side < 0 ? 1 : 2)});
    }
}

void Rules::lose_ship() {
    bursts.push_back({ship->puck.place, 8, ship_color});
    ship.reset();
    ship_lost = time;
    --lives;
}

void Rules::lose_saucer() {
    bursts.push_back({saucer->puck.place, 6, saucer_color});
    saucer.reset();
    award(saucer_points);
}

void Rules::award(int points) {
    if (!is_over()) lives += (score + points) / points_for_a_life - score / points_for_a_life;
    score += points;
}

} // namespace demos::asteroids
