#include "common/meadow.hpp"

namespace demos {

World klein_demo(Game& game) {
    game.title = "Klein bottle";
    game.summary =
        "A torus with that twist. Notice that the red edge mirrors you, and the blue one does not.";
    return meadow(
        game, klein(100, 60),
        {.ground = rgb(0xd8bd7e),
         .view_distance = 300,
         .trees = 14,
         .player = {rgb(0x3a86ff), {.skin = rgb(0xc98d62), .trousers = rgb(0x4a4a52), .cap = rgb(0xf6f6f2)}},
         .sky = {.hour = 17.5,
                 .zenith_color = rgb(0x4a78c0),
                 .horizon_color = rgb(0xf6d8b0),
                 .dusk_color = rgb(0xff8038),
                 .ambient = 1.3,
                 .clouds = 0.15}});
}

} // namespace demos
