#include "entities/store.hpp"

#include "core/checks.hpp"
#include "entities/user_data.hpp"
#include "surfaces/domain.hpp"

#include <antipode/limits.hpp>

#include <fmt/format.h>
#include <glm/geometric.hpp>

#include <algorithm>
#include <atomic>
#include <cmath>
#include <utility>

namespace antipode {
namespace {

std::uint64_t new_generation() {
    static std::atomic<std::uint64_t> last = 0;
    return ++last;
}

const void* texture_key(const EntityDef& def) {
    return def.texture ? def.texture->rgba().data() : nullptr;
}

void check_numbers(const EntityDef& def) {
    require_in("pitch", def.pitch, limits::coordinate);
    require_in("roll", def.roll, limits::coordinate);
    require_in("velocity", def.velocity, limits::rate);
    require_in("angular_velocity", def.angular_velocity, limits::rate);
    require_in("mass", def.mass, {1e-9, 1e30});
    require_in("friction", def.friction, {0, 100});
    require_in("restitution", def.restitution, {0, 1});
    require_in("gravity_scale", def.gravity_scale, {-1000, 1000});
}

void check_offset(const Geometry& geometry, const Offset& offset) {
    const bool hyperbolic = geometry.curvature == Curvature::hyperbolic;
    const Metres farthest =
        hyperbolic ? limits::hyperbolic_move * geometry.scale / 2 : limits::coordinate.max;
    require_in("offset", offset.local, {-farthest, farthest});
    require_in("turn", offset.turn, limits::coordinate);
}

void check_place(const Geometry& geometry, const Place& place) {
    require_in("height", place.height, limits::coordinate);
    const Frame sound = place.frame.normalised();
    bool usable = place.frame.curvature() == geometry.curvature;
    for (int column = 0; column < 3; ++column) {
        const Vec3& axis = sound.matrix()[column];
        usable = usable && glm::distance(axis, place.frame.matrix()[column]) <= 1e-6 * glm::length(axis);
    }
    if (!usable)
        refuse("frame", "one that is skewed, not finite or of another curvature", "a frame of this surface");
}

/// On a side-on surface, everything but a child lives on the line y = 0.
Place held_in_view(const Surface& surface, const Place& place) {
    if (!surface.definition().side_on) return place;
    return Place{Frame::exp(Curvature::flat, {0, -place.frame.position().y})} * place;
}

} // namespace

Body Record::body() const {
    const bool moves = def.velocity != Vec3(0) || def.angular_velocity != Vec3(0);
    return def.body.value_or(moves ? Body::kinematic : Body::fixed);
}

bool Store::contains(EntityId id) const {
    return id.generation != 0 && id.index < slots_.size() && slots_[id.index].id == id;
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
    while (above->id != ancestor && above->attachment() != nullptr)
        above = &(*this)[above->attachment()->parent];
    return above->id == ancestor;
}

void Store::check(const EntityDef& def, EntityId self) const {
    check_numbers(def);
    check_user_text(def.name, def.data);
    if (const EntityId namesake = find(def.name); namesake != EntityId{} && namesake != self) {
        refuse("name", "a duplicate of " + in_quotes(def.name), "a name that no other entity has");
    }
    if (def.texture && !texture_users_.contains(texture_key(def)) &&
        texture_users_.size() >= limits::textures) {
        refuse("texture", "one image too many", fmt::format("at most {} in a world", limits::textures));
    }
}

void Store::register_assets(const Record& record) {
    if (!record.def.name.empty()) names_[record.def.name] = record.id;
    if (record.def.texture) ++texture_users_[texture_key(record.def)];
}

void Store::release_assets(const Record& record) {
    names_.erase(record.def.name);
    if (record.def.texture && --texture_users_[texture_key(record.def)] == 0)
        texture_users_.erase(texture_key(record.def));
}

EntityId Store::create(const EntityDef& def) {
    if (order_.size() >= limits::entities)
        refuse("entities", "one too many", fmt::format("at most {}", limits::entities));
    check(def, {});
    resolve(def.at);
    if (const auto* offset = std::get_if<Offset>(&def.at)) check_attachment({}, offset->parent);

    if (free_slots_.empty()) {
        free_slots_.push_back(static_cast<std::uint32_t>(slots_.size()));
        slots_.emplace_back();
    }
    Record& record = slots_[free_slots_.back()];
    record.id = {free_slots_.back(), new_generation()};
    free_slots_.pop_back();
    record.def = def;
    record.def.at = {};
    record.previous_tilt = record.tilt();
    order_.push_back(record.id);
    register_assets(record);
    relocate(record.id, def.at);
    return record.id;
}

void Store::redefine(EntityId id, const EntityDef& def) {
    Record& record = (*this)[id];
    check(def, id);
    const Location at = record.def.at;
    release_assets(record);
    record.def = def;
    record.def.at = at;
    record.previous_tilt = record.tilt();
    register_assets(record);
}

void Store::destroy(EntityId id) {
    detach((*this)[id]);
    std::vector<EntityId> doomed{id};
    while (!doomed.empty()) {
        Record& record = (*this)[doomed.back()];
        doomed.pop_back();
        doomed.insert(doomed.end(), record.children.begin(), record.children.end());
        release_assets(record);
        free_slots_.push_back(record.id.index);
        record = {};
    }
    std::erase_if(order_, [&](EntityId listed) { return !contains(listed); });
}

Place Store::resolve(const Location& location) const {
    if (const auto* offset = std::get_if<Offset>(&location)) {
        check_offset(surface_.geometry(), *offset);
        return surface_.go((*this)[offset->parent].place, offset->local).turned(offset->turn);
    }
    if (const auto* place = std::get_if<Place>(&location)) {
        check_place(surface_.geometry(), *place);
        return surface_.wrap(*place);
    }
    const auto* lat_lon = std::get_if<LatLon>(&location);
    return lat_lon != nullptr ? surface_.place(*lat_lon) : surface_.place(std::get<XY>(location));
}

// NOLINTNEXTLINE(misc-no-recursion): limits::nesting bounds the depth
std::size_t Store::generations_below(EntityId id) const {
    std::size_t deepest = 0;
    for (const EntityId child : (*this)[id].children)
        deepest = std::max(deepest, 1 + generations_below(child));
    return deepest;
}

void Store::check_attachment(EntityId child, EntityId parent) const {
    std::size_t depth = contains(child) ? generations_below(child) : 0;
    for (EntityId above = parent; above != EntityId{}; ++depth) {
        if (above == child) {
            refuse("parent", in_quotes((*this)[parent].def.name) + ", which closes a cycle",
                   "one that does not descend from it");
        }
        const Offset* offset = (*this)[above].attachment();
        above = offset != nullptr ? offset->parent : EntityId{};
    }
    if (depth > limits::nesting) {
        refuse("parent", fmt::format("a chain of {} parents", depth),
               fmt::format("at most {}", limits::nesting));
    }
}

void Store::detach(Record& record) {
    if (const Offset* offset = record.attachment()) std::erase((*this)[offset->parent].children, record.id);
    record.def.at = {};
}

void Store::relocate(EntityId id, const Location& location) {
    Record& record = (*this)[id];
    const Place place = resolve(location);
    const auto* offset = std::get_if<Offset>(&location);
    if (offset != nullptr) check_attachment(id, offset->parent);
    detach(record);
    record.on_ground = false;
    if (offset != nullptr) {
        record.def.at = *offset;
        (*this)[offset->parent].children.push_back(id);
        follow_parent(record);
    } else {
        record.moved = false;
        settle(record, held_in_view(surface_, place), held_in_view(surface_, place));
    }
}

// NOLINTNEXTLINE(misc-no-recursion): limits::nesting bounds the depth
void Store::settle(Record& record, const Place& place, const Place& previous) {
    const Isometry home = domain_of(surface_).homing(place.frame.position());
    record.place = home * place;
    record.previous = home * previous;
    for (const EntityId child : record.children) follow_parent((*this)[child]);
}

// NOLINTNEXTLINE(misc-no-recursion): limits::nesting bounds the depth
void Store::follow_parent(Record& child) {
    const Offset& offset = *child.attachment();
    const Record& parent = (*this)[offset.parent];
    const Place place = surface_.go(parent.place, offset.local).turned(offset.turn);
    child.moved = parent.moved;
    settle(child, place,
           parent.moved
               ? surface_.nearest_copy(place, surface_.go(parent.previous, offset.local).turned(offset.turn))
               : place);
}

void Store::begin_step() {
    for (Record& record : slots_) {
        if (record.moved) record.previous = record.place;
        record.previous_tilt = record.tilt();
        record.moved = false;
    }
}

void Store::travel(Record& record, const Place& to) {
    detach(record);
    record.moved = true;
    const Place held = held_in_view(surface_, to);
    settle(record, {held.frame.normalised(), held.height, held.flipped}, record.previous);
}

void Store::turn(Record& record, Degrees clockwise, bool smoothly) {
    if (auto* offset = std::get_if<Offset>(&record.def.at))
        offset->turn = std::remainder(offset->turn + clockwise, 360.0);
    record.moved = record.moved || smoothly;
    settle(record, record.place.turned(clockwise), record.previous.turned(smoothly ? 0 : clockwise));
}

void Store::change_surface(const Surface& surface) {
    for (const Record& record : slots_) {
        if (const Offset* offset = record.attachment()) check_offset(surface.geometry(), *offset);
    }
    const Surface old = std::exchange(surface_, surface);
    for (const EntityId id : order_) {
        Record& record = (*this)[id];
        if (record.attachment() != nullptr) continue;
        const Place place = corresponding_place(old, surface, record.place);
        if (place.flipped != record.place.flipped) record.def.velocity.x *= -1; // it keeps its course
        relocate(id, place);
    }
}

Place corresponding_place(const Surface& from, const Surface& to, const Place& place) {
    const auto span = [](const Surface& surface) {
        return domain_of(surface).high_corner() - domain_of(surface).low_corner();
    };
    Place result = from.wrap(place);
    const Vec2 step = result.frame.log() * span(to) / span(from);
    const Frame frame = Frame::exp(to.geometry().curvature, step).turned(result.frame.twist());
    result.frame = result.frame.is_mirrored() ? frame.mirrored() : frame;
    if (domain_of(from).flips_height() && !domain_of(to).flips_height()) {
        // A roll, not a reflection, so that what read correctly on the lower face still does.
        result = {result.flipped ? result.frame.mirrored() : result.frame, std::abs(result.height), false};
    }
    return to.wrap(result);
}

} // namespace antipode
