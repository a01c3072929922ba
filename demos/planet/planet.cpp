#include "common/lamps.hpp"
#include "common/people.hpp"
#include "common/props.hpp"
#include "common/sounds.hpp"
#include "planet/lighthouse.hpp"

#include <array>
#include <cmath>

namespace demos {
namespace {

constexpr Metres cellar_depth = 9;

/// How far a place lies to the side of the great circle along which `course` faces.
Metres off_course(const World& world, const Place& course, const Place& place) {
    const Vec3 toward = world.surface().displacement(course.turned(90), place);
    const Metres radius = world.surface().geometry().scale;
    const Metres distance = std::hypot(toward.x, toward.z);
    return radius * std::abs(std::asin(std::sin(distance / radius) * toward.z / distance));
}

void add_village(World& world, const Entity& village) {
    add_sign(world, village.offset({-4.6, 0, 7}, -20));
    add_platforms(world, village.offset({4.5, 0, 7}, -50), 5);
    add_banded_pole(world, village.offset({-5.5, 0, 27}));
    add_smiley(world, village.offset({6, 10, 27}), 5);
    add_wall(world, village.offset({-8.5, 0, 1}, 80), 8);
    add_wall(world, village.offset({9, 0, -1}, 110), 7);
    add_house(world, village.offset({-11, 0, 16}, -35), rgb(0xd9573b));
    add_house(world, village.offset({-19, 0, 8}, -70), rgb(0x4a6fa5));
    add_house(world, village.offset({20, 0, 9}, 60), rgb(0xd9573b));
    add_round_tree(world, village.offset({-13, 0, 25}), 7, rgb(0xf0a6b8));
    add_pine(world, village.offset({9, 0, 34}), 9);
    add_house(world, village.offset({8.5, 0, 21}, 30), rgb(0x2aa198));
    add_campfire(world, village.offset({-3.6, 0, 2.2}));
    add_street_lamp(world, village.offset({-7.5, 0, 4.5}));
    add_lighthouse(world, world.place(village.offset({14, 0, 29})));

    for (const auto& [lat, name] : {std::pair{90.0, "north pole"}, {-90.0, "south pole"}}) {
        const Entity ice = world.spawn(
            {.name = name, .at = LatLon{.lat = lat}, .shape = cylinder(7, 0.12), .color = rgb(0xf2f7fb)});
        world.spawn({.at = ice.offset({0, 0, 0}), .shape = cylinder(0.1, 6), .color = rgb(0x444c5c)});
        world.spawn({.at = ice.offset({1.1, 4.6, 0}), .shape = box({2, 1.3, 0.06}), .color = rgb(0xe5484d)});
    }
}

/// It follows the great circle along which the village faces, past lamps and farms.
void add_ring_road(World& world, const Entity& village) {
    constexpr int stretches = 20;
    constexpr std::array roofs{rgb(0xd9573b), rgb(0x4a6fa5), rgb(0xe89a2c)};
    const Metres length = world.surface().lap() / stretches;
    for (int i = 0; i < stretches; ++i) {
        const Origin stretch = world.origin(village.to_world({0, 0, length * i}));
        // A longer slab would cut under the globe's ground, since its edges are drawn straight.
        for (int slab = 0; slab < 6; ++slab) {
            world.spawn({.at = stretch.offset({0, 0, length * slab / 6}),
                         .shape = box({2.6, 0.05, length / 6}),
                         .color = rgb(0xc9b48c),
                         .solid = false});
        }
        const double side = i % 2 == 0 ? 1 : -1;
        add_street_lamp(world, stretch.offset({2.2 * side, 0, 2}));
        if (i % 3 != 0 || i == 0) continue;
        add_house(world, stretch.offset({7.5 * side, 0, 4}, 70 * side),
                  roofs.at(static_cast<std::size_t>(i / 3 % 3)));
    }
}

/// A room under the village. Height has no floor: nothing special happens at 0, nor at minus the radius.
Entity add_cellar(World& world, const Entity& village) {
    const Entity floor = world.spawn({.name = "cellar",
                                      .at = village.offset({0, -cellar_depth - 0.5, 0}),
                                      .shape = cylinder(10, 0.5),
                                      .color = rgb(0x8d8478)});
    for (int i = 0; i < 6; ++i) {
        const Radians angle = pi * (i + 0.5) / 3;
        const Vec3 foot(8 * std::sin(angle), 0.5, 8 * std::cos(angle));
        world.spawn(
            {.at = floor.offset(foot), .shape = cylinder(0.5, cellar_depth - 0.05), .color = rgb(0xb9b4aa)});
    }
    world.spawn({.at = floor.offset({0, 0.5, 6}), .shape = cone(1, 1.4), .color = rgb(0xffd23f)});
    add_lamp(world, {.at = floor.offset({0, 4, 2}),
                     .light = LightDef{.color = lamplight, .intensity = 14, .range = 10}});
    return floor;
}

/// A lap is as long at every height, so a plane at the walker's speed stays over it.
void add_plane(World& world, const Place& walker, const Vec3& velocity) {
    constexpr Color red = rgb(0xe5484d);
    const Entity plane = world.spawn({.name = "plane",
                                      .at = world.surface().go(walker, {0, 13, 0}),
                                      .shape = box({0.9, 0.9, 5.5}),
                                      .color = rgb(0xf6f6f2),
                                      .velocity = velocity});
    world.spawn({.at = plane.offset({0, 0.6, 0.7}), .shape = box({8, 0.15, 1.4}), .color = red});
    world.spawn({.at = plane.offset({0, 0.6, -2.4}), .shape = box({2.8, 0.1, 0.8}), .color = red});
    world.spawn({.at = plane.offset({0, 0.9, -2.4}), .shape = box({0.12, 1, 0.8}), .color = red});
    world.spawn({.at = plane.offset({0, 0, 3.2}), .shape = cone(0.45, 0.9), .color = red, .pitch = -90});
}

/// A weightless bullet follows a great circle, so it comes back from behind.
void fire(World& world) {
    constexpr Seconds lap_time = 5;
    if (Entity old = world.find("bullet")) old.destroy();
    world.spawn_at(world.player().offset({0, 1.42, 0.7}),
                   {.name = "bullet",
                    .shape = ball(0.16),
                    .color = rgb(0xff3b30),
                    .body = Body::projectile,
                    .velocity = {0, 0, world.surface().lap() / lap_time},
                    .gravity_scale = 0});
}

/// It goes off to the player's right, so its echo comes round the planet from the left.
void bang(World& world, Game& game) {
    constexpr Metres aside = 12;
    const Place at = world.player().to_world({aside * 0.8, 3, aside * 0.6});
    world.burst(at, {.type = ParticlesType::fire, .scale = 2});
    world.burst(at, {.type = ParticlesType::sparks, .scale = 2, .spread = 180}, 120);
    game.audio.play({.sound = sounds::crack(), .at = at, .reach = aside}, {.arrivals = 2});
    game.hud.message = "Bang! Listen for it again from the other side, once it has gone round the planet.";
}

void follow_bullet(World& world, Hud& hud) {
    Entity bullet = world.find("bullet");
    if (!bullet) return;
    for (const Contact& contact : world.contacts()) {
        if (contact.mover != bullet) continue;
        const bool from_behind = world.surface().displacement(world.player().place(), bullet.place()).z < 0;
        hud.message = from_behind ? "Ouch! Right round the planet, and into the back of your head."
                                  : "Ouch! Right round the planet, and you turned to meet it.";
        if (contact.other != world.player()) {
            hud.message = "The bullet hit something. The way is clear from the start: R goes back.";
        }
        world.burst(bullet, {.type = ParticlesType::sparks, .spread = 180});
        bullet.destroy();
        return;
    }
    hud.markers.push_back({bullet.place(), "bullet", rgb(0xff8a80)});
}

} // namespace

World planet_demo(Game& game) {
    game.title = "Planet";
    game.summary = "The ground is flat, yet it wraps like a sphere. Notice how far things widen into rings.";
    World world(sphere(60));
    world.set_view({.distance = world.surface().lap()});
    world.set_camera({.pitch = -4, .fov = 70, .boom = 7});

    const Entity village =
        world.spawn({.name = "village", .at = LatLon{.lat = 18, .lon = 10, .heading = 325}});
    world.set_sky(SkyDef{.day_length = 900, .night_color = rgb(0x141f40), .moonlight = 1.5});
    world.set_hour_at(village, 18.25);
    add_village(world, village);
    add_ring_road(world, village);
    const Entity cellar = add_cellar(world, village);
    add_player(world, village.offset({0, 0, 0}));
    const Place orbit = world.place(village.offset({-30, 3, 40}, 100));
    add_orbiting_blocks(world, game, orbit, 8, world.surface().lap() / 8);

    const Place path = world.place(village.offset({-2.5, 0, 12.5}, 8));
    const Vec3 stroll(0, 0, 2);
    world.spawn({.name = "walker",
                 .at = path,
                 .shape = person({.skin = rgb(0x94613f),
                                  .hair = rgb(0x33231b),
                                  .hair_style = HairStyle::curly,
                                  .trousers = rgb(0xd8c8a0)}),
                 .color = rgb(0x3a86ff),
                 .animation = Animation{.clip = "walk", .speed = stroll.z / 1.5}, // the clip covers 1.5 m/s
                 .velocity = stroll,
                 .mass = 70});
    add_plane(world, path, stroll);

    add_woods(world, 90, world.surface().lap() / 2, [&](const Place& at) {
        const Metres from_village = world.surface().distance(village.place(), at);
        return from_village > 27 && from_village < 160 && std::abs(world.surface().lat_lon(at).lat) < 78 &&
               off_course(world, village.place(), at) > 3.5 && off_course(world, path, at) > 3 &&
               off_course(world, orbit, at) > 4 && world.overlaps(at, cylinder(2, 3)).empty();
    });

    game.update = [&game](World& planet, Seconds) { follow_bullet(planet, game.hud); };
    const auto use_stairs = [village, cellar](World& planet) {
        Entity player = planet.player();
        player.place_at(player.place().height < -1 ? village.offset({0, 0, 0}) : cellar.offset({0, 0.5, 0}));
        player.set_velocity(Vec3(0));
    };
    game.commands = {
        {"fire a bullet round the planet", 'B', fire},
        {"make a bang, and hear it come round", 'X', [&game](World& planet) { bang(planet, game); }},
        {"go to the cellar, or back up", 'C', use_stairs}};
    keep_hours(world, game);
    return world;
}

} // namespace demos
