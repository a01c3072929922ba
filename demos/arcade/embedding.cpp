#include "arcade/embedding.hpp"

namespace demos {

World world_on(const Surface& arena) {
    World world(arena);
    world.set_ground(Ground{.color = rgb(0x3c5590)});
    world.set_view({.distance = world.view().distance, .seams = true});
    return world;
}

void embed(World& world, const std::vector<Token>& tokens, const Place& viewer) {
    std::vector<Entity> entities = world.entities();
    for (; entities.size() > tokens.size(); entities.pop_back()) entities.back().destroy();
    while (entities.size() < tokens.size()) entities.push_back(world.spawn({.solid = false}));
    for (std::size_t i = 0; i < tokens.size(); ++i) {
        const auto& [puck, color] = tokens[i];
        const Metres thickness = std::min(2 * puck.radius, 2.4);
        const Shape shape = cylinder(puck.radius, thickness);
        if (const EntityDef def = entities[i].def(); def.shape != shape || def.color != color) {
            entities[i].redefine({.shape = shape, .color = color, .solid = false});
        }
        // It shows on both faces, as a one-sided surface needs.
        entities[i].move_to(Place{puck.place.frame, -thickness / 2});
    }
    world.set_camera({.at = viewer});
}

} // namespace demos
