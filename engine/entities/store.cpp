// Entities' lives: making them, finding them and destroying them.
#include "entities/store.hpp"

#include "assets/prepared_mesh.hpp"
#include "core/checks.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <utility>

namespace antipode {

std::span<const Image> textures_of(const std::optional<Shape>& shape, const std::optional<Image>& texture) {
    const PreparedMesh* const mesh = shape ? prepared_mesh(*shape).get() : nullptr;
    if (mesh != nullptr && !mesh->textures.empty()) return mesh->textures;
    return texture ? std::span(&*texture, 1) : std::span<const Image>();
}

bool Store::is_still() const {
    return std::ranges::all_of(roles_, [](const Roster& roster) { return roster.ids().empty(); });
}

std::size_t Store::number_of(EntityId id) const {
    return static_cast<std::size_t>(
        std::ranges::lower_bound(order(), id.generation, {}, &EntityId::generation) - order().begin());
}

EntityId Store::find(const std::string& name) const {
    const auto entry = names_.find(name);
    return entry == names_.end() ? EntityId{} : entry->second;
}

std::span<const EntityId> Store::tagged(const std::string& tag) const {
    const auto entry = tags_.find(tag);
    return entry == tags_.end() ? std::span<const EntityId>() : entry->second.roster.ids();
}

void Store::refuse_missing(EntityId id, std::string_view asker) const {
    if (id == EntityId{}) refuse(asker, null_handle, "a living entity");
    const auto named = std::ranges::find(departed_, id, &decltype(departed_)::value_type::first);
    refuse(asker,
           named != departed_.end() ? in_quotes(named->second) + ", which has been destroyed"
                                    : "an entity that has been destroyed, or is in another world",
           "a living entity");
}

void Store::enlist(Record& record, std::uint8_t roles) {
    const bool was_trigger = record.has(Role::trigger);
    const unsigned changed = unsigned{std::exchange(record.roles, roles)} ^ roles;
    for (std::size_t role = 0; role < roles_.size(); ++role) {
        if ((changed >> role & 1U) != 0) roles_[role].set(record.id, record.has(static_cast<Role>(role)));
    }
    if (!record.has(Role::dynamic) && record.contacts().is_heeded) {
        record.own<ContactState>().is_heeded = false;
        heeded_.set(record.id, false);
    }
    const bool keeps_touching =
        roles != 0 && record.has(Role::trigger) == was_trigger && (was_trigger || record.collides());
    if (!keeps_touching && record.has<ContactState>()) let_go(record, was_trigger);
}

void Store::let_go(Record& record, bool was_trigger) {
    const std::vector<EntityId> touched = std::exchange(record.own<ContactState>().touching, {});
    if (was_trigger) return;
    for (const EntityId other : touched) {
        // One that lists it will report the end in its own next step.
        if (!lists_touch(other, record.id)) partings_.emplace_back(record.id, other);
    }
}

void Store::list(const Record& record, const Identity& identity, bool is_listed) {
    if (is_listed && !identity.name.empty()) names_[identity.name] = record.id;
    if (!is_listed) names_.erase(identity.name);
    for (const std::string& tag : identity.tags) {
        Tagged& tagged = tags_[tag];
        tagged.roster.set(record.id, is_listed);
        tagged.uses = is_listed ? tagged.uses + 1 : tagged.uses - 1;
        if (tagged.uses == 0) tags_.erase(tag);
    }
}

void Store::list(const Record& /*record*/, const Look& look, bool is_listed) {
    count_users(textures_of(look.shape, look.texture), is_listed);
}

void Store::list(const Record& /*record*/, const Wheeled& wheeled, bool is_listed) {
    count_users(textures_of_wheels(wheeled.vehicle), is_listed);
}

void Store::count_users(std::span<const Image> images, bool is_listed) {
    for (const Image& image : images) {
        std::size_t& users = texture_users_[image.rgba().data()];
        users = is_listed ? users + 1 : users - 1;
        if (users == 0) texture_users_.erase(image.rgba().data());
    }
}

void Store::list(const Record& record, const Voiced& voiced, bool is_listed) {
    if (voiced.voice) voiced_.set(record.id, is_listed);
}

void Store::list(const Record& record, const Effects& effects, bool is_listed) {
    if (effects.radiates()) radiant_.set(record.id, is_listed);
}

void Store::list(const Record& record, const Guide& /*guide*/, bool /*is_listed*/) {
    changes_.note(record.id.index, size());
}

void Store::list(const Record& record, const Scripted& scripted, bool is_listed) {
    if (scripted.scripts.empty()) return;
    scripted_.set(record.id, is_listed);
    script_changes_.note(record.id.index, size());
}

EntityId Store::create(const EntityDef& def, std::string_view asker) {
    if (size() >= limits::entities) {
        refuse("entities", "one too many", fmt::format("at most {}", limits::entities));
    }
    const bool is_twin = !def.name.empty() && def.name == def.copied_name && names_.contains(def.name);
    std::optional<EntityDef> nameless;
    if (is_twin) nameless.emplace(def).name.clear();
    check_new(is_twin ? *nameless : def);
    check_location({}, def.at, asker);
    check_bone_at(def.at, def.bone);

    Record& record = records_.add();
    covers_.resize(records_.slots());
    order_.set(record.id, true);
    define_new(record, is_twin ? *nameless : def);
    relocate(record, def.at);
    return record.id;
}

void Store::destroy(EntityId id) {
    std::vector<EntityId> doomed{id};
    for (std::size_t i = 0; i < doomed.size(); ++i) {
        Record& record = (*this)[doomed[i]];
        note_change(record);
        for (const EntityId child : children_of(record)) {
            // A rider goes to where its seat would be upright, since that of an overturned car is
            // underground.
            Record& held = (*this)[child];
            held.is_seated() ? relocate(held, resolve(*held.attachment())) : doomed.push_back(child);
        }
    }
    unlink((*this)[id]);
    for (const EntityId gone : doomed) {
        Record& record = (*this)[gone];
        constexpr std::size_t most_departed = 10'000;
        if (!record.name().empty()) departed_.emplace_back(gone, record.name());
        if (departed_.size() > most_departed) departed_.pop_front();
        list(record, record.get<Identity>(), false);
        list(record, record.look(), false);
        list(record, record.get<Voiced>(), false);
        list(record, record.get<Effects>(), false);
        list(record, record.get<Wheeled>(), false);
        list(record, record.get<Scripted>(), false);
        enlist(record, 0);
        if (record.get<Playback>().is_listed) playing_.set(gone, false);
        order_.set(gone, false);
        index_.remove(gone.index);
        records_.remove(record);
    }
}

} // namespace antipode
