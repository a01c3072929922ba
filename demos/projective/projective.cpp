#include "common/meadow.hpp"

namespace demos {

World projective_demo(Game& game) {
    game.title = "Projective plane";
    game.summary =
        "A sphere with each point glued to its antipode. Walk straight, and you come home mirrored.";
    const Surface surface = projective_plane(40);
    return meadow(game, surface,
                  {.ground = rgb(0x6fb89a), .view_distance = 1.8 * surface.lap(), .trees = 20});
}

} // namespace demos
