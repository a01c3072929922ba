#include <antipode/app/game.hpp>

#include "core/checks.hpp"
#include "render/painter.hpp"
#include "ui/minimap.hpp"

#include <antipode/limits.hpp>

namespace antipode {

experimental::Screen screen_of(const World& world, const Game& game, const RenderOptions& options) {
    experimental::Screen screen = Viewports(options, 0.5).blank_screen();
    if (game.draw) game.draw(world, screen);
    draw_minimap(screen.intrinsic, world, game.hud);
    return screen;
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
        if (game.cues.size() > Mixer::most_cues) {
            game.cues.erase(game.cues.begin(), game.cues.end() - Mixer::most_cues);
        }
        game.input.end_step();
        world.simulate(game.frozen ? 0 : length);
    };
    const auto steps = static_cast<int>(duration / World::step_duration + 1e-6);
    for (int taken = 0; taken < steps; ++taken) step(World::step_duration);
    if (const Seconds rest = duration - steps * World::step_duration; rest > 1e-9) step(rest);
    if (std::abs(world.time() - end) < World::step_duration / 2) {
        world.set_time(end); // drops the sum's rounding
    }
}

} // namespace antipode
