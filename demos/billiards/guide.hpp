#pragma once

#include "billiards/match.hpp"

namespace demos::billiards {

/// What a shot will do first, found by playing it on a copy of the match.
struct Guide {
    Trail white; ///< To the first ball that it hits, and a little way on.

    struct Hit {
        Place white; ///< As they touch.
        Suit suit;
        Trail struck;
    };
    std::optional<Hit> hit{};

    std::optional<Place> end{}; ///< Where the white stops or is pocketed, if the line gets that far.
    bool is_pocketed = false;
};

/// The match must be at Phase::aiming.
Guide foresee(Match match, const Shot& shot);

} // namespace demos::billiards
