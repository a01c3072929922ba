#pragma once

#include "editor/editor.hpp"

/// Widgets for the values of an editor's document.
namespace antipode {

/// Those of the selected entity.
void inspect_entity(Editor& editor);
/// Gravity, the ground, the sky and the music.
void inspect_world(Editor& editor);

} // namespace antipode
