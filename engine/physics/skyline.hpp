#pragma once

#include <span>
#include <vector>

namespace antipode {

/// A symmetric, positive definite system of equations. Each row is kept only from its first entry that is not
/// zero, so that of a chain costs in proportion to its length.
class Skyline {
public:
    void clear() {
        rows_.clear();
        entries_.clear();
    }

    /// The next row, from its first entry to the diagonal. It is factored at once, by Cholesky's method.
    void add_row(std::span<const double> entries);

    /// Turns the right-hand sides into the unknowns.
    void solve(std::span<double> values) const;

private:
    struct Row {
        std::size_t first; ///< Its first column.
        std::size_t start; ///< In `entries_`. Its last entry is the inverse of the factor's diagonal.
    };

    std::vector<Row> rows_;
    std::vector<double> entries_;
};

} // namespace antipode
