#include "game/step.hpp"

#include "core/checks.hpp"
#include "game/camera_rig.hpp"
#include "game/driving.hpp"
#include "game/scripting.hpp"
#include "game/wishes.hpp"
#include "input/buttons.hpp"

#include <antipode/limits.hpp>

#include <utility>

namespace antipode {
namespace {

void take_awaited_key(Game& game) {
    const std::optional<Button> button = game.input.pressed_button();
    if (!button) return;
    const std::string action = *std::exchange(game.settings.awaited, std::nullopt);
    game.input.consume(*button);
    if (button == Button::escape || device_of(*button) == Device::gamepad) return;
    game.settings.choose_key(game.input, action, *button);
}

/// True if it pauses the game.
bool run_menu(World& world, Game& game, Seconds duration) {
    attempt(game, [&] {
        if (game.settings.awaited) {
            take_awaited_key(game);
        } else {
            game.menu.step(world, game.input, duration);
        }
    });
    return game.menu.is_open() && game.menu.page(world).pauses;
}

Nudge steer(World& world, Game& game, Seconds duration) {
    static const Input idle;
    const bool has_controls = is_steered(game);
    Nudge by_keys;
    if (has_controls) {
        by_keys =
            key_nudge(world, game.camera, game.input, duration) + Nudge{key_turn(world, game, duration)};
        game.camera.step(world, game.input, duration);
    } else {
        zoom_and_follow(world, game.camera, game.menu.is_open() ? idle : game.input, duration);
    }
    if (!game.steers || game.frozen || game.arcade || !world.player()) return by_keys;

    // A player that has lost the controls to a menu or a free camera comes to a stop.
    std::optional<Input> let_go;
    if (!has_controls || !framing_of(world).follows()) let_go.emplace(game.input).release_all();
    const Input& input = let_go ? *let_go : game.input;
    const bool wants_out = world.player().vehicle() && asks_to_ride(input, game.controller.prefix);
    game.controller.step(world, world.player(), input, game.pace, duration);
    if (wants_out && world.player().vehicle()) game.hud.message = "There is no room to get out.";
    return by_keys;
}

} // namespace

void empty_lists(Hud& hud) {
    hud = {.message = std::move(hud.message), .minimap = hud.minimap, .read_out = hud.read_out};
}

bool is_steered(const Game& game) {
    return game.steers && !game.frozen && !game.arcade && !game.menu.is_open();
}

Degrees key_turn(const World& world, const Game& game, Seconds duration) {
    const Framing framing = framing_of(world);
    const CharacterController& controller = game.controller;
    if (!framing.follows() || controller.facing || world.player().get(&EntityDef::seated)) return 0;
    return controller.turn_rate * duration * wishes_in(game.input, framing, controller.prefix).look.x;
}

StepReport step_game(World& world, Game& game, Seconds duration) {
    const bool is_half_done = start_scripts(world, game);
    StepReport report{.has_updated = is_half_done || !run_menu(world, game, duration)};
    if (report.has_updated && !is_half_done) {
        report.by_keys = steer(world, game, duration);
        empty_lists(game.hud);
        if (game.update || is_scripted(world)) world.clear_lines();
        if (game.update) game.update(world, duration);
    }
    if (report.has_updated) update_scripts(world, game, duration);
    if (game.cues.size() > Cue::most_at_once) {
        game.cues.erase(game.cues.begin(), game.cues.end() - Cue::most_at_once);
    }
    game.input.end_step();
    if (is_scripted(world)) {
        for (const auto& [button, amount] : std::exchange(script_host(game)->fed, {})) {
            game.input.feed(button, amount);
        }
    }
    report.has_moved = report.has_updated && !game.frozen;
    // Under a menu even the last step's contacts wait, for the update that follows it.
    if (report.has_updated) world.simulate(report.has_moved ? duration : 0);
    finish_scripts(world, game, report.has_updated ? std::optional(duration) : std::nullopt);
    return report;
}

void simulate(World& world, Game& game, Seconds duration) {
    require_in("seconds", duration, limits::duration);
    start_scripts(world, game); // even if no time is to pass
    const Seconds end = world.time() + duration;
    const auto steps = static_cast<int>(duration / World::step_duration + 1e-6);
    bool has_moved = false;
    for (int taken = 0; taken < steps; ++taken) has_moved = step_game(world, game).has_moved;
    if (const Seconds rest = duration - steps * World::step_duration; rest > 1e-9) {
        has_moved = step_game(world, game, rest).has_moved;
    }
    if (has_moved && std::abs(world.time() - end) < World::step_duration / 2) {
        world.set_time(end); // drops the sum's rounding
    }
}

void attempt(Game& game, const std::function<void()>& work) {
    try {
        work();
    } catch (const Error& error) {
        game.hud.message = error.what();
    }
}

} // namespace antipode
