#include <antipode/world/world.hpp>

#include "core/checks.hpp"
#include "physics/joint_fitting.hpp"
#include "physics/joint_rows.hpp"
#include "world/state.hpp"

#include <fmt/format.h>

namespace antipode {
namespace {

JointRecord* joint_numbered(WorldState& world, std::uint64_t number) {
    const auto entry = world.store.joints().find(number);
    return entry != world.store.joints().end() && is_whole(world.store, entry->second) ? &entry->second
                                                                                       : nullptr;
}

void wake_ends(Store& store, const JointRecord& joint) {
    store.wake(store[joint.a.entity]);
    if (joint.b.entity != EntityId{}) store.wake(store[joint.b.entity]);
}

} // namespace

struct Joint::Living {
    std::shared_ptr<WorldState> world;
    JointRecord& record;

    template <class Value>
    void set(Value JointDef::* field, const Value& value) const {
        if (record.def.*field == value) {
            return;
        } // so that a game may set it in every update, and it still sleeps
        JointDef changed = record.def;
        changed.*field = value;
        check_joint(changed);
        if (changed.motor.has_value() != record.def.motor.has_value() ||
            changed.limits.has_value() != record.def.limits.has_value()) {
            record.memory.forces = {};
        }
        record.def = changed;
        wake_ends(world->store, record);
    }
};

Joint::Living Joint::living(const char* call) const {
    std::shared_ptr<WorldState> world = world_.lock();
    JointRecord* const record = world ? joint_numbered(*world, number_) : nullptr;
    if (record == nullptr) {
        refuse(call,
               number_ == 0 ? "a null handle, such as World::find_joint gives for an unknown name"
                            : "a joint that has broken or been destroyed",
               "a living joint");
    }
    return {std::move(world), *record};
}

Joint::operator bool() const {
    const std::shared_ptr<WorldState> world = world_.lock();
    return world && joint_numbered(*world, number_) != nullptr;
}

bool Joint::operator==(const Joint& other) const {
    return number_ == other.number_ && (number_ == 0 || world_.lock() == other.world_.lock());
}

Entity Joint::a() const {
    return {world_, living("Joint::a").record.a.entity};
}
Entity Joint::b() const {
    return {world_, living("Joint::b").record.b.entity};
}

JointDef Joint::def() const {
    const Living self = living("Joint::def");
    return describe_joint(self.world->store, self.record);
}

double Joint::position() const {
    const Living self = living("Joint::position");
    const double position = position_of(self.world->store, self.record);
    return self.record.turns() ? degrees(position) : position;
}

double Joint::force() const {
    const Living self = living("Joint::force");
    return force_of(self.record, self.record.memory);
}

double Joint::torque() const {
    const Living self = living("Joint::torque");
    return torque_of(self.record, self.record.memory);
}

Joint World::find_joint(const std::string& name) const {
    WorldState& state = state_of(*this);
    const auto entry = state.joint_names.find(name);
    const bool is_found = entry != state.joint_names.end() && joint_numbered(state, entry->second) != nullptr;
    return is_found ? Joint(state_, entry->second) : Joint();
}

std::vector<Joint> World::joints() const {
    const Store& store = state_of(*this).store;
    std::vector<Joint> all;
    for (const auto& [number, joint] : store.joints()) {
        if (is_whole(store, joint)) all.push_back({state_, number});
    }
    return all;
}

const std::vector<BrokenJoint>& World::broken_joints() const {
    return state_of(*this).broken_joints;
}

// These change the world through its pointer, so the linter takes them for const.
// NOLINTBEGIN(readability-make-member-function-const)

void Joint::set_motor(const std::optional<Motor>& motor) {
    living("Joint::set_motor").set(&JointDef::motor, motor);
}
void Joint::set_limits(const std::optional<Range>& limits) {
    living("Joint::set_limits").set(&JointDef::limits, limits);
}
void Joint::set_length(Metres length) {
    living("Joint::set_length").set(&JointDef::length, std::optional(length));
}

void Joint::destroy() {
    const Living self = living("Joint::destroy");
    wake_ends(self.world->store, self.record);
    self.world->store.joints().erase(number_);
}

Joint World::join(const Entity& a, const Entity& b, const JointDef& def) {
    state_of(*this).store.require(b.id(), "World::join, as b");
    return add_joint(a.id(), b.id(), def);
}

Joint World::join(const Entity& a, const JointDef& def) {
    return add_joint(a.id(), {}, def);
}

Joint World::add_joint(EntityId a, EntityId b, const JointDef& def) {
    WorldState& state = state_of(*this);
    state.store.require(a, "World::join, as a");
    if (state.store.joints().size() >= limits::joints) {
        refuse("joints", "one too many", fmt::format("at most {}", limits::joints));
    }
    if (find_joint(def.name)) {
        refuse("name", "a duplicate of " + in_quotes(def.name), "a name that no other joint has");
    }
    const JointRecord joint = fit_joint(state.store, a, b, def);
    wake_ends(state.store, joint);
    state.store.joints().emplace(++state.joints_made, joint);
    if (!def.name.empty()) state.joint_names[def.name] = state.joints_made;
    return {state_, state.joints_made};
}

// NOLINTEND(readability-make-member-function-const)

} // namespace antipode
