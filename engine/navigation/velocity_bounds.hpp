#pragma once

#include "navigation/route.hpp"

namespace antipode {

Vec2 no_faster_than(double speed, const Vec2& velocity);

/// The level velocities that a walker may take: a disc, less what each bound rules out.
class VelocityBounds {
public:
    /// Keeps its memory for the next walker.
    void start(const Vec2& wanted, double top_speed);

    /// It may go at most `limit` along a unit vector. If the earlier bounds leave no room for that, it gives
    /// way as far as they allow. Returns whether the bound told.
    bool bound(const Vec2& way, double limit);

    /// One for each wall that it is against.
    void bound_by_walls(const Stepping& stepping, const Record& walker);

    /// The nearest to what was wanted.
    const Vec2& velocity() const { return velocity_; }

private:
    struct Bound {
        Vec2 way;
        double limit;
    };

    std::optional<Vec2> best_on(const Bound& edge) const;

    Vec2 wanted_{0};
    Vec2 velocity_{0};
    double top_speed_ = 0;
    std::vector<Bound> bounds_;
    std::vector<Piece> pieces_;
};

} // namespace antipode
