#include "physics/mover.hpp"

#include "assets/bulk.hpp"
#include "core/bullet.hpp"
#include "physics/surroundings.hpp"

#include <glm/matrix.hpp>

#include <algorithm>
#include <cmath>

namespace antipode {
namespace {

/// A body with no shape is a point, with the inertia of a grain.
constexpr Bulk grain{.volume = 5e-10, .inertia = Mat3(1e-7), .inner_radius = 5e-4};

Mat3 diagonal(const Vec3& v) {
    return {v.x, 0, 0, 0, v.y, 0, 0, 0, v.z};
}

bool is_isotropic(const Vec3& moments) {
    return std::abs(moments.x - moments.y) + std::abs(moments.y - moments.z) <= 1e-12 * moments.y;
}

/// The solid descendants that are fixed to it, oldest first, so that a save changes no sum.
std::vector<const Record*> parts_of(const Store& store, const Record& body) {
    std::vector<const Record*> found{&body};
    for (std::size_t i = 0; i < found.size(); ++i) {
        for (const EntityId id : store.children_of(*found[i])) {
            if (store[id].is_rigid_part()) found.push_back(&store[id]);
        }
    }
    std::erase_if(found, [](const Record* record) { return !record->blocks(); });
    std::ranges::sort(found, {}, [](const Record* record) { return record->id.generation; });
    return found;
}

/// `inertia` is for each kilogram, in axes that `axes` takes to the mover's.
void set_inertia(Mover& mover, const Mat3& axes, Mat3 inertia) {
    mover.principal = axes;
    if (inertia != diagonal({inertia[0].x, inertia[1].y, inertia[2].z})) {
        btMatrix3x3 tensor = to_bullet(inertia);
        btMatrix3x3 rotation;
        tensor.diagonalize(rotation, 1e-14, 30);
        inertia = from_bullet(tensor);
        mover.principal = axes * from_bullet(rotation);
    }
    mover.moments = mover.mass * glm::max(Vec3(inertia[0].x, inertia[1].y, inertia[2].z), 1e-13);
}

void gather_parts(const Store& store, Mover& mover, const std::vector<const Record*>& records) {
    const auto about_origin = [](const Vec3& at) {
        return Mat3(glm::dot(at, at)) - glm::outerProduct(at, at);
    };
    double volume = 0;
    Vec3 moment(0);
    Mat3 inertia(0);
    for (const Record* record : records) {
        const Convex convex = convex_in_whole(store, *record, *mover.record);
        const Bulk bulk = bulk_of(*record->shape());
        const Vec3 core = convex.centre + convex.axes * bulk.centroid;
        mover.parts.push_back({record, convex, core, bulk.inner_radius});
        volume += bulk.volume;
        moment += bulk.volume * core;
        inertia +=
            bulk.volume * (convex.axes * bulk.inertia * glm::transpose(convex.axes) + about_origin(core));
    }
    mover.centre = moment / volume;
    set_inertia(mover, Mat3(1), inertia / volume - about_origin(mover.centre));
}

void forbid(Mat3& free, const Vec3& direction) {
    const Vec3 left = free * direction;
    if (const double square = glm::dot(left, left); square > 1e-9) {
        free -= glm::outerProduct(left, left) / square;
    }
}

void set_locks(const Store& store, Mover& mover) {
    const Locks& locks = mover.record->get<Rigid>().locked;
    const std::optional<Vec3> depth = store.constraint().depth(mover.record->place);
    mover.is_locked = depth || locks != Locks{};
    if (!mover.is_locked) return;
    mover.free_moves = diagonal(1.0 - Vec3(locks.x, locks.y, locks.z));
    mover.free_turns = diagonal(1.0 - Vec3(locks.pitch, locks.yaw, locks.roll));
    if (depth) {
        forbid(mover.free_moves, *depth);
        forbid(mover.free_turns, {0, 1, 0});
        forbid(mover.free_turns, glm::cross(*depth, Vec3(0, 1, 0)));
    }
    mover.velocity = {mover.free_moves * mover.velocity.linear, mover.free_turns * mover.velocity.angular};
}

/// Upper triangular, and times its own transpose the inverse of `matrix`.
Mat3 inverse_root(const Mat3& matrix) {
    Mat3 lower(0);
    for (int column = 0; column < 3; ++column) {
        Vec3 rest = matrix[column];
        for (int earlier = 0; earlier < column; ++earlier) rest -= lower[earlier] * lower[earlier][column];
        const double pivot = std::sqrt(std::max(rest[column], 1e-14 * matrix[column][column]));
        for (int row = column; row < 3; ++row) lower[column][row] = row == column ? pivot : rest[row] / pivot;
    }
    return glm::transpose(glm::inverse(lower));
}

struct Tumble {
    Mat3 turn;
    Vec3 spin; ///< At the end, in the axes that have turned with it.
};

/// Euler's equations, in a body's principal axes. Its energy is that of a ball, plus a term for each moment
/// that differs from the middle one, and each term alone gives a steady turn. Taking those in turn keeps the
/// angular momentum exactly and the energy from drifting; with two equal moments it is exact.
Tumble tumble_freely(const Vec3& moments, const Vec3& spin, Seconds duration) {
    std::array order{0, 1, 2};
    std::ranges::sort(order, {}, [&](int axis) { return std::pair(moments[axis], axis); });
    const auto [least, middle, most] = order;
    const Vec3 excess = 1.0 / moments - 1 / moments[middle];
    Vec3 momentum = moments * spin;
    Mat3 turn = rotation_by(momentum * (duration / moments[middle]));
    const auto turn_about = [&](int axis, Seconds time) {
        const Mat3 part = rotation_by(Mat3(1)[axis] * (excess[axis] * momentum[axis] * time));
        turn = turn * part;
        momentum = momentum * part;
    };
    const bool is_top = excess[least] == 0 || excess[most] == 0;
    const int slices =
        is_top ? 1 : 1 + static_cast<int>(std::min(glm::length(spin) * duration / 0.05, 200.0));
    for (int slice = 0; slice < slices; ++slice) {
        turn_about(most, duration / slices / 2);
        turn_about(least, duration / slices);
        turn_about(most, duration / slices / 2);
    }
    return {turn, momentum / moments};
}

} // namespace

Convex convex_in_whole(const Store& store, const Record& part, const Record& whole) {
    if (&part == &whole) return convex_of(part.shape(), rotation_of(part.tilt()));
    // From the offsets, which are exact on any surface and however far they reach.
    Convex convex = convex_of(part.shape());
    for (const Record* at = &part; at != &whole; at = &store[at->attachment()->parent]) {
        const Offset& seat = *at->attachment();
        const Reflection& reflection = at->get<Family>().reflection;
        const Mat3 sides = diagonal({reflection.mirrored ? -1 : 1, reflection.flipped ? -1 : 1, 1});
        const Mat3 axes = rotation_of({.yaw = seat.turn}) * sides;
        const Vec3 middle(0, at->middle, 0);
        const Mat3 tilted = axes * rotation_of(at->own_tilt());
        convex = Placing{seat.local + axes * middle - tilted * middle, tilted} * convex;
    }
    const Mat3 tilt = rotation_of(whole.tilt());
    const Vec3 middle(0, whole.middle, 0);
    return Placing{middle - tilt * middle, tilt} * convex;
}

Mover rigid_mover(const Store& store, Record& body) {
    const Motion& motion = body.motion();
    const Bulk bulk = body.shape() ? bulk_of(*body.shape()) : grain;
    const Convex convex = convex_in_whole(store, body, body);
    Mover mover{.record = &body,
                .own = {&body, convex, convex.centre + convex.axes * bulk.centroid, bulk.inner_radius},
                .mass = motion.mass,
                .velocity = {motion.velocity, motion.angular_velocity * radians(1)}};
    const auto records = body.has_children() ? parts_of(store, body) : std::vector<const Record*>();
    if (std::ranges::any_of(records, [&](const Record* record) { return record != &body; })) {
        gather_parts(store, mover, records);
    } else {
        mover.centre = mover.own.core;
        set_inertia(mover, convex.axes, bulk.inertia);
    }
    if (const std::optional<Vec3>& given = body.get<Rigid>().centre_of_mass) {
        mover.centre = convex.centre + convex.axes * (*given - convex.centre);
    }
    mover.thickness = mover.all_parts().front().inner_radius;
    for (const Part& part : mover.all_parts()) {
        const Metres reach =
            part.convex.form == Form::ball ? part.convex.half.x : glm::length(part.convex.half);
        mover.radius = std::max(mover.radius, glm::distance(part.convex.centre, mover.centre) + reach);
        mover.thickness = std::min(mover.thickness, part.inner_radius);
    }
    set_locks(store, mover);
    mover.weigh();
    return mover;
}

void Mover::weigh() {
    linear_root = free_moves / std::sqrt(mass);
    if (is_character()) return;
    const Mat3 axes = turn * principal;
    angular_root = axes * diagonal(1.0 / glm::sqrt(moments));
    if (free_turns == Mat3(1)) return;
    const Mat3 inertia = axes * diagonal(moments) * glm::transpose(axes);
    angular_root =
        free_turns * inverse_root(free_turns * inertia * free_turns + (Mat3(1) - free_turns) * moments.y);
}

Twist Mover::response_to(const Twist& impulse) const {
    return {linear_root * (impulse.linear * linear_root), angular_root * (impulse.angular * angular_root)};
}

void Mover::advance(Seconds duration, const Twist& ending) {
    moved += velocity * duration;
    if (free_turns != Mat3(1) || is_isotropic(moments) || is_character()) {
        turn = rotation_by(velocity.angular * duration) * turn;
        velocity = ending;
        return;
    }
    const Mat3 axes = turn * principal;
    const Tumble tumble = tumble_freely(moments, velocity.angular * axes, duration);
    const Vec3 spin = ending.angular == velocity.angular
                          ? tumble.spin
                          : tumble_freely(moments, ending.angular * axes, duration).spin;
    turn = axes * tumble.turn * glm::transpose(principal);
    velocity = {ending.linear, axes * (tumble.turn * spin)};
}

void Mover::displace(const Twist& by) {
    moved += by;
    if (by.angular == Vec3(0)) return;
    const Mat3 rotation = rotation_by(by.angular);
    turn = rotation * turn;
    if (!is_isotropic(moments)) velocity.angular = free_turns * (rotation * velocity.angular);
}

} // namespace antipode
