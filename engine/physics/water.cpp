#include "physics/water.hpp"

#include "assets/immersion.hpp"

#include <glm/common.hpp>

#include <cmath>

namespace antipode {

std::optional<Afloat> Afloat::of(const Store& store, const Mover& body, std::uint32_t number,
                                 double gravity) {
    constexpr double water_density = 1000; // kilograms a cubic metre
    const Record& record = *body.record;
    const std::optional<Terrain>& terrain = store.terrain();
    if (!terrain || !record.collides() || record.get<Rigid>().buoyancy == 0) return std::nullopt;
    const Place& place = record.place;
    const Metres height = place.up() * place.height;
    const Metres surface = terrain->water() - height;
    const bool hangs_under = terrain->face_of(place) != place.up();
    if (hangs_under || body.centre.y - body.radius > surface ||
        height + body.centre.y + body.radius < terrain->heights().min) {
        return std::nullopt;
    }

    Afloat afloat;
    Vec3 moment(0);
    const Mat3& tilt = body.own.convex.axes;
    for (const Part& part : body.all_parts()) {
        if (!part.record->shape()) continue;
        const Convex& convex = part.convex;
        const Immersion under =
            immersion_of(*part.record->shape(), Vec3(0, 1, 0) * convex.axes, surface - convex.centre.y);
        afloat.volume_ += under.volume;
        afloat.waterline_area_ += under.waterline_area;
        moment += under.volume * (convex.centre + convex.axes * under.centre - body.centre);
        Vec3 reach = glm::abs((convex.centre - body.own.convex.centre) * tilt);
        for (int axis = 0; axis < 3; ++axis) reach += glm::abs(convex.axes[axis] * tilt) * convex.half[axis];
        afloat.size_ = glm::max(afloat.size_, 2.0 * reach);
    }
    if (afloat.volume_ <= 0) return std::nullopt;
    afloat.mover_ = number;
    afloat.density_ = water_density * record.get<Rigid>().buoyancy;
    afloat.gravity_ = gravity;
    afloat.arm_ = moment / afloat.volume_;
    return afloat;
}

void Afloat::add_rows(Solver& solver, const Mover& body, Seconds slice) const {
    const auto resist = [&](const Twist& way, double drag) {
        if (drag > 0) solver.add({.a = mover_, .of_a = way}, {.softness = 1 / (slice * drag)});
    };
    // Slow motion is damped by the waves that it makes, whose speed goes as the root of the body's size.
    const double wave_speed = std::sqrt(9.81 * std::cbrt(size_.x * size_.y * size_.z));
    const double bobbing = density_ * waterline_area_ * (0.3 * wave_speed + slice * std::abs(gravity_));
    resist(Twist::along({0, 1, 0}, arm_), bobbing);

    // The velocity already has this slice's lift in it, which for a light body is far more than the water
    // will let it keep. So drag is taken at the speed that it will be left with, or that it came with.
    const Twist before = body.velocity - body.response_to(body.load) * slice;
    const auto resist_flow = [&](const Twist& way, double linear, double quadratic) {
        const double yield = slice * dot(way, body.response_to(way));
        const double unchecked = std::abs(dot(way, body.velocity));
        const double half = (1 + yield * linear) / 2;
        const double left = unchecked / (half + std::sqrt(half * half + yield * quadratic * unchecked));
        resist(way, linear + quadratic * std::max(left, std::abs(dot(way, before))));
    };
    const Mat3 tilt = body.turn * body.own.convex.axes;
    for (int i = 0; i < 3; ++i) {
        const Vec3& axis = tilt[i];
        const double face = std::max(volume_ / size_[i], waterline_area_ * axis.y * axis.y);
        resist_flow(Twist::along(axis, arm_), density_ * face * 0.05 * wave_speed, density_ * face * 0.5);

        const double spread = (glm::dot(size_, size_) - size_[i] * size_[i]) / 12; // the mean square radius
        const double stirring = density_ * volume_ * 0.2 * wave_speed / std::sqrt(12 * spread);
        resist_flow({.angular = axis}, spread * (stirring + bobbing * (1 - axis.y * axis.y)),
                    spread * density_ * volume_ * 0.3);
    }
}

} // namespace antipode
