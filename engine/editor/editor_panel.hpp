#pragma once

#include "editor/toolbox.hpp"
#include "editor/tree.hpp"
#include "tools/shortcuts.hpp"

namespace antipode {

/// The side panel's contents while a scene is edited.
class EditorPanel {
public:
    EditorPanel(Editor& editor, Toolbox& toolbox) : editor_(editor), toolbox_(toolbox) {}

    void show(const Workbench& bench);
    /// Once unsaved changes have been seen to.
    void ask_for_file(FileDialog::Purpose purpose);

private:
    void show_file_menu();
    void show_bar(const Workbench& bench);
    void show_snapping();
    void show_selection(const Workbench& bench);

    Editor& editor_;
    Toolbox& toolbox_;
    Json rules_; ///< Made when it is first shown.
    EntityTree tree_;
    std::vector<std::filesystem::path> recent_;
    std::string prefab_name_;
};

KeyHelp editing_keys(const Workbench& bench, const Toolbox& toolbox);

/// Shows the editor's question, if it has one, and gives it the answer.
void show_question(const Workbench& bench, Editor& editor);

} // namespace antipode
