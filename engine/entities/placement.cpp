// Where entities are: how the Store moves them, carries their children and keeps the spatial index.
#include "entities/store.hpp"

#include "core/checks.hpp"
#include "entities/validation.hpp"
#include "surfaces/domain.hpp"

#include <antipode/limits.hpp>

#include <fmt/format.h>
#include <glm/geometric.hpp>

#include <algorithm>
#include <cmath>
#include <utility>

namespace antipode {
namespace {

/// On a side-on surface, everything but a child lives on the line y = 0.
Place held_in_view(const Surface& surface, const Place& place) {
    if (!surface.definition().side_on) return place;
    return Place{Frame::exp(Curvature::flat, {0, -place.frame.position().y})} * place;
}

} // namespace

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

// NOLINTBEGIN(misc-no-recursion): limits::nesting bounds the depth

std::size_t Store::generations_below(EntityId id) const {
    std::size_t deepest = 0;
    for (const EntityId child : (*this)[id].children) {
        deepest = std::max(deepest, 1 + generations_below(child));
    }
    return deepest;
}

void Store::settle(Record& record, const Place& place, const Place& previous) {
    const Domain& domain = domain_of(surface_);
    record.previous = previous;
    record.place = place;
    if (domain.sine_outside(place.frame.position()) > 0) {
        const Isometry home = domain.homing(place.frame.position());
        record.place = home * record.place;
        record.previous = home * record.previous;
    }
    note_change(record);
    fit_berth(record);
    for (const EntityId child : record.children) follow_parent((*this)[child]);
}

void Store::follow_parent(Record& child) {
    const Offset& offset = *child.attachment();
    const Record& parent = (*this)[offset.parent];
    const auto on = [&](const Place& origin) {
        Place place = surface_.go(origin, offset.local).turned(offset.turn);
        if (child.def.grounded) place.height = ground_height(terrain_, place) + place.up() * offset.local.y;
        return place;
    };
    const Place place = on(parent.place);
    if (parent.moved) mark_moved(child);
    child.contacts.asleep_since = 0;
    settle(child, place, parent.moved ? surface_.nearest_copy(place, on(parent.previous)) : place);
}

// NOLINTEND(misc-no-recursion)

void Store::fit_berth(Record& record) {
    // It must hold whatever the entity may touch in its next step, and may have touched in its last.
    constexpr Seconds foresight = 1.0 / 25;
    const bool is_fixed = record.body == Body::fixed;
    const Metres stride =
        is_fixed ? 0 : std::min(glm::length(horizontal(record.def.velocity)) * foresight, surface_.lap() / 4);
    const Metres needed = record.extent.radius + stride + (is_fixed ? 0 : 0.1);
    Berth& berth = record.berth;
    const Vec3& point = record.place.frame.position();
    covers_[record.id.index] = {point, record.extent.radius + record.last_sweep(surface_.geometry())};
    if (berth.is_indexed &&
        glm::distance(point, berth.centre) * surface_.geometry().scale + needed <= berth.radius) {
        return;
    }

    // The room varies, so that those that set out together do not all outgrow it in the same step.
    const double share = 0.5 + std::fmod(record.id.index * std::numbers::phi, 1.0);
    const Metres room = is_fixed && !berth.is_indexed ? 0 : share * (0.6 + std::min(8 * stride, 2.0));
    // It lies ahead of what travels, on surfaces large enough for that to be nearly flat.
    const Geometry& geometry = surface_.geometry();
    const bool leads = stride > 0 && room < surface_.lap() / 100;
    const Vec3 lead =
        leads ? 0.8 * room * glm::normalize(with_height(horizontal(record.def.velocity), 0)) : Vec3(0);
    const Vec3 ahead = geometry.exp(record.place, lead).frame.position();
    const Vec3& centre = leads && domain_of(surface_).sine_outside(ahead) <= 0 ? ahead : point;
    berth = {centre, needed + room, true};
    index_.put(record.id.index, berth.centre, berth.radius);
    if (arrivals_.size() > 2 * slots_.size()) { // a world that is edited but never stepped
        std::ranges::sort(arrivals_);
        arrivals_.erase(std::ranges::unique(arrivals_).begin(), arrivals_.end());
        std::erase_if(arrivals_, [&](EntityId id) { return !contains(id); });
    }
    arrivals_.push_back(record.id);
}

std::vector<EntityId> Store::take_arrivals() {
    return std::exchange(arrivals_, {});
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
    const Offset* offset = record.attachment();
    if (offset == nullptr) return;
    std::erase((*this)[offset->parent].children, record.id);
    record.def.at = {};
}

void Store::relocate(EntityId id, const Location& location) {
    Record& record = (*this)[id];
    Place place = resolve(location);
    if (record.def.grounded && !std::holds_alternative<Place>(location)) {
        place.height += ground_height(terrain_, place);
    }
    const auto* offset = std::get_if<Offset>(&location);
    if (offset != nullptr) check_attachment(id, offset->parent);
    const Offset* old = record.attachment();
    if (old == nullptr || offset == nullptr || old->parent != offset->parent) {
        // It, and what it carries, may cease to be scenery.
        const bool is_new = !record.berth.is_indexed;
        if (!is_new && (is_scenery(record) || (record.body == Body::fixed && !record.children.empty()))) {
            scenery_changed_ = ++clock_;
        }
        detach(record);
        if (offset != nullptr) (*this)[offset->parent].children.push_back(id);
    }
    record.contacts.on_ground = false;
    record.contacts.asleep_since = 0;
    if (offset != nullptr) {
        record.def.at = *offset;
        follow_parent(record);
    } else {
        settle(record, held_in_view(surface_, place), held_in_view(surface_, place));
    }
}

void Store::mark_moved(Record& record) {
    if (std::exchange(record.moved, true)) return;
    record.previous = record.place;
    record.previous_tilt = record.tilt();
    moved_.push_back(record.id.index);
}

void Store::begin_step() {
    constexpr std::size_t ahead = 16;
    for (std::size_t i = 0; i < moved_.size(); ++i) {
        if (i + ahead < moved_.size()) __builtin_prefetch(&slots_[moved_[i + ahead]].moved);
        slots_[moved_[i]].moved = false;
    }
    moved_.clear();
}

void Store::travel(Record& record, Vec3 step) {
    // It stops at the greatest height that a file may hold.
    const Metres height = record.place.up() * record.place.height;
    if (!limits::coordinate.contains(height + step.y)) {
        step.y = std::copysign(limits::coordinate.max, step.y) - height;
    }
    detach(record);
    mark_moved(record);
    const Geometry& geometry = surface_.geometry();
    const Metres run = glm::length(horizontal(step));
    if (run > surface_.lap() / 4) { // too far to draw as motion
        const double longest = geometry.curvature == Curvature::hyperbolic
                                   ? 0.99 * limits::hyperbolic_move * geometry.scale
                                   : run;
        const Place arrival =
            held_in_view(surface_, surface_.go(record.place, step * std::min(1.0, longest / run)));
        settle(record, arrival, arrival);
        return;
    }
    const Place to = held_in_view(surface_, geometry.exp(record.place, step));
    settle(record, {to.frame.normalised(), to.height, to.flipped}, record.previous);
}

void Store::turn(Record& record, Degrees clockwise, bool smoothly) {
    if (auto* offset = std::get_if<Offset>(&record.def.at)) {
        offset->turn = std::remainder(offset->turn + clockwise, 360.0);
    }
    if (smoothly) mark_moved(record);
    const Place turned = record.place.turned(clockwise);
    const Place& past = record.moved ? record.previous : record.place;
    settle(record, {turned.frame.normalised(), turned.height, turned.flipped},
           smoothly ? past : past.turned(clockwise));
}

void Store::tumble(Record& record, const Attitude& attitude) {
    mark_moved(record);
    record.def.pitch = attitude.pitch;
    record.def.roll = attitude.roll;
    turn(record, attitude.yaw, true);
}

void Store::change_terrain(const std::optional<Terrain>& terrain) {
    if (terrain == terrain_) return;
    const std::optional<Terrain> old = std::exchange(terrain_, terrain);
    scenery_changed_ = ++clock_;
    for (const EntityId id : order_) {
        const Record& record = (*this)[id];
        if (record.attachment() != nullptr) continue;
        Place place = record.place;
        if (record.def.grounded) place.height += ground_height(terrain_, place) - ground_height(old, place);
        relocate(id, place);
    }
}

void Store::change_surface(const Surface& surface, const std::optional<Terrain>& terrain) {
    for (const EntityId id : order_) {
        if (const Offset* offset = (*this)[id].attachment()) check_offset(surface.geometry(), *offset);
    }
    begin_step();
    const Surface old = std::exchange(surface_, surface);
    const std::optional<Terrain> old_terrain = std::exchange(terrain_, terrain);
    index_ = SpatialIndex(surface);
    scenery_changed_ = ++clock_;
    for (const EntityId id : order_) (*this)[id].berth = {};
    for (const EntityId id : order_) {
        Record& record = (*this)[id];
        if (record.attachment() != nullptr) continue;
        Place place = record.place;
        if (record.def.grounded) place.height -= ground_height(old_terrain, place);
        place = corresponding_place(old, surface, place);
        if (record.def.grounded) place.height += ground_height(terrain_, place);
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
