#include "physics/skyline.hpp"

#include <algorithm>
#include <cmath>
#include <numeric>

namespace antipode {

void Skyline::add_row(std::span<const double> entries) {
    const std::size_t last = rows_.size();
    const std::size_t first = last + 1 - entries.size();
    rows_.push_back({first, entries_.size()});
    entries_.insert(entries_.end(), entries.begin(), entries.end());
    const auto at = [&](std::size_t i, std::size_t k) {
        return &entries_[rows_[i].start + k - rows_[i].first];
    };
    for (std::size_t column = first; column <= last; ++column) {
        const std::size_t from = std::max(first, rows_[column].first);
        double& entry = *at(last, column);
        entry -= std::transform_reduce(at(last, from), at(last, column), at(column, from), 0.0);
        // A row that repeats others would leave nothing to divide by.
        entry = column < last ? entry * *at(column, column)
                              : 1 / std::sqrt(std::max(entry, 1e-10 * entries.back()));
    }
}

void Skyline::solve(std::span<double> values) const {
    for (std::size_t i = 0; i < rows_.size(); ++i) {
        const double* const row = &entries_[rows_[i].start];
        const std::size_t width = i - rows_[i].first;
        values[i] -= std::transform_reduce(row, row + width, &values[rows_[i].first], 0.0);
        values[i] *= row[width];
    }
    for (std::size_t i = rows_.size(); i-- > 0;) {
        const double* const row = &entries_[rows_[i].start];
        const std::size_t width = i - rows_[i].first;
        const double value = values[i] *= row[width];
        for (std::size_t k = 0; k < width; ++k) values[rows_[i].first + k] -= row[k] * value;
    }
}

} // namespace antipode
