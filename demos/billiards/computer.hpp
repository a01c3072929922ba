#pragma once

#include "billiards/match.hpp"

namespace demos::billiards {

enum class Skill : std::uint8_t { casual, keen, expert };

struct Plan {
    Place white; ///< Where it is, unless it may be placed.
    Shot shot;
};

/// The computer player. It lists the shots that geometry suggests, the easiest first, and tries each on a
/// copy of the match until one pots a ball. Its hand is then a little off.
class Computer {
public:
    Computer(Skill skill, std::uint64_t seed) : skill_(skill), dice_(seed) {}

    /// Does a frame's share of the work. Call it with the same position until it returns a plan.
    std::optional<Plan> think(const Match& match);

private:
    void list_plans(const Match& match);
    Plan decide();

    Skill skill_;
    Dice dice_;
    std::vector<Plan> untried_; ///< The next is last.
    std::optional<Match> trial_;
    std::optional<std::pair<double, Plan>> best_; ///< With its worth.
};

/// Places the white if it may, and shoots.
void carry_out(Match& match, const Plan& plan);

} // namespace demos::billiards
