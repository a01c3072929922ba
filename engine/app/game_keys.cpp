#include "app/game_keys.hpp"

#include "tools/shortcuts.hpp"

#include <algorithm>

namespace antipode {
namespace {

/// The user may put a control on any key, which then does nothing else. A 2D game's all count as chosen.
bool is_chosen_key(const Game& game, Button button) {
    return std::ranges::any_of(game.settings.controls, [&](const PlayerSettings::Control& control) {
        const auto chosen = game.settings.keys().find(control.action);
        if (chosen != game.settings.keys().end() && chosen->second == button) return true;
        return game.arcade && game.input.has(control.action) &&
               std::ranges::count(game.input.bindings(control.action), Binding(button)) > 0;
    });
}

} // namespace

bool is_action_press(const Game& game, const KeyEvent& event) {
    return event.down && (game.settings.awaited || (event.button && game.input.is_bound(*event.button)) ||
                          game.input.is_bound(event.letter));
}

void take_key(World& world, Game& game, const std::optional<Workbench>& bench, const KeyEvent& event) {
    if (bench && event.down && event.with_control && event.letter == 'S' && !game.arcade) {
        bench->tools.quick_save.save(world, game);
        return;
    }
    if (bench && event.down && event.button == Button::tab && game.settings.awaited) {
        game.settings.awaited.reset(); // the panel would be left with no key
        return;
    }
    if (event.button) game.input.feed(*event.button, event.down ? 1 : 0);
    if (event.down && event.button && (game.settings.awaited || is_chosen_key(game, *event.button))) return;
    if (event.letter != 0) game.input.feed(event.letter, event.down ? 1 : 0);
    if (!event.down || event.with_control || game.input.is_bound(event.letter)) return;

    // On some layouts a shortcut's letter lies under a movement key, and movement wins. But a game that gives
    // a command the US label of such a key means both.
    const auto command = event.letter != 0 ? std::ranges::find(game.commands, event.letter, &Command::key)
                                           : game.commands.end();
    const bool is_command = command != game.commands.end();
    const bool is_shared =
        is_command && event.button && button_name(*event.button) == std::string{event.letter};
    if (is_action_press(game, event) && !is_shared) return;
    attempt(game, [&] {
        if (!is_command) {
            if (bench) run_shortcut(*bench, event);
        } else if (const auto action = command->action) { // a copy, since it may change the commands
            action(world);
        }
    });
}

} // namespace antipode
