#include "physics/open_ground.hpp"

#include "core/workers.hpp"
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

bool is_in_the_open(const Step& step, const Record& character, Metres room) {
    if (!is_left_alone(character) || step.fall(character).y >= 0) return false;
    // Any other has its feet at its place.
    if (!character.shape() || character.shape()->type() == ShapeType::mesh) return false;

    const Surface& surface = step.store.surface();
    const Metres stride = glm::length(character.motion().velocity) * step.duration;
    // Two that close on each other both go at once, so the quicker leaves room for both.
    const Metres reach = character.extent.radius + 2 * stride + room;
    return stride <= std::min(1.0, surface.lap() / 4) &&
           std::ranges::none_of(character.contacts().nearby, [&](EntityId other) {
               return may_reach(surface, character.place.frame.position(), reach,
                                step.store.cover_of(other.index));
           });
}

} // namespace

std::vector<EntityId> walk_open_ground(Step& step, Metres room) {
    Store& store = step.store;
    if (!step.environment.has_ground || store.terrain() || store.constraint().is_line() ||
        !domain_of(store.surface()).walls().empty()) {
        return store.with(Role::character);
    }
    struct Walked {
        std::vector<Glide> glides;
        std::vector<EntityId> others;
    };
    const auto walk = [&](std::span<const EntityId> coming) {
        Walked walked;
        walked.glides.reserve(coming.size());
        for (; !coming.empty(); coming = coming.subspan(1)) {
            prefetch_characters(store, coming);
            Record& character = store[coming.front()];
            const Vec3& velocity = character.motion().velocity;
            const bool stands = glm::length(velocity) * step.duration < 1e-7;
            const bool can_glide = character.has<Past>() && character.attachment() == nullptr;
            if (!(stands || can_glide) || !is_in_the_open(step, character, room)) {
                walked.others.push_back(character.id);
                continue;
            }
            character.own<ContactState>().walked = horizontal(velocity);
            if (!stands) walked.glides.push_back(store.glide(character, velocity * step.duration));
        }
        return walked;
    };
    std::vector<EntityId> others;
    for (const Walked& walked : share_runs(std::span(store.with(Role::character)), walk)) {
        for (const Glide& glide : walked.glides) store.finish_glide(glide);
        others.insert(others.end(), walked.others.begin(), walked.others.end());
    }
    return others;
}

} // namespace antipode
