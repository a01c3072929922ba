#include "physics/casts.hpp"
#include "physics/step.hpp"

#include <antipode/limits.hpp>

#include <glm/geometric.hpp>

#include <algorithm>

namespace antipode {
namespace {

constexpr double slowest_rebound = 0.5; // metres a second

/// Whether a projectile that has stopped is still against what it hit.
bool is_lodged_in(const Step& step, const Record& projectile, const Convex& probe, EntityId id) {
    constexpr Metres parted = 0.01;
    const Store& store = step.store;
    if (id == EntityId{}) {
        const auto is_against = [&](const Piece& piece) {
            return separation(probe, piece.convex).gap < parted;
        };
        std::vector<Piece> walls;
        add_walls(store.surface(), projectile.place, walls);
        return std::ranges::any_of(walls, is_against) ||
               (step.environment.has_ground &&
                is_against(ground_piece(store.terrain(), projectile.place, probe, sinks)));
    }
    if (!store.contains(id) || !stops(store, store[id], projectile)) return false;
    bool is_near = false;
    for_each_image_near(store.surface(), projectile.place, projectile.extent.radius + parted, store[id],
                        [&](const Place& seen) {
                            is_near = is_near ||
                                      overlaps(store.surface().geometry(), probe, store[id], seen, parted);
                        });
    return is_near;
}

/// Gives a dynamic body its share of the projectile's loss of velocity. Returns the impulse on the
/// projectile.
Vec3 strike(Store& store, const Record& projectile, const CastHit& hit, const Vec3& arriving) {
    const Kilograms mass = projectile.motion().mass;
    const Vec3 change = projectile.motion().velocity - arriving;
    if (!store.contains(hit.entity) || -glm::dot(arriving, hit.normal) < slowest_rebound) {
        return mass * change;
    }
    Record& target = store[store.whole_of(store[hit.entity]).id];
    if (target.body != Body::dynamic) return mass * change;
    const Surface& surface = store.surface();
    const Place struck = surface.nearest_copy(target.place, surface.go(projectile.place, hit.point));
    const Vec3 point = surface.geometry().log(target.place, struck);
    const Mat3 axes =
        placing_of(surface.geometry(), struck.inverse() * surface.geometry().exp(target.place, point)).axes;
    const Vec3 impulse = mass * target.motion().mass / (mass + target.motion().mass) * change;
    apply_impulse(store, target, axes * -impulse, point - centre_of_mass(store, target));
    return impulse;
}

} // namespace

void step_projectile(Step& step, Record& projectile) {
    Store& store = step.store;
    auto& motion = projectile.own<Motion>();
    const Vec3 fall = step.fall(projectile);
    Vec3 stride = (motion.velocity + fall / 2.0) * step.duration;
    stride *= std::min(1.0, limits::line_laps * store.surface().lap() / glm::length(stride));
    const Convex probe = convex_of(projectile.shape(), rotation_of(projectile.tilt()));
    const std::optional<CastHit> hit =
        cast(store, projectile.place, probe, stride,
             {.meets = [&](const Record& other) { return stops(store, other, projectile); },
              .ground = step.environment.has_ground,
              .during_step = true});
    projectile.own<ContactState>().on_ground = hit && hit->normal.y > steepest_floor;
    if (!hit) {
        std::vector<Touch> touches;
        for (const EntityId id : projectile.contacts().touching) {
            if (stride == Vec3(0) && is_lodged_in(step, projectile, probe, id)) {
                touches.push_back({projectile.id, id});
            }
        }
        motion.velocity += fall;
        step.move(projectile, stride, rotation_by(motion.angular_velocity * radians(step.duration)));
        step.report(projectile, touches);
        return;
    }

    const double restitution = projectile.collision().restitution;
    const Vec3 arriving = motion.velocity + hit->fraction * fall;
    const double closing = -glm::dot(arriving, hit->normal);
    const bool bounces = restitution * closing > slowest_rebound;
    motion.velocity = bounces ? arriving + (1 + restitution) * closing * hit->normal : Vec3(0);
    motion.angular_velocity = Vec3(0);
    step.move(projectile, glm::length(stride) * hit->fraction > 1e-6 ? stride * hit->fraction : Vec3(0),
              Mat3(1));
    const double impulse = std::max(glm::dot(strike(store, projectile, *hit, arriving), hit->normal), 0.0);
    step.report(projectile, {{projectile.id, hit->entity, hit->normal, hit->point, impulse}});
}

} // namespace antipode
