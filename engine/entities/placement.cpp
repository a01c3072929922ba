// Where entities are: how the Store moves them, and keeps the spatial index.
#include "entities/store.hpp"

#include "entities/validation.hpp"
#include "surfaces/domain.hpp"

#include <glm/geometric.hpp>

#include <algorithm>
#include <cmath>
#include <utility>

namespace antipode {

Place Store::resolve(const Location& location, std::string_view asker) const {
    if (const auto* offset = std::get_if<Offset>(&location)) {
        check_offset(surface_.geometry(), *offset);
        if (!contains(offset->parent)) {
            refuse_missing(offset->parent, std::string(asker) + ", as its location");
        }
        return surface_.go(records_[offset->parent.index].place, offset->local).turned(offset->turn);
    }
    if (const auto* place = std::get_if<Place>(&location)) {
        check_place(surface_.geometry(), *place);
        return surface_.wrap(*place);
    }
    const auto* lat_lon = std::get_if<LatLon>(&location);
    return lat_lon != nullptr ? surface_.place(*lat_lon) : surface_.place(std::get<XY>(location));
}

Place Store::destination(bool is_grounded, const Location& location, std::string_view asker) const {
    Place place = resolve(location, asker);
    if (!is_grounded || std::holds_alternative<Place>(location)) return place;
    if (const auto* offset = std::get_if<Offset>(&location)) place.height = place.up() * offset->local.y;
    place.height += ground_height(terrain_, place);
    return place;
}

void Store::check_location(EntityId id, const Location& location, std::string_view asker) const {
    resolve(location, asker);
    if (const auto* offset = std::get_if<Offset>(&location)) check_attachment(id, offset->parent);
}

void Store::note_change(Record& record) {
    record.changed = ++clock_;
    revisions_.note(record.id.index);
    note_stir(record);
    if (record.body != Body::character) changes_.note(record.id.index, size());
}

// NOLINTNEXTLINE(misc-no-recursion): limits::nesting bounds the depth
void Store::settle(Record& record, const Place& place, const Place& previous) {
    const Domain& domain = domain_of(surface_);
    if (record.moved) record.own<Past>().place = previous;
    record.place = place;
    if (domain.sine_outside(place.frame.position()) > 0) {
        const Isometry home = domain.homing(place.frame.position());
        record.place = home * record.place;
        if (record.moved) record.own<Past>().place = home * record.past().place;
    }
    note_change(record);
    fit_berth(record);
    if (record.has_children()) carry_children(record);
}

/// The upright cylinder that holds whatever an entity may touch in its next step, and may have touched in its
/// last.
struct Store::Sweep {
    Metres radius;
    Metres level; ///< The height of its middle.
    Metres half_height;
    Metres stride;     ///< How much of its radius is for the entity's motion,
    Metres climb;      ///< and how much of its half height.
    Metres usual_room; ///< What a new berth gives beyond it.
};

Store::Sweep Store::sweep_of(const Record& record, Metres more) const {
    constexpr Seconds foresight = 1.0 / 25;
    const bool is_fixed = record.body == Body::fixed;
    const bool is_dynamic = record.body == Body::dynamic;
    const Vec3 velocity = is_fixed ? Vec3(0) : record.motion().velocity;
    const Metres stride = std::min(glm::length(horizontal(velocity)) * foresight, surface_.lap() / 4);
    const Extent extent = record.whole_extent();
    const Metres margin = is_fixed ? more : more + (is_dynamic ? 0.03 : 0.1);
    const Metres climb =
        std::max(std::abs(velocity.y) * foresight,
                 record.moved ? std::abs(record.place.height - record.past().place.height) : 0);
    const Metres for_steps = record.body == Body::character ? 1 + 2 * extent.half_height : 0;
    return {
        .radius = extent.radius + stride + margin,
        .level = record.place.height + record.place.up() * record.middle,
        .half_height = extent.half_height + climb + margin + for_steps,
        .stride = stride,
        .climb = climb,
        // Dynamic bodies lie in heaps, where a roomy berth would meet hundreds of others.
        .usual_room = is_dynamic ? std::min(extent.radius / 5, 0.3) + std::min(2 * stride, 2.0)
                                 : 0.6 + std::min(8 * stride, 2.0),
    };
}

bool Store::berth_holds(const Record& record, const Sweep& sweep) const {
    const Berth& berth = record.berth;
    const Metres off_centre =
        glm::distance(record.place.frame.position(), berth.centre) * surface_.geometry().scale;
    return record.is_indexed && berth.heights.min <= sweep.level - sweep.half_height &&
           berth.heights.max >= sweep.level + sweep.half_height &&
           off_centre + sweep.radius <= berth.radius &&
           (record.body != Body::dynamic || berth.radius < 2 * (sweep.radius + sweep.usual_room));
}

void Store::fit_berth(Record& record, Metres more) {
    const Vec3& point = record.place.frame.position();
    covers_[record.id.index] = {point, record.extent.radius + record.last_sweep(surface_.geometry())};
    const Sweep sweep = sweep_of(record, more);
    if (berth_holds(record, sweep)) return;

    // The room varies, so that those that set out together do not all outgrow it in the same step.
    const bool is_new_scenery = record.body == Body::fixed && !record.is_indexed;
    const double share = is_new_scenery ? 0 : 0.5 + std::fmod(record.id.index * std::numbers::phi, 1.0);
    const Metres room = share * sweep.usual_room;
    const Metres headroom = sweep.half_height + room + share * 2 * sweep.climb;
    // It lies ahead of what travels, on surfaces large enough for that to be nearly flat.
    const Geometry& geometry = surface_.geometry();
    const bool leads = sweep.stride > 0 && room < surface_.lap() / 100;
    const Vec3 lead =
        leads ? 0.8 * room * glm::normalize(with_height(horizontal(record.motion().velocity), 0)) : Vec3(0);
    const Vec3 ahead = geometry.exp(record.place, lead).frame.position();
    const Vec3& centre = leads && domain_of(surface_).sine_outside(ahead) <= 0 ? ahead : point;
    const Berth& berth =
        record.berth = {centre, sweep.radius + room, {sweep.level - headroom, sweep.level + headroom}};
    record.is_indexed = true;
    note_stir(record);
    index_.put(record.id.index, {berth.centre, berth.radius, berth.heights},
               record.body == Body::dynamic && record.collides() ? SpatialIndex::Kind::dynamic
                                                                 : SpatialIndex::Kind::other);
    if (arrivals_.size() > 2 * records_.slots()) { // a world that is edited but never stepped
        std::ranges::sort(arrivals_);
        arrivals_.erase(std::ranges::unique(arrivals_).begin(), arrivals_.end());
        std::erase_if(arrivals_, [&](EntityId id) { return !contains(id); });
    }
    arrivals_.push_back(record.id);
}

std::vector<EntityId> Store::take_arrivals() {
    return std::exchange(arrivals_, {});
}

void Store::relocate(Record& record, const Location& location) {
    const auto* offset = std::get_if<Offset>(&location);
    const Offset* old = record.attachment();
    if (old == nullptr || offset == nullptr || old->parent != offset->parent) unlink(record);
    if (record.has<ContactState>()) {
        auto& state = record.own<ContactState>();
        state.on_ground = false;
        state.knock = state.carry = Vec3(0);
    }
    wake(record);
    if (offset != nullptr) {
        link(record, *offset);
        if (record.moved) {
            record.own<Past>().own = {offset->turn, record.own_tilt().pitch, record.own_tilt().roll};
        }
        follow_parent(record);
        reshape_whole(record);
        return;
    }
    record.pitch = record.own_tilt().pitch;
    record.roll = record.own_tilt().roll;
    const Place place = constraint_.allowed(destination(record.get<Stance>().grounded, location, "location"));
    settle(record, place, place);
}

void Store::refine_place(Record& record, const Place& place) {
    record.place = place;
    revisions_.note(record.id.index);
    fit_berth(record);
    if (record.has_children()) carry_children(record);
}

void Store::mark_moved(Record& record) {
    if (std::exchange(record.moved, true)) return;
    auto& past = part<Past>(record);
    past.place = record.place;
    past.tilt = record.tilt();
    if (const Offset* offset = record.attachment()) {
        past.own = {offset->turn, record.own_tilt().pitch, record.own_tilt().roll};
    }
    moved_.push_back(record.id.index);
}

void Store::begin_step() {
    constexpr std::size_t ahead = 16;
    for (std::size_t i = 0; i < moved_.size(); ++i) {
        if (i + ahead < moved_.size()) prefetch_line(&records_[moved_[i + ahead]].moved);
        records_[moved_[i]].moved = false;
    }
    moved_.clear();
    still_bones();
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
            constraint_.allowed(surface_.go(record.place, step * std::min(1.0, longest / run)));
        settle(record, arrival, arrival);
        return;
    }
    const Place to = constraint_.allowed(geometry.exp(record.place, step));
    settle(record, {to.frame.normalised(), to.height, to.flipped}, record.past().place);
}

Glide Store::glide(Record& character, const Vec3& step) const {
    auto& past = character.own<Past>();
    past.place = character.place;
    past.tilt = character.tilt();
    character.moved = true;
    character.changed = clock_ + 1;
    character.place.frame = surface_.geometry().exp(past.place, step).frame.normalised();
    const Vec3& point = character.place.frame.position();
    const bool is_settled = !character.has_children() && domain_of(surface_).sine_outside(point) <= 0 &&
                            berth_holds(character, sweep_of(character, 0));
    return {character.id.index, is_settled, {point, character.extent.radius}};
}

void Store::finish_glide(const Glide& glide) {
    Record& character = records_[glide.slot];
    moved_.push_back(glide.slot);
    if (!glide.is_settled) {
        settle(character, Place(character.place), Place(character.past().place));
        return;
    }
    // The record has long left the cache, and is not read unless there are sleepers to stir.
    ++clock_;
    revisions_.note(glide.slot);
    note_stir(character);
    covers_[glide.slot] = glide.cover;
}

void Store::turn(Record& record, Degrees clockwise, bool smoothly) {
    if (smoothly) mark_moved(record);
    if (record.contacts().knock != Vec3(0) || record.contacts().carry != Vec3(0)) { // these keep their course
        auto& state = record.own<ContactState>();
        const Mat3 yaw = rotation_of({.yaw = clockwise});
        state.knock = state.knock * yaw;
        state.carry = state.carry * yaw;
    }
    if (record.attachment() != nullptr) {
        Degrees& turn = record.own<Family>().attachment.turn;
        const Degrees on_parent = record.get<Family>().reflection.mirrored ? -clockwise : clockwise;
        turn = std::remainder(turn + on_parent, 360.0);
        if (record.moved && !smoothly) record.own<Past>().own.yaw += on_parent;
    }
    if (!smoothly) wake(records_[whole_of(record).id.index]);
    if (record.leans()) {
        follow_parent(record);
        return;
    }
    const Place turned = record.place.turned(clockwise);
    const Place& past = record.moved ? record.past().place : record.place;
    settle(record, {turned.frame.normalised(), turned.height, turned.flipped},
           smoothly ? past : past.turned(clockwise));
}

void Store::tumble(Record& record, const Attitude& attitude) {
    mark_moved(record);
    auto& stance = part<Stance>(record);
    stance.pitch = record.pitch = attitude.pitch;
    stance.roll = record.roll = attitude.roll;
    turn(record, attitude.yaw, true);
}

void Store::change_terrain(const std::optional<Terrain>& terrain) {
    if (terrain == terrain_) return;
    const std::optional<Terrain> old = std::exchange(terrain_, terrain);
    for (const EntityId id : order()) {
        Record& record = (*this)[id];
        if (record.attachment() != nullptr) continue;
        Place place = record.place;
        if (record.get<Stance>().grounded) {
            place.height += ground_height(terrain_, place) - ground_height(old, place);
        }
        const bool is_still_scenery = record.body == Body::fixed && place.height == record.place.height;
        if (!is_still_scenery) {
            relocate(record, place);
        } else if (record.has_children()) {
            carry_children(record);
        }
    }
}

void Store::change_surface(const Surface& surface, const std::optional<Terrain>& terrain) {
    for (const EntityId id : order()) {
        if (const Offset* offset = (*this)[id].attachment()) check_offset(surface.geometry(), *offset);
    }
    begin_step();
    const Surface old = std::exchange(surface_, surface);
    const std::optional<Terrain> old_terrain = std::exchange(terrain_, terrain);
    constraint_ = Constraint(surface);
    index_ = SpatialIndex(surface);
    stirred_.reset();
    for (const EntityId id : order()) (*this)[id].is_indexed = false;
    for (auto& [number, joint] : joints_) {
        if (joint.b.entity == EntityId{}) joint.ground = corresponding_place(old, surface, joint.ground);
    }
    for (const EntityId id : order()) {
        Record& record = (*this)[id];
        if (record.attachment() != nullptr) continue;
        Place place = record.place;
        if (record.get<Stance>().grounded) place.height -= ground_height(old_terrain, place);
        place = corresponding_place(old, surface, place);
        if (record.get<Stance>().grounded) place.height += ground_height(terrain_, place);
        if (place.flipped != record.place.flipped && record.has<Motion>()) {
            record.own<Motion>().velocity.x *= -1; // it keeps its course
        }
        relocate(record, place);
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
