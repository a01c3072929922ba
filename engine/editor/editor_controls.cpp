#include "editor/editor_controls.hpp"

#include "editor/pane.hpp"
#include "editor/progress.hpp"
#include "ui/theme.hpp"
#include "ui/view_mouse.hpp"

#include <glm/geometric.hpp>

#include <algorithm>

namespace antipode {
namespace {

bool run_control_key(Editor& editor, const KeyEvent& event) {
    switch (event.letter) {
    case 'S': editor.save(); return true;
    case 'D': editor.duplicate(); return true;
    case 'Y': editor.document().redo(); return true;
    case 'Z': event.with_shift ? editor.document().redo() : editor.document().undo(); return true;
    default: return false;
    }
}

bool run_plain_key(Editor& editor, const KeyEvent& event) {
    constexpr double growth = 1.25;
    if (event.button == Button::escape && editor.brush) {
        editor.brush.reset();
        return true;
    }
    if (editor.authored() == nullptr) return false;
    if (event.button == Button::escape) {
        editor.selected.reset();
        return true;
    }
    if (event.button == Button::del || event.button == Button::backspace) {
        editor.remove();
        return true;
    }
    switch (event.typed) {
    case '[': edits::turn(editor.edit_selected(), -15); return true;
    case ']': edits::turn(editor.edit_selected(), 15); return true;
    case '-': edits::resize(editor.edit_selected(), 1 / growth); return true;
    case '+':
    case '=': edits::resize(editor.edit_selected(), growth); return true;
    default: return false;
    }
}

/// Files that come with a scene are that scene's, and are left for the gallery to open it with.
std::vector<std::filesystem::path> take_dropped_assets(const Workbench& bench, Window& window) {
    if (bench.tools.has_gallery && std::ranges::any_of(window.dropped(), is_scene_file)) return {};
    return std::exchange(window.dropped(), {});
}

} // namespace

void EditorControls::prepare(const Workbench& bench, const std::function<void()>& notice_new_world) {
    const bool is_settled = !ImGui::IsAnyItemActive() && !has_mouse_;
    try {
        if (is_settled && ImGui::GetTime() > watched_at_ + 0.25) {
            watched_at_ = ImGui::GetTime();
            editor_.watch_files();
        }
        if (editor_.refresh(is_settled)) {
            notice_new_world();
            bench.clock.paused = editor_.is_editing();
        }
    } catch (const LoadAbandoned&) {
        return; // the next frame closes the window, or asks
    }
    if (editor_.question == Editor::Question::none && std::exchange(editor_.closes_once_saved, false)) {
        bench.game.finished = !editor_.document().is_unsaved();
    }
    if (!editor_.notice.empty()) bench.game.hud.message = std::exchange(editor_.notice, {});
    if (!editor_.is_editing()) return;
    bench.clock.paused = true;
    const Entity selected = bench.game.selected = editor_.live();
    bench.game.hud.markers.clear();
    if (selected && !selected.def().shape) {
        bench.game.hud.markers.push_back({selected.place(), selected.name()});
    }
}

bool EditorControls::may_close(const Workbench& bench) {
    if (!editor_.document().is_unsaved()) return true;
    editor_.question = Editor::Question::close;
    bench.display.cursor = CursorMode::normal;
    return false;
}

bool EditorControls::handle(const Workbench& bench, const KeyEvent& event) {
    if (!event.down) return false;
    if (editor_.question != Editor::Question::none) {
        if (event.button == Button::escape) editor_.question = Editor::Question::none;
        return true;
    }
    if (event.with_control && event.letter == 'E') {
        editor_.set_editing(!editor_.is_editing());
        bench.tools.panel.is_open = bench.tools.panel.is_open || editor_.is_editing();
        return true;
    }
    if (!editor_.is_editing()) return false;
    bool is_taken = event.button == Button::enter ||
                    (event.letter == 'N' && event.button && !bench.game.input.is_bound(*event.button));
    attempt(bench.game, [&] {
        is_taken = is_taken || (event.with_control ? run_control_key : run_plain_key)(editor_, event);
    });
    return is_taken;
}

bool EditorControls::press(const Workbench& bench, Painter& painter, const Vec2& pixel) {
    const Pane pane(bench.world, bench.display, painter, pixel);
    if (editor_.brush) {
        const std::optional<Place> place = pane.ground_at(pixel);
        if (place) editor_.add(editor_.brush->first, editor_.brush->second, *place);
        if (place && !ImGui::GetIO().KeyShift) editor_.brush.reset();
        return place.has_value();
    }
    const std::uint32_t id = id_under(bench.world, bench.display, painter, pixel);
    if (id < first_entity_id) return false;
    const Json& entities = editor_.document().json().at("entities");
    // A drag that starts on a wood turns the view.
    if (id - first_entity_id >= entities.size() || entities[id - first_entity_id].contains("scatter")) {
        return false;
    }
    editor_.selected = id - first_entity_id;
    const Vec2 to_foot = pane.pixel_of(bench.world.ground_at(editor_.live()).place).value_or(pixel) - pixel;
    grip_ = glm::length(to_foot) < bench.display.render.size.height / 2.0 ? to_foot
                                                                          : Vec2(0); // or it is a far image
    return true;
}

bool EditorControls::use_mouse(const Workbench& bench, Window& window, Painter& painter) {
    const ImGuiIO& io = ImGui::GetIO();
    const Vec2 pixel = cursor_pixel(window).value_or(pressed_at_);
    for (const std::filesystem::path& file : take_dropped_assets(bench, window)) {
        const std::optional<Place> pointed =
            io.WantCaptureMouse ? std::nullopt
                                : Pane(bench.world, bench.display, painter, pixel).ground_at(pixel);
        attempt(bench.game, [&] { editor_.add_file(file, pointed.value_or(place_in_view(bench.world))); });
    }
    if (!editor_.is_editing() || window.cursor_is_captured()) return false;
    if (io.MouseClicked[ImGuiMouseButton_Left] && ViewMouse::is_over_a_view(bench.display, window)) {
        grip_.reset();
        pressed_at_ = pixel;
        has_dragged_ = false;
        has_mouse_ = press(bench, painter, pixel);
    }
    if (!has_mouse_) return false;
    has_dragged_ = grip_ && editor_.live() && (has_dragged_ || glm::distance(pixel, pressed_at_) > em(0.25F));
    if (has_dragged_) {
        if (const auto foot =
                Pane(bench.world, bench.display, painter, pressed_at_).ground_at(pixel + *grip_)) {
            editor_.drag_to(*foot);
        }
    }
    has_mouse_ = io.MouseDown[ImGuiMouseButton_Left];
    if (!has_mouse_ && has_dragged_) editor_.finish_drag();
    return true;
}

} // namespace antipode
