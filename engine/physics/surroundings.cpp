#include "physics/surroundings.hpp"

#include "assets/prepared_mesh.hpp"
#include "physics/neighbours.hpp"
#include "surfaces/domain.hpp"

#include <glm/geometric.hpp>
#include <glm/matrix.hpp>

#include <algorithm>
#include <cmath>

namespace antipode {

bool may_reach(const Surface& surface, const Vec3& point, Metres reach, const Cover& cover) {
    const double within = (reach + cover.radius) / surface.geometry().scale;
    bool may = false;
    domain_of(surface).for_copies_near(point, within, [&](const Isometry& copy) {
        may = may ||
              may_lie_within(surface.geometry().curvature, point, copy.frame.matrix() * cover.centre, within);
    });
    return may;
}

Piece moving_piece(const Geometry& geometry, const Record& other, const Place& seen, When when) {
    // Those that collide look after themselves, and carry others only by being stood on.
    const bool carries = other.moved && other.body != Body::character;
    const Place was = carries ? seen * other.place.inverse() * other.past().place : seen;
    const bool earlier = carries && when == When::before_step;
    Piece piece = piece_of(geometry, other, (earlier ? was : seen).inverse(),
                           earlier ? other.past().tilt : other.tilt());
    if (other.body == Body::character) {
        const Convex capsule = capsule_in(other.shape());
        piece.convex = {capsule.form, capsule.half, piece.convex.centre, piece.owners_axes};
    }
    if (carries) {
        const Place carried = seen * was.inverse();
        piece.drift = geometry.log(geometry.origin(), carried);
        piece.yaw = carried.frame.twist();
        if (other.tilt() != other.past().tilt) {
            const Vec3 own =
                turn_of(rotation_of(other.tilt()) * glm::transpose(rotation_of(other.past().tilt)));
            piece.lean = glm::determinant(piece.owners_axes) * (piece.owners_axes * own);
        }
    }
    return piece;
}

Placing placing_of(const Geometry& geometry, const Place& owner_from_asker) {
    const Frame& frame = owner_from_asker.frame;
    const Vec2 right = frame.carried_to_origin({1, 0});
    const Vec2 forward = frame.is_mirrored() ? Vec2(right.y, -right.x) : Vec2(-right.y, right.x);
    const Mat3 axes = glm::transpose(
        Mat3(with_height(right, 0), Vec3(0, owner_from_asker.up(), 0), with_height(forward, 0)));
    return {axes * -with_height(frame.log() * geometry.scale, owner_from_asker.height), axes};
}

Piece piece_of(const Geometry& geometry, const Record& owner, const Place& owner_from_asker,
               const Attitude& tilt) {
    const Placing placing = placing_of(geometry, owner_from_asker);
    return {&owner, placing * convex_of(owner.shape(), rotation_of(tilt)), placing.axes};
}

void add_parts(const Piece& piece, const Vec3& centre, Metres reach, std::vector<Piece>& out) {
    const Convex& convex = piece.convex;
    if (convex.form != Form::mesh || piece.owner->body == Body::dynamic) {
        out.push_back(piece);
        return;
    }
    convex.mesh->triangles.find(
        {(centre - convex.centre) * convex.axes / convex.scale, Vec3(reach / convex.scale)},
        [&](std::uint32_t triangle) { out.emplace_back(piece).convex.triangle = triangle; });
}

Piece ground_piece(const std::optional<Terrain>& terrain, const Place& asker, const Convex& shape,
                   Metres draught) {
    const bool holds_its_centre = shape.form != Form::mesh && shape.form != Form::polyhedron;
    const Metres middle =
        holds_its_centre ? shape.centre.y : (shape.support({0, 1, 0}).y + shape.support({0, -1, 0}).y) / 2;
    const Metres above = asker.up() * asker.height;
    if (terrain) {
        const double face =
            terrain->has_two_faces() && above + middle < -1e-9 ? -asker.up() : terrain->face_of(asker);
        const Metres centre = face * (asker.height + asker.up() * middle);
        const bool hangs_under = asker.flipped && !terrain->has_two_faces();
        const bool is_over = centre > (hangs_under ? terrain->height(asker.frame.position())
                                                   : std::min(terrain->heights().min, 0.0) - 1e-9);
        return {.convex = {.form = Form::terrain,
                           .axes = Mat3(face * asker.up() * (is_over ? 1 : -1)),
                           .lie = {&*terrain, &asker, face,
                                   is_over ? terrain->water() - draught : Terrain::no_water}}};
    }
    return {.convex = {.form = Form::half_space,
                       .centre = {0, -above, 0},
                       .axes = Mat3(above + middle < -1e-9 ? -1 : 1)}};
}

void add_walls(const Surface& surface, const Place& asker, std::vector<Piece>& out) {
    const Geometry& geometry = surface.geometry();
    for (const Border& wall : domain_of(surface).walls()) {
        const Vec3 plane = wall.plane * asker.frame.matrix();
        const Metres beyond = geometry.scale * arc_k(geometry.curvature, plane.z, glm::length(Vec2(plane)));
        const Vec3 inward = with_height(-glm::normalize(Vec2(plane)), 0);
        const Vec3 up(0, 1, 0);
        out.push_back({.convex = {.form = Form::half_space,
                                  .centre = beyond * inward,
                                  .axes = {up, inward, glm::cross(up, inward)}}});
    }
}

void for_each_image_near(const Surface& surface, const Place& asker, Metres reach, const Record& other,
                         const std::function<void(const Place&)>& visit) {
    const Geometry& geometry = surface.geometry();
    const double within = (reach + other.extent.radius) / geometry.scale;
    domain_of(surface).for_copies_near(asker.frame.position(), within, [&](const Isometry& copy) {
        if (may_lie_within(geometry.curvature, asker.frame.position(),
                           copy.frame.matrix() * other.place.frame.position(), within)) {
            visit(asker.inverse() * copy * other.place);
        }
    });
}

void find_surroundings(const Store& store, const Environment& environment, const Record& mover, Metres reach,
                       When when, std::vector<Piece>& out) {
    const Surface& surface = store.surface();
    const Geometry& geometry = surface.geometry();
    const Place& asker = mover.place;
    const Extent extent = mover.whole_extent();
    out.clear();
    if (environment.has_ground) {
        const Convex shape = convex_of(mover.shape(), rotation_of(mover.tilt()));
        out.push_back(ground_piece(store.terrain(), asker, shape,
                                   mover.body == Body::character ? swimming_draught(shape) : sinks));
    }
    add_walls(surface, asker, out);

    const auto add_image = [&](const Record& other, const Place& seen) {
        const Metres rise = seen.height + seen.up() * other.middle - mover.middle;
        const Metres lately = other.moved ? std::abs(other.place.height - other.past().place.height) : 0;
        if (std::abs(rise) > extent.half_height + other.extent.half_height + reach + lately) return;

        const Piece piece = moving_piece(geometry, other, seen, when);
        const Vec3 centre(0, mover.middle, 0);
        const Metres swept = glm::length(piece.drift_at(centre));
        add_parts(piece, centre, std::hypot(extent.radius, extent.half_height) + reach + swept, out);
    };
    for (const EntityId id : mover.contacts().nearby) {
        if (!may_reach(surface, asker.frame.position(), extent.radius + reach, store.cover_of(id.index)) ||
            !store.contains(id)) {
            continue;
        }
        const Record& other = store.in_slot(id.index);
        if (mover.body == Body::dynamic && store.whole_of(other).body == Body::dynamic) continue;
        for_each_image_near(surface, asker, extent.radius + reach + other.last_sweep(geometry), other,
                            [&](const Place& seen) {
                                const bool is_own_part = (other.body == Body::fixed || other.leans()) &&
                                                         mover.has_children() &&
                                                         store.descends_from(other, mover.id);
                                if (!is_own_part && cares_about(mover, other)) add_image(other, seen);
                            });
    }
}

} // namespace antipode
