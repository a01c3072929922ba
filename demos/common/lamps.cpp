#include "common/lamps.hpp"

#include "common/carving.hpp"

namespace demos {
namespace {

bool is_dark_for(const World& world, const Entity& lamp) {
    const Entity parent = lamp.parent();
    return world.sun_height(parent && parent.has_tag("lamp") ? parent : lamp) < lighting_up;
}

void switch_lamp(Entity& lamp, bool is_on) {
    const double intensity = is_on ? lamp.value("intensity", 0.0) : 0;
    lamp.edit([&](EntityDef& def) {
        if (def.light) def.light->intensity = intensity;
        if (!def.material) return;
        def.material->emissive_strength = is_on ? 1 : 0;
        def.visible = is_on || !def.material->unlit;
    });
    if (is_on) {
        lamp.add_tag("lit");
    } else {
        lamp.remove_tag("lit");
    }
}

Shape lamp_post() {
    constexpr Color iron = rgb(0x3c4252);
    return Carving()
        .lathe({}, 6, {{0.2, -0.4}, {0.17, 0.5}, {0.07, 0.7}, {0.055, 3.05}, {0.2, 3.2}}, iron)
        .lathe({}, 6, {{0, 3.7}, {0.42, 3.7}, {0.08, 4}, {0, 4.25}}, iron)
        .finish();
}

Shape hearth() {
    Carving ring;
    for (int i = 0; i < 9; ++i) {
        ring.turn = glm::angleAxis(2 * pi * i / 9, Vec3(0, 1, 0));
        ring.blob({0, 0.08, 0.8}, 5, 0.24, 0.18, rgb(0x8d8478));
        if (i % 2 == 0) ring.rod({0, 0.05, 0.55}, {0, 0.55, 0.05}, 0.13, rgb(0x4a3020));
    }
    return ring.finish();
}

} // namespace

MaterialDef lamp_glass(Color glow) {
    return {.color = rgb(0x4a6484), .emissive = glow};
}

Entity add_lamp(World& world, EntityDef def) {
    def.solid = false;
    def.tags = {"lamp"};
    Entity lamp = world.spawn(def);
    if (def.light) lamp.set_value("intensity", def.light->intensity);
    switch_lamp(lamp, is_dark_for(world, lamp));
    return lamp;
}

Entity add_street_lamp(World& world, const Location& at, Color color) {
    static const Shape iron = lamp_post();
    static const Shape lantern = Carving().lathe({}, 6, {{0.19, 0}, {0.31, 0.5}}, {}).finish();
    const Entity post =
        world.spawn({.at = at, .grounded = true, .shape = iron, .collider = cylinder(0.12, 3.7)});
    add_lamp(world, {.at = post.offset({0, 3.2, 0}),
                     .shape = lantern,
                     .material = lamp_glass(color),
                     .light = LightDef{.color = color, .intensity = 15, .range = 12}});
    return post;
}

Entity add_campfire(World& world, const Location& at) {
    static const Shape stones = hearth();
    const Entity fire = world.spawn({.at = at, .grounded = true, .shape = stones, .solid = false});
    world.spawn({.at = fire.offset({0, 0.25, 0}), .particles = ParticlesDef{.scale = 1.3, .rate = 40}});
    world.spawn({.at = fire.offset({0, 0.6, 0}),
                 .particles = ParticlesDef{
                     .type = ParticlesType::sparks, .rate = 8, .lifetime = 2, .speed = 2, .gravity = -0.5}});
    add_lamp(world, {.at = fire.offset({0, 1.3, 0}),
                     .light = LightDef{.color = rgb(0xff9440), .intensity = 9, .range = 10}});
    return fire;
}

Entity add_chimney_smoke(World& world, const Location& at) {
    return world.spawn({.at = at,
                        .particles = ParticlesDef{.type = ParticlesType::smoke,
                                                  .scale = 0.8,
                                                  .rate = 4,
                                                  .color = rgb(0xd8d4d0),
                                                  .opacity = 0.4,
                                                  .wind = {0.4, 0, 0}}});
}

void tend_lamps(World& world) {
    for (Entity& lamp : world.tagged("lamp")) {
        const bool is_dark = is_dark_for(world, lamp);
        if (is_dark != lamp.has_tag("lit")) switch_lamp(lamp, is_dark);
    }
}

void keep_hours(World& world, Game& game) {
    tend_lamps(world);
    game.update = [rest = game.update](World& played, Seconds duration) {
        tend_lamps(played);
        if (rest) rest(played, duration);
    };
    game.panel = [rest = game.panel](World& played) {
        const Location here = played.player() ? Location(played.player()) : Location();
        if (double hour = played.hour_at(here); slider("hour", hour, {0, 24}, "h")) {
            played.set_hour_at(here, hour);
            tend_lamps(played); // no update runs while it is paused
        }
        if (rest) rest(played);
    };
}

} // namespace demos
