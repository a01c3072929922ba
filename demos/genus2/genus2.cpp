#include "common/meadow.hpp"

namespace demos {

World genus2_demo(Game& game) {
    game.title = "Genus 2";
    game.summary = "A hyperbolic octagon, glued into a two-holed surface. Eight copies meet at each corner.";
    return meadow(game, genus2(22),
                  {.ground = rgb(0xa79bd1),
                   .view_distance = 110,
                   .trees = 16,
                   .player = {rgb(0xffc83f),
                              {.skin = rgb(0xf0cfae), .hair = rgb(0x2b2430), .hair_style = HairStyle::bob}}});
}

} // namespace demos
