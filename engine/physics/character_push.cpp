#include "physics/character_push.hpp"

#include "physics/mover.hpp"
#include "physics/step.hpp"

#include <glm/matrix.hpp>

#include <algorithm>

namespace antipode {
namespace {

/// The place and axes of the body that a piece is a part of, in the same chart as the piece.
Placing placing_of_whole(const Store& store, const Piece& piece, const Record& whole) {
    const Convex in_whole = convex_in_whole(store, *piece.owner, whole);
    const Mat3 axes = piece.convex.axes * glm::transpose(in_whole.axes);
    return {piece.convex.centre - axes * in_whole.centre, axes};
}

} // namespace

Tethers::Tethers(const Store& store) {
    for (const auto& [number, joint] : store.joints()) {
        for (const auto& [own, other] :
             {std::pair(joint.a.entity, joint.b.entity), {joint.b.entity, joint.a.entity}}) {
            if (!store.contains(own)) continue;
            held_.push_back(own);
            const bool collides = other == EntityId{} || joint.def.collide.value_or(joint.is_line());
            if (store[own].body == Body::character && !collides) passing_.emplace_back(own, other);
        }
    }
    std::ranges::sort(held_);
    std::ranges::sort(passing_);
}

bool Tethers::holds(const Record& body) const {
    return std::ranges::binary_search(held_, body.id);
}

void Tethers::drop_passing(const Record& character, SlidingCapsule& capsule) const {
    if (passing_.empty()) return;
    std::erase_if(capsule.pieces, [&](const Piece& piece) {
        return std::ranges::binary_search(passing_, std::pair(character.id, capsule.whole_id(piece)));
    });
}

void push_body(Store& store, const Tethers& tethers, const BodyPush& push, Seconds duration) {
    constexpr double strength = 12; // newtons for each of its kilograms
    const Piece& piece = *push.brush.piece;
    Record& body = store[store.whole_of(*piece.owner).id];
    const Piece* floor = push.floor;
    Record* base =
        floor != nullptr && floor->owner != nullptr ? &store[store.whole_of(*floor->owner).id] : nullptr;
    if (base == &body) return;

    const Vec3 way = -glm::normalize(with_height(horizontal(push.brush.contact.normal), 0));
    const Placing placing = placing_of_whole(store, piece, body);
    const Mover mover = rigid_mover(store, body);
    const Vec3 arm = tethers.holds(body)
                         ? (push.brush.contact.point - placing.origin) * placing.axes - mover.centre
                         : Vec3(0);
    const Twist unit = Twist::along(way * placing.axes, arm);
    const double closing = glm::dot(push.velocity, way) - dot(mover.velocity, unit);
    // A joint or a lock only makes it harder to move, so this never overshoots.
    const double mobility = std::max(dot(mover.response_to(unit), unit), 1 / mover.mass);
    const double impulse = std::min(closing / mobility, push.mass * strength * duration);
    if (impulse <= 0) return;
    apply_impulse(store, body, impulse * unit.linear, arm);

    if (base == nullptr || base->body != Body::dynamic) return;
    const double share = base->motion().mass / (base->motion().mass + push.mass); // it carries the character
    apply_impulse(store, *base, -share * impulse * way * placing_of_whole(store, *floor, *base).axes,
                  Vec3(0));
}

void board_body(Store& store, const Piece& floor, Kilograms mass, const Vec3& carried) {
    Record& body = store[store.whole_of(*floor.owner).id];
    const Motion& motion = body.motion();
    const Vec3 slip = carried * placing_of_whole(store, floor, body).axes - motion.velocity;
    const Kilograms reduced_mass = mass * motion.mass / (mass + motion.mass);
    apply_impulse(store, body, reduced_mass * with_height(horizontal(slip), 0), Vec3(0));
}

} // namespace antipode
