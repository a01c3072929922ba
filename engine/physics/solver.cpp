#include "physics/solver.hpp"

#include "core/bullet.hpp"

#include <BulletCollision/NarrowPhaseCollision/btPersistentManifold.h>
#include <BulletDynamics/ConstraintSolver/btSequentialImpulseConstraintSolver.h>
#include <BulletDynamics/Dynamics/btRigidBody.h>
#include <glm/geometric.hpp>
#include <glm/matrix.hpp>

#include <algorithm>
#include <deque>
#include <map>
#include <set>

namespace antipode {
namespace {

constexpr Metres allowed_overlap = 1e-4;
constexpr double slowest_bounce = 0.49; // metres a second

// Scenes are full of round numbers, and rounding must not be what decides whether they touch.
constexpr Metres tie_breaker = 1e-7;

struct Bounce {
    double speed; ///< Of parting, at the end of the step.
    Metres lag;   ///< How much less far apart they end than that speed would take them from the start.
};

/// Along the normal. `pull` is the acceleration with which the gap closes.
std::optional<Bounce> bounce_within(Seconds duration, Metres gap, double closing, double pull,
                                    double restitution) {
    if (restitution == 0 || closing < slowest_bounce ||
        (closing + pull * duration) * duration < gap + tie_breaker) {
        return std::nullopt;
    }
    const double impact = std::sqrt(std::max(closing * closing + 2 * pull * gap, 0.0));
    const Seconds after = std::max(duration - 2 * gap / (closing + impact), 0.0);
    const double speed = restitution * impact - pull * after;
    if (speed <= 0) return std::nullopt;
    return Bounce{speed, speed * duration + gap - (restitution * impact + speed) / 2 * after};
}

/// The axes of each mover in one chart.
using Chart = std::map<std::size_t, Mat3>;

bool fits(const Chart& chart, const Link& link) {
    if (link.partner == Link::no_mover) return true;
    const Mat3 error = chart.at(link.mover) * link.piece.owners_axes - chart.at(link.partner);
    return glm::length(error[0]) + glm::length(error[1]) + glm::length(error[2]) < 0.02;
}

/// Spreads out from the two ends of `first`, so that this link at least fits.
Chart chart_from(const Link& first, std::span<const Link> links) {
    std::multimap<std::size_t, const Link*> links_at;
    for (const Link& link : links) {
        if (link.partner == Link::no_mover) continue;
        links_at.emplace(link.mover, &link);
        links_at.emplace(link.partner, &link);
    }
    Chart chart{{first.mover, Mat3(1)}};
    std::deque<const Link*> pending{&first};
    const auto reach = [&](std::size_t mover) {
        for (auto [entry, end] = links_at.equal_range(mover); entry != end; ++entry) {
            pending.push_back(entry->second);
        }
    };
    for (reach(first.mover); !pending.empty(); pending.pop_front()) {
        const Link& link = *pending.front();
        if (link.partner == Link::no_mover) continue;
        if (!chart.contains(link.partner)) {
            chart[link.partner] = chart.at(link.mover) * link.piece.owners_axes;
            reach(link.partner);
        } else if (!chart.contains(link.mover)) {
            chart[link.mover] = chart.at(link.partner) * glm::transpose(link.piece.owners_axes);
            reach(link.mover);
        }
    }
    return chart;
}

/// Every body is centred on the origin, since the solver uses only the arms from centres to contacts.
class Problem {
public:
    Problem(std::vector<Mover>& movers, const Chart& chart, Seconds duration)
        : movers_(movers), chart_(chart), duration_(duration) {
        for (const auto& [index, axes] : chart) {
            const Mover& mover = movers[index];
            const Kilograms mass = mover.record->motion().mass;
            btRigidBody& body = add_body(mass, inertia_of(*mover.record));
            body.setCenterOfMassTransform(btTransform(to_bullet(basis(index))));
            body.setLinearVelocity(to_bullet(axes * mover.velocity));
            body.setAngularVelocity(to_bullet(glm::determinant(axes) * (axes * mover.spin)));
            body.applyCentralForce(to_bullet(axes * mover.unspent_fall * mass / duration));
            bodies_of_[index] = &body;
        }
    }

    void add(Link& link) {
        const Mat3& axes = chart_.at(link.mover);
        btRigidBody& body = *bodies_of_.at(link.mover);
        btRigidBody& partner =
            link.partner != Link::no_mover ? *bodies_of_.at(link.partner) : add_scenery(link.piece, axes);
        const Vec3 centre(0, movers_[link.mover].record->middle, 0);
        // What is not dynamic turns about the mover's place, where its drift was measured.
        const Vec3 partner_centre = link.partner != Link::no_mover ? link.piece.convex.centre : Vec3(0);
        for (std::size_t i = 0; i < link.points.size(); ++i) {
            if (i % MANIFOLD_CACHE_SIZE == 0) {
                manifolds_.emplace_back(&body, &partner, 0, BT_LARGE_FLOAT, BT_LARGE_FLOAT);
                links_.push_back(&link);
            }
            const Separation& at = link.points[i];
            btManifoldPoint point({0, 0, 0}, {0, 0, 0}, to_bullet(axes * at.normal),
                                  at.gap < 0 ? std::min(at.gap + allowed_overlap, 0.0) : at.gap);
            point.m_positionWorldOnA = to_bullet(axes * (at.point + at.gap * at.normal - centre));
            point.m_positionWorldOnB = to_bullet(axes * (at.point - partner_centre));
            set_response(point, link, body, partner);
            manifolds_.back().addManifoldPoint(point, true);
        }
    }

    void solve() {
        std::vector<btPersistentManifold*> manifolds;
        manifolds.reserve(manifolds_.size());
        for (btPersistentManifold& manifold : manifolds_) manifolds.push_back(&manifold);
        btContactSolverInfo info;
        info.m_timeStep = duration_;
        // Nothing is remembered from the last step, so it takes more passes than usual. It stops once
        // settled.
        info.m_numIterations = std::clamp(40'000 / static_cast<int>(manifolds.size()), 30, 600);
        info.m_leastSquaresResidualThreshold = 1e-13;
        info.m_splitImpulsePenetrationThreshold = 0;
        info.m_splitImpulseTurnErp = 1;
        info.m_restitutionVelocityThreshold = 0;
        // Bullet reports its impulses only when asked to warm start.
        info.m_solverMode = SOLVER_USE_WARMSTARTING | SOLVER_USE_2_FRICTION_DIRECTIONS |
                            SOLVER_ENABLE_FRICTION_DIRECTION_CACHING;
        thread_local btSequentialImpulseConstraintSolver solver;
        solver.solveGroup(objects_.data(), static_cast<int>(objects_.size()), manifolds.data(),
                          static_cast<int>(manifolds.size()), nullptr, 0, info, nullptr, nullptr);
        read_back();
    }

private:
    /// Bullet needs a rotation, and negating a reflection leaves inertia as it was.
    Mat3 basis(std::size_t index) const {
        const Mat3& axes = chart_.at(index);
        return glm::sign(glm::determinant(axes)) * axes * rotation_of(movers_[index].record->tilt());
    }

    btRigidBody& add_body(Kilograms mass, const Vec3& inertia) {
        btRigidBody& body = bodies_.emplace_back(mass, nullptr, nullptr, to_bullet(inertia));
        body.setFlags(0); // no gyroscopic torque, as in free flight
        // A Bullet that was built for threads tells kinematic bodies apart by this.
        body.setWorldArrayIndex(static_cast<int>(objects_.size()));
        objects_.push_back(&body);
        return body;
    }

    btRigidBody& add_scenery(const Piece& piece, const Mat3& axes) {
        btRigidBody& body = add_body(0, Vec3(0));
        if (piece.drift == Vec3(0) && piece.yaw == 0) return body;
        body.setCollisionFlags(btCollisionObject::CF_KINEMATIC_OBJECT);
        body.setLinearVelocity(to_bullet(axes * piece.drift / duration_));
        body.setAngularVelocity(to_bullet(glm::determinant(axes) * axes[1] * piece.yaw / duration_));
        return body;
    }

    void set_response(btManifoldPoint& point, Link& link, const btRigidBody& body,
                      const btRigidBody& partner) const {
        const Collision& own = movers_[link.mover].record->collision();
        const Collision& other = link.piece.owner != nullptr ? link.piece.owner->collision() : own;
        point.m_combinedFriction = std::sqrt(own.friction * other.friction);

        const btVector3& normal = point.m_normalWorldOnB;
        const btVector3 relative = body.getVelocityInLocalPoint(point.m_positionWorldOnA) -
                                   partner.getVelocityInLocalPoint(point.m_positionWorldOnB);
        const double closing = -relative.dot(normal);
        const btVector3 pull =
            body.getTotalForce() * body.getInvMass() - partner.getTotalForce() * partner.getInvMass();
        const Metres gap = std::max(point.m_distance1, 0.0);
        if (const auto bounce = bounce_within(duration_, gap, closing, -pull.dot(normal),
                                              std::max(own.restitution, other.restitution))) {
            point.m_combinedRestitution = bounce->speed / closing;
            point.m_distance1 -= gap;
            link.lag = std::min(link.lag.value_or(bounce->lag), bounce->lag);
        }

        const btVector3 sliding = relative + closing * normal;
        btPlaneSpace1(normal, point.m_lateralFrictionDir1, point.m_lateralFrictionDir2);
        if (sliding.length() > 1e-3) point.m_lateralFrictionDir1 = sliding.normalized();
        point.m_lateralFrictionDir2 = point.m_lateralFrictionDir1.cross(normal);
        point.m_contactPointFlags = BT_CONTACT_FLAG_LATERAL_FRICTION_INITIALIZED;
    }

    void read_back() {
        for (const auto& [index, body] : bodies_of_) {
            const Mat3& axes = chart_.at(index);
            Mover& mover = movers_[index];
            mover.velocity = from_bullet(body->getLinearVelocity()) * axes;
            mover.spin = glm::determinant(axes) * (from_bullet(body->getAngularVelocity()) * axes);
            mover.unspent_fall = Vec3(0);
            mover.shift += from_bullet(body->getWorldTransform().getOrigin()) * axes;
            mover.twist = glm::transpose(axes) * from_bullet(body->getWorldTransform().getBasis()) *
                          glm::transpose(basis(index)) * axes * mover.twist;
        }
        for (std::size_t i = 0; i < manifolds_.size(); ++i) {
            Link& link = *links_[i];
            const double least = movers_[link.mover].record->motion().mass * tie_breaker;
            for (int k = 0; k < manifolds_[i].getNumContacts(); ++k) {
                link.pushed = link.pushed || manifolds_[i].getContactPoint(k).m_appliedImpulse > least;
            }
            if (link.pushed) movers_[link.mover].pushed = true;
            if (link.pushed && link.partner != Link::no_mover) movers_[link.partner].pushed = true;
        }
    }

    std::vector<Mover>& movers_;
    const Chart& chart_;
    Seconds duration_;
    std::deque<btRigidBody> bodies_;
    std::vector<btCollisionObject*> objects_;
    std::map<std::size_t, btRigidBody*> bodies_of_;
    std::deque<btPersistentManifold> manifolds_;
    std::vector<Link*> links_; ///< That of each manifold.
};

/// A bounce comes part of the way through a step, but its speed is applied for the whole.
void undo_lags(std::vector<Mover>& movers, std::span<const Link> links) {
    std::set<std::size_t> done;
    for (const Link& link : links) {
        if (!link.lag || !link.pushed || !done.insert(link.mover).second) continue;
        const Vec3 lag = *link.lag * link.points.front().normal;
        double share = 1;
        if (link.partner != Link::no_mover && done.insert(link.partner).second) {
            const Kilograms partners = link.piece.owner->motion().mass;
            share = partners / (partners + movers[link.mover].record->motion().mass);
            movers[link.partner].shift += (1 - share) * lag * link.piece.owners_axes;
        }
        movers[link.mover].shift -= share * lag;
    }
}

} // namespace

Vec3 inertia_of(const Record& body) {
    static const Shape point = ball(5e-4);
    const Bulk bulk = bulk_of(body.shape() ? *body.shape() : point);
    const Vec3 own(bulk.inertia[0][0], bulk.inertia[1][1], bulk.inertia[2][2]);
    return body.motion().mass *
           (own + glm::dot(bulk.centroid, bulk.centroid) - bulk.centroid * bulk.centroid);
}

void solve_group(std::vector<Mover>& movers, std::span<Link> links, Seconds duration) {
    constexpr int most_charts = 16;
    std::vector<bool> solved(links.size());
    for (int charts = 0; charts < most_charts; ++charts) {
        const auto first = std::ranges::find(solved, false) - solved.begin();
        if (first == std::ssize(links)) break;
        const Chart chart = chart_from(links[static_cast<std::size_t>(first)], links);
        Problem problem(movers, chart, duration);
        for (std::size_t i = 0; i < links.size(); ++i) {
            if (!fits(chart, links[i])) continue;
            problem.add(links[i]);
            solved[i] = true;
        }
        problem.solve();
        // Overlaps are undone once.
        for (std::size_t i = 0; i < links.size(); ++i) {
            for (Separation& point : links[i].points) {
                point.gap = solved[i] ? std::max(point.gap, 0.0) : point.gap;
            }
        }
    }
    undo_lags(movers, links);
}

} // namespace antipode
