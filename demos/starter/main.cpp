#include <antipode/antipode.hpp>
using namespace antipode;

int main() {
    World world(sphere(60));
    const Origin village = world.origin({.lat = 43, .lon = -79});
    world.spawn({.at = village.offset({3, 0, 6}), .shape = box({4, 3, 4}), .color = rgb(0xd9573b)});
    world.spawn({.at = village.toward(north_west, 9), .shape = cone(2, 7), .color = rgb(0x2f7d4f)});
    Entity bot = world.spawn_character(village.toward(north, 20));
    const Entity player = world.spawn_player(village);
    return run(world, [&](Seconds) { bot.walk_to(player.offset({2, 0, 2})); }, {.auto_quality = true});
}
