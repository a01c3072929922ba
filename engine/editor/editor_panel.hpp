#pragma once

#include "editor/editor.hpp"
#include "tools/workbench.hpp"
#include "ui/overlay.hpp"

namespace antipode {

/// The side panel's contents for a scene file, whether it is being played or edited.
void show_editor_sections(const Workbench& bench, Editor& editor);

Remarks remarks_on_scene(const Workbench& bench, const Editor& editor);

/// Shows the editor's question, if it has one, and acts on the answer.
void show_question(const Workbench& bench, Editor& editor);

} // namespace antipode
