#include "physics/island.hpp"

#include <glm/common.hpp>

#include <algorithm>
#include <cmath>
#include <utility>

namespace antipode {
namespace {

constexpr int slices_of_a_step = 4;

class Stepper {
public:
    explicit Stepper(Island& island)
        : island_(island), assembly_(island.assembly), movers_(assembly_.movers), solver_(island.solver),
          slices_(island.is_sliced() ? slices_of_a_step : 1), slice_(island.duration / slices_) {}

    void advance() {
        for (const Afloat& afloat : island_.floats) {
            movers_[afloat.mover()].load += afloat.lift();
            movers_[afloat.mover()].is_pushed = true;
        }
        for (const JointLink& link : island_.links) {
            movers_[link.a()].is_pushed = movers_[link.b()].is_pushed = true;
        }
        for (const Wheels& wheels : island_.vehicles) {
            if (wheels.is_on_ground()) movers_[wheels.mover()].is_pushed = true;
        }
        keep_to_parabolas([](const Mover& mover) { return mover.is_falling() && !mover.is_pushed; });
        stiffen(true);
        for (int taken = 0; taken < slices_; ++taken) {
            accelerate();
            do {
                add_rows(taken * slice_);
                is_solved_ = solver_.solve(island_.passes(1.0 / slices_));
            } while (find_crushes());
            finish_slice(taken * slice_, taken + 1 == slices_);
            stiffen(false);
        }
        keep_to_parabolas([](const Mover& mover) { return !mover.is_falling() && !mover.is_pushed; });
        push_apart();
    }

private:
    template <class Visit>
    void for_each_point(const Visit& visit) {
        for (const Patch& patch : island_.patches) {
            if (patch.is_crushing) continue;
            // NOLINTNEXTLINE(misc-const-correctness): some visitors change the point
            for (ContactPoint& point : assembly_.points_of(patch)) visit(patch, point);
        }
    }

    /// A slice moves a body at the velocity that it ends with, which keeps whatever swings from gaining
    /// energy. This takes back what that adds to a free fall.
    template <class IsFree>
    void keep_to_parabolas(const IsFree& is_free) {
        for (const std::uint32_t member : island_.members) {
            Mover& mover = movers_[member];
            if (!mover.is_awake || !is_free(mover)) continue;
            const Twist weight{mover.load.linear - mover.record->get<BodyState>().force};
            mover.displace({mover.response_to(weight).linear * (-island_.duration * slice_ / 2)});
        }
    }

    Twist gain_of(std::size_t i) const {
        const Mover& mover = movers_[island_.members[i]];
        return changes[i] + mover.response_to(mover.load) * slice_;
    }

    /// Whether all slide or roll with the same acceleration as in the last step, and so also keep to
    /// parabolas.
    bool is_steady() const {
        if (slices_ > 1 || !island_.floats.empty() || island_.is_large()) return false;
        double allowed = 0;
        for (std::size_t i = 0; i < island_.members.size(); ++i) {
            const Mover& mover = movers_[island_.members[i]];
            const auto& state = mover.record->get<BodyState>();
            if (!state.is_supported || state.force != Vec3(0) || state.torque != Vec3(0)) return false;
            allowed += 1e-3 * mover.mass * glm::length(gain_of(i).linear);
        }
        Vec3 change(0); // of the impulse between one body and another, or all scenery
        for (const Patch& patch : island_.patches) {
            if (patch.is_crushing) return false;
            for (const ContactPoint& point : assembly_.points_of(patch)) {
                const auto change_in = [&](std::size_t i) {
                    return solver_.impulse_of(point.row + i) - point.forces[i] * slice_;
                };
                change += change_in(0) * point.normal;
                if (patch.friction == 0) continue;
                const auto [first, second] = point.tangents();
                change += change_in(1) * first + change_in(2) * second;
            }
            if (&patch != &island_.patches.back() && (&patch)[1].a == patch.a && (&patch)[1].b == patch.b) {
                continue;
            }
            allowed -= glm::length(std::exchange(change, Vec3(0)));
            if (allowed < 0) return false;
        }
        return !island_.patches.empty();
    }

    /// A light link in a taut chain would swing faster than a slice can follow, and shake the chain apart. It
    /// is given as much inertia as that needs, which changes no weight and no balance. The first call only
    /// restores what the last step gave it. Later ones keep its momentum, or a jerk would feed on itself.
    void stiffen(bool is_first) {
        if (island_.links.empty()) return;
        tensions.resize(movers_.size());
        for (const std::uint32_t member : island_.members) tensions[member] = 0;
        for (const JointLink& link : island_.links) link.add_tension(tensions);
        for (const std::uint32_t member : island_.members) {
            Mover& mover = movers_[member];
            if (!mover.is_awake) continue;
            const Vec3 moments = glm::max(mover.moments, tensions[member] * slice_ * slice_);
            if (!is_first && moments != mover.moments) {
                const Mat3 axes = mover.turn * mover.principal;
                Vec3& spin = mover.velocity.angular;
                spin = mover.free_turns * (axes * (spin * axes * mover.moments / moments));
            }
            mover.moments = moments;
            mover.weigh();
        }
    }

    void accelerate() {
        for (const std::uint32_t member : island_.members) {
            Mover& mover = movers_[member];
            if (mover.is_awake && mover.record->has<Rigid>()) {
                mover.velocity.linear *= std::exp(-mover.record->get<Rigid>().damping * slice_);
                mover.velocity.angular *= std::exp(-mover.record->get<Rigid>().angular_damping * slice_);
            }
            mover.velocity += mover.response_to(mover.load) * slice_;
        }
    }

    /// Ten times what it would take to stop all of the island, or to set it moving. Only a push against what
    /// cannot give way needs more.
    double crushing_impulse(const ContactPoint& point) {
        if (!momentum_) {
            momentum_ = Vec2(0);
            for (const std::uint32_t member : island_.members) {
                const Mover& mover = movers_[member];
                const double speed = mover.speed_of(mover.velocity);
                *momentum_ +=
                    Vec2(mover.mass * speed + 5 * glm::length(mover.load.linear) * slice_, mover.mass);
            }
        }
        return 10 * (momentum_->x + momentum_->y * glm::length(point.given));
    }

    /// A character on firm ground holds its own against a light push.
    void add_grip(std::uint32_t member) {
        const Mover& character = movers_[member];
        if (!character.record->contacts().on_ground || character.free_moves == Mat3(1)) return;
        const double most = character.record->collision().friction * character.mass * 9.81 * slice_;
        for (const Vec3& way : {Vec3(1, 0, 0), Vec3(0, 0, 1)}) {
            solver_.add({.a = member, .of_a = {way}}, {.impulse = {-most, most}});
        }
    }

    void add_rows(Seconds elapsed) {
        solver_.begin(movers_, island_.members, slice_);
        for (const Afloat& afloat : island_.floats) afloat.add_rows(solver_, movers_[afloat.mover()], slice_);
        for (JointLink& link : island_.links) {
            link.add_rows(solver_, movers_, elapsed, slice_, island_.links.size());
        }
        if (!island_.links.empty()) solver_.bind_linkage();
        for (Wheels& wheels : island_.vehicles) wheels.add_rows(solver_, movers_, elapsed, slice_);
        for (const std::uint32_t member : island_.members) {
            if (movers_[member].is_character()) add_grip(member);
        }
        for (Patch& patch : island_.patches) {
            if (patch.is_crushing) continue;
            const std::span points = assembly_.points_of(patch);
            patch.shares_friction = island_.is_crowded() && is_face(patch, points);
            for (ContactPoint& point : points) {
                Demand demand{.target = -slack_of(patch, point, elapsed) / slice_};
                if (patch.is_driven) demand.impulse.max = crushing_impulse(point);
                add_contact_rows(solver_, patch, point, demand, true);
                add_rolling_rows(solver_, patch, point);
            }
            if (patch.shares_friction) add_face_rows(solver_, patch, points);
            patch.rows = {points.front().row, solver_.size()};
        }
    }

    Metres slack_of(const Patch& patch, const ContactPoint& point, Seconds elapsed) const {
        if (patch.is_footing) return 0;
        return std::max(assembly_.gap_of(patch, point, elapsed), 0.0);
    }

    /// A slow press takes long to build up its force, so it also counts once it has sunk in and is still
    /// sinking.
    bool is_crushed_at(const Patch& patch, const ContactPoint& point) {
        if (solver_.impulse_of(point.row) > 0.99 * crushing_impulse(point)) return true;
        const double pressing = glm::dot(point.normal, point.given);
        if (is_solved_ || point.gap > -3 * patch.skin || !patch.was_loaded || pressing <= 0) return false;
        const Twist velocity = movers_[patch.a].velocity + solver_.change_of(patch.a);
        return glm::dot(point.normal, velocity.at(point.arm_a)) < 0.1 * pressing;
    }

    /// Scenery wins over what drives a body into it. If any patch is found to be crushing, the slice must be
    /// solved again without it.
    bool find_crushes() {
        bool is_found = false;
        for_each_point([&](const Patch& patch, const ContactPoint& point) {
            if (!patch.is_driven || !is_crushed_at(patch, point)) return;
            for (Patch& each : island_.patches) {
                each.is_crushing = each.is_crushing || (each.a == patch.a && each.other == patch.other);
            }
            is_found = true;
        });
        if (is_found) {
            for (const Patch& patch : island_.patches) {
                for (ContactPoint& point : assembly_.points_of(patch)) point.forces = {};
            }
        }
        return is_found;
    }

    /// What met something within the slice has moved just far enough to touch it. Its velocity must still
    /// lose the rest.
    bool finish_impacts(Seconds elapsed) {
        const double least_speed = island_.is_large() ? 0.2 : 0.002; // metres a second
        bool has_any = false;
        for_each_point([&](const Patch& patch, const ContactPoint& point) {
            if (point.gap <= 0 && slices_ == 1 && !movers_[patch.a].is_falling() &&
                !movers_[patch.b].is_falling()) {
                return;
            }
            const double allowed = slack_of(patch, point, elapsed) / slice_;
            const double speed = solver_.speed_of(patch.along(point.normal, point));
            const bool is_short = (allowed + speed) * slice_ > 0.1 * patch.skin;
            const bool will_bounce = patch.restitution > 0 && speed < -slowest_bounce;
            if ((is_short || will_bounce) && solver_.impulse_of(point.row) == 0) return;
            solver_.raise_target(point.row, allowed);
            has_any = has_any || speed < -least_speed;
        });
        if (has_any) is_solved_ = solver_.solve(island_.passes(0.5)) && is_solved_;
        return has_any;
    }

    void finish_slice(Seconds elapsed, bool is_last) {
        changes.clear();
        for (const std::uint32_t member : island_.members) {
            movers_[member].velocity += changes.emplace_back(solver_.change_of(member));
        }
        const bool has_impacts = is_last && finish_impacts(elapsed);
        const bool keeps_to_parabola = !has_impacts && is_steady();
        solver_.keep_forces();
        for (const Patch& patch : island_.patches) {
            if (patch.shares_friction) share_friction(assembly_.points_of(patch));
        }
        for (JointLink& link : island_.links) link.check_load();
        for_each_point([&](const Patch& patch, ContactPoint& point) {
            const double impulse = solver_.impulse_of(point.row);
            point.impulse += impulse;
            if (impulse > 1e-7 * movers_[patch.a].mass) {
                movers_[patch.a].is_pushed = movers_[patch.b].is_pushed = true;
                note_hold(patch, point.normal);
            }
        });
        solved.clear();
        for (const std::uint32_t member : island_.members) solved.push_back(solver_.change_of(member));
        if (!is_solved_) seat_stacks(island_);
        for (std::size_t i = 0; i < island_.members.size(); ++i) {
            Mover& mover = movers_[island_.members[i]];
            if (!is_solved_) calm(mover, solver_.change_of(island_.members[i]) - solved[i]);
            const Twist ending = mover.velocity + (solved[i] - changes[i]);
            if (keeps_to_parabola) mover.velocity += gain_of(i) * -0.5;
            mover.advance(slice_, ending);
        }
    }

    /// For a contact that bears a load.
    void note_hold(const Patch& patch, const Vec3& normal) {
        if (std::abs(normal.y) < 0.1) return;
        const auto [upper, lower] = normal.y > 0 ? std::pair(patch.a, patch.b) : std::pair(patch.b, patch.a);
        const bool slides = patch.friction * std::abs(normal.y) < glm::length(horizontal(normal));
        movers_[lower].is_held = true;
        if (!slides && !patch.rolls()) movers_[upper].is_held = true;
    }

    /// For a body in an island that was not fully solved.
    void calm(Mover& mover, const Twist& seating) const {
        // Seating has no recoil, so it must not be strong enough to throw anything.
        const double fall = glm::length(mover.load.linear) / mover.mass * slice_;
        const double strength = mover.speed_of(seating);
        mover.velocity += strength > 2 * fall ? seating * (2 * fall / strength) : seating;

        // A pile that is solved over several steps is springy, and would tremble for ever. What is free and
        // gathers speed is left alone, as it is starting to roll or slide off.
        const Vec3 before = mover.expected.linear / island_.duration;
        const bool sets_off = !mover.is_held && glm::dot(mover.velocity.linear - before, before) > 0;
        const bool trembles =
            is_pile_ && mover.is_pushed && !sets_off && mover.speed_of(mover.velocity) < fall / 2;
        if (trembles) mover.velocity = mover.velocity * 0.5;
    }

    /// Overlaps are undone by moving bodies and not by speeding them up, so that they gain no energy.
    void push_apart() {
        const auto push_for = [&](const Patch& patch, const ContactPoint& point) {
            const Metres gap = assembly_.gap_of(patch, point, island_.duration);
            const Metres depth = -gap - 0.1 * patch.skin;
            return depth <= 0 ? -std::max(gap, 0.0)
                              : std::max(0.2 * depth, std::min(depth + 0.05 * patch.skin, 2 * patch.skin));
        };
        Metres largest = 0;
        bool is_needed = false;
        for_each_point([&](const Patch& patch, const ContactPoint& point) {
            if (patch.is_footing) return;
            const Metres push = push_for(patch, point);
            largest = std::max(largest, push);
            is_needed = is_needed || push > (island_.is_large() ? 1.5 * patch.skin : 0);
        });
        if (!is_needed) return;

        changes.clear();
        for (const std::uint32_t member : island_.members) {
            Mover& mover = movers_[member];
            changes.push_back(std::exchange(mover.velocity, {}));
            if (mover.is_character()) mover.linear_root = Mat3(0);
        }
        solver_.begin(movers_, island_.members, island_.duration);
        for (const JointLink& link : island_.links) {
            link.add_holding_rows(solver_, movers_, island_.duration, false);
        }
        solver_.bind_linkage();
        for_each_point([&](const Patch& patch, const ContactPoint& point) {
            if (patch.is_footing) return;
            Freedom normal = patch.along(point.normal, point);
            normal.given = 0;
            solver_.add(normal, {.target = push_for(patch, point),
                                 .impulse = {0, Demand::unbounded},
                                 .softness = 1e-5 * solver_.mobility_of(normal)});
        });
        solver_.solve(island_.passes(0.5), 0.01 * largest);
        for (std::size_t i = 0; i < island_.members.size(); ++i) {
            Mover& mover = movers_[island_.members[i]];
            mover.velocity = changes[i];
            // Pushes that oppose each other, as on a body wedged in scenery, can ask for any amount.
            const Twist shift = solver_.change_of(island_.members[i]);
            const double excess =
                std::max(glm::length(shift.linear) / (8 * largest), glm::length(shift.angular) / 0.2);
            mover.displace(shift * (1 / std::max(excess, 1.0)));
        }
    }

    Island& island_;
    Assembly& assembly_;
    std::vector<Mover>& movers_;
    Solver& solver_;
    int slices_;
    Seconds slice_;
    bool is_solved_ = false;
    bool is_pile_ = !island_.is_sliced() && island_.floats.empty() &&
                    std::ranges::none_of(island_.patches, &Patch::is_driven);
    std::optional<Vec2> momentum_; ///< With the island's mass.
    static thread_local inline std::vector<double> tensions;
    static thread_local inline std::vector<Twist> changes; ///< By member,
    static thread_local inline std::vector<Twist> solved;  ///< and the same once impacts are finished.
};

} // namespace

int Island::passes(double share) const {
    // A small island can afford to be solved exactly. A large one gets there over several steps.
    const auto rows = static_cast<double>(solver.size() + 1);
    double most = 400;
    if (rows > 60 && !is_sliced() && std::ranges::none_of(patches, &Patch::is_driven)) {
        const auto [lightest, heaviest] =
            std::ranges::minmax(members, {}, [&](std::uint32_t i) { return assembly.movers[i].mass; });
        most =
            std::min(50 * std::sqrt(assembly.movers[heaviest].mass / assembly.movers[lightest].mass), most);
    }
    return std::max(static_cast<int>(share * std::clamp(100'000 / rows, 10.0, most)), 3);
}

void advance(Island& island) {
    Stepper(island).advance();
}

} // namespace antipode
