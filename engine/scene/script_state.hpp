#pragma once

#include "scene/reader.hpp"
#include "scene/speller.hpp"

#include <functional>

/// What a save keeps of scripts: their state, and where they are.
namespace antipode {

void add_script_state(Object& holder, const Store& store, const ScriptMemory& memory);
/// `field` may be absent. `numbered` finds an entity by its number in the file.
ScriptMemory read_script_state(const Field& field, const std::function<EntityId(const Field&)>& numbered);

/// The folder that a scene in `own_folder` names as its game's. `field` may be absent. Throws InputError for
/// one that would open more to its scripts than a game.
std::filesystem::path read_game_folder(const Field& field, const std::filesystem::path& own_folder);

} // namespace antipode
