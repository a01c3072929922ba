#include "mechanics/ball.hpp"

#include <glm/gtc/quaternion.hpp>

namespace demos::mechanics {
namespace {

/// An impulse at the rim changes the rim's speed by this many times what it changes the centre's: m a^2 / I.
constexpr double leverage = 2.5;

} // namespace

Body new_ball(const Place& place, Suit suit) {
    return {.kind = Kind::ball, .puck = {place, {}, ball_radius}, .mass = 0.6, .suit = suit};
}

void strike(Body& ball, const Vec2& direction, double speed, const Vec2& tip) {
    ball.puck.velocity = speed * direction;
    ball.roll = leverage * tip.y * ball.puck.velocity;
    ball.spin = -leverage * tip.x * speed / ball.puck.radius;
}

void coast_ball(const Surface& surface, Body& ball, Seconds duration) {
    const Metres radius = ball.puck.radius;
    Vec3 turning(-ball.roll.y / radius, ball.roll.x / radius, -ball.spin); // right-handed
    if (const double rate = glm::length(turning); rate > 0) {
        ball.markings = glm::mat3_cast(glm::angleAxis(rate * duration, turning / rate)) * ball.markings;
    }
    if (ball.puck.velocity == Vec2(0)) return;
    // Only a sphere bends in space. The hyperbolic plane counts as a level one in hyperbolic space.
    if (const auto& [k, scale] = surface.geometry(); k == Curvature::spherical) {
        const Mat3 new_from_old = Frame::exp(k, -duration * ball.puck.velocity / scale).matrix();
        turning = new_from_old * turning;
        ball.markings = new_from_old * ball.markings;
        ball.roll = radius * Vec2(turning.y, -turning.x);
        ball.spin = -turning.z;
    }
    coast(surface, ball.puck, duration);
}

void rub(Body& ball, const Cloth& cloth, Seconds duration) {
    ball.spin -=
        std::copysign(std::min(cloth.spinning * duration / ball.puck.radius, std::abs(ball.spin)), ball.spin);
    if (ball.is_still()) return;

    Vec2& velocity = ball.puck.velocity;
    const Vec2 to_roll = (ball.roll - velocity) / (1 + leverage);
    const Seconds slipping = glm::length(to_roll) / cloth.sliding;
    const Vec2 change = slipping > duration ? to_roll * duration / slipping : to_roll;
    velocity += change;
    ball.roll -= leverage * change;
    if (slipping > duration) return;

    const double speed = glm::length(velocity);
    const double loss = cloth.on_a_roll(speed) * (duration - slipping);
    ball.roll = velocity = speed > loss ? velocity * (1 - loss / speed) : Vec2(0);
}

void grip(Body& ball, const Vec2& direction, double most) {
    const double limit = leverage * most / ball.mass;
    ball.roll -= std::clamp(glm::dot(ball.roll, direction), -limit, limit) * direction;
}

} // namespace demos::mechanics
