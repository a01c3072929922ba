// A handle, and an entity's properties.
#include <antipode/world/entity.hpp>

#include "core/checks.hpp"
#include "world/state.hpp"
#include "world/viewpoint.hpp"

#include <algorithm>

namespace antipode {
namespace {

bool is_same(const Location& a, const Location& b) {
    const auto parts_match = [&]<class Kind>(const Kind& first) {
        const Kind& second = std::get<Kind>(b);
        if constexpr (std::same_as<Kind, Offset>) {
            return first.parent == second.parent && first.local == second.local && first.turn == second.turn;
        } else if constexpr (std::same_as<Kind, Place>) {
            return first.frame.matrix() == second.frame.matrix() && first.height == second.height &&
                   first.flipped == second.flipped;
        } else {
            return false; // a definition that is read back has neither of the other two
        }
    };
    return a.index() == b.index() && std::visit(parts_match, a);
}

void check_players_body(const LivingEntity& self, const std::optional<Body>& body) {
    if (self.world->player == self.record.id && body != Body::character) {
        refuse("body", "another kind for the player", "character");
    }
}

} // namespace

LivingEntity Entity::living(const char* call) const {
    std::shared_ptr<WorldState> state = world_.lock();
    if (!state) {
        refuse(call, id_ == EntityId{} ? null_handle : "an entity whose world is gone", "a living entity");
    }
    Store& store = state->store;
    store.require(id_, call);
    return {std::move(state), store, store[id_], call};
}

std::vector<Entity> Entity::handles(const std::vector<EntityId>& ids) const {
    const std::shared_ptr<WorldState> state = world_.lock();
    std::vector<Entity> entities;
    for (const EntityId id : ids) {
        if (state->store.contains(id)) entities.push_back({world_, id});
    }
    return entities;
}

Entity::operator bool() const {
    const std::shared_ptr<WorldState> state = world_.lock();
    return state && state->store.contains(id_);
}

bool Entity::operator==(const Entity& other) const {
    const bool share_a_world = !world_.owner_before(other.world_) && !other.world_.owner_before(world_);
    return id_ == other.id_ && (share_a_world || id_ == EntityId{});
}

const EntityDef& Entity::usual_def() {
    return usual<EntityDef>();
}

bool Entity::read(const void* field, void* value) const {
    return Store::read_property(living("Entity::get").record, field, value);
}

EntityDef Entity::def() const {
    return Store::describe(living("Entity::def").record);
}
std::string Entity::name() const {
    return living("Entity::name").record.name();
}
Body Entity::body() const {
    return living("Entity::body").record.body;
}
bool Entity::has_tag(const std::string& tag) const {
    return std::ranges::count(living("Entity::has_tag").record.get<Identity>().tags, tag) > 0;
}
std::string Entity::data() const {
    return living("Entity::data").record.get<Notes>().data.text();
}

DataValue Entity::value(const std::string& key) const {
    const LivingEntity self = living("Entity::value");
    const std::string owner = self.record.name().empty() ? "data" : in_quotes(self.record.name()) + ": data";
    return self.record.get<Notes>().data.value(key, owner);
}

Seconds Entity::time_left(const std::string& name) const {
    const LivingEntity self = living("Entity::time_left");
    return self.record.get<Timers>().left(name, self.world->stepped);
}

// These change the world through its pointer, so the linter takes them for const.
// NOLINTBEGIN(readability-make-member-function-const)

void Entity::write(const void* field, const void* value) {
    const LivingEntity self = living("Entity::set");
    if (field == &usual_def().body) check_players_body(self, *static_cast<const std::optional<Body>*>(value));
    if (self.store.write_property(self.record, field, value) || field != &usual_def().at) return;
    const auto& location = *static_cast<const Location*>(value);
    self.store.check_location(id_, location, self.call);
    self.store.relocate(self.record, location);
}

void Entity::redefine(const EntityDef& def) {
    const LivingEntity self = living("Entity::redefine");
    check_players_body(self, def.body);
    self.store.redefine(self.record, def);
}

EntityDef Entity::begin_edit() const {
    return Store::describe(living("Entity::edit").record);
}

void Entity::finish_edit(const EntityDef& before, EntityDef& changed) {
    const LivingEntity self = living("Entity::edit");
    const bool moves = !is_same(changed.at, before.at);
    if (moves) self.store.check_location(id_, changed.at, self.call);
    // The game's function may have changed the entity by other calls too.
    for_each_property<EntityDef>([&](const auto& row) {
        auto& value = changed.*row.member;
        if (value == before.*row.member) {
            value = self.record.get<typename std::decay_t<decltype(row)>::Part>().*row.stored;
        }
    });
    if (!moves) {
        redefine(changed);
        return;
    }
    // A bone is left with its parent, and a new one is that of the new parent.
    const auto* offset = std::get_if<Offset>(&changed.at);
    const bool stays = offset != nullptr && offset->parent == self.record.get<Family>().attachment.parent;
    const std::string bone = stays || changed.bone != before.bone ? changed.bone : "";
    self.store.check_bone_at(changed.at, bone);
    changed.bone = self.record.get<Stance>().bone;
    redefine(changed);
    self.store.relocate(self.record, changed.at);
    if (bone != self.record.get<Stance>().bone) set(&EntityDef::bone, bone);
}

void Entity::add_tag(const std::string& tag) {
    std::vector<std::string> tags = living("Entity::add_tag").record.get<Identity>().tags;
    if (std::ranges::count(tags, tag) == 0) tags.push_back(tag);
    set(&EntityDef::tags, tags);
}

void Entity::remove_tag(const std::string& tag) {
    std::vector<std::string> tags = living("Entity::remove_tag").record.get<Identity>().tags;
    std::erase(tags, tag);
    set(&EntityDef::tags, tags);
}

void Entity::destroy() {
    const LivingEntity self = living("Entity::destroy");
    const EntityId player = self.world->player;
    if (self.store.contains(player) && self.store.descends_from(self.store[player], id_) &&
        (player == id_ || !self.store[player].is_seated())) {
        hold_view({World::Sharing(), self.world});
    }
    self.store.destroy(id_);
}

void Entity::set_data(const std::string& json) {
    living("Entity::set_data");
    set(&EntityDef::data, json);
}

void Entity::set_value(const std::string& key, const DataValue& value) {
    const LivingEntity self = living("Entity::set_value");
    self.store.part<Notes>(self.record).data.set_value(key, value);
}

void Entity::start_timer(const std::string& name, Seconds wait, Seconds then_every) {
    const LivingEntity self = living("Entity::start_timer");
    self.store.part<Timers>(self.record).start(name, self.world->stepped, wait, then_every);
}

void Entity::stop_timer(const std::string& name) {
    const LivingEntity self = living("Entity::stop_timer");
    if (self.record.has<Timers>()) self.record.own<Timers>().by_name.erase(name);
}

bool Entity::timer_rang(const std::string& name) {
    const LivingEntity self = living("Entity::timer_rang");
    return self.record.has<Timers>() && self.record.own<Timers>().take(name, self.world->stepped);
}

// NOLINTEND(readability-make-member-function-const)

} // namespace antipode
