#include "arcade/embedding.hpp"

namespace demos {

Token disc_token(const Puck& puck, Color color) {
    return {puck.place, cylinder(puck.radius, std::min(puck.radius, 1.2)), color};
}

World world_on(const Surface& arena, Color ground) {
    World world(arena);
    world.set_ground(Ground{.color = ground});
    world.set_view({.distance = world.view().distance, .seams = true});
    return world;
}

void follow_arena(World& world, const Surface& arena, const Place& viewer) {
    if (world.surface().type().name != arena.type().name) world = world_on(arena, world.ground()->color);
    world.set_camera({.at = viewer});
}

void embed(World& world, const std::vector<Token>& tokens) {
    std::vector<Entity> entities = world.entities();
    for (; entities.size() > tokens.size(); entities.pop_back()) entities.back().destroy();
    while (entities.size() < tokens.size()) entities.push_back(world.spawn({.solid = false}));
    for (std::size_t i = 0; i < tokens.size(); ++i) {
        const Token& token = tokens[i];
        entities[i].edit([&](EntityDef& def) {
            def.at = token.foot;
            def.shape = token.shape;
            def.color = token.color;
            def.texture = token.texture;
            def.pitch = token.pitch;
            def.roll = token.roll;
        });
    }
}

} // namespace demos
