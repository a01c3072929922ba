#include "common/meadow.hpp"

namespace demos {

World torus_demo(Game& game) {
    game.title = "Torus";
    game.summary = "Now it loops both ways. Notice that it is flat inside: only the doughnut has to stretch.";
    return meadow(game, torus(110, 56),
                  {.ground = rgb(0x86b85c),
                   .view_distance = 330,
                   .trees = 16,
                   .player = {rgb(0x9a55d8), {.hair = rgb(0xc4552a), .hair_style = HairStyle::ponytail}},
                   .sky = {.hour = 17.45,
                           .horizon_color = rgb(0xc4d6dc),
                           .dusk_color = rgb(0xffc890),
                           .night_color = rgb(0x18223c),
                           .ambient = 1.5,
                           .clouds = 0.8,
                           .visibility = 160},
                   .weather = ParticlesDef{.type = ParticlesType::rain, .rate = 4}});
}

} // namespace demos
