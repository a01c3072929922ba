// The solver's exact step for the rows of joints.
#include "physics/solver.hpp"

#include <utility>

namespace antipode {

void Solver::bind_linkage() {
    linkage_.end = rows_.size();
    linkage_.tries_left = Linkage::most_tries;
    linkage_.factored.clear();
    linkage_.matrix.clear();
}

bool Solver::factor_linkage() {
    Linkage& linkage = linkage_;
    linkage.loose.clear();
    for (std::size_t i = 0; i < linkage.end; ++i) {
        const Row& row = rows_[i];
        if (row.mass > 0 && row.bounds.min < impulses_[i] && impulses_[i] < row.bounds.max) {
            linkage.loose.push_back(i);
        }
    }
    if (linkage.loose == linkage.factored) return true;
    if (linkage.tries_left == 0) return false;
    --linkage.tries_left;
    linkage.factored.swap(linkage.loose);
    linkage.matrix.clear();

    const std::size_t count = linkage.factored.size();
    linkage.first_rows.resize(changes_.size());
    for (const std::uint32_t member : members_) linkage.first_rows[member] = count;
    const auto first_beside = [&](std::size_t i) { // the first row that shares a mover with it
        const Row& row = rows_[linkage.factored[i]];
        std::size_t first = i;
        for (const std::uint32_t mover : {row.a, row.b}) {
            if (mover == immovable) continue;
            linkage.first_rows[mover] = std::min(linkage.first_rows[mover], i);
            first = std::min(first, linkage.first_rows[mover]);
        }
        return first;
    };
    // A large net, or a hub with hundreds of joints, is left to the passes.
    std::size_t entries = 0;
    for (std::size_t i = 0; i < count; ++i) entries += i - first_beside(i);
    if (entries > std::max<std::size_t>(24 * count, 16'000)) {
        linkage.end = 0;
        return false;
    }
    for (std::size_t i = 0; i < count; ++i) {
        const Row& row = rows_[linkage.factored[i]];
        linkage.values.clear();
        for (std::size_t k = first_beside(i); k < i; ++k) {
            const Row& other = rows_[linkage.factored[k]];
            const auto way_at = [&](std::uint32_t mover) {
                if (mover == other.a) return other.way.a;
                return mover == other.b ? other.way.b : Packed{};
            };
            linkage.values.push_back(row.way.dot({way_at(row.a), way_at(row.b)}));
        }
        linkage.values.push_back(row.mobility);
        linkage.matrix.add_row(linkage.values);
    }
    return true;
}

bool Solver::settle_linkage(Progress& progress) {
    if (!factor_linkage()) return false;
    const std::vector<std::size_t>& numbers = linkage_.factored;
    const auto error_of = [&](std::size_t number) {
        const Row& row = rows_[number];
        return row.target - row.softness * impulses_[number] - row.way.dot(changes_at(row));
    };
    std::vector<double>& steps = linkage_.values;
    steps.resize(numbers.size());
    std::ranges::transform(numbers, steps.begin(), error_of);
    linkage_.errors = steps;
    linkage_.matrix.solve(steps);

    // It goes only as far as the first bound. A little more makes sure that rounding leaves that row on it.
    double share = 1;
    for (std::size_t i = 0; i < numbers.size(); ++i) {
        const Range& bounds = rows_[numbers[i]].bounds;
        const double room = (steps[i] > 0 ? bounds.max : bounds.min) - impulses_[numbers[i]];
        if (std::abs(room) < share * std::abs(steps[i])) share = room / steps[i] * (1 + 1e-9);
    }
    for (std::size_t i = 0; i < numbers.size(); ++i) {
        const Row& row = rows_[numbers[i]];
        double& impulse = impulses_[numbers[i]];
        const double wanted = std::clamp(impulse + share * steps[i], row.bounds.min, row.bounds.max);
        const double step = wanted - std::exchange(impulse, wanted);
        set_changes(row, changes_at(row) + row.way * step);
        progress.work += step * linkage_.errors[i];
    }
    return share < 1;
}

void Solver::solve_linkage(Progress& progress) {
    for (int cuts = 0; cuts < Linkage::most_tries; ++cuts) {
        if (!settle_linkage(progress)) break;
    }
}

} // namespace antipode
