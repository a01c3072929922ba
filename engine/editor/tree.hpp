#pragma once

#include "editor/editor.hpp"
#include "tools/workbench.hpp"

namespace antipode {

/// The list of a scene's entities, each under its parent. Dragging one onto another makes that its parent.
class EntityTree {
public:
    struct Row {
        Serial serial;
        int depth;
        bool has_children;
    };

    /// While there is a search, they are those that it finds, in one flat list.
    std::vector<Row> rows(Editor& editor) const;
    void show(const Workbench& bench, Editor& editor);

    std::string search; ///< A part of a name, a tag, a shape, a prefab or a script, in either case.

private:
    void show_row(const Workbench& bench, Editor& editor, const std::vector<Row>& all, std::size_t index,
                  bool is_selected);
    void reveal(Editor& editor);

    std::set<Serial> folded_;
    std::optional<Serial> revealed_;
};

} // namespace antipode
