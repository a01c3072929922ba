#include "physics/wheel_floors.hpp"

#include "physics/contact_search.hpp"

#include <glm/matrix.hpp>

#include <algorithm>
#include <cmath>

namespace antipode {
namespace {

Convex ball_at(const Vec3& centre, Metres radius) {
    return {.half = Vec3(radius), .centre = centre};
}

/// A wheel does not stand on a wall, nor on what meets the side of its ball.
std::optional<Tread> tread_on(const Convex& floor, const WheelCast& cast) {
    constexpr double least_upright = 0.3; // these two are parts of the normal
    constexpr double most_sideways = 0.75;
    const Vec3& up = cast.axes[1];
    const std::optional<Impact> impact =
        first_impact(ball_at(cast.top, cast.radius), -cast.length * up, floor);
    if (!impact) return std::nullopt;
    const Vec3& normal = impact->at.normal;
    const double upright = glm::dot(normal, up);
    if (upright < least_upright || std::abs(glm::dot(normal, cast.axes[0])) > most_sideways) {
        return std::nullopt;
    }
    return Tread{impact->fraction * cast.length + impact->at.gap / upright, normal, impact->at.point};
}

} // namespace

std::vector<Piece> WheelFloors::pieces_near(const Step& step, const Record& vehicle, Metres reach) {
    const Store& store = step.store;
    const Geometry& geometry = store.surface().geometry();
    const Place& place = vehicle.place;
    std::vector<Piece> pieces;
    if (step.environment.has_ground) {
        pieces.push_back(ground_piece(store.terrain(), place, {.centre = {0, vehicle.middle, 0}}, sinks));
    }
    const auto add_image = [&](std::uint32_t slot, const Isometry& copy) {
        const Record& other = store.in_slot(slot);
        if (other.blocks() && other.body != Body::character && layers_meet(vehicle, other) &&
            !store.descends_from(other, vehicle.id) && !step.passes(vehicle.id, store.whole_of(other).id)) {
            pieces.push_back(
                moving_piece(geometry, other, place.inverse() * copy * other.place, When::before_step));
        }
        return true;
    };
    const Column column{place.frame.position(),
                        std::min(reach, store.surface().lap() / 2),
                        {place.height - reach, place.height + reach}};
    store.index().find_while(column, SpatialIndex::Kind::other, add_image);
    store.index().find_while(column, SpatialIndex::Kind::dynamic, add_image);
    // The index's order does not last through a save.
    std::ranges::stable_sort(pieces, {}, [](const Piece& piece) { return piece.id().generation; });
    return pieces;
}

WheelFloors::WheelFloors(Step& step, ContactSearch& search, std::span<const Piece> pieces,
                         const WheelCast& cast, const Vec3& stride)
    : duration_(step.duration) {
    const Vec3 middle = cast.top - cast.length / 2 * cast.axes[1] + stride / 2.0;
    std::vector<Piece> parts;
    for (const Piece& piece : pieces) {
        if (piece.owner == nullptr) {
            floors_.push_back({piece});
            continue;
        }
        const Metres reach =
            1.2 * cast.radius + (cast.length + glm::length(stride)) / 2 + glm::length(piece.drift_at(middle));
        Record& whole = step.store[step.store.whole_of(*piece.owner).id];
        parts.clear();
        add_parts(piece, middle, reach, parts);
        for (const Piece& part : parts) {
            if (separation(ball_at(middle, reach), part.convex).gap > 0) continue;
            Floor floor{part, whole.id};
            if (whole.body == Body::dynamic) {
                const Vec3 passing = stride - part.owners_axes * whole.motion().velocity * duration_;
                if (!tread_on(part.convex, cast) && !tread_on(part.convex.moved(-passing), cast)) continue;
                // The piece's own placing, less its seat on the whole.
                const Convex seat = convex_in_whole(step.store, *part.owner, whole);
                const Mat3 axes = part.convex.axes * glm::transpose(seat.axes);
                floor.placing = {part.convex.centre - axes * seat.centre, axes};
                floor.mover = search.wake(whole);
            }
            floors_.push_back(floor);
        }
    }
}

void WheelFloors::list_movers(std::vector<std::uint32_t>& out) const {
    for (const Floor& floor : floors_) {
        if (floor.mover != immovable) out.push_back(floor.mover);
    }
}

std::optional<Tread> WheelFloors::tread(const WheelCast& cast, std::span<const Mover> movers,
                                        Seconds elapsed) const {
    const Vec3 bottom = cast.top - (cast.length / 2 + cast.radius) * cast.axes[1];
    std::optional<Tread> highest;
    for (const auto& [piece, whole, number, placing] : floors_) {
        const Mover& mover = movers[number];
        const auto from_centre = [&, &axes = placing.axes, &origin = placing.origin](const Vec3& point) {
            return (point - origin) * axes - mover.centre;
        };
        const Vec3 moved = number != immovable ? placing.axes * mover.moved.at(from_centre(bottom))
                                               : piece.drift_at(bottom) * (elapsed / duration_);
        std::optional<Tread> tread = tread_on(piece.convex.moved(moved), cast);
        if (!tread || (highest && highest->drop <= tread->drop)) continue;
        tread->entity = whole;
        if (piece.owner != nullptr) {
            tread->grip = std::sqrt(piece.owner->collision().friction / blank<Collision>().friction);
        }
        tread->mover = number;
        tread->floors_axes = placing.axes;
        if (number != immovable) tread->floors_arm = from_centre(tread->point) - mover.moved.linear;
        if (number == immovable) tread->given = piece.drift_at(tread->point - moved) / duration_;
        highest = tread;
    }
    return highest;
}

} // namespace antipode
