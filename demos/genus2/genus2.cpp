#include "common/meadow.hpp"

namespace demos {

World genus2_demo(Game& game) {
    game.title = "Genus 2";
    game.summary = "Curved the other way, with room to spare. Notice eight copies meet at each corner.";
    return meadow(game, genus2(22),
                  {.ground = rgb(0xa79bd1),
                   .view_distance = 110,
                   .trees = 16,
                   .player = {rgb(0xffc83f),
                              {.skin = rgb(0xf0cfae), .hair = rgb(0x2b2430), .hair_style = HairStyle::bob}},
                   .sky = {.hour = 18.3,
                           .zenith_color = rgb(0x5a48d0),
                           .horizon_color = rgb(0xe6c4f0),
                           .dusk_color = rgb(0xff6aa8),
                           .night_color = rgb(0x241a48),
                           .stars = 2,
                           .clouds = 0.2},
                   .lamps = rgb(0x7ff0e0)});
}

} // namespace demos
