#include "common/lamps.hpp"
#include "common/people.hpp"
#include "common/props.hpp"

namespace demos {

World circle_demo(Game& game) {
    game.title = "Circle";
    game.summary = "The simplest space that loops. Zoom out with the wheel, and notice the world repeat.";
    World world(circle(14));
    world.set_camera({.boom = 26});
    world.set_ground(Ground{.color = rgb(0x6dbb4f)});
    world.set_sky(SkyDef{.hour = 6.55,
                         .horizon_color = rgb(0xffe0d0),
                         .dusk_color = rgb(0xffb070),
                         .night_color = rgb(0x1c2850),
                         .ambient = 1.4,
                         .moonlight = 2,

                         .clouds = 0.4});

    // Children may stand behind the line that the player runs along.
    const auto behind = [&](Metres x, Metres height = 0) {
        return world.spawn({.at = XY{.x = x}}).offset({0, height, 4});
    };
    add_platforms(world, XY{.x = 5}, 5);
    add_platforms(world, XY{.x = -22, .heading = 180}, 3);
    add_banded_pole(world, behind(-9), 7);
    add_smiley(world, behind(2, 11), 5);
    add_house(world, behind(-15), rgb(0xd9573b));
    add_house(world, behind(33), rgb(0x4a6fa5));
    for (const Metres x : {-41.0, -35.0, -4.0, 26.0, 39.0}) add_pine(world, behind(x), 6 + 0.04 * x);
    add_round_tree(world, behind(-19.5), 5, rgb(0xf0a6b8));
    add_round_tree(world, behind(43), 5.5, rgb(0xe8a33d));
    for (const Metres x : {-30.0, -12.0, 8.0, 29.0}) {
        add_street_lamp(world, world.spawn({.at = XY{.x = x}}).offset({0, 0, 1.5}));
    }

    add_player(world, XY{.heading = 90},
               {rgb(0xe35fb0), {.hair = rgb(0xe0a93e), .hair_style = HairStyle::ponytail}});
    add_orbiting_blocks(world, game, XY{.x = 9, .height = 7.5, .heading = 90}, 4, world.surface().lap() / 4);
    keep_hours(world, game);
    return world;
}

} // namespace demos
