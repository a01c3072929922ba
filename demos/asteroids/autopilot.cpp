#include "asteroids/autopilot.hpp"

#include "arcade/aim.hpp"

namespace demos::asteroids {
namespace {

/// Null if there is nothing to shoot.
const Puck* most_pressing(const Rules& rules) {
    const Puck& ship = rules.ship->puck;
    const Puck* chosen = nullptr;
    double least = std::numeric_limits<double>::infinity();
    const auto weigh = [&](const Puck& puck, Metres head_start) {
        const Vec2 way = way_to(rules.surface, ship.place, puck.place);
        double cost = glm::length(way) - puck.radius + 6 * std::abs(bearing_of(way)) - head_start;
        if (const auto crash = time_to_touch(rules.surface, ship, puck, 1)) cost -= 60 * (2 - *crash);
        if (cost >= least) return;
        least = cost;
        chosen = &puck;
    };
    for (const Rock& rock : rules.rocks) weigh(rock.puck, 0);
    if (rules.saucer && rules.saucer->is_solid()) weigh(rules.saucer->puck, 15);
    return chosen;
}

} // namespace

Helm autopilot(const Rules& rules, Seconds duration) {
    const Puck* const target = rules.ship ? most_pressing(rules) : nullptr;
    if (target == nullptr) return {};
    const Puck& ship = rules.ship->puck;
    const Vec2 way = lead(rules.surface, ship, *target, shot_speed);
    const Metres range = glm::length(way);
    const Radians off = bearing_of(way);
    const bool is_shot_at = std::ranges::any_of(rules.shots, [&](const Shot& shot) {
        return shot.hostile && time_to_touch(rules.surface, ship, shot.puck, 0.6);
    });
    const bool cruises = range > 26 && std::abs(off) < 0.5 && ship.velocity.y < 11;
    return {.turn = std::clamp(off / (turn_rate * duration), -1.0, 1.0),
            .thrust = cruises || is_shot_at ? 1.0 : 0,
            .brake = !is_shot_at && glm::length(ship.velocity) > 14 ? 1.0 : 0,
            .fire = std::abs(off) * range < target->radius && range < shot_speed * shot_life};
}

} // namespace demos::asteroids
