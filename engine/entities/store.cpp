// Entities' lives: making, redefining and destroying them. placement.cpp moves them.
#include "entities/store.hpp"

#include "assets/prepared_mesh.hpp"
#include "core/checks.hpp"
#include "entities/validation.hpp"

#include <antipode/limits.hpp>

#include <fmt/format.h>
#include <glm/geometric.hpp>

#include <algorithm>
#include <atomic>
#include <tuple>
#include <utility>

namespace antipode {
namespace {

std::uint64_t new_generation() {
    static std::atomic<std::uint64_t> last = 0;
    return ++last;
}

const void* texture_key(const Image& image) {
    return image.rgba().data();
}

/// Keeps a list in the order of creation.
void set_listed(std::vector<EntityId>& list, EntityId id, bool listed) {
    const auto at = std::ranges::lower_bound(list, id.generation, {}, &EntityId::generation);
    const bool present = at != list.end() && *at == id;
    if (listed && !present) list.insert(at, id);
    if (!listed && present) list.erase(at);
}

Body body_of(const EntityDef& def) {
    const bool moves = def.velocity != Vec3(0) || def.angular_velocity != Vec3(0);
    return def.body.value_or(moves ? Body::kinematic : Body::fixed);
}

/// All that others can feel of it.
auto physical_part(const EntityDef& def) {
    return std::tuple(def.shape, def.pitch, def.roll, body_of(def), def.solid, def.trigger, def.layer,
                      def.collides_with);
}

} // namespace

std::span<const Image> textures_of(const EntityDef& def) {
    const PreparedMesh* const mesh = def.shape ? prepared_mesh(*def.shape).get() : nullptr;
    if (mesh != nullptr && !mesh->textures.empty()) return mesh->textures;
    return def.texture ? std::span(&*def.texture, 1) : std::span<const Image>();
}

bool Record::has(Role role) const {
    switch (role) {
    case Role::coasting: return body != Body::fixed && !collides();
    case Role::dynamic: return body == Body::dynamic && collides();
    case Role::character: return body == Body::character && collides();
    case Role::projectile: return body == Body::projectile && collides();
    case Role::trigger: return def.trigger;
    }
    return false;
}

bool Store::is_still() const {
    return std::ranges::all_of(roles_, &std::vector<EntityId>::empty);
}

void Store::enlist(const Record& record, bool lives) {
    for (std::size_t role = 0; role < roles_.size(); ++role) {
        set_listed(roles_[role], record.id, lives && record.has(static_cast<Role>(role)));
    }
    set_listed(voiced_, record.id, lives && record.def.voice.has_value());
}

std::size_t Store::number_of(EntityId id) const {
    return static_cast<std::size_t>(
        std::ranges::lower_bound(order_, id.generation, {}, &EntityId::generation) - order_.begin());
}

EntityId Store::find(const std::string& name) const {
    const auto entry = names_.find(name);
    return entry == names_.end() ? EntityId{} : entry->second;
}

const Record& Store::operator[](EntityId id) const {
    if (!contains(id)) refuse("entity", "one that is destroyed, null or in another world", "a living entity");
    return slots_[id.index];
}

Record& Store::operator[](EntityId id) {
    return slots_[std::as_const(*this)[id].id.index];
}

bool Store::descends_from(const Record& record, EntityId ancestor) const {
    const Record* above = &record;
    while (above->id != ancestor && above->attachment() != nullptr) {
        above = &(*this)[above->attachment()->parent];
    }
    return above->id == ancestor;
}

bool Store::is_scenery(const Record& record) const {
    const Record* above = &record;
    while (above->body == Body::fixed && above->attachment() != nullptr) {
        above = &(*this)[above->attachment()->parent];
    }
    return above->body == Body::fixed && record.blocks();
}

void Store::check(const EntityDef& def, EntityId self) const {
    check_def(def);
    if (const EntityId namesake = find(def.name); namesake != EntityId{} && namesake != self) {
        refuse("name", "a duplicate of " + in_quotes(def.name), "a name that no other entity has");
    }
    const auto unknown = std::ranges::count_if(
        textures_of(def), [&](const Image& image) { return !texture_users_.contains(texture_key(image)); });
    if (texture_users_.size() + static_cast<std::size_t>(unknown) > limits::textures) {
        refuse("texture", "one image too many", fmt::format("at most {} in a world", limits::textures));
    }
}

void Store::register_assets(const Record& record) {
    if (!record.def.name.empty()) names_[record.def.name] = record.id;
    for (const Image& image : textures_of(record.def)) ++texture_users_[texture_key(image)];
}

void Store::release_assets(const Record& record) {
    names_.erase(record.def.name);
    for (const Image& image : textures_of(record.def)) {
        if (--texture_users_[texture_key(image)] == 0) texture_users_.erase(texture_key(image));
    }
}

void Store::note_change(Record& record) {
    record.changed = ++clock_;
    if (is_scenery(record)) scenery_changed_ = clock_;
}

void Store::derive(Record& record) {
    const EntityDef& def = record.def;
    const Body body = body_of(def);
    const bool starts_or_stops = (std::exchange(record.body, body) == Body::fixed) != (body == Body::fixed);
    if (starts_or_stops && !record.children.empty()) scenery_changed_ = ++clock_;
    enlist(record, true);
    record.middle = def.shape ? def.shape->middle() : 0;
    record.extent = def.shape ? extent_of(*def.shape, rotation_of(record.tilt())) : Extent{};
    if (def.shape && (body == Body::dynamic || horizontal(def.angular_velocity) != Vec2(0))) {
        const Extent upright = extent_of(*def.shape, Mat3(1));
        const Metres bound = def.shape->type() == ShapeType::ball
                                 ? upright.radius
                                 : std::hypot(upright.radius, upright.half_height);
        record.extent = {bound, bound};
    }
}

EntityId Store::create(const EntityDef& def) {
    if (order_.size() >= limits::entities) {
        refuse("entities", "one too many", fmt::format("at most {}", limits::entities));
    }
    check(def, {});
    resolve(def.at);
    if (const auto* offset = std::get_if<Offset>(&def.at)) check_attachment({}, offset->parent);

    if (free_slots_.empty()) {
        free_slots_.push_back(static_cast<std::uint32_t>(slots_.size()));
        slots_.emplace_back();
        covers_.emplace_back();
    }
    Record& record = slots_[free_slots_.back()];
    record.id = {free_slots_.back(), new_generation()};
    free_slots_.pop_back();
    record.def = def;
    record.def.at = {};
    order_.push_back(record.id);
    register_assets(record);
    derive(record);
    relocate(record.id, def.at);
    return record.id;
}

void Store::redefine(EntityId id, const EntityDef& def) {
    Record& record = (*this)[id];
    check(def, id);
    const bool is_felt = physical_part(def) != physical_part(record.def);
    if (is_felt) note_change(record);
    if (def.pitch != record.def.pitch || def.roll != record.def.roll) {
        record.previous_tilt = {0, def.pitch, def.roll};
    }
    const Location at = record.def.at;
    release_assets(record);
    record.def = def;
    record.def.at = at;
    record.contacts.asleep_since = 0;
    register_assets(record);
    derive(record);
    if (is_felt) note_change(record);
    if (is_felt) record.berth.radius = -1; // so that it finds its neighbours anew
    fit_berth(record);
}

void Store::set_velocity(Record& record, const Vec3& velocity) {
    require_in("velocity", velocity, limits::rate);
    if (!record.def.body) {
        EntityDef def = record.def; // it may turn from fixed to kinematic, or back
        def.velocity = velocity;
        redefine(record.id, def);
        return;
    }
    record.def.velocity = velocity;
    record.contacts.asleep_since = 0;
    fit_berth(record);
}

void Store::destroy(EntityId id) {
    Record& root = (*this)[id];
    std::vector<EntityId> doomed{id};
    for (std::size_t i = 0; i < doomed.size(); ++i) {
        Record& record = (*this)[doomed[i]];
        note_change(record);
        doomed.insert(doomed.end(), record.children.begin(), record.children.end());
    }
    detach(root);
    for (const EntityId gone : doomed) {
        Record& record = (*this)[gone];
        release_assets(record);
        index_.remove(gone.index);
        set_listed(order_, gone, false);
        enlist(record, false);
        free_slots_.push_back(gone.index);
        record = {};
    }
}

} // namespace antipode
