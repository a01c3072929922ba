#pragma once

#include "editor/editor.hpp"

/// From entities to a prefab, and back. Each throws InputError, and changes nothing, if it cannot be done.
namespace antipode::edits {

/// Makes a prefab of the selection, and puts one of those in its place. If the selection is a bare point that
/// carries the rest, that is the prefab's origin, and the name may be that of a prefab to replace.
void make_prefab(Editor& editor, const std::string& name);

/// Gives an entity the members of its prefab as children of its own, which can then be edited.
void unpack_prefab(Editor& editor, Serial serial);

} // namespace antipode::edits
