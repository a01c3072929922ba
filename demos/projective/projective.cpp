#include "common/meadow.hpp"

namespace demos {

World projective_demo(Game& game) {
    game.title = "Projective plane";
    game.summary = "A sphere with opposite points glued. Notice that every straight walk home mirrors you.";
    const Surface surface = projective_plane(40);
    return meadow(game, surface,
                  {.ground = rgb(0xe4ecf4),
                   .view_distance = 1.8 * surface.lap(),
                   .trees = 20,
                   .sky = {.hour = 18.7,
                           .dusk_color = rgb(0xe8a890),
                           .night_color = rgb(0x18264a),
                           .clouds = 0.55,
                           .visibility = 200},
                   .weather = ParticlesDef{.type = ParticlesType::snow, .rate = 0.6}});
}

} // namespace demos
