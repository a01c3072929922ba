#pragma once

#include "mechanics/field.hpp"
#include "spacewar/options.hpp"

#include <deque>

namespace demos::spacewar {

struct Reading {
    std::string name;
    double value;
    bool is_conserved; ///< By this space, between bodies that only coast and bounce.
};

/// The kinetic energy of all the bodies, and then their momentum: linear if the space is flat, or else
/// orbital.
std::vector<Reading> readings(const Field& field);

/// A read-out, and a plot of its last ten seconds.
class Gauge {
public:
    static constexpr double height = 104; ///< In a Page's units.

    void record(const Field& field);
    void draw(Canvas& canvas, const Rectangle& area, const Field& field) const;

private:
    std::deque<std::vector<double>> history_;
    std::uint64_t steps_ = 0;
};

} // namespace demos::spacewar
