// The code of docs/entities.md. It needs no window, and fails if that page is untrue.
#include <antipode/antipode.hpp>

#include <iostream>

using namespace antipode;

int main() {
    World world(sphere(100));
    Entity enemy = world.spawn({.name = "ogre", .shape = capsule(0.6, 2.4), .tags = {"enemy"}});
    enemy.set(&EntityDef::color, rgb(0x6a994e));
    const Kilograms mass = enemy.get(&EntityDef::mass);

    const Entity tree = world.spawn({.at = XY{.x = 9}, .shape = cone(3, 8), .collider = cylinder(0.3, 8)});

    Entity coin = world.spawn_at(enemy, {.shape = ball(0.2), .trigger = true});
    Entity club = world.spawn_at(enemy.offset({0.8, 1, 0}), {.shape = cylinder(0.1, 1), .solid = false});
    club.attach_to(enemy);

    const Entity cart = world.spawn({.at = XY{.x = -9}, .shape = box({2, 1, 3}), .pitch = 20});
    const Entity wheel = world.spawn(
        {.at = cart.offset({1.1, 0.3, 1}), .shape = cylinder(0.5, 0.2), .roll = 90, .follows_tilt = true});

    enemy.set_value("health", enemy.value("health", 100) - 30);
    world.set_value("visited", std::vector<std::string>{"mill", "harbour"});

    enemy.start_timer("poison", 1, 0.5); // in a second, and then twice a second
    for (int step = 0; step < 180; ++step) {
        world.step();
        for (Entity each : world.tagged("enemy")) {
            if (each.timer_rang("poison")) each.set_value("health", each.value("health", 100) - 20);
            if (each.value("health", 100) <= 0) each.destroy();
        }
    }

    World future = world.clone();
    future.simulate(10);
    const Place later = future.entity(cart.id()).place();

    coin.place_at(tree);
    const bool is_true = mass == 1 && !enemy && !club && coin && !coin.parent() &&
                         wheel.place().height > 0.6 && cart.distance_to(later) < 1e-9 &&
                         world.time() < future.time();
    std::cout << (is_true ? "The page is true.\n" : "The page is wrong.\n");
    return is_true ? 0 : 1;
}
