#include "physics/alighting.hpp"

#include "entities/vehicle.hpp"
#include "physics/casts.hpp"
#include "physics/mover.hpp"

#include <algorithm>
#include <cmath>

namespace antipode {
namespace {

class Alighting {
public:
    Alighting(Store& store, const Environment& environment, const Record& rider)
        : store_(store), rider_(rider), vehicle_(store[rider.attachment()->parent]),
          body_(rigid_mover(store, store[vehicle_.id])), capsule_(capsule_in(rider.shape())),
          rules_{.meets =
                     [this](const Record& other) {
                         return stops(store_, other, rider_) && !store_.descends_from(other, vehicle_.id);
                     },
                 .ground = environment.has_ground} {
        for (const WheelDef& wheel : wheels_of(vehicle_)) {
            const Convex& own = body_.own.convex;
            const Vec3 hub = own.centre + own.axes * (wheel.position - own.centre);
            body_.parts.push_back({.convex = {.half = Vec3(wheel.radius), .centre = hub}});
        }
        body_.parts.push_back(body_.own);
    }

    std::optional<Place> beside(const Vec3& way, bool needs_floor) const {
        const Metres radius = capsule_.half.x;
        const Metres bottom = -reach({0, -1, 0});
        const Metres level = std::max(body_.centre.y, bottom + 2 * radius);
        const Place inside = store_.surface().go(vehicle_.place, {0, level, 0});
        const Vec3 out = (reach(way) + 1.2 * radius) * way;
        if (cast(store_, inside, {}, out + radius * way, rules_)) return std::nullopt;

        const Place outside = store_.surface().go(inside, out);
        const Vec3 down(0, bottom - level - capsule_.half.y, 0);
        const std::optional<CastHit> floor = cast(store_, outside, {.half = Vec3(radius)}, down, rules_);
        const bool is_firm = floor && floor->normal.y >= std::cos(radians(rider_.get<Gait>().slope_limit));
        if ((needs_floor && !is_firm) || (floor && floor->fraction == 0)) return std::nullopt;
        const Metres feet = floor ? floor->fraction * down.y - 0.99 * radius : bottom - level;
        const Place place = store_.surface().go(outside, {0, feet + capsule_.half.y - capsule_.centre.y, 0});
        if (store_.constraint().depth(place) &&
            std::abs(glm::dot(*store_.constraint().depth(place), way)) > 0.1) {
            return std::nullopt;
        }
        return is_free(place) ? std::optional(place) : std::nullopt;
    }

private:
    /// Of the vehicle from its place.
    Metres reach(const Vec3& way) const {
        Metres farthest = 0;
        for (const Part& part : body_.parts) {
            farthest = std::max(farthest, glm::dot(part.convex.support(way), way));
        }
        return farthest;
    }

    bool is_free(const Place& place) const {
        bool is_clear = true;
        const auto misses = [&](std::uint32_t slot, const Isometry& copy) {
            const Record& other = store_.in_slot(slot);
            is_clear = is_clear && !(stops(store_, other, rider_) &&
                                     overlaps(store_.surface().geometry(), capsule_, other,
                                              place.inverse() * copy * other.place));
            return is_clear;
        };
        const Metres height = std::abs(capsule_.centre.y) + capsule_.half.y;
        const Column column{
            place.frame.position(), capsule_.half.x, {place.height - height, place.height + height}};
        store_.index().find_while(column, SpatialIndex::Kind::other, misses);
        store_.index().find_while(column, SpatialIndex::Kind::dynamic, misses);
        return is_clear;
    }

    const Store& store_;
    const Record& rider_;
    const Record& vehicle_;
    Mover body_; ///< Its parts include the wheels.
    Convex capsule_;
    CastRules rules_;
};

} // namespace

std::optional<Place> standing_room(Store& store, const Environment& environment, const Record& rider) {
    const Alighting alighting(store, environment, rider);
    const double side = rider.attachment()->local.x > 0 ? 1 : -1;
    for (const bool needs_floor : {true, false}) {
        for (const Degrees bearing : {90, -90, 135, -135, 45, -45, 180, 0}) {
            const Vec3 way = rotation_of({.yaw = side * bearing})[2];
            if (const std::optional<Place> place = alighting.beside(way, needs_floor)) return place;
        }
    }
    return std::nullopt;
}

} // namespace antipode
