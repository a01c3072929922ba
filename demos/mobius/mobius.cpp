#include "common/lamps.hpp"
#include "common/people.hpp"
#include "common/props.hpp"

namespace demos {

World mobius_demo(Game& game) {
    game.title = "Möbius strip";
    game.summary = "A loop with a twist. Walk one lap, and notice that the signs read backward.";
    World world(mobius(110, 16));
    world.set_view({.distance = 3 * world.surface().lap(), .seams = true});
    world.set_camera({.pitch = -8, .fov = 70, .boom = 7});
    world.set_ground(Ground{.color = rgb(0x62b6c9), .opacity = 0.62});
    world.set_sky(
        SkyDef{.hour = 22.5, .night_color = rgb(0x1c1c48), .moonlight = 2, .stars = 1.5, .clouds = 0});

    const auto beside = [](Metres along, Metres right) { return XY{.x = along, .y = -right, .heading = 90}; };
    add_sign(world, beside(7, -4));
    add_sign(world, beside(48, 4));
    add_sign(world, beside(-48, 4));
    add_platforms(world, XY{.x = 8, .y = -5}, 4);
    add_banded_pole(world, beside(24, -5.5), 5);
    add_smiley(world, XY{.x = 30, .y = -2, .height = 7, .heading = 90});
    add_house(world, beside(-22, -4.8), rgb(0xd9573b));
    for (const Metres along : {-38.0, -12.0, 15.0, 40.0}) add_pine(world, beside(along, -6), 6);
    add_round_tree(world, beside(-30, 5.5), 5, rgb(0xf0a6b8));
    add_round_tree(world, beside(35, 5.5), 5, rgb(0xe8a33d));
    // Amber on the left and rose on the right, until a lap exchanges them.
    for (const Metres along : {-42.0, -20.0, -2.5, 19.0, 44.0}) {
        add_street_lamp(world, beside(along, -3.2));
        add_street_lamp(world, beside(along + 6, 3), rgb(0xff8ad0));
    }

    add_player(world, beside(0, 0),
               {rgb(0xffc83f),
                {.skin = rgb(0x94613f),
                 .hair = rgb(0x33231b),
                 .hair_style = HairStyle::curly,
                 .shoes = rgb(0xd9482f)}});
    // They fly over the camera, and over the smiley.
    add_orbiting_blocks(world, game, XY{.x = 14, .height = 10, .heading = 90}, 3, world.surface().lap() / 3);
    keep_hours(world, game);
    return world;
}

} // namespace demos
