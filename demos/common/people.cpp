#include "common/people.hpp"

#include <array>
#include <cmath>

namespace demos {

Entity add_player(World& world, const Location& at, const Outfit& outfit) {
    const Entity player = world.spawn({.name = "player",
                                       .at = world.place(at),
                                       .shape = person(outfit.person),
                                       .color = outfit.shirt,
                                       .body = Body::character,
                                       .mass = 70,
                                       .gravity_scale = 2}); // as in most games: real jumps feel slow
    world.set_player(player);
    return player;
}

bool renew_figure(Entity player, const Outfit& outfit) {
    if (!player || player.get(&EntityDef::visible)) return false;
    for (Entity& part : player.children()) part.destroy();
    player.edit([&](EntityDef& def) {
        def.shape = person(outfit.person);
        def.color = outfit.shirt;
        def.visible = true;
    });
    return true;
}

void add_orbiting_blocks(World& world, Game& game, const Location& at, int count, Metres spacing) {
    constexpr std::array colors{rgb(0x3a86ff), rgb(0xe35fb0), rgb(0x2ec4b6), rgb(0xf58a2e)};
    std::vector<Entity> blocks;
    blocks.reserve(static_cast<std::size_t>(count));
    for (int i = 0; i < count; ++i) {
        blocks.push_back(world.spawn({.name = "block " + std::to_string(i + 1),
                                      .at = world.surface().go(world.place(at), {0, 0, spacing * i}),
                                      .shape = box({1.8, 1.2, 1.8}),
                                      .color = colors[blocks.size() % colors.size()],
                                      .velocity = {0, 0, 4}}));
    }
    game.panel = [blocks](World&) mutable {
        Metres height = std::abs(blocks.front().place().height);
        if (!slider("block height", height, {0, 40})) return;
        for (Entity& block : blocks) {
            Place place = block.place();
            place.height = place.up() * height;
            block.place_at(place);
        }
    };
}

} // namespace demos
