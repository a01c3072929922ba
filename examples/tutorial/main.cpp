#include <antipode/antipode.hpp>

#include <algorithm>

using namespace antipode;

namespace {

constexpr int gem_count = 6;

void throw_ball(World& world, const Entity& player) {
    world.spawn_at(player.offset({0, 1.3, 0.8}), {.shape = ball(0.2),
                                                  .color = rgb(0xffd23f),
                                                  .body = Body::dynamic,
                                                  .velocity = {0, 2, 18},
                                                  .mass = 2,
                                                  .restitution = 0.4});
}

void build_village(World& world, const Origin& village) {
    world.spawn_at(village.offset({0, 0, 9}), {.shape = box({12, 2.5, 0.6}), .color = rgb(0xb9b4aa)});
    world.spawn_at(village.offset({-4, 0, 6.2}), {.shape = wedge({2, 2.5, 5}), .color = rgb(0xc9a36b)});
    world.spawn_at(village.toward(west, 9), {.shape = cone(2, 7), .color = rgb(0x2f7d4f)});
    for (int level = 0; level < 4; ++level) {
        world.spawn_at(village.offset({3, level, 5}),
                       {.shape = box({1, 1, 1}), .color = rgb(0xd98b5f), .body = Body::dynamic, .mass = 5});
    }
}

void scatter_gems(World& world, const Origin& village) {
    for (int i = 1; i <= gem_count; ++i) {
        world.spawn_at(
            village.toward(137.5 * i, 18.0 * i),
            {.shape = ball(0.8), .color = rgb(0x2ee6c5), .opacity = 0.7, .trigger = true, .tags = {"gem"}});
    }
}

} // namespace

int main() {
    World world(sphere(40));
    const Origin village = world.origin({.lat = 43, .lon = -79});
    build_village(world, village);
    scatter_gems(world, village);
    const Entity player = world.spawn_player(village);
    Entity rival = world.spawn_character(village.toward(north, 14));
    rival.set(&EntityDef::color, rgb(0x3a86ff));

    double rival_speed = 3;
    Game game{.title = "Gem race", .summary = "Reach the gems before your rival does."};
    game.input.bind("throw", {'B', Button::mouse_right, Button::pad_x});
    game.panel = [&](World&) { slider("rival's speed", rival_speed, {1, 10}, "m/s"); };
    game.update = [&](World&, Seconds) {
        if (game.input.pressed("throw")) throw_ball(world, player);

        for (TriggerEvent event : world.trigger_events()) {
            if (!event.trigger || (event.visitor != player && event.visitor != rival)) continue;
            if (event.visitor == player) world.set_value("score", world.value("score", 0) + 1);
            event.trigger.destroy();
        }
        const int score = world.value("score", 0);
        game.hud.texts.push_back({"Gems: " + std::to_string(score), {ui::Anchor::top, {0, 20}}});

        const std::vector<Entity> gems = world.tagged("gem");
        if (gems.empty()) {
            game.hud.texts.push_back(
                {2 * score > gem_count ? "You win!" : "Try again.", {ui::Anchor::centre}, 72});
            return;
        }
        const auto nearest_to = [&](const Entity& seeker) {
            return std::ranges::min(gems, {}, [&](const Entity& gem) { return seeker.distance_to(gem); });
        };
        game.hud.markers.push_back({nearest_to(player).to_world({0, 2, 0}), "gem"});
        rival.walk_to(nearest_to(rival), rival_speed);
        world.draw_path(rival.path(), rgb(0x3a86ff));
    };

    return report_errors([&] {
        App app({.tools = true});
        repeat_frames([&] { return app.frame(world, game); });
    });
}
