#pragma once

#include "physics/step.hpp"

namespace antipode {

/// A short cut for what most of a large crowd does: it walks on level ground, with nothing in reach. Takes
/// the whole step of each character that has `room` beyond its stride, and returns the others.
std::vector<EntityId> walk_open_ground(Step& step, Metres room);

/// A large crowd outgrows the cache. So what each will need is fetched in stages, as its turn comes nearer.
[[gnu::always_inline]] inline void prefetch_characters(const Store& store, std::span<const EntityId> coming) {
    constexpr std::size_t stage = 3;
    if (coming.size() <= 4 * stage) return;
    prefetch(store.in_slot(coming[4 * stage].index));
    const Record& far_off = store.in_slot(coming[3 * stage].index);
    prefetch(far_off.look());
    prefetch(far_off.motion());
    prefetch(far_off.contacts());
    prefetch(far_off.past());
    const ContactState& later = store.in_slot(coming[2 * stage].index).contacts();
    prefetch_line(later.nearby.data());
    prefetch_line(later.touching.data());
    const ContactState& sooner = store.in_slot(coming[stage].index).contacts();
    for (const EntityId id : sooner.nearby) prefetch_line(&store.cover_of(id.index));
    for (const EntityId id : sooner.touching) {
        if (id != EntityId{}) prefetch(store.in_slot(id.index));
    }
    for (const EntityId id : store.in_slot(coming[1].index).contacts().touching) {
        if (id != EntityId{}) prefetch(store.in_slot(id.index).look());
    }
}

} // namespace antipode
