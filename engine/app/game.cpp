#include <antipode/app/game.hpp>

#include "core/checks.hpp"

#include <antipode/limits.hpp>

namespace antipode {

experimental::Canvas canvas_of(const World& world, const Game& game) {
    experimental::Canvas canvas;
    if (game.draw) game.draw(world, canvas);
    return canvas;
}

void simulate(World& world, Game& game, Seconds duration) {
    require_in("seconds", duration, limits::duration);
    const Seconds end = world.time() + duration;
    const auto step = [&](Seconds length) {
        game.hud.lines.clear();
        game.hud.markers.clear();
        if (game.update) {
            world.clear_lines();
            game.update(world, length);
        }
        game.input.end_step();
        world.simulate(length);
    };
    const auto steps = static_cast<int>(duration / World::step_duration + 1e-6);
    for (int taken = 0; taken < steps; ++taken) step(World::step_duration);
    if (const Seconds rest = duration - steps * World::step_duration; rest > 1e-9) step(rest);
    if (std::abs(world.time() - end) < World::step_duration / 2) {
        world.set_time(end); // drops the sum's rounding
    }
}

} // namespace antipode
