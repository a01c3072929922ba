// An entity's words for vehicles, and for riding in them.
#include <antipode/world/entity.hpp>

#include "core/checks.hpp"
#include "entities/vehicle.hpp"
#include "physics/alighting.hpp"
#include "world/state.hpp"

namespace antipode {
namespace {

std::string called(const Record& record) {
    return record.name().empty() ? "an entity" : in_quotes(record.name()) + ", an entity";
}

void require_vehicle(const Record& record, std::string_view asker) {
    if (!vehicle_def(record)) refuse(asker, called(record) + " that is no vehicle", "one with a \"vehicle\"");
}

void require_character(const LivingEntity& self) {
    if (self.record.body == Body::character) return;
    refuse(self.call, called(self.record) + " that is no character", "one whose body is \"character\"");
}

} // namespace

std::vector<WheelState> Entity::wheels() const {
    const LivingEntity self = living("Entity::wheels");
    require_vehicle(self.record, self.call);
    const std::vector<WheelDef> defs = wheels_of(self.record);
    std::vector<WheelMemory> memories = self.record.get<VehicleState>().wheels;
    memories.resize(defs.size());
    std::vector<WheelState> wheels;
    for (std::size_t i = 0; i < defs.size(); ++i) {
        const WheelMemory& memory = memories[i];
        wheels.push_back({defs[i].position + Vec3(0, memory.pose.lift, 0), memory.pose.steering,
                          memory.pose.spin, memory.forces.spring + memory.forces.stop});
    }
    return wheels;
}

Entity Entity::driver() const {
    const LivingEntity self = living("Entity::driver");
    require_vehicle(self.record, self.call);
    const Record* const driver = driver_of(self.store, self.record);
    return driver != nullptr ? Entity(world_, driver->id) : Entity();
}

Entity Entity::vehicle() const {
    const Record* const vehicle = vehicle_of(living("Entity::vehicle").store, id_);
    return vehicle != nullptr ? Entity(world_, vehicle->id) : Entity();
}

// These change the world through its pointer, so the linter takes them for const.
// NOLINTBEGIN(readability-make-member-function-const)

void Entity::drive(const VehicleControls& controls) {
    const LivingEntity self = living("Entity::drive");
    require_vehicle(self.record, self.call);
    set(&EntityDef::controls, controls);
}

void Entity::get_in(const Entity& vehicle) {
    const LivingEntity self = living("Entity::get_in");
    require_character(self);
    self.store.require(vehicle.id_, "Entity::get_in, as the vehicle");
    const Record& target = self.store[vehicle.id_];
    require_vehicle(target, self.call);
    if (const Record* const driver = driver_of(self.store, target); driver != nullptr && driver->id != id_) {
        refuse(self.call, called(target) + " whose seat is taken", "a vehicle with no driver");
    }
    const Offset seat{target.id, vehicle_def(target)->seat};
    self.store.check_location(id_, seat, self.call);

    self.world->navigator.halt(self.store, id_);
    self.store.set_velocity(self.record, Vec3(0));
    const Place before = self.record.place;
    self.store.relocate(self.record, seat);
    self.record.own<ContactState>().is_steered = false;
    set(&EntityDef::seated, true);
    if (self.world->player == id_) begin_chase(*self.world, before);
}

bool Entity::get_out() {
    const LivingEntity self = living("Entity::get_out");
    Entity left = vehicle();
    if (!left) refuse(self.call, called(self.record) + " that is in no vehicle", "one that has got in");
    const std::optional<Place> place =
        standing_room(self.store, {self.world->gravity, self.world->ground.has_value()}, self.record);
    if (!place) return false;
    const bool was_driving = left.driver() == *this;
    self.store.relocate(self.record, place->turned(self.world->player == id_ ? self.world->chase.turn : 0));
    if (was_driving) left.drive({.brake = 1});
    return true;
}

// NOLINTEND(readability-make-member-function-const)

} // namespace antipode
