#include "physics/manifold.hpp"
#include "physics/solver.hpp"

#include <antipode/limits.hpp>

#include <glm/geometric.hpp>
#include <glm/matrix.hpp>

#include <algorithm>
#include <numeric>
#include <unordered_map>

namespace antipode {
namespace {

constexpr double resting_speed = 0.01; // metres a second, at any point of a body
constexpr Seconds time_to_sleep = 0.49;
constexpr Metres touching_gap = 0.001;
constexpr Metres parted_gap = 0.01;

/// How far any point of a body can get in one step.
Metres stride_of(const Step& step, const Record& record) {
    const double speed = glm::length(record.motion().velocity) + glm::length(step.fall(record)) +
                         radians(glm::length(record.motion().angular_velocity)) * record.extent.radius;
    return std::min(speed * step.duration, 1e4);
}

/// Slow rolling dies out, as it does on any real floor, so that round things come to rest.
void resist_rolling(Mover& mover, const Step& step) {
    const Record& record = *mover.record;
    const Primitive* const primitive = record.shape() ? Primitive::of(*record.shape()) : nullptr;
    if (primitive == nullptr || primitive->outline == nullptr) return;
    const double rim_speed = glm::length(mover.spin) * record.shape()->size().x / 2;
    const double loss = 0.08 * std::min(record.collision().friction, 1.0) * glm::length(step.fall(record));
    if (rim_speed > 0 && rim_speed < 0.3) mover.spin *= std::max(0.0, 1 - loss / rim_speed);
}

class Dynamics {
public:
    explicit Dynamics(Step& step) : step_(step) {}

    void advance() {
        for (const EntityId id : step_.store.with(Role::dynamic)) {
            if (Record& body = step_.store[id]; body.contacts().asleep_since == 0) mover_of(body);
        }
        // Linking a body wakes its neighbours, so the list grows.
        for (std::size_t i = 0; i < movers_.size(); ++i) link(i);
        solve_groups();
        report_touches();
        std::vector<bool> restless(movers_.size());
        for (std::size_t i = 0; i < movers_.size(); ++i) {
            if (!is_ready_to_sleep(movers_[i])) restless[group_of(i)] = true;
        }
        for (std::size_t i = 0; i < movers_.size(); ++i) {
            if (restless[group_of(i)]) move(movers_[i]);
        }
        for (std::size_t i = 0; i < movers_.size(); ++i) {
            if (!restless[group_of(i)]) put_to_sleep(*movers_[i].record);
        }
    }

private:
    std::size_t mover_of(Record& record) {
        const auto [entry, is_new] = indices_.try_emplace(record.id.index, movers_.size());
        if (is_new) {
            record.own<ContactState>().asleep_since = 0;
            movers_.push_back({&record, record.motion().velocity,
                               record.motion().angular_velocity * radians(1), step_.fall(record)});
            groups_.push_back(entry->second);
        }
        return entry->second;
    }

    std::size_t group_of(std::size_t mover) {
        while (groups_[mover] != mover) mover = groups_[mover] = groups_[groups_[mover]];
        return mover;
    }

    void link(std::size_t index) {
        const Record& record = *movers_[index].record;
        const Metres own_stride = stride_of(step_, record);
        Metres others_stride = 0;
        for (const EntityId id : record.contacts().nearby) {
            if (step_.store[id].body == Body::dynamic) {
                others_stride = std::max(others_stride, stride_of(step_, step_.store[id]));
            }
        }
        find_surroundings(step_.store, step_.environment, record, own_stride + others_stride + parted_gap,
                          When::before_step, pieces_);
        const Convex own = convex_of(record.shape(), rotation_of(record.tilt()));
        for (const Piece& piece : pieces_) {
            Link link{.mover = index, .piece = piece, .points = {}};
            Metres margin = own_stride + glm::length(piece.drift) + parted_gap;
            if (piece.owner != nullptr && piece.owner->body == Body::dynamic) {
                link.partner = mover_of(step_.store[piece.id()]);
                if (record.shape() && piece.id().generation > record.id.generation) {
                    continue; // the younger makes the link
                }
                margin += stride_of(step_, *piece.owner);
            }
            link.points = contact_points(own, piece.convex, margin);
            if (link.points.empty()) continue;
            if (link.partner != Link::no_mover) groups_[group_of(link.partner)] = group_of(index);
            links_.push_back(std::move(link));
        }
    }

    void solve_groups() {
        // An order that does not depend on who woke whom, so that a resumed save takes the same course.
        std::ranges::stable_sort(links_, {}, [&](const Link& link) {
            return std::pair(group_of(link.mover), movers_[link.mover].record->id.generation);
        });
        for (auto first = links_.begin(); first != links_.end();) {
            const auto end = std::find_if(first, links_.end(), [&](const Link& link) {
                return group_of(link.mover) != group_of(first->mover);
            });
            solve_group(movers_, {first, end}, step_.duration);
            first = end;
        }
    }

    void report_touches() {
        std::vector<std::vector<Touch>> touches(movers_.size());
        for (const Link& link : links_) {
            const Record& record = *movers_[link.mover].record;
            const Separation nearest = std::ranges::min(link.points, {}, &Separation::gap);
            const bool touched = std::ranges::count(record.contacts().touching, link.piece.id()) > 0;
            if (!link.pushed && nearest.gap > (touched ? parted_gap : touching_gap)) continue;
            touches[link.mover].push_back({record.id, link.piece.id(), nearest.normal});
            if (link.partner != Link::no_mover) {
                touches[link.partner].push_back(
                    {link.piece.id(), record.id, -nearest.normal * link.piece.owners_axes});
            }
        }
        for (std::size_t i = 0; i < movers_.size(); ++i) {
            Record& record = *movers_[i].record;
            record.own<ContactState>().on_ground = std::ranges::any_of(
                touches[i], [](const Touch& touch) { return touch.normal.y > steepest_floor; });
            step_.report(record, touches[i]);
        }
    }

    bool is_ready_to_sleep(Mover& mover) const {
        Record& record = *mover.record;
        const double speed = glm::length(mover.velocity + mover.unspent_fall) +
                             glm::length(mover.spin) * record.extent.radius +
                             glm::length(mover.shift) / step_.duration;
        // What drifts freely, however slowly, keeps going.
        const bool rests = mover.pushed ? speed < resting_speed : speed == 0;
        record.own<ContactState>().rested =
            rests ? std::min(record.contacts().rested + step_.duration, 0.5) : 0;
        return record.contacts().rested > time_to_sleep;
    }

    void move(Mover& mover) {
        Record& record = *mover.record;
        if (mover.pushed) resist_rolling(mover, step_);
        auto& motion = record.own<Motion>();
        motion.velocity = mover.velocity + mover.unspent_fall;
        motion.angular_velocity = glm::clamp(mover.spin * degrees(1), limits::rate.min, limits::rate.max);
        // In free flight the mean velocity over the step makes the parabola exact.
        const Vec3 mean = record.motion().velocity - (mover.pushed ? Vec3(0) : step_.fall(record) / 2.0);
        step_.store.constraint().restrain(record.place, motion.velocity, motion.angular_velocity);
        step_.move(record, mean * step_.duration + mover.shift, step_.spin(record) * mover.twist);
    }

    void put_to_sleep(Record& record) const {
        auto& motion = record.own<Motion>();
        motion.velocity = motion.angular_velocity = Vec3(0);
        record.own<ContactState>().asleep_since = step_.store.clock();
    }

    Step& step_;
    std::vector<Mover> movers_;
    std::unordered_map<std::uint32_t, std::size_t> indices_; ///< From slots to movers.
    std::vector<std::size_t> groups_;                        ///< Each mover's parent in a union-find forest.
    std::vector<Link> links_;
    std::vector<Piece> pieces_;
};

} // namespace

void step_dynamic_bodies(Step& step) {
    Dynamics(step).advance();
}

void apply_impulse(Store& store, Record& body, const Vec3& impulse, const Vec3& arm) {
    const Mat3 tilt = rotation_of(body.tilt());
    const Vec3 spin = tilt * (glm::cross(arm, impulse) * tilt / inertia_of(body));
    body.own<Motion>().angular_velocity =
        glm::clamp(body.motion().angular_velocity + spin * degrees(1), limits::rate.min, limits::rate.max);
    store.set_velocity(body, glm::clamp(body.motion().velocity + impulse / body.motion().mass,
                                        limits::rate.min, limits::rate.max));
}

} // namespace antipode
