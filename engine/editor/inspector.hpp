#pragma once

#include "editor/form.hpp"
#include "tools/workbench.hpp"

/// Widgets for every value of an editor's document.
namespace antipode {

/// Those of the selection.
void inspect_entity(const Workbench& bench, Editor& editor, SceneForm& form);
/// All that is not an entity's.
void inspect_world(const Workbench& bench, Editor& editor, SceneForm& form, const Json& rules);

} // namespace antipode
