#include "physics/solver.hpp"

#include <glm/common.hpp>
#include <glm/gtc/type_ptr.hpp>

#include <numeric>
#include <utility>

namespace antipode {

void Solver::begin(std::span<const Mover> movers, std::span<const std::uint32_t> members, Seconds duration) {
    movers_ = movers;
    members_ = members;
    duration_ = duration;
    is_started_ = false;
    rows_.clear();
    impulses_.clear();
    forces_.clear();
    blocks_.clear();
    linkage_.end = 0;
    couplings_.clear();
    if (changes_.size() < movers.size()) changes_.resize(movers.size());
    changes_[immovable] = {};
    for (const std::uint32_t member : members) changes_[member] = {};
}

inline Solver::Sides Solver::way_of(const Freedom& freedom) const {
    const auto scaled = [](const Mover& mover, const Twist& twist) {
        const Vec3 linear = twist.linear * mover.linear_root;
        const Vec3 angular = twist.angular * mover.angular_root;
        return Packed{{linear.x, angular.x}, {linear.y, angular.y}, {linear.z, angular.z}};
    };
    const Sides way{scaled(movers_[freedom.a], freedom.of_a), scaled(movers_[freedom.b], freedom.of_b)};
    return freedom.a == freedom.b ? Sides{way.a + way.b, {}}
                                  : way; // it meets its own image, on a small surface
}

Twist Solver::change_of(std::uint32_t mover) const {
    const auto& [x, y, z] = changes_[mover];
    return {movers_[mover].linear_root * Vec3(x[0], y[0], z[0]),
            movers_[mover].angular_root * Vec3(x[1], y[1], z[1])};
}

double Solver::mobility_of(const Freedom& freedom) const {
    const Sides way = way_of(freedom);
    return way.dot(way);
}

std::size_t Solver::add(const Freedom& freedom, const Demand& demand) {
    const Sides way = way_of(freedom);
    const double mobility = way.dot(way);
    // Locks may leave a row no way to act, or only what rounding gives.
    const bool acts = mobility * std::max(movers_[freedom.a].mass, movers_[freedom.b].mass) > 1e-20;
    rows_.push_back({.way = way,
                     .a = freedom.a,
                     .b = freedom.a == freedom.b ? immovable : freedom.b,
                     .kind = Kind::single,
                     .size = 1,
                     .link = 0,
                     .target = acts ? demand.target - speed_of(freedom) : 0,
                     .softness = demand.softness,
                     .mass = acts ? 1 / (mobility + demand.softness) : 0,
                     .mobility = acts ? mobility + demand.softness : 0,
                     .bounds = demand.impulse});
    const bool is_warm = acts && demand.force != nullptr;
    impulses_.push_back(
        is_warm ? std::clamp(*demand.force * duration_, demand.impulse.min, demand.impulse.max) : 0);
    forces_.push_back(demand.force);
    return rows_.size() - 1;
}

void Solver::add_friction(const Freedom& first, const Freedom& second, std::size_t load, double coefficient,
                          double* forces) {
    const std::size_t number = add(first, {.force = forces});
    add(second, {.force = forces != nullptr ? forces + 1 : nullptr});
    Row& row = rows_[number];
    row.kind = Kind::friction;
    row.size = 2;
    row.link = static_cast<std::uint32_t>(load);
    row.bounds.max = coefficient;
    if (load + 1 == number) {
        rows_[load].kind = Kind::contact;
        rows_[load].size = 3;
    }
    weigh_friction(number);
}

void Solver::weigh_friction(std::size_t number) {
    Row& u = rows_[number];
    Row& v = rows_[number + 1];
    // With one mass for both, a sliding contact's impulse comes to oppose its slip exactly.
    const double half_difference = (u.mobility - v.mobility) / 2;
    const double shared = u.way.dot(v.way);
    u.mobility =
        v.mobility + half_difference + std::sqrt(half_difference * half_difference + shared * shared);
    u.mass = u.mass + v.mass > 0 ? 1 / u.mobility : 0;
    u.coupling = u.way.dot(rows_[u.link].way);
    v.coupling = v.way.dot(rows_[u.link].way);
}

void Solver::bind_from(std::size_t first) {
    const std::span rows = std::span(rows_).subspan(first);
    rows.front().kind = Kind::block;
    rows.front().link = static_cast<std::uint32_t>(blocks_.size());
    rows.front().size = static_cast<std::uint8_t>(rows.size());
    Block& masses = blocks_.emplace_back();
    for (std::size_t i = 0; i < rows.size(); ++i) {
        for (std::size_t k = 0; k < rows.size(); ++k) {
            if (rows[i].mass * rows[k].mass > 0) masses[i][k] = rows[i].way.dot(rows[k].way);
        }
        masses[i][i] = rows[i].mass > 0 ? rows[i].mobility : 1;
    }
    for (std::size_t pivot = 0; pivot < rows.size(); ++pivot) { // Gauss-Jordan, in place
        const double inverse = 1 / std::exchange(masses[pivot][pivot], 1);
        for (double& entry : masses[pivot]) entry *= inverse;
        for (std::size_t i = 0; i < rows.size(); ++i) {
            if (i == pivot) continue;
            const double share = std::exchange(masses[i][pivot], 0);
            for (std::size_t k = 0; k < rows.size(); ++k) masses[i][k] -= share * masses[pivot][k];
        }
    }
}

void Solver::bind_face_from(std::size_t first, double coefficient) {
    const std::size_t size = rows_.size() - first;
    rows_[first].kind = Kind::face;
    rows_[first].size = static_cast<std::uint8_t>(size);
    rows_[first].link = static_cast<std::uint32_t>(couplings_.size());
    rows_[first + size - 3].bounds.max = coefficient;
    couplings_.resize(couplings_.size() + size * (size - 1) / 2);
    weigh_face(first);
}

void Solver::weigh_face(std::size_t first) {
    const std::span rows(&rows_[first], rows_[first].size);
    // NOLINTNEXTLINE(misc-const-correctness): the loop writes through it
    double* coupling = &couplings_[rows.front().link];
    for (std::size_t i = 0; i + 3 < rows.size(); ++i) {
        for (const Row& later : rows.subspan(i + 1)) *coupling++ = rows[i].way.dot(later.way);
    }
    // One mass serves all three frictions, as it does two. It must be no more than that of any mix of them.
    const std::span grips = rows.last<3>();
    const Vec3 shared = glm::abs(
        Vec3(grips[1].way.dot(grips[2].way), grips[2].way.dot(grips[0].way), grips[0].way.dot(grips[1].way)));
    const Vec3 sums = Vec3(grips[0].mobility, grips[1].mobility, grips[2].mobility) +
                      (shared.x + shared.y + shared.z) - shared;
    grips[0].mobility = std::max({sums.x, sums.y, sums.z});
    grips[0].mass = grips[0].mass + grips[1].mass + grips[2].mass > 0 ? 1 / grips[0].mobility : 0;
}

/// Only as much of the last step's impulses is used as helps, so that an impact is not felt twice.
void Solver::warm_start() {
    double gain = 0;
    double cost = 0;
    for (std::size_t i = 0; i < rows_.size(); ++i) {
        const Row& row = rows_[i];
        if (impulses_[i] == 0) continue;
        set_changes(row, changes_at(row) + row.way * impulses_[i]);
        gain += impulses_[i] * row.target;
        cost += row.softness * impulses_[i] * impulses_[i];
    }
    for (const std::uint32_t member : members_) {
        const Sides change{changes_[member], {}};
        cost += change.dot(change);
    }
    if (gain >= 0.5 * cost) return;
    const double share = std::max(gain / cost, 0.0);
    for (double& impulse : impulses_) impulse *= share;
    for (const std::uint32_t member : members_) changes_[member] = changes_[member] * share;
}

[[gnu::always_inline]] inline double Solver::settle_single(std::size_t number, const Sides& changes,
                                                           Progress& progress) {
    const Row& row = rows_[number];
    const double old = impulses_[number];
    const double wanted = old + (row.target - row.softness * old - row.way.dot(changes)) * row.mass;
    impulses_[number] = std::min(std::max(wanted, row.bounds.min), row.bounds.max);
    const double step = impulses_[number] - old;
    progress.add(step, step * row.mobility);
    return step;
}

[[gnu::always_inline]] inline Vec2 Solver::settle_friction(std::size_t number, const Vec2& errors,
                                                           Progress& progress) {
    const Row& row = rows_[number];
    const double most = row.bounds.max * std::max(impulses_[row.link], 0.0);
    const Vec2 old(impulses_[number], impulses_[number + 1]);
    Vec2 wanted = old + row.mass * errors;
    if (const double square = glm::dot(wanted, wanted); square > most * most) {
        wanted *= most / std::sqrt(square);
    }
    impulses_[number] = wanted.x;
    impulses_[number + 1] = wanted.y;
    const Vec2 step = wanted - old;
    progress.add(step.x, step.x * row.mobility);
    progress.add(step.y, step.y * row.mobility);
    return step;
}

Solver::Sides Solver::settle_block(std::size_t first, const Sides& changes, Progress& progress) {
    const Block& block = blocks_[rows_[first].link];
    std::array<double, 6> errors{};
    for (std::size_t i = 0; i < rows_[first].size; ++i) {
        const Row& row = rows_[first + i];
        if (row.mass > 0) errors[i] = row.target - row.softness * impulses_[first + i] - row.way.dot(changes);
    }
    Sides push{};
    for (std::size_t i = 0; i < rows_[first].size; ++i) {
        const Row& row = rows_[first + i];
        double& impulse = impulses_[first + i];
        const double wanted = std::inner_product(errors.begin(), errors.end(), block[i].begin(), impulse);
        const double step = std::clamp(wanted, row.bounds.min, row.bounds.max) - impulse;
        impulse += step;
        push = push + row.way * step;
        if (step != 0) progress.add(step, errors[i]);
    }
    return push;
}

[[gnu::always_inline]] inline Solver::Sides Solver::settle_face(std::size_t first, std::size_t size,
                                                                const Sides& changes, Progress& progress) {
    const Row* const rows = &rows_[first];
    double* const impulses = &impulses_[first];
    const std::size_t loads = size - 3;
    std::array<double, most_face_points + 3>
        errors; // NOLINT(cppcoreguidelines-pro-type-member-init): zeroing is slow
#pragma GCC unroll 7
    for (std::size_t i = 0; i < size; ++i) errors[i] = rows[i].target - rows[i].way.dot(changes);

    Sides push{};
    double load = 0;
    const double* coupling = &couplings_[rows->link];
#pragma GCC unroll 7
    for (std::size_t i = 0; i < loads; ++i) {
        const double impulse = std::max(impulses[i] + errors[i] * rows[i].mass, 0.0);
        const double step = impulse - std::exchange(impulses[i], impulse);
#pragma GCC unroll 7
        for (std::size_t later = i + 1; later < size; ++later) errors[later] -= *coupling++ * step;
        load += impulse;
        progress.add(step, step * rows[i].mobility);
        push = push + rows[i].way * step;
    }

    const Row& grip = rows[loads];
    const double most = grip.bounds.max * load;
    Vec3 wanted = glm::make_vec3(&impulses[loads]) + grip.mass * glm::make_vec3(&errors[loads]);
    if (const double square = glm::dot(wanted, wanted); square > most * most) {
        wanted *= most / std::sqrt(square);
    }
#pragma GCC unroll 7
    for (std::size_t i = loads; i < size; ++i) {
        const double impulse = wanted[static_cast<int>(i - loads)];
        const double step = impulse - std::exchange(impulses[i], impulse);
        progress.add(step, step * grip.mobility);
        push = push + rows[i].way * step;
    }
    return push;
}

void Solver::pass(const Run& run, Progress& so_far) {
    Progress progress = so_far; // a local, which stays in registers
    for (std::size_t i = run.first, end = run.end; i < end; i += rows_[i].size) {
        const Row* const row = &rows_[i];
        const Sides changes = changes_at(*row);
        const auto error_of = [&](int later) { return row[later].target - row[later].way.dot(changes); };
        if (row->kind == Kind::face && row->size == 7) { // four corners are usual, and get loops of their own
            set_changes(*row, changes + settle_face(i, 7, changes, progress));
        } else if (row->kind == Kind::face) {
            set_changes(*row, changes + settle_face(i, row->size, changes, progress));
        } else if (row->kind == Kind::contact) {
            const bool was_idle = impulses_[i] == 0 && impulses_[i + 1] == 0 && impulses_[i + 2] == 0;
            const double load = settle_single(i, changes, progress);
            if (load == 0 && was_idle) continue;
            const Vec2 grip = settle_friction(
                i + 1, {error_of(1) - row[1].coupling * load, error_of(2) - row[2].coupling * load},
                progress);
            set_changes(*row, changes + row->way * load + (row[1].way * grip.x + row[2].way * grip.y));
        } else if (row->kind == Kind::single) {
            set_changes(*row, changes + row->way * settle_single(i, changes, progress));
        } else if (row->kind == Kind::friction) {
            const Vec2 grip = settle_friction(i, {error_of(0), error_of(1)}, progress);
            set_changes(*row, changes + row->way * grip.x + row[1].way * grip.y);
        } else {
            set_changes(*row, changes + settle_block(i, changes, progress));
        }
    }
    so_far = progress;
}

void Solver::start_trends() {
    row_trends_.resize(rows_.size());
    member_trends_.resize(members_.size());
    for (std::size_t i = 0; i < rows_.size(); ++i) row_trends_[i] = {impulses_[i]};
    for (std::size_t i = 0; i < members_.size(); ++i) member_trends_[i] = {changes_[members_[i]]};
}

void Solver::follow_trends(double leap) {
    for (std::size_t i = 0; i < rows_.size(); ++i) row_trends_[i].follow(impulses_[i], leap);
    for (std::size_t i = 0; i < members_.size(); ++i) {
        member_trends_[i].follow(changes_[members_[i]], leap);
    }
}

bool Solver::solve(int passes, double tolerance) {
    if (rows_.empty()) return true;
    if (!std::exchange(is_started_, true)) warm_start();
    const double close_enough = tolerance * std::clamp(static_cast<double>(rows_.size()) / 24, 1.0, 20.0);

    start_trends();
    double last_work = 0;
    int next_exact = 4; // the pass that next solves the linkage
    for (int done = 1;; ++done) {
        Progress progress;
        if (linkage_.end > 0 && done >= next_exact) {
            solve_linkage(progress);
            if (progress.work < last_work / 2) next_exact = 2 * done; // what is left lies in other rows
        }
        pass({0, rows_.size()}, progress);
        if (progress.worst <= close_enough || done >= passes) return progress.worst <= close_enough;
        // The last two passes are plain ones, which leave every impulse within its bounds.
        if (done + 1 == passes) continue;
        const double leap = progress.work > 0 && progress.work < last_work ? progress.work / last_work : 0;
        last_work = progress.work;
        follow_trends(leap);
    }
}

void Solver::confine_to(std::uint32_t mover, const Run& run) {
    for (std::size_t i = run.first; i < run.end; ++i) {
        Row& row = rows_[i];
        const Sides others = row.a == mover ? Sides{{}, row.way.b} : Sides{row.way.a, {}};
        row.target -= others.dot(changes_at(row));
        (row.a == mover ? row.way.b : row.way.a) = {};
        row.mobility = row.way.dot(row.way);
        row.mass = row.mass > 0 && row.mobility * movers_[mover].mass > 1e-6 ? 1 / row.mobility : 0;
    }
    for (std::size_t i = run.first; i < run.end; ++i) {
        if (rows_[i].kind == Kind::friction) weigh_friction(i);
        if (rows_[i].kind == Kind::face) weigh_face(i);
    }
}

void Solver::seat(std::uint32_t mover, std::span<const Run> runs) {
    constexpr int passes = 30;
    for (const Run& run : runs) confine_to(mover, run);
    for (int done = 0; done < passes; ++done) {
        Progress progress;
        for (const Run& run : runs) pass(run, progress);
        if (progress.worst < 1e-6) return;
    }
}

void Solver::keep_forces() const {
    const double rate = 1 / duration_;
    for (std::size_t i = 0; i < rows_.size(); ++i) {
        if (forces_[i] != nullptr) *forces_[i] = impulses_[i] * rate;
    }
}

} // namespace antipode
