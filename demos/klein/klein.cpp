#include "common/meadow.hpp"

namespace demos {

World klein_demo(Game& game) {
    game.title = "Klein bottle";
    game.summary = "A torus with one gluing reversed. Cross the red edge, and every sign reads backward.";
    return meadow(game, klein(100, 60), {.ground = rgb(0xd8bd7e), .view_distance = 300, .trees = 14});
}

} // namespace demos
