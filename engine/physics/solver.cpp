#include "physics/solver.hpp"

#include <algorithm>
#include <cmath>
#include <numeric>
#include <utility>

namespace antipode {
namespace {

Twist scaled_for(const Mover& mover, const Twist& twist) {
    return {twist.linear * mover.linear_root, twist.angular * mover.angular_root};
}

} // namespace

void Solver::begin(std::span<const Mover> movers, std::span<const std::uint32_t> members, Seconds duration) {
    movers_ = movers;
    members_ = members;
    duration_ = duration;
    is_started_ = false;
    rows_.clear();
    blocks_.clear();
    forces_.clear();
    if (changes_.size() < movers.size()) changes_.resize(movers.size());
    changes_[immovable] = {};
    for (const std::uint32_t member : members) changes_[member] = {};
}

double Solver::speed_of(const Freedom& freedom) const {
    return dot(freedom.of_a, movers_[freedom.a].velocity) + dot(freedom.of_b, movers_[freedom.b].velocity) +
           freedom.given;
}

double Solver::mobility_of(const Freedom& freedom) const {
    const Twist of_a = scaled_for(movers_[freedom.a], freedom.of_a);
    const Twist of_b = scaled_for(movers_[freedom.b], freedom.of_b);
    return dot(of_a, of_a) + dot(of_b, of_b);
}

std::size_t Solver::add(const Freedom& freedom, const Demand& demand) {
    Row row{.of_a = scaled_for(movers_[freedom.a], freedom.of_a),
            .of_b = scaled_for(movers_[freedom.b], freedom.of_b),
            .a = freedom.a,
            .b = freedom.b,
            .kind = Kind::single,
            .link = 0,
            .target = demand.target - speed_of(freedom),
            .softness = demand.softness,
            .mass = 0,
            .bounds = demand.impulse,
            .impulse = 0};
    if (row.a == row.b) { // it meets its own image, on a small surface
        row.of_a += std::exchange(row.of_b, {});
        row.b = immovable;
    }
    // Locks may leave a row no way to act, or only what rounding gives.
    const double mobility = overlap(row, row);
    if (mobility * std::max(movers_[row.a].mass, movers_[row.b].mass) > 1e-20) {
        row.mass = 1 / (mobility + row.softness);
        if (demand.force != nullptr)
            row.impulse = std::clamp(*demand.force * duration_, row.bounds.min, row.bounds.max);
    } else {
        row.target = 0;
    }
    rows_.push_back(row);
    forces_.push_back(demand.force);
    return rows_.size() - 1;
}

std::size_t Solver::add_friction(const Freedom& first, const Freedom& second, std::size_t load,
                                 double coefficient, double* forces) {
    const std::size_t number = add(first, {.force = forces});
    add(second, {.force = forces != nullptr ? forces + 1 : nullptr});
    Row& u = rows_[number];
    Row& v = rows_[number + 1];
    // With one mass for both, a sliding contact's impulse comes to oppose its slip exactly.
    const double half_difference = (overlap(u, u) - overlap(v, v)) / 2;
    const double greatest = overlap(v, v) + half_difference +
                            std::sqrt(half_difference * half_difference + overlap(u, v) * overlap(u, v));
    u.mass = v.mass = u.mass + v.mass > 0 ? 1 / greatest : 0;
    u.kind = Kind::friction;
    u.link = static_cast<std::uint32_t>(load);
    u.bounds.max = coefficient;
    return number;
}

void Solver::bind_from(std::size_t first) {
    const std::span rows = std::span(rows_).subspan(first);
    rows.front().kind = Kind::block;
    rows.front().link = static_cast<std::uint32_t>(blocks_.size());
    auto& masses = blocks_.emplace_back(Block{rows.size(), {}}).masses;
    for (std::size_t i = 0; i < rows.size(); ++i) {
        for (std::size_t k = 0; k < rows.size(); ++k) {
            if (rows[i].mass * rows[k].mass > 0) masses[i][k] = overlap(rows[i], rows[k]);
        }
        masses[i][i] = rows[i].mass > 0 ? 1 / rows[i].mass : 1;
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

inline double Solver::error_of(const Row& row) const {
    return row.target - dot(row.of_a, changes_[row.a]) - dot(row.of_b, changes_[row.b]) -
           row.softness * row.impulse;
}

inline void Solver::push(Row& row, double impulse) {
    row.impulse += impulse;
    changes_[row.a] += row.of_a * impulse;
    changes_[row.b] += row.of_b * impulse;
}

/// Only as much of the last step's impulses is used as helps, so that an impact is not felt twice.
void Solver::warm_start() {
    double gain = 0;
    double cost = 0;
    for (Row& row : rows_) {
        push(row, std::exchange(row.impulse, 0));
        gain += row.impulse * row.target;
        cost += row.softness * row.impulse * row.impulse;
    }
    for (const std::uint32_t member : members_) cost += dot(changes_[member], changes_[member]);
    if (gain >= 0.5 * cost) return;
    const double share = std::max(gain / cost, 0.0);
    for (Row& row : rows_) row.impulse *= share;
    for (const std::uint32_t member : members_) changes_[member] = changes_[member] * share;
}

inline void Solver::change(Row& row, double impulse, Progress& progress) {
    const double step = impulse - row.impulse;
    if (step == 0) return;
    push(row, step);
    row.impulse = impulse;
    const double speed = step / row.mass;
    progress.work += step * speed;
    progress.worst = std::max(progress.worst, std::abs(speed));
}

inline void Solver::solve_friction(Row& first, Row& second, Progress& progress) {
    const double most = first.bounds.max * rows_[first.link].impulse;
    Vec2 wanted(0);
    if (most > 0) {
        wanted = Vec2(first.impulse, second.impulse) + first.mass * Vec2(error_of(first), error_of(second));
        if (const double square = glm::dot(wanted, wanted); square > most * most)
            wanted *= most / std::sqrt(square);
    }
    change(first, wanted.x, progress);
    change(second, wanted.y, progress);
}

void Solver::solve_block(Row* rows, const Block& block, Progress& progress) {
    std::array<double, 6> errors{};
    for (std::size_t i = 0; i < block.size; ++i) errors[i] = rows[i].mass > 0 ? error_of(rows[i]) : 0;
    for (std::size_t i = 0; i < block.size; ++i) {
        Row& row = rows[i];
        const double wanted =
            std::inner_product(errors.begin(), errors.end(), block.masses[i].begin(), row.impulse);
        const double step = std::clamp(wanted, row.bounds.min, row.bounds.max) - row.impulse;
        push(row, step);
        progress.work += step * errors[i];
        if (step != 0) progress.worst = std::max(progress.worst, std::abs(errors[i]));
    }
}

Solver::Progress Solver::pass() {
    Progress progress;
    for (Row *row = rows_.data(), *end = row + rows_.size(); row != end; ++row) {
        if (row->kind == Kind::single) {
            const double wanted = row->impulse + error_of(*row) * row->mass;
            if (row->mass > 0) change(*row, std::clamp(wanted, row->bounds.min, row->bounds.max), progress);
        } else if (row->kind == Kind::friction) {
            solve_friction(row[0], row[1], progress);
            ++row;
        } else {
            const Block& block = blocks_[row->link];
            solve_block(row, block, progress);
            row += block.size - 1;
        }
    }
    return progress;
}

void Solver::solve(double share, double tolerance) {
    if (rows_.empty()) return;
    if (!std::exchange(is_started_, true)) warm_start();
    // A small island can afford to be solved exactly. A large one gets there over several steps.
    const double affordable = std::clamp(200'000.0 / static_cast<double>(rows_.size()), 12.0, 400.0);
    const int passes = std::max(static_cast<int>(share * affordable), 4);

    row_trends_.resize(rows_.size());
    member_trends_.resize(members_.size());
    for (std::size_t i = 0; i < rows_.size(); ++i) row_trends_[i] = {rows_[i].impulse};
    for (std::size_t i = 0; i < members_.size(); ++i) member_trends_[i] = {changes_[members_[i]]};
    double last_work = 0;
    for (int done = 1;; ++done) {
        const Progress progress = pass();
        if (progress.worst <= tolerance || done == passes) return;
        // The last two passes are plain ones, which leave every impulse within its bounds.
        const double leap = progress.work > 0 && progress.work < last_work && done + 1 < passes
                                ? progress.work / last_work
                                : 0;
        last_work = progress.work;
        for (std::size_t i = 0; i < rows_.size(); ++i) row_trends_[i].follow(rows_[i].impulse, leap);
        for (std::size_t i = 0; i < members_.size(); ++i)
            member_trends_[i].follow(changes_[members_[i]], leap);
    }
}

Twist Solver::change_of(std::uint32_t mover) const {
    return {movers_[mover].linear_root * changes_[mover].linear,
            movers_[mover].angular_root * changes_[mover].angular};
}

void Solver::keep_forces() const {
    for (std::size_t i = 0; i < rows_.size(); ++i) {
        if (forces_[i] != nullptr) *forces_[i] = rows_[i].impulse / duration_;
    }
}

} // namespace antipode
