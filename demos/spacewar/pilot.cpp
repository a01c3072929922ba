#include "spacewar/pilot.hpp"

#include "arcade/aim.hpp"
#include "mechanics/forces.hpp"

#include <glm/common.hpp>

namespace demos::spacewar {
namespace {

constexpr Metres duelling_range = 24;

/// The nearest rival, or failing that the nearest thing to shoot at. Null if there is none.
const Body* target_for(const Match& match, const Body& saucer) {
    const Body* chosen = nullptr;
    Metres least = std::numeric_limits<double>::infinity();
    for (const Body& body : match.field.bodies) {
        if (&body == &saucer || body.kind == Kind::shot || body.kind >= Kind::hole) continue;
        const Metres cost = match.field.surface.distance(saucer.puck.place, body.puck.place) +
                            (body.kind == Kind::saucer ? 0 : 1000);
        if (cost < least) chosen = &body;
        least = std::min(least, cost);
    }
    return chosen;
}

} // namespace

Vec2 Pilot::wanted_velocity(const Match& match, const Body& saucer, const Body* target) const {
    const Surface& space = match.field.surface;
    Vec2 wanted(0);
    if (target != nullptr) {
        const Vec2 way = way_to(space, saucer.puck.place, target->puck.place);
        wanted = std::clamp(glm::length(way) - duelling_range, -10.0, 16.0) * toward(bearing_of(way)) +
                 circling_ * toward(bearing_of(way) + pi / 2);
    }
    for (const Body& body : match.field.bodies) {
        if (body.kind >= Kind::hole) {
            const Vec2 way = way_to(space, saucer.puck.place, body.puck.place);
            const Metres berth =
                body.kind == Kind::hole ? 1.9 * outer_radius(body.mass) : 2.6 * body.puck.radius;
            wanted -= 4 * std::max(berth - glm::length(way), 0.0) * toward(bearing_of(way));
        } else if (body.kind == Kind::shot && body.is_armed && is_alert_ &&
                   time_to_touch(space, saucer.puck, body.puck, 0.7)) {
            const Vec2 across =
                toward(bearing_of(velocity_seen_from(space, saucer.puck.place, body.puck)) + pi / 2);
            wanted -= std::copysign(25, glm::dot(across, way_to(space, saucer.puck.place, body.puck.place))) *
                      across;
        }
    }
    return wanted;
}

Controls Pilot::fly(const Match& match, std::size_t seat) {
    const Body* const saucer = match.saucer(seat);
    if (saucer == nullptr) return {};
    if (match.time >= next_mood_) {
        next_mood_ = match.time + dice_.between(0.8, 2.2);
        aim_error_ = dice_.between(-0.2, 0.2);
        circling_ = dice_.between(-11, 11);
        is_alert_ = dice_.between(0, 1) < 0.5;
    }
    const Body* const target = target_for(match, *saucer);
    const Vec2 lacking = wanted_velocity(match, *saucer, target) - saucer->puck.velocity;
    Controls controls{.thrust = glm::clamp(glm::trunc(lacking / 3.0), -1.0, 1.0)};
    if (target == nullptr || match.seats.at(seat).turning.is_suspended()) return controls;

    const Vec2 way = lead(match.field.surface, saucer->puck, target->puck, muzzle_speed);
    const Radians off = bearing_of(way) + aim_error_;
    constexpr Radians close_enough = 0.05;
    controls.turn_left = off < -close_enough;
    controls.turn_right = off > close_enough;
    controls.fire = std::abs(off) < 2 * close_enough && glm::length(way) < 50 && match.time >= next_shot_;
    if (controls.fire) next_shot_ = match.time + dice_.between(0.8, 1.6);
    return controls;
}

} // namespace demos::spacewar
