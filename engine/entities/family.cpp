// Parents and children: how the Store links them, and how a parent carries its children.
#include "entities/store.hpp"

#include "core/checks.hpp"

#include <fmt/format.h>
#include <glm/geometric.hpp>
#include <glm/matrix.hpp>

#include <algorithm>
#include <cmath>
#include <utility>

namespace antipode {
namespace {

/// A child's offset, turn, pitch and roll.
struct Seat {
    Vec3 local;
    Attitude attitude;
};

/// The same after a rotation about the parent's centre. `rise` is how much higher the child's centre is over
/// its place than the parent's is over its own.
Seat rotated(const Seat& seat, const Mat3& rotation, Metres rise) {
    // The turn is set aside, so that the child still faces about the way that it did.
    const Mat3 turn = rotation_of({.yaw = seat.attitude.yaw});
    Attitude attitude = attitude_of(glm::transpose(turn) * rotation * rotation_of(seat.attitude));
    attitude.yaw += seat.attitude.yaw;
    return {rotation * (seat.local + Vec3(0, rise, 0)) - Vec3(0, rise, 0), attitude};
}

/// A seat in a bone's axes, restated in the parent's upright ones. The parent tilts about `pivot`, and the
/// child's centre is `centre` from its place.
Seat carried_by(const BonePose& bone, const Seat& seat, const Mat3& tilt, const Vec3& pivot,
                const Vec3& centre) {
    const Mat3 rotation = tilt * bone.axes * rotation_of(seat.attitude);
    const Vec3 origin = pivot + tilt * (bone.position + bone.axes * seat.local - pivot);
    // A bone may point any way, so the child is first turned to face that way.
    const Degrees turn = degrees(std::atan2(rotation[2].x, rotation[2].z));
    Attitude attitude = attitude_of(glm::transpose(rotation_of({.yaw = turn})) * rotation);
    attitude.yaw += turn;
    return {origin + rotation * centre - centre, attitude};
}

Metres rise_of(const Record& child, const Record& parent, const Reflection& reflection) {
    return (reflection.flipped ? -child.middle : child.middle) - parent.middle;
}

} // namespace

std::vector<EntityId> Store::children_of(const Record& record) const {
    std::vector<EntityId> children;
    for (std::uint32_t slot = record.get<Family>().first_child; slot != Family::nobody;
         slot = records_[slot].get<Family>().younger) {
        children.push_back(records_[slot].id);
    }
    return children;
}

bool Store::descends_from(const Record& record, EntityId ancestor) const {
    const Record* above = &record;
    while (above->id != ancestor && above->attachment() != nullptr) {
        above = &records_[above->attachment()->parent.index];
    }
    return above->id == ancestor;
}

const Record& Store::carrier_of(const Record& record) const {
    const Record* above = &record;
    while (above->body == Body::fixed && above->attachment() != nullptr) {
        above = &records_[above->attachment()->parent.index];
    }
    return *above;
}

const Record& Store::whole_of(const Record& record) const {
    const Record* above = &record;
    while (above->is_rigid_part()) above = &records_[above->attachment()->parent.index];
    // NOLINTNEXTLINE(bugprone-return-const-ref-from-parameter): a record lives in the store
    return above->body == Body::dynamic ? *above : record;
}

/// For a change to an entity that may be a part of a rigid body, or may have parts.
void Store::reshape_whole(const Record& record) {
    Record& whole = records_[whole_of(record).id.index];
    if (whole.body != Body::dynamic || !whole.has_children()) return;
    // However the links of a chain of parts are turned, it reaches no farther than their sum.
    const auto link_of = [&](const Record& child) {
        const Record& parent = records_[child.attachment()->parent.index];
        const Metres rise = rise_of(child, parent, child.get<Family>().reflection);
        return glm::length(child.attachment()->local + Vec3(0, rise, 0));
    };
    Metres chain = 0;
    for (const Record* at = &record; at != &whole; at = &records_[at->attachment()->parent.index]) {
        chain += link_of(*at);
    }
    Metres& reach = part<BodyState>(whole).parts_reach;
    for (std::vector pending{std::pair(&record, chain)}; !pending.empty();) {
        const auto [above, distance] = pending.back();
        pending.pop_back();
        if (above->blocks()) reach = std::max(reach, distance + above->extent.radius);
        for (const EntityId id : children_of(*above)) {
            const Record& child = records_[id.index];
            if (child.is_rigid_part()) {
                pending.emplace_back(&child, distance + link_of(child));
            }
        }
    }
    wake(whole);
    whole.berth.radius = -1; // so that it finds its neighbours anew
    fit_berth(whole);
}

void Store::check_attachment(EntityId child, EntityId parent) const {
    std::size_t depth = contains(child) ? generations_below((*this)[child]) : 0;
    for (EntityId above = parent; above != EntityId{}; ++depth) {
        if (above == child) {
            refuse("parent", in_quotes((*this)[parent].name()) + ", which closes a cycle",
                   "one that does not descend from it");
        }
        above = (*this)[above].get<Family>().attachment.parent;
    }
    if (depth > limits::nesting) {
        refuse("parent", fmt::format("a chain of {} parents", depth),
               fmt::format("at most {}", limits::nesting));
    }
}

void Store::link(Record& child, const Offset& offset) {
    auto& own = part<Family>(child);
    if (std::exchange(own.attachment, offset).parent == offset.parent) return;
    auto& parents = part<Family>((*this)[offset.parent]);
    own.elder = std::exchange(parents.last_child, child.id.index);
    (own.elder == Family::nobody ? parents.first_child : records_[own.elder].own<Family>().younger) =
        child.id.index;
    if (child.is_seated()) derive(child);
}

void Store::unlink(Record& child) {
    if (child.attachment() == nullptr) return;
    wake(records_[whole_of(child).id.index]);
    if (child.is_seated() && std::exchange(child.own<ContactState>().is_steered, false)) {
        // The keys that it was holding can no longer be let go.
        Record& seat = records_[child.attachment()->parent.index];
        if (seat.has<Wheeled>()) seat.own<Wheeled>().controls = {};
    }
    auto& own = child.own<Family>();
    auto& parents = (*this)[own.attachment.parent].own<Family>();
    (own.elder == Family::nobody ? parents.first_child : records_[own.elder].own<Family>().younger) =
        own.younger;
    (own.younger == Family::nobody ? parents.last_child : records_[own.younger].own<Family>().elder) =
        own.elder;
    own.elder = own.younger = Family::nobody;
    own.attachment = {};
    own.reflection = {};
    if (child.get<Stance>().seated || child.is_on_bone()) {
        child.own<Stance>().seated = false;
        child.own<Stance>().bone.clear();
        derive(child);
        child.berth.radius = -1; // so that it finds its neighbours anew
    }
}

void Store::attach(Record& record, EntityId parent) {
    check_attachment(record.id, parent);
    if (record.is_on_bone()) detach(record);
    const Record& carrier = (*this)[parent];
    const Place image = surface_.nearest_copy(carrier.place, record.place);
    const Vec3 forward = Geometry::transport(image, carrier.place, {0, 0, 1});
    const Reflection reflection{image.frame.is_mirrored() != carrier.place.frame.is_mirrored(),
                                image.flipped != carrier.place.flipped};
    Seat seat{surface_.geometry().log(carrier.place, image),
              reflection.restated({degrees(std::atan2(forward.x, forward.z)), record.pitch, record.roll})};
    if (record.get<Stance>().follows_tilt) {
        seat =
            rotated(seat, glm::transpose(rotation_of(carrier.tilt())), rise_of(record, carrier, reflection));
        record.own<Stance>().pitch = reflection.restated(seat.attitude).pitch;
        record.own<Stance>().roll = reflection.restated(seat.attitude).roll;
    }
    if (record.get<Stance>().grounded) {
        seat.local.y = record.place.up() * (record.place.height - ground_height(terrain_, record.place));
    }
    relocate(record, Offset{parent, seat.local, seat.attitude.yaw});
    reflect(record, reflection);
}

void Store::reflect(Record& child, const Reflection& reflection) {
    child.own<Family>().reflection = reflection;
    follow_parent(child);
    reshape_whole(child);
}

void Store::detach(Record& record) {
    if (record.leans() && !record.is_seated()) {
        record.own<Stance>().pitch = record.pitch;
        record.own<Stance>().roll = record.roll;
    }
    unlink(record);
}

void Store::release(Record& child) {
    detach(child);
    const Place allowed = constraint_.allowed(child.place);
    settle(child, allowed, child.moved ? child.past().place : allowed);
}

// NOLINTBEGIN(misc-no-recursion): limits::nesting bounds the depth

std::size_t Store::generations_below(const Record& record) const {
    std::size_t deepest = 0;
    for (const EntityId child : children_of(record)) {
        deepest = std::max(deepest, 1 + generations_below((*this)[child]));
    }
    return deepest;
}

void Store::carry_children(const Record& parent) {
    for (std::uint32_t slot = parent.get<Family>().first_child; slot != Family::nobody;
         slot = records_[slot].get<Family>().younger) {
        follow_parent(records_[slot]);
    }
}

void Store::follow_parent(Record& child) {
    const Offset& offset = *child.attachment();
    Record& parent = records_[offset.parent.index];
    const bool leans = child.leans();
    const BoneSocket* const socket =
        child.is_on_bone() ? &socket_of(parent, child.get<Stance>().bone) : nullptr;
    const auto on = [&](const Place& origin, const Attitude& tilt, const Attitude& own,
                        BonePose BoneSocket::* when) {
        const Reflection& reflection = child.get<Family>().reflection;
        Seat seat{offset.local, reflection.restated(own)};
        if (socket != nullptr) {
            seat = carried_by(socket->*when, seat, rotation_of(tilt), {0, parent.middle, 0},
                              {0, reflection.flipped ? -child.middle : child.middle, 0});
        } else if (leans) {
            seat = rotated(seat, rotation_of(tilt), rise_of(child, parent, reflection));
        }
        Place place = surface_.go(origin, seat.local).turned(seat.attitude.yaw);
        if (reflection.mirrored) place.frame = place.frame.mirrored();
        place.flipped = place.flipped != reflection.flipped;
        if (child.hugs_ground()) {
            place.height = ground_height(terrain_, place) + place.up() * offset.local.y;
        }
        return std::pair(place, reflection.restated({0, seat.attitude.pitch, seat.attitude.roll}));
    };
    const Attitude own{offset.turn, child.own_tilt().pitch, child.own_tilt().roll};
    const auto [place, tilt] = on(parent.place, parent.tilt(), own, &BoneSocket::now);
    if (parent.moved) mark_moved(child);
    Place previous = place;
    if (parent.moved || (leans && child.moved)) {
        auto& past = child.own<Past>();
        const auto [earlier_place, earlier_tilt] = on(parent.moved ? parent.past().place : parent.place,
                                                      parent.moved ? parent.past().tilt : parent.tilt(),
                                                      leans ? past.own : own, &BoneSocket::before);
        previous = surface_.nearest_copy(place, earlier_place);
        if (leans) past.tilt = earlier_tilt;
    }
    child.pitch = tilt.pitch;
    child.roll = tilt.roll;
    wake(child);
    settle(child, place, previous);
}

// NOLINTEND(misc-no-recursion)

} // namespace antipode
