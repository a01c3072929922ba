#pragma once

#include "editor/editor.hpp"

/// What the user can do to a scene's entities. Each throws InputError, and changes nothing, if it cannot be
/// done.
namespace antipode::edits {

/// An entity as a scene has it, ready to be placed. Its `at` may have a height.
struct Thing {
    std::string kind; ///< It makes its name.
    Json entity;
    Json prefabs = Json::object(); ///< The scene gets those that it lacks.
    bool is_player = false;        ///< If the scene has one already, that is moved.
};

/// Stands it at `foot`, and selects it.
void add(Editor& editor, const Thing& thing, const Place& foot);
/// Without a name, a selection or a change to the world as yet.
Serial add_plainly(Editor& editor, Json entity, const Place& foot);
void add_missing_prefabs(Document& document, const Json& prefabs);

/// A model is placed. An image or a sound goes on the selection, or else is the ground's texture or the
/// music. So does a script, or else it is the scene's.
void add_file(Editor& editor, const std::filesystem::path& file, const Place& foot);

/// With their descendants, and whatever cannot do without them.
void remove(Editor& editor, std::span<const Serial> serials);
/// What mentions it follows.
void rename(Editor& editor, Serial serial, const std::string& name);
/// It is given one if it has none.
std::string name_for(Editor& editor, Serial serial);

/// They stay where they are.
void set_parent(Editor& editor, std::span<const Serial> children, std::optional<Serial> parent);
void make_player(Editor& editor, Serial serial);
/// Hinges the last of the selection to the one before it, or else to the world, and makes it dynamic.
void join_selection(Editor& editor);
/// Puts an entity in the scene for each copy that a scatter has made, in place of the scatter.
void unpack_scatter(Editor& editor, Serial serial);

/// Makes the scene's own camera the present one.
void keep_camera(Editor& editor);
/// Puts the camera where it has a good view of the selection.
void visit(Editor& editor);

} // namespace antipode::edits
