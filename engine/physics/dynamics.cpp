// One step of all dynamic bodies: who is awake, which islands they form, and what becomes of each.
#include "physics/contact_search.hpp"
#include "physics/guard.hpp"
#include "physics/island.hpp"
#include "physics/joint_fitting.hpp"
#include "physics/neighbours.hpp"

#include <antipode/limits.hpp>

#include <glm/matrix.hpp>

#include <algorithm>
#include <numeric>

namespace antipode {
namespace {

constexpr double resting_speed = 0.01; // metres a second, at any point of a body
constexpr Metres touching_gap = 0.001;
constexpr Metres parted_gap = 0.01;

Vec3 within_rate(const Vec3& rate) {
    return glm::clamp(rate, limits::rate.min, limits::rate.max);
}

/// Drops those whose entities have gone, and wakes the bodies on those that have been disturbed.
void tend_joints(Store& store) {
    std::erase_if(store.joints(), [&](const auto& entry) {
        const JointRecord& joint = entry.second;
        for (const auto& [own, other] :
             {std::pair(joint.a.entity, joint.b.entity), {joint.b.entity, joint.a.entity}}) {
            if (!store.contains(own) || other == EntityId{}) continue;
            const std::uint64_t since = store[own].contacts().asleep_since;
            if (since != 0 && (!store.contains(other) || store[other].changed > since)) store[own].wake();
        }
        return !is_whole(store, joint);
    });
}

/// Takes from the front of a list all that are in one island.
template <class Item, class IslandOf>
std::span<Item> take_island(std::span<Item>& list, std::uint64_t island, const IslandOf& island_of) {
    const auto end = std::ranges::find_if(list, [&](const Item& item) { return island_of(item) != island; });
    const std::span<Item> taken(list.begin(), end);
    list = {end, list.end()};
    return taken;
}

class Dynamics {
public:
    Dynamics(Step& step, Assembly& assembly, Solver& solver)
        : step_(step), store_(step.store), assembly_(assembly), movers_(assembly.movers), solver_(solver),
          search_(step, assembly) {}

    void advance() {
        for (const EntityId id : store_.with(Role::dynamic)) {
            if (Record& body = store_[id]; body.contacts().asleep_since == 0) search_.wake(body);
        }
        if (search_.awake().empty()) return;
        list_joints();
        // A body wakes all that it touches or is joined to, so the list grows.
        for (std::size_t i = 0; i < search_.awake().size(); ++i) connect(search_.awake()[i]);
        solve_islands();
        gather_outcomes();
        // What was knocked off its course goes last, to see where the others really are.
        for (const bool deflected : {false, true}) {
            for (const std::uint32_t member : members_) {
                const Outcome& outcome = outcomes_[member];
                if (movers_[member].is_awake && !outcome.sleeps && outcome.is_deflected == deflected)
                    move(member);
            }
        }
        report();
    }

private:
    struct Outcome {
        bool sleeps = false;
        bool was_asleep =
            false; ///< It was only looked at, as after a save is loaded, and nothing of it may change.
        bool is_deflected = false;
        bool needs_guard = false;
        std::vector<Touch> touches{}; ///< Their points run from its centre of mass, until it has moved.
        std::vector<EntityId> met{};
        Vec3 knock{0}; ///< The impulse on a character.
    };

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
            if (!joint.def.collide.value_or(joint.is_line()))
                step_.passing.emplace_back(std::minmax(a.generation, b.generation));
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
            if (mover == a || a == immovable)
                links_.emplace_back(store_, fixing.number, joint, movers_, a, b, step_.duration);
        }
        search_.find_patches(mover);
        if (auto wheels = Wheels::of(step_, search_, movers_, mover)) vehicles_.push_back(std::move(*wheels));
        const double gravity = -step_.fall(*movers_[mover].record).y / step_.duration;
        if (const auto afloat = Afloat::of(store_, movers_[mover], mover, gravity))
            floats_.push_back(*afloat);
    }

    std::uint64_t age_of(std::uint32_t mover) const { return movers_[mover].record->id.generation; }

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
        for (const Patch& patch : assembly_.patches) unite(patch.a, patch.b);
        for (const JointLink& link : links_) unite(link.a(), link.b());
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

    void solve_islands() {
        form_islands();
        outcomes_.resize(movers_.size());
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
            solve(island);
        }
    }

    void solve(Island& island) {
        bool was_asleep = true;
        for (const std::uint32_t member : island.members) {
            const Mover& mover = movers_[member];
            if (!mover.is_awake) continue;
            was_asleep =
                was_asleep && mover.record->contacts().rested > time_to_sleep && mover.velocity == Twist{};
        }
        if (std::ranges::any_of(island.patches, [](const Patch& patch) { return patch.restitution > 0; }))
            bounce(island);
        antipode::advance(island);

        const auto is_pushing = [&](const Patch& patch) { return patch.is_driven && impulse_of(patch) > 0; };
        const bool is_driven = std::ranges::any_of(island.patches, is_pushing) ||
                               std::ranges::any_of(island.links, &JointLink::is_driven) ||
                               std::ranges::any_of(island.vehicles, &Wheels::is_driven);
        bool sleeps = true;
        for (const std::uint32_t member : island.members) {
            if (movers_[member].is_awake) sleeps = has_rested(movers_[member], is_driven) && sleeps;
        }
        for (const std::uint32_t member : island.members) {
            outcomes_[member].sleeps = sleeps;
            outcomes_[member].was_asleep = sleeps && was_asleep;
            if (sleeps) movers_[member].turn = Mat3(1);
        }
        for (const JointLink& link : island.links) {
            if (!sleeps || !was_asleep) link.keep();
        }
    }

    bool has_rested(const Mover& mover, bool is_driven) const {
        const double speed =
            std::max(mover.speed_of(mover.velocity), mover.speed_of(mover.moved) / step_.duration);
        // What drifts freely, however slowly, keeps going.
        const bool rests = !is_driven && (mover.is_pushed ? speed < resting_speed : speed == 0);
        Seconds& rested = mover.record->own<ContactState>().rested;
        rested = rests ? std::min(rested + step_.duration, 0.5) : 0;
        return rested > time_to_sleep;
    }

    double impulse_of(const Patch& patch) {
        double impulse = 0;
        for (const ContactPoint& point : assembly_.points_of(patch)) impulse += point.impulse;
        return impulse;
    }

    void gather_outcomes() {
        for (const std::uint32_t member : members_) {
            const Mover& mover = movers_[member];
            if (!mover.is_awake || outcomes_[member].was_asleep) continue;
            auto& state = mover.record->own<BodyState>();
            state.lasting.clear();
            state.force = state.torque = Vec3(0);
            state.is_supported = mover.is_pushed;
            Outcome& outcome = outcomes_[member];
            const Metres stride =
                glm::length(mover.moved.linear) +
                glm::length(mover.moved.angular) * glm::distance(mover.centre, mover.own.core);
            const bool is_far = stride > store_.surface().lap() / 8;
            outcome.is_deflected = glm::distance(mover.moved.linear, mover.expected.linear) >
                                   std::max(mover.thickness / 2, 0.004);
            outcome.needs_guard =
                is_far || outcome.is_deflected || (mover.is_pushed && stride > mover.thickness / 2);
        }
        for (const Patch& patch : assembly_.patches) {
            if (!outcomes_[patch.a].was_asleep) remember_forces(assembly_, patch);
            if (patch.b == immovable && patch.gap < -movers_[patch.a].thickness / 4)
                outcomes_[patch.a].needs_guard = true;
            if (outcomes_[patch.a].is_deflected) outcomes_[patch.a].met.push_back(patch.other);
            if (outcomes_[patch.b].is_deflected)
                outcomes_[patch.b].met.push_back(movers_[patch.a].record->id);
            add_touch(patch);
        }
        for (const Wheels& wheels : vehicles_) {
            for (const auto& [mover, touch] : wheels.touches()) outcomes_[mover].touches.push_back(touch);
        }
    }

    void add_touch(const Patch& patch) {
        Record& body = *movers_[patch.a].record;
        const std::span points = assembly_.points_of(patch);
        const ContactPoint& nearest = *std::ranges::min_element(points, {}, &ContactPoint::gap);
        const double impulse = impulse_of(patch);
        const bool pushed = impulse > 1e-7 * movers_[patch.a].mass;
        if (!pushed && patch.gap > touching_gap &&
            (patch.gap > parted_gap || !body.contacts().is_touching(patch.other))) {
            return;
        }
        const auto mean_of = [&](Vec3 ContactPoint::* arm) {
            if (!pushed) return nearest.*arm;
            Vec3 sum(0);
            for (const ContactPoint& point : points) sum += point.*arm * point.impulse;
            return sum / impulse;
        };
        outcomes_[patch.a].touches.reserve(8);
        const Touch& touch = outcomes_[patch.a].touches.emplace_back(
            Touch{body.id, patch.other, nearest.normal, mean_of(&ContactPoint::arm_a), impulse});
        if (std::vector<EntityId>& crushers = body.own<BodyState>().crushers;
            patch.is_crushing && std::ranges::count(crushers, patch.other) == 0) {
            crushers.push_back(patch.other);
            step_.events.crushes.push_back(touch);
        }
        const Vec3 outward = -nearest.normal * patch.b_axes;
        if (movers_[patch.b].is_awake) {
            outcomes_[patch.b].touches.reserve(8);
            outcomes_[patch.b].touches.push_back(
                {patch.other, body.id, outward, mean_of(&ContactPoint::arm_b), impulse});
        } else if (!patch.is_footing) {
            outcomes_[patch.b].knock += impulse * outward;
        }
    }

    void move(std::uint32_t member) {
        Mover& mover = movers_[member];
        Outcome& outcome = outcomes_[member];
        Record& body = *mover.record;
        double share = 1;
        if (outcome.needs_guard && body.collides()) share = share_outside_scenery(step_, mover);
        if (outcome.is_deflected && body.collides()) {
            std::ranges::sort(outcome.met);
            share = std::min(share, share_until_unforeseen(step_, mover, outcome.met));
        }
        if (share < 1 && !mover.parts.empty()) { // turning would carry its parts on
            const Vec3 turn = turn_of(mover.turn);
            mover.displace({.angular = (share - 1) * turn});
        }

        auto& motion = body.own<Motion>();
        motion.velocity = mover.velocity.linear;
        motion.angular_velocity = within_rate(mover.velocity.angular * degrees(1));
        // It turns about its centre of mass, and an entity tilts about the centre of its shape.
        const Vec3 off_centre = mover.centre - mover.own.convex.centre;
        step_.move(body, share * mover.moved.linear + off_centre - mover.turn * off_centre, mover.turn);
    }

    void report() {
        for (const std::uint32_t member : members_) {
            const Mover& mover = movers_[member];
            Outcome& outcome = outcomes_[member];
            Record& record = *mover.record;
            if (mover.is_character()) {
                const Vec3 change = with_height(horizontal(outcome.knock), 0) / mover.mass;
                const double grip =
                    record.contacts().on_ground ? record.collision().friction * 9.81 * step_.duration : 0;
                if (glm::length(change) > grip) knock_character(store_, record, change);
                continue;
            }
            std::ranges::stable_sort(record.own<BodyState>().lasting, {}, &LastingContact::key);
            if (!outcome.touches.empty()) { // its axes have yawed with it
                const Mat3 yaw =
                    rotation_of(record.tilt()) * glm::transpose(mover.turn * mover.own.convex.axes);
                const Vec3& middle = mover.own.convex.centre;
                for (Touch& touch : outcome.touches) {
                    touch.normal = yaw * touch.normal;
                    touch.point = middle + yaw * (mover.turn * (mover.centre - middle) + touch.point);
                }
            }
            auto& state = record.own<ContactState>();
            state.on_ground = std::ranges::any_of(
                outcome.touches, [](const Touch& touch) { return touch.normal.y > steepest_floor; });
            if (!record.collision().trigger) step_.report(record, outcome.touches);
            if (outcome.sleeps) {
                record.own<Motion>().velocity = record.own<Motion>().angular_velocity = Vec3(0);
                state.asleep_since = store_.clock();
            }
        }
        for (Wheels& wheels : vehicles_) {
            if (wheels.is_on_ground()) movers_[wheels.mover()].record->own<ContactState>().on_ground = true;
            if (!outcomes_[wheels.mover()].was_asleep) wheels.finish(step_);
        }
        for (const JointLink& link : links_) {
            if (!link.is_broken()) continue;
            step_.events.broken.push_back(link.joint());
            store_.joints().erase(link.number());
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
    std::vector<Outcome> outcomes_;      ///< By mover.
};

} // namespace

void step_dynamic_bodies(Step& step) {
    // These keep only their memory from one step to the next.
    thread_local Assembly assembly;
    thread_local Solver solver;
    tend_joints(step.store);
    wake_disturbed(step.store);
    Dynamics(step, assembly, solver).advance();
}

Vec3 centre_of_mass(const Store& store, Record& body) {
    return rigid_mover(store, body).centre;
}

void apply_impulse(Store& store, Record& body, const Vec3& impulse, const Vec3& arm) {
    const Mover mover = rigid_mover(store, body);
    const Twist change = mover.response_to(Twist::along(impulse, arm));
    body.own<Motion>().angular_velocity =
        within_rate(body.motion().angular_velocity + change.angular * degrees(1));
    store.set_velocity(body, within_rate(body.motion().velocity + change.linear));
}

} // namespace antipode
