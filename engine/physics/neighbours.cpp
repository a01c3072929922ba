#include "physics/neighbours.hpp"

#include "core/workers.hpp"
#include "physics/surroundings.hpp"
#include "surfaces/domain.hpp"

#include <algorithm>

namespace antipode {
namespace {

bool is_rigid_body(const Record& record) {
    return record.body == Body::dynamic && record.collides();
}

bool needs_neighbours(const Record& record) {
    return record.has(Role::trigger) || (record.collides() && record.body != Body::projectile);
}

/// Calls `visit` with each entity whose berth meets this one's. Rigid bodies find each other at every step.
template <class Visit>
void for_each_neighbour(const Store& store, const Record& record, const Visit& visit) {
    const Geometry& geometry = store.surface().geometry();
    const Berth& berth = record.berth;
    const auto visit_if_near = [&](std::uint32_t slot, const Isometry& copy) {
        const Record& other = store.in_slot(slot);
        const double reach = (berth.radius + other.berth.radius) / geometry.scale;
        if (may_lie_within(geometry.curvature, berth.centre, copy.frame.matrix() * other.berth.centre,
                           reach)) {
            visit(other);
        }
        return true;
    };
    const Column column{berth.centre, berth.radius, berth.heights};
    store.index().find_while(column, SpatialIndex::Kind::other, visit_if_near);
    if (!is_rigid_body(record)) store.index().find_while(column, SpatialIndex::Kind::dynamic, visit_if_near);
}

/// Adds a newcomer to a list of neighbours. Returns false instead if the list is long: that is made anew, to
/// drop those that have left.
bool introduce(ContactState& state, EntityId newcomer) {
    constexpr std::size_t long_list = 4;
    const auto at = std::ranges::lower_bound(state.nearby, newcomer.generation, {}, &EntityId::generation);
    if (at != state.nearby.end() && *at == newcomer) return true;
    if (state.nearby.size() >= long_list) return false;
    state.nearby.insert(at, newcomer);
    return true;
}

struct Greeting {
    EntityId resident;
    EntityId newcomer;
};

/// Changes no other entity. Each neighbour that cares about it in turn is due a greeting.
void list_neighbours(const Store& store, Record& record, std::vector<Greeting>& due) {
    std::vector<EntityId> none; // scenery keeps no list
    std::vector<EntityId>& nearby = record.has<ContactState>() ? record.own<ContactState>().nearby : none;
    nearby.clear();
    for_each_neighbour(store, record, [&](const Record& other) {
        if (needs_neighbours(record) && cares_about(record, other)) nearby.push_back(other.id);
        if (needs_neighbours(other) && cares_about(other, record)) due.push_back({other.id, record.id});
    });
    std::ranges::sort(nearby, {}, &EntityId::generation);
    nearby.erase(std::ranges::unique(nearby).begin(), nearby.end());
}

/// `ids` may hold one twice, or one that has gone.
std::vector<std::vector<Greeting>> list_all_neighbours(Store& store, std::vector<EntityId> ids) {
    std::ranges::sort(ids);
    ids.erase(std::ranges::unique(ids).begin(), ids.end());
    const auto list = [&](std::span<const EntityId> some) {
        std::vector<Greeting> due;
        for (const EntityId id : some) {
            if (!store.contains(id)) continue;
            Record& record = store[id];
            if (record.blocks() || record.body != Body::fixed || record.collision().trigger) {
                list_neighbours(store, record, due);
            }
        }
        return due;
    };
    constexpr std::size_t run = 256;
    return share_runs(std::span<const EntityId>(ids), list, run);
}

/// By their extents, and not by their berths, which a save does not keep.
bool may_touch(const Surface& surface, const Record& sleeper, const Record& other) {
    constexpr Metres margin = 0.03;
    const Extent own = sleeper.whole_extent();
    const Metres swept = other.last_sweep(surface.geometry());
    const Metres climbed = other.moved ? std::abs(other.place.height - other.past().place.height) : 0;
    bool may = false;
    for_each_image_near(surface, sleeper.place, own.radius + swept + margin, other, [&](const Place& seen) {
        const Metres rise = seen.height + seen.up() * other.middle - sleeper.middle;
        may = may || std::abs(rise) < own.half_height + other.extent.half_height + climbed + margin;
    });
    return may;
}

} // namespace

bool cares_about(const Record& watcher, const Record& seen) {
    return seen.id != watcher.id && layers_meet(watcher, seen) &&
           (watcher.has(Role::trigger) ? seen.body != Body::fixed : seen.blocks());
}

void refresh_neighbours(Store& store) {
    std::vector<EntityId> arrivals = store.take_arrivals();
    if (store.is_still()) return; // whatever starts to move lists its neighbours then
    std::vector<EntityId> stale;
    for (const std::vector<Greeting>& greetings : list_all_neighbours(store, std::move(arrivals))) {
        for (const auto& [resident, newcomer] : greetings) {
            if (!introduce(store[resident].own<ContactState>(), newcomer)) stale.push_back(resident);
        }
    }
    list_all_neighbours(store, std::move(stale));
}

void wake_disturbed(Store& store) {
    for (const EntityId id : store.heeded()) {
        Record& body = store[id];
        auto& state = body.own<ContactState>();
        if (state.asleep_since == store.clock()) continue;
        std::erase_if(state.nearby, [&](EntityId other) { return !store.contains(other); });
        // One that was saved asleep has not been looked at yet. What is moving counts as having changed.
        const bool is_loaded =
            state.asleep_since == 0 && state.rested > time_to_sleep && body.motion().velocity == Vec3(0);
        if ((state.asleep_since == 0 && !is_loaded) || !body.collides()) continue;
        const auto has_changed = [&](EntityId other) {
            if (other == EntityId{} || !store.contains(other)) return other != EntityId{};
            const Record& record = store[other];
            if (!is_loaded) return record.changed > state.asleep_since;
            return record.body != Body::dynamic && (record.moved || record.motion().velocity != Vec3(0));
        };
        const auto has_come = [&](EntityId other) {
            return has_changed(other) && store.whole_of(store[other]).body != Body::dynamic &&
                   !store.descends_from(store[other], id) && may_touch(store.surface(), body, store[other]);
        };
        if (std::ranges::any_of(state.touching, has_changed) || std::ranges::any_of(state.nearby, has_come)) {
            store.wake(body);
        } else if (!is_loaded) {
            state.asleep_since = store.clock();
        }
    }
}

} // namespace antipode
