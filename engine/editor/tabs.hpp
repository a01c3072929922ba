#pragma once

#include "editor/toolbox.hpp"
#include "tools/workbench.hpp"

/// The tabs of the editor's panel from which things are picked up.
namespace antipode {

/// Shapes, ready parts, prefabs, and the files in the game's folder.
void show_things_to_add(const Workbench& bench, Editor& editor, Toolbox& toolbox);
void show_brushes(Editor& editor, Toolbox& toolbox);

} // namespace antipode
