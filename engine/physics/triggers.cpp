#include "physics/casts.hpp"
#include "physics/step.hpp"

#include <glm/geometric.hpp>

#include <algorithm>

namespace antipode {
namespace {

bool is_in_trigger(const Store& store, const Record& visitor, const Record& trigger) {
    const Geometry& geometry = store.surface().geometry();
    const Convex probe = convex_of(visitor.shape(), rotation_of(visitor.tilt()));
    bool inside = false;
    for_each_image_near(
        store.surface(), visitor.place, visitor.extent.radius, trigger,
        [&](const Place& seen) { inside = inside || overlaps(geometry, probe, trigger, seen); });
    if (inside || !visitor.moved || trigger.contacts().is_touching(visitor.id)) return inside;

    // What is fast enough to jump it counts as inside for one step.
    const Vec3 back = geometry.log(visitor.place, visitor.past().place);
    const CastRules rules{
        .meets = [&](const Record& met) { return met.id == trigger.id; }, .ground = false, .walls = false};
    return glm::length(back) >= visitor.extent.radius && cast(store, visitor.place, probe, back, rules);
}

} // namespace

void step_trigger(Step& step, Record& trigger) {
    const Store& store = step.store;
    const ContactState& before = trigger.contacts();
    std::vector<EntityId> inside; // oldest first, as its neighbours are
    for (const EntityId id : before.nearby) {
        const bool counts = trigger.shape() && store.contains(id) && !store[id].collision().trigger &&
                            layers_meet(trigger, store[id]) && !store.descends_from(trigger, id);
        if (!counts || !is_in_trigger(store, store[id], trigger)) continue;
        inside.push_back(id);
        if (!before.is_touching(id)) step.events.entries.push_back({id, trigger.id});
    }
    for (const EntityId id : before.touching) {
        if (!std::ranges::binary_search(inside, id, is_older)) step.events.exits.push_back({id, trigger.id});
    }
    trigger.own<ContactState>().touching = std::move(inside);
}

} // namespace antipode
