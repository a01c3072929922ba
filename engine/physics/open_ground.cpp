#include "physics/open_ground.hpp"

#include "surfaces/domain.hpp"

#include <glm/geometric.hpp>

#include <algorithm>

namespace antipode {
namespace {

/// Whether it stands on the ground and touches nothing else, and only its own legs move it.
bool is_left_alone(const Record& character) {
    const ContactState& state = character.contacts();
    return state.on_ground && state.floor == EntityId{} && state.touching.size() == 1 &&
           state.touching.front() == EntityId{} && state.knock == Vec3(0) && state.carry == Vec3(0) &&
           state.crusher == EntityId{} && !state.is_swimming && !state.is_weightless && !character.moved &&
           character.place.height == 0 && character.motion().velocity.y == 0 &&
           character.motion().angular_velocity.y == 0;
}

} // namespace

OpenGround::OpenGround(Step& step, Metres room)
    : step_(step), room_(room),
      is_level_(step.environment.has_ground && !step.store.terrain() && !step.store.constraint().is_line() &&
                domain_of(step.store.surface()).walls().empty()) {}

bool OpenGround::walk(Record& character) const {
    if (!is_level_ || !is_left_alone(character) || step_.fall(character).y >= 0) return false;
    // Any other has its feet at its place.
    if (!character.shape() || character.shape()->type() == ShapeType::mesh) return false;

    const Vec3 velocity = character.motion().velocity;
    const Vec3 stride = velocity * step_.duration;
    const Metres length = glm::length(stride);
    const auto is_in_reach = [&](EntityId other) {
        return may_reach(step_.store.surface(), character.place.frame.position(),
                         character.extent.radius + length + room_, step_.store.cover_of(other.index));
    };
    if (length > 1 || std::ranges::any_of(character.contacts().nearby, is_in_reach)) return false;

    character.own<ContactState>().walked = horizontal(velocity);
    if (length >= 1e-7) step_.store.travel(character, stride);
    return true;
}

} // namespace antipode
