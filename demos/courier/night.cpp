#include "courier/night.hpp"

#include "common/lamps.hpp"
#include "courier/land.hpp"

namespace demos::courier {

void start_afternoon(World& world) {
    // A round takes about three minutes, which is six hours. The night is bright enough to run by.
    world.set_sky(SkyDef{.day_length = 720, .night_color = rgb(0x141e40), .moonlight = 1.5, .clouds = 0.25});
    world.set_hour_at(world.find(villages[0].name), 16);
    tend_lamps(world);
}

void add_street_lamps(World& world) {
    for (const Village& village : villages) {
        const Entity green = world.find(village.name);
        for (const Vec3& at : {Vec3(4.6, 0, 2.4), Vec3(-6.5, 0, 8), Vec3(-1.5, 0, -9.5)}) {
            add_street_lamp(world, green.offset(at));
        }
        add_campfire(world, green.offset({-5, 0, 1}));
    }
    const Scatter rules{.count = 48, .seed = 70, .heights = {0.5, 9}, .steepest = 15, .clearance = 5};
    for (const Place& place : scatter(world, rules)) {
        const auto is_near = [&](const Village& village) {
            return world.find(village.name).distance_to(place) < 25;
        };
        if (std::ranges::none_of(villages, is_near)) add_street_lamp(world, place);
    }
}

} // namespace demos::courier
