#include "physics/physics.hpp"

#include "physics/solids.hpp"
#include "surfaces/domain.hpp"

#include <glm/geometric.hpp>
#include <glm/gtc/quaternion.hpp>

#include <algorithm>
#include <cmath>

namespace antipode {
namespace {

constexpr double steepest_floor = 0.64; // the cosine of 50 degrees

Vec3 size_of(const Record& record) {
    return record.def.shape ? record.def.shape->size() : Vec3(0);
}

/// Steps one body. Contacts treat it as the largest upright capsule inside its shape.
class Mover {
public:
    Mover(Store& store, const Environment& environment, Record& record)
        : store_(store), environment_(environment), record_(record), velocity_(record.def.velocity) {
        const Vec3 size = size_of(record);
        const Metres radius = std::min({size.x, size.y, size.z}) / 2;
        capsule_ = {{0, radius, 0}, size.y - 2 * radius, radius};
    }

    void step(Seconds duration, std::vector<Touch>& begun) {
        const Body body = record_.body();
        if (body != Body::character) spin(duration);
        const double pull = body == Body::kinematic ? 0 : environment_.gravity * record_.def.gravity_scale;
        const Vec3 step = (velocity_ - Vec3(0, pull * duration / 2, 0)) * duration;
        velocity_.y -= pull * duration;
        record_.on_ground = false;

        if (body == Body::kinematic || !record_.def.solid) {
            move(step);
        } else if (body == Body::projectile) {
            fly(step);
        } else {
            slide(step);
        }
        report(begun);
    }

private:
    void spin(Seconds duration) {
        EntityDef& def = record_.def;
        const double speed = glm::length(def.angular_velocity);
        if (speed == 0) return;
        const Mat3 turn =
            glm::mat3_cast(glm::angleAxis(radians(speed * duration), def.angular_velocity / speed));
        const Attitude attitude = attitude_of(turn * rotation_of(record_.tilt()));
        def.pitch = attitude.pitch;
        def.roll = attitude.roll;
        // The yaw goes into the frame, so both velocities are restated in the new axes.
        store_.turn(record_, attitude.yaw, true);
        const Mat3 yaw = rotation_of({.yaw = attitude.yaw});
        velocity_ = velocity_ * yaw;
        def.angular_velocity = def.angular_velocity * yaw;
    }

    void move(const Vec3& step) {
        if (step == Vec3(0)) return;
        const Surface& surface = store_.surface();
        const bool far = glm::length(horizontal(step)) > surface.lap() / 4;
        if (far) {
            store_.relocate(record_.id, surface.go(record_.place, step));
        } else {
            store_.travel(record_, surface.geometry().exp(record_.place, step));
        }
    }

    void fly(const Vec3& step) {
        const int legs = static_cast<int>(
            std::min(std::ceil(8 * glm::length(horizontal(step)) / store_.surface().lap() + 1e-9), 256.0));
        const Vec3 leg = step / static_cast<double>(legs);
        for (int flown = 0; flown < legs && touches_.empty(); ++flown) {
            const Place centre = store_.surface().go(record_.place, {0, size_of(record_).y / 2, 0});
            const auto hit =
                sweep_ball(store_, environment_.has_ground, centre, leg, capsule_.radius, record_.id);
            move(leg * (hit ? hit->fraction : 1));
            if (hit) touch(hit->entity, hit->normal);
            keep_within_walls();
        }
        if (touches_.empty()) return;
        velocity_ = record_.def.angular_velocity = Vec3(0);
        record_.def.body = Body::fixed;
    }

    void slide(const Vec3& step) {
        // Short enough not to jump the middle of a thin wall.
        const double strides =
            std::clamp(std::ceil(glm::length(step) / std::max(0.8 * capsule_.radius, 0.02)), 1.0, 256.0);
        Vec3 stride = step / strides;
        for (int taken = 0; taken < strides; ++taken) {
            const Metres feet_before = feet();
            move(stride + ride(1 / strides));
            leave_solids();
            stop_at_ground(feet_before);
            keep_within_walls();
            for (const Touch& contact : touches_)
                stride -= std::min(0.0, glm::dot(stride, contact.normal)) * contact.normal;
        }
    }

    /// How far the platform that it stood on has carried it.
    Vec3 ride(double share) const {
        const Surface& surface = store_.surface();
        for (const EntityId id : record_.touching) {
            if (!store_.contains(id) || store_[id].body() != Body::kinematic) continue;
            const Record& platform = store_[id];
            const Place rider = surface.nearest_copy(platform.previous, record_.place);
            const Place carried = platform.place * platform.previous.inverse() * rider;
            if (platform.previous.up() * (rider.height - platform.previous.height) >
                size_of(platform).y / 2) {
                return share * surface.geometry().log(rider, carried);
            }
        }
        return Vec3(0);
    }

    Metres feet() const { return record_.place.up() * record_.place.height; }

    void leave_solids() {
        const Geometry& geometry = store_.surface().geometry();
        Vec3 push(0);
        for (const NearSolid& solid : solids_near(store_, record_.place, 3 * capsule_.radius, record_.id)) {
            const Separation apart =
                solid.separation(geometry, {capsule_.low_centre + push, capsule_.rise, capsule_.radius});
            if (apart.gap >= 0) continue;
            // A floor pushes straight up, so that nothing creeps down a gentle slope.
            const bool floor = apart.normal.y > steepest_floor;
            const Vec3 normal = floor ? Vec3(0, 1, 0) : apart.normal;
            push -= normal * apart.gap / glm::dot(normal, apart.normal);
            touch(solid.record->id, normal);
        }
        move(push);
    }

    void stop_at_ground(Metres feet_before) {
        if (!environment_.has_ground) return;
        constexpr Metres slack = 1e-6;
        const Metres tall = size_of(record_).y;
        const bool lands = feet_before >= -slack && feet() <= 0;
        const bool bumps = !lands && feet_before + tall <= slack && feet() + tall > 0;
        if ((!lands && !bumps) || !store_.surface().has_ground_at(record_.place)) return;
        move({0, (lands ? 0 : -tall) - feet(), 0});
        touch({}, {0, lands ? 1 : -1, 0});
    }

    void keep_within_walls() {
        const Geometry& geometry = store_.surface().geometry();
        for (const Border& wall : domain_of(store_.surface()).walls()) {
            const Vec3 plane = wall.plane * record_.place.frame.matrix();
            const Metres beyond =
                geometry.scale * arc_k(geometry.curvature, plane.z, glm::length(Vec2(plane))) +
                capsule_.radius;
            if (beyond <= 0) continue;
            const Vec3 inward = with_height(-glm::normalize(Vec2(plane)), 0);
            move(inward * beyond);
            touch({}, inward);
        }
    }

    void touch(EntityId other, const Vec3& normal) {
        touches_.push_back({record_.id, other, normal});
        record_.on_ground = record_.on_ground || normal.y > steepest_floor;
        const double closing = -glm::dot(velocity_, normal);
        if (closing <= 0) return;
        if (record_.body() != Body::dynamic) {
            // A character keeps the walk that it intends, and only its fall or jump is stopped.
            if (std::abs(normal.y) > steepest_floor && velocity_.y * normal.y < 0) velocity_.y = 0;
            return;
        }
        constexpr double slowest_bounce = 0.5; // metres a second
        const Vec3 sliding = velocity_ + closing * normal;
        const double slide_speed = glm::length(sliding);
        const double grip = record_.def.friction * closing;
        velocity_ = (slide_speed > grip ? sliding * (1 - grip / slide_speed) : Vec3(0)) +
                    (closing > slowest_bounce ? record_.def.restitution * closing : 0) * normal;
    }

    void report(std::vector<Touch>& begun) {
        std::vector<EntityId> touching;
        for (const Touch& contact : touches_) {
            if (std::ranges::count(touching, contact.other) > 0) continue;
            touching.push_back(contact.other);
            if (std::ranges::count(record_.touching, contact.other) == 0) begun.push_back(contact);
        }
        record_.touching = std::move(touching);
    }

    Store& store_;
    const Environment& environment_;
    Record& record_;
    Vec3& velocity_;
    Capsule capsule_;
    std::vector<Touch> touches_;
};

} // namespace

std::vector<Touch> step_bodies(Store& store, const Environment& environment, Seconds duration) {
    store.begin_step();
    std::vector<Touch> begun;
    // Platforms move before whatever rides them.
    for (const Body body : {Body::kinematic, Body::dynamic, Body::character, Body::projectile}) {
        for (const EntityId id : store.order()) {
            if (store[id].body() == body) Mover(store, environment, store[id]).step(duration, begun);
        }
    }
    return begun;
}

} // namespace antipode
