#pragma once

#include "editor/brush.hpp"
#include "editor/file_dialog.hpp"
#include "editor/handles.hpp"

namespace antipode {

/// What the user has picked up or set in the editor's panel. None of it is a part of the scene.
struct Toolbox {
    HandleMode mode = HandleMode::move;
    Snapping snapping;
    std::optional<edits::Thing> held; ///< A click places it.
    EditorBrush brush;
    bool is_brushing = false;
    Shelf shelf;
    FileDialog dialog;

    /// False if its hands were empty.
    bool put_down() {
        const bool was_busy = std::exchange(is_brushing, false) || held;
        held.reset();
        return was_busy;
    }
};

} // namespace antipode
