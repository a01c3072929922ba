#include <antipode/game/controller.hpp>

#include "core/checks.hpp"
#include "game/driving.hpp"
#include "game/wishes.hpp"
#include "physics/character_gait.hpp"
#include "world/state.hpp"

#include <antipode/limits.hpp>

#include <glm/common.hpp>
#include <glm/geometric.hpp>

#include <algorithm>
#include <cmath>

namespace antipode {
namespace {

constexpr Seconds jump_patience = 0.15;
constexpr Degrees top_down_turn_rate = 900; // a second

void check_steering(const Entity& character, const Input& input, const std::string& prefix,
                    const Pace& pace) {
    if (character.body() != Body::character) {
        refuse("character", in_quotes(character.name()) + ", which is no character",
               "an entity whose body is \"character\"");
    }
    require_in("pace.walk", pace.walk, limits::rate);
    require_in("pace.run", pace.run, limits::rate);
    require_in("pace.jump", pace.jump, {0, limits::rate.max});
    const auto is_bound = [&](const char* action) { return input.has(prefix + action); };
    if (!prefix.empty() &&
        std::ranges::none_of(std::array{"forward", "left", "turn_left", "jump"}, is_bound)) {
        refuse("prefix", in_quotes(prefix),
               "one with which actions are bound, such as " + in_quotes(prefix + "forward"));
    }
}

} // namespace

Vec3 CharacterController::turn(const World& world, Entity& character, const Input& input, const Pace& pace,
                               Seconds duration) const {
    const Framing framing = framing_of(world);
    const Wishes wishes = wishes_in(input, framing, prefix);
    const Vec3 wanted = wishes.velocity(pace);
    Degrees clockwise = facing ? character.bearing_to(*facing) : turn_rate * duration * wishes.look.x;
    if (framing.looks() || wishes.walk == Vec2(0)) {
        if (clockwise != 0) character.turn(clockwise);
        return wanted;
    }
    const Vec3 own = character.vector_from(facing_place(world), wanted);
    const Degrees course = degrees(std::atan2(own.x, own.z));
    const Degrees most = framing.is_side_on ? 180 : top_down_turn_rate * duration;
    if (!facing) clockwise = std::clamp(course, -most, most);
    character.turn(clockwise);
    const Radians rest = radians(course - clockwise);
    return with_height(glm::length(horizontal(wanted)) * Vec2(std::sin(rest), std::cos(rest)), wanted.y);
}

void CharacterController::step(World& world, Entity character, const Input& input, const Pace& pace,
                               Seconds duration) {
    check_steering(character, input, prefix, pace);
    require_in("duration", duration, limits::duration);
    if (steered_ != character.id()) {
        if (steered_ != EntityId()) facing.reset(); // it may be a place in another world
        steered_ = character.id();
        jump_wanted_ = 0;
    }
    Store& store = state_of(world).store;
    Record& record = store[character.id()];
    // One that flies may well use the same key to rise.
    if (asks_to_ride(input, prefix) && (record.collides() || record.is_seated())) {
        get_in_or_out(world, character);
    }
    if (record.is_seated()) {
        jump_wanted_ = 0;
        work_controls(world, character, input, prefix);
        return;
    }
    const Place unturned = record.place;
    const Vec3 wanted = turn(world, character, input, pace, duration);
    const double control = steering_share(record, duration);
    Vec3 velocity = character.velocity();
    if (control < 1) velocity = after_turn(velocity, unturned, record.place);
    // The world keeps this, so that a character who was saved in mid-stride stops once it is loaded.
    bool& is_steered = store.part<ContactState>(record).is_steered;
    if (is_steered || horizontal(wanted) != Vec2(0)) {
        velocity = with_height(glm::mix(horizontal(velocity), horizontal(wanted), control), velocity.y);
        is_steered = horizontal(velocity) != Vec2(0);
    }

    jump_wanted_ = wishes_in(input, framing_of(world), prefix).jump ? jump_patience : jump_wanted_ - duration;
    if (!character.get(&EntityDef::solid)) {
        velocity.y = wanted.y;
    } else if (jump_wanted_ > 0 && character.on_ground()) {
        // Where gravity is weak, the same legs jump higher.
        const double gravity = world.gravity() * character.get(&EntityDef::gravity_scale);
        velocity.y = std::sqrt(2 * std::max(gravity, 9.81) * pace.jump);
        jump_wanted_ = 0;
    }
    if (velocity != character.velocity()) character.set_velocity(velocity);
}

} // namespace antipode
