// One step of all dynamic bodies: who is awake, and which islands they form.
#include "physics/contact_search.hpp"
#include "physics/interception.hpp"
#include "physics/joint_fitting.hpp"
#include "physics/neighbours.hpp"
#include "physics/outcomes.hpp"

#include <algorithm>
#include <functional>
#include <numeric>

namespace antipode {
namespace {

/// Drops those whose entities have gone, and wakes the bodies on those that have been disturbed.
void tend_joints(Store& store) {
    std::erase_if(store.joints(), [&](const auto& entry) {
        const JointRecord& joint = entry.second;
        for (const auto& [own, other] :
             {std::pair(joint.a.entity, joint.b.entity), {joint.b.entity, joint.a.entity}}) {
            if (!store.contains(own) || other == EntityId{}) continue;
            const std::uint64_t since = store[own].contacts().asleep_since;
            if (since != 0 && (!store.contains(other) || store[other].changed > since)) {
                store.wake(store[own]);
            }
        }
        return !is_whole(store, joint);
    });
}

/// Wakes the sleepers on which a game's forces have begun, changed or ended. Returns those that sleep on
/// under one.
std::vector<Record*> tend_loads(Store& store) {
    std::vector<Record*> loaded;
    for (const EntityId id : store.heeded()) {
        Record& body = store[id];
        if (body.contacts().asleep_since == 0) continue;
        const auto& state = body.get<BodyState>();
        if (state.force != state.last_force || state.torque != state.last_torque) {
            const double change =
                glm::distance(state.force, state.last_force) +
                glm::distance(state.torque, state.last_torque) / std::max(body.whole_extent().radius, 1e-3);
            if (!state.is_supported || change * time_to_sleep > body.motion().mass * slightest_speed) {
                store.wake(body);
                continue;
            }
        }
        if (state.force != Vec3(0) || state.torque != Vec3(0)) loaded.push_back(&body);
    }
    return loaded;
}

/// Takes from the front of a list all that are in one island.
template <class Item, class IslandOf>
std::span<Item> take_island(std::span<Item>& list, std::uint64_t island, const IslandOf& island_of) {
    const auto end = std::ranges::find_if(list, [&](const Item& item) { return island_of(item) != island; });
    const std::span<Item> taken(list.begin(), end);
    list = {end, list.end()};
    return taken;
}

/// Whether all of it is still as it fell asleep, having only been looked at, as after a save is loaded.
bool is_asleep(const Island& island) {
    return std::ranges::all_of(island.members, [&](std::uint32_t member) {
        const Mover& mover = island.assembly.movers[member];
        return !mover.is_awake ||
               (mover.record->contacts().rested > time_to_sleep && mover.velocity == Twist{});
    });
}

class Dynamics {
public:
    Dynamics(Step& step, Assembly& assembly, Solver& solver)
        : step_(step), store_(step.store), assembly_(assembly), movers_(assembly.movers), solver_(solver),
          search_(step, assembly) {}

    void advance() {
        for (const EntityId id : store_.heeded()) { // waking one that is heeded leaves the list alone
            if (Record& body = store_[id]; body.contacts().asleep_since == 0) search_.wake(body);
        }
        if (search_.awake().empty()) return;
        list_joints();
        // A body wakes all that it touches or is joined to, so the list grows.
        // NOLINTNEXTLINE(modernize-loop-convert): growing invalidates its iterators
        for (std::size_t i = 0; i < search_.awake().size(); ++i) connect(search_.awake()[i]);
        drop_intercepted(assembly_);
        form_islands();
        Outcomes outcomes(step_, assembly_);
        solve_islands(outcomes);
        outcomes.apply(members_, links_, vehicles_);
    }

private:
    /// A joint, under one of its dynamic ends.
    struct Fixing {
        std::uint64_t generation;
        std::uint64_t number;
        JointRecord* joint;

        auto operator<=>(const Fixing&) const = default;
    };

    Record* dynamic_body(EntityId id) {
        return store_.contains(id) && store_[id].body == Body::dynamic ? &store_[id] : nullptr;
    }

    void list_joints() {
        for (auto& [number, joint] : store_.joints()) {
            const EntityId a = joint.a.entity;
            const EntityId b = joint.b.entity;
            for (const EntityId end : {a, b}) {
                if (dynamic_body(end) != nullptr) fixings_.push_back({end.generation, number, &joint});
            }
            if (!joint.def.collide.value_or(joint.is_line())) {
                step_.passing.emplace_back(std::minmax(a.generation, b.generation));
            }
        }
        std::ranges::sort(fixings_);
        std::ranges::sort(step_.passing);
    }

    void connect(std::uint32_t mover) {
        const EntityId id = movers_[mover].record->id;
        for (const Fixing& fixing :
             std::ranges::equal_range(fixings_, id.generation, {}, &Fixing::generation)) {
            JointRecord& joint = *fixing.joint;
            const auto mover_at = [&](const JointEnd& end) {
                Record* const body = dynamic_body(end.entity);
                return body != nullptr ? search_.wake(*body) : immovable;
            };
            const std::uint32_t a = mover_at(joint.a);
            const std::uint32_t b = mover_at(joint.b);
            if (mover == a || a == immovable) {
                links_.emplace_back(store_, fixing.number, joint, movers_, a, b, step_.duration);
            }
        }
        search_.find_patches(mover);
        if (auto wheels = Wheels::of(step_, search_, movers_, mover)) vehicles_.push_back(std::move(*wheels));
        const double gravity = -step_.fall(*movers_[mover].record).y / step_.duration;
        if (const auto afloat = Afloat::of(store_, movers_[mover], mover, gravity)) {
            floats_.push_back(*afloat);
        }
    }

    std::uint64_t age_of(std::uint32_t mover) const { return movers_[mover].record->id.generation; }

    /// A vehicle under power tows all that are in its train, which is what joints hold together.
    void release_towed(const std::function<std::uint32_t(std::uint32_t)>& train_of) {
        std::vector<bool> is_pulled(movers_.size());
        for (const Wheels& wheels : vehicles_) {
            if (wheels.is_powered()) is_pulled[train_of(wheels.mover())] = true;
        }
        for (Wheels& wheels : vehicles_) {
            if (is_pulled[train_of(wheels.mover())]) wheels.tow();
        }
    }

    /// Names each mover's island by its eldest member, and sorts all lists by that.
    void form_islands() {
        std::vector<std::uint32_t> above(movers_.size());
        std::iota(above.begin(), above.end(), 0);
        const auto root_of = [&](std::uint32_t mover) {
            while (above[mover] != mover) mover = above[mover] = above[above[mover]];
            return mover;
        };
        const auto unite = [&](std::uint32_t a, std::uint32_t b) {
            if (a == immovable || b == immovable) return;
            const auto [elder, younger] = std::ranges::minmax(
                {root_of(a), root_of(b)}, {}, [&](std::uint32_t root) { return age_of(root); });
            above[younger] = elder;
        };
        for (const JointLink& link : links_) unite(link.a(), link.b());
        if (!links_.empty()) release_towed(root_of);
        for (const Patch& patch : assembly_.patches) unite(patch.a, patch.b);
        for (const Wheels& wheels : vehicles_) {
            for (const std::uint32_t floor : wheels.floors()) unite(wheels.mover(), floor);
        }
        islands_.assign(movers_.size(), 0);
        for (std::uint32_t mover = 1; mover < movers_.size(); ++mover) {
            islands_[mover] = age_of(root_of(mover));
            if (movers_[mover].is_awake || movers_[mover].is_character()) members_.push_back(mover);
        }

        const auto rank_of = [&](std::uint32_t mover) { return std::pair(islands_[mover], age_of(mover)); };
        std::ranges::sort(members_, {}, rank_of);
        std::ranges::sort(links_, {},
                          [&](const JointLink& link) { return std::pair(island_of(link), link.number()); });
        std::ranges::sort(floats_, {}, [&](const Afloat& afloat) { return rank_of(afloat.mover()); });
        std::ranges::sort(vehicles_, {}, [&](const Wheels& wheels) { return rank_of(wheels.mover()); });
        std::vector<std::tuple<std::uint64_t, bool, std::uint64_t, std::uint64_t, std::size_t>> order;
        order.reserve(assembly_.patches.size());
        for (const Patch& patch : assembly_.patches) {
            order.emplace_back(islands_[patch.a], patch.b == immovable && !patch.is_driven, age_of(patch.a),
                               patch.other.generation, order.size());
        }
        std::ranges::sort(order);
        std::vector<Patch> sorted;
        sorted.reserve(order.size());
        for (const auto& key : order) sorted.push_back(assembly_.patches[std::get<4>(key)]);
        std::ranges::copy(sorted, assembly_.patches.begin());
    }

    std::uint64_t island_of(const JointLink& link) const {
        return std::max(islands_[link.a()], islands_[link.b()]);
    }

    void solve_islands(Outcomes& outcomes) {
        std::span<const std::uint32_t> members(members_);
        std::span patches(assembly_.patches);
        std::span links(links_);
        std::span<const Afloat> floats(floats_);
        std::span vehicles(vehicles_);
        while (!members.empty()) {
            const std::uint64_t name = islands_[members.front()];
            Island island{
                assembly_,
                solver_,
                step_.duration,
                take_island(members, name, [&](std::uint32_t mover) { return islands_[mover]; }),
                take_island(patches, name, [&](const Patch& patch) { return islands_[patch.a]; }),
                take_island(links, name, [&](const JointLink& link) { return island_of(link); }),
                take_island(floats, name, [&](const Afloat& afloat) { return islands_[afloat.mover()]; }),
                take_island(vehicles, name, [&](const Wheels& wheels) { return islands_[wheels.mover()]; })};
            const bool was_asleep = is_asleep(island);
            bounce(island);
            antipode::advance(island);
            outcomes.judge_sleep(island, was_asleep);
        }
    }

    Step& step_;
    Store& store_;
    Assembly& assembly_;
    std::vector<Mover>& movers_;
    Solver& solver_;
    ContactSearch search_;
    std::vector<Fixing> fixings_;
    std::vector<JointLink> links_;
    std::vector<Afloat> floats_;
    std::vector<Wheels> vehicles_;
    std::vector<std::uint32_t> members_;
    std::vector<std::uint64_t> islands_; ///< By mover.
};

} // namespace

void step_dynamic_bodies(Step& step) {
    // These keep only their memory from one step to the next.
    static thread_local Assembly assembly;
    static thread_local Solver solver;
    tend_joints(step.store);
    step.store.heed_stirred();
    const std::vector<Record*> loaded = tend_loads(step.store);
    wake_disturbed(step.store);
    Dynamics(step, assembly, solver).advance();
    for (Record* body : loaded) body->own<BodyState>().force = body->own<BodyState>().torque = Vec3(0);
    step.store.forget_sleepers();
}

} // namespace antipode
