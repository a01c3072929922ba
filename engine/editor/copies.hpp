#pragma once

#include "editor/editor.hpp"

/// Copies of the selection, with all that it carries. Each leaves the new entities selected. They throw
/// InputError, and change nothing, if it cannot be done.
namespace antipode::edits {

/// Beside the originals.
void duplicate(Editor& editor);

/// A part of a scene, with the joints, prefabs and meshes that it needs. Its places count from the origin,
/// which stands for the ground under the selection.
std::string copied_text(Editor& editor);
/// Takes such a text, from a scene on any surface.
void paste(Editor& editor, const std::string& text, const Place& place);

} // namespace antipode::edits
