#include "cylinder.hpp"

int main() {
    using namespace antipode;
    Catalogue catalogue;
    catalogue.add(cylinder_type());
    World world =
        parse_scene(R"({"surface": {"type": "cylinder", "radius": 10, "length": 40}})", {}, catalogue);
    world.spawn({.at = XY{.x = 10, .y = 3}, .shape = cone(2, 6), .color = rgb(0x2f7d4f)});
    world.spawn_player(XY{.heading = 90});
    return run(world);
}
