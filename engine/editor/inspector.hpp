#pragma once

#include "editor/editor.hpp"

/// Widgets for the values of an editor's document.
namespace antipode {

/// Those of the selected entity.
void inspect_entity(Editor& editor);
/// Gravity, the music, the ground and the sky.
void inspect_world(Editor& editor);

} // namespace antipode
