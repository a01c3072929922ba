#pragma once

#include "spacewar/match.hpp"

namespace demos::spacewar {

/// The computer player. It has the same keys as a person, and its aim and attention wander.
class Pilot {
public:
    explicit Pilot(std::uint64_t seed) : dice_(seed) {}

    Controls fly(const Match& match, std::size_t seat);

private:
    Vec2 wanted_velocity(const Match& match, const Body& saucer, const Body* target) const;

    Dice dice_;
    Seconds next_shot_ = 1.5;
    Seconds next_mood_ = 0;
    Radians aim_error_ = 0;
    double circling_ = 0; ///< Metres a second round its target.
    bool is_alert_ = false;
};

} // namespace demos::spacewar
