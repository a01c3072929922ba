#pragma once

#include "arcade/charts.hpp"
#include "arcade/hints.hpp"
#include "billiards/dashboard.hpp"
#include "billiards/scene.hpp"

namespace demos::billiards {

/// What is chosen only for show.
struct Display {
    Morph map;
    SecondView second_view = SecondView::globe;
    bool shows_guide = true;
};

/// The words round the table.
struct Captions {
    std::array<std::string, 2> players;
    std::string status;
    std::string button; ///< Empty while no person is to play.
    std::vector<Hint> hints;
    std::string banner{};
};

/// What one view showed, and so what a click on it means.
struct Shown {
    Canvas canvas{}; ///< Blank, with the view's size and frame.
    std::optional<Chart> chart{};
    std::optional<Dashboard> dashboard{};
};

/// The whole table, and the table round the white.
std::array<Shown, 2> draw_views(Screen& screen, const Scene& scene, const Display& display,
                                const Captions& captions);

} // namespace demos::billiards
