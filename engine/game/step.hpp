#pragma once

#include "world/viewpoint.hpp"

#include <antipode/game/game.hpp>

namespace antipode {

/// Whether the controls act on the player and the camera now.
bool is_steered(const Game& game);

/// How far keys and sticks would turn the player, and the camera with it.
Degrees key_turn(const World& world, const Game& game, Seconds duration);

/// What one step of a game did.
struct StepReport {
    bool has_updated = false; ///< False under a menu that pauses.
    bool has_moved = false;   ///< Whether the world's time went on.
    Nudge by_keys{};          ///< How keys and sticks moved the camera.
};

/// Runs the menu, steers, updates, and moves the world on. Throws the ScriptError of a script that fails.
StepReport step_game(World& world, Game& game, Seconds duration = World::step_duration);

/// Runs `work`. An Error from it becomes the HUD's message, and the game goes on.
void attempt(Game& game, const std::function<void()>& work);

void empty_lists(Hud& hud);

} // namespace antipode
