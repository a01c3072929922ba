#include "editor/editor_controls.hpp"

#include "app/mouse.hpp"
#include "editor/progress.hpp"
#include "ui/theme.hpp"
#include "view/extrinsic_list.hpp"
#include "world/capture.hpp"
#include "world/state.hpp"

#include <glm/geometric.hpp>
#include <glm/matrix.hpp>

namespace antipode {
namespace {

/// Whichever view a pixel is in. Pixels count from the top left.
class Pane {
public:
    Pane(const Session& session, const Painter& painter, const Vec2& pixel)
        : world_(session.world), viewpoint_(capture_viewpoint(world_)) {
        const Viewports viewports(session.render, session.divider);
        if (pixel.x >= viewports.extrinsic.x && !viewports.extrinsic.empty()) layout_ = painter.layout();
        rect_ = layout_ != nullptr ? viewports.extrinsic : viewports.intrinsic;
        if (rect_.empty()) return;
        matrix_ = (layout_ != nullptr ? session.orbit.projection(rect_.size)
                                      : intrinsic_projection(viewpoint_, rect_.size))
                      .matrix();
    }

    std::optional<Vec2> pixel_of(const Place& place) const {
        const Vec3 point = layout_ != nullptr ? layout_->embed(place).point
                                              : world_.surface().displacement(viewpoint_.eye, place);
        const glm::dvec4 clip = matrix_ * glm::dvec4(point, 1);
        if (clip.w <= 0) return std::nullopt;
        return Vec2(rect_.x, 0) + size() * (Vec2(clip.x, -clip.y) / clip.w + 1.0) / 2.0;
    }

    std::optional<Place> ground_at(const Vec2& pixel) const {
        if (rect_.empty()) return std::nullopt;
        const Vec2 clip = (2.0 * (pixel - Vec2(rect_.x, 0)) / size() - 1.0) * Vec2(1, -1);
        const auto point_at = [&](double depth) {
            const glm::dvec4 point = glm::inverse(matrix_) * glm::dvec4(clip, depth, 1);
            return Vec3(point) / point.w;
        };
        const Vec3 start = point_at(1);
        const Vec3 way = glm::normalize(point_at(0.01) - start);
        const Surface& surface = world_.surface();
        if (layout_ != nullptr) {
            return embedded_ground_along(*layout_, state_of(world_).store.terrain(), viewpoint_.subject,
                                         start, way);
        }
        if (viewpoint_.side_span > 0) return surface.go(viewpoint_.eye, {start.x, 0, 0});
        const Metres reach = std::min(world_.view().distance, 3 * surface.lap());
        const std::optional<Hit> hit =
            world_.cast_ray(viewpoint_.eye, way, reach, {.layers = Layers::none()});
        const Metres to_level = -viewpoint_.eye.up() * viewpoint_.eye.height / way.y;
        if (!world_.ground() && to_level > 0 && to_level < reach) {
            return surface.go(viewpoint_.eye, to_level * way);
        }
        return hit ? std::optional(hit->place) : std::nullopt;
    }

private:
    Vec2 size() const { return {rect_.size.width, rect_.size.height}; }

    const World& world_;
    Viewpoint viewpoint_;
    const Layout* layout_ = nullptr;
    Rect rect_;
    glm::dmat4 matrix_{1};
};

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

} // namespace

Place place_in_view(const Session& session) {
    const Place eye = capture_viewpoint(session.world).eye;
    const Metres above = std::abs(eye.height - session.world.ground_at(eye).place.height);
    const Place ahead = session.world.surface().go(eye, {0, 0, 4 + 2 * above});
    return session.world.surface().has_ground_at(ahead) ? ahead : eye;
}

void EditorControls::prepare(Session& session) {
    Editor& editor = *session.editor;
    const bool is_settled = !ImGui::IsAnyItemActive() && !has_mouse_;
    try {
        if (is_settled && ImGui::GetTime() > watched_at_ + 0.25) {
            watched_at_ = ImGui::GetTime();
            editor.watch_files();
        }
        if (editor.refresh(is_settled)) {
            session.forget_world();
            session.paused = editor.is_editing();
        }
    } catch (const LoadAbandoned&) {
        return; // the next frame closes the window, or asks
    }
    if (editor.question == Editor::Question::none && std::exchange(session.closes_once_saved, false)) {
        session.game.finished = !editor.document().is_unsaved();
    }
    if (!editor.notice.empty()) session.game.hud.message = std::exchange(editor.notice, {});
    if (!editor.is_editing()) return;
    session.paused = true;
    const Entity selected = session.game.selected = editor.live();
    session.game.hud.markers.clear();
    if (selected && !selected.def().shape) {
        session.game.hud.markers.push_back({selected.place(), selected.name()});
    }
}

bool EditorControls::handle(Session& session, const KeyEvent& event) {
    Editor& editor = *session.editor;
    if (!event.down) return false;
    if (editor.question != Editor::Question::none) {
        if (event.button == Button::escape) editor.question = Editor::Question::none;
        return true;
    }
    if (event.with_control && event.letter == 'E') {
        editor.set_editing(!editor.is_editing());
        session.panel_open = session.panel_open || editor.is_editing();
        return true;
    }
    if (!editor.is_editing()) return false;
    bool is_taken = event.button == Button::enter ||
                    (event.letter == 'N' && event.button && !session.game.input.is_bound(*event.button));
    session.attempt([&] {
        is_taken = is_taken || (event.with_control ? run_control_key : run_plain_key)(editor, event);
    });
    return is_taken;
}

bool EditorControls::press(Session& session, Painter& painter, const Vec2& pixel) {
    Editor& editor = *session.editor;
    const Pane pane(session, painter, pixel);
    if (editor.brush) {
        const std::optional<Place> place = pane.ground_at(pixel);
        if (place) editor.add(editor.brush->first, editor.brush->second, *place);
        if (place && !ImGui::GetIO().KeyShift) editor.brush.reset();
        return place.has_value();
    }
    const std::uint32_t id =
        painter.pick(session.snapshot(), session.render, session.divider, session.orbit, glm::ivec2(pixel));
    if (id < first_entity_id) return false;
    const Json& entities = editor.document().json().at("entities");
    // A drag that starts on a wood turns the view.
    if (id - first_entity_id >= entities.size() || entities[id - first_entity_id].contains("scatter")) {
        return false;
    }
    editor.selected = id - first_entity_id;
    const Vec2 to_foot = pane.pixel_of(session.world.ground_at(editor.live()).place).value_or(pixel) - pixel;
    grip_ =
        glm::length(to_foot) < session.render.size.height / 2.0 ? to_foot : Vec2(0); // or it is a far image
    return true;
}

bool EditorControls::use_mouse(Session& session, const Window& window, Painter& painter) {
    Editor& editor = *session.editor;
    const ImGuiIO& io = ImGui::GetIO();
    const Vec2 pixel = ImGui::IsMousePosValid()
                           ? Vec2(io.MousePos.x, io.MousePos.y) * window.pixels_per_point()
                           : pressed_at_;
    for (const std::filesystem::path& file : window.dropped()) {
        const std::optional<Place> pointed =
            io.WantCaptureMouse ? std::nullopt : Pane(session, painter, pixel).ground_at(pixel);
        session.attempt([&] { editor.add_file(file, pointed.value_or(place_in_view(session))); });
    }
    if (!editor.is_editing() || window.cursor_is_captured()) return false;
    if (io.MouseClicked[ImGuiMouseButton_Left] && Mouse::is_over_a_view(session, window)) {
        grip_.reset();
        pressed_at_ = pixel;
        has_dragged_ = false;
        has_mouse_ = press(session, painter, pixel);
    }
    if (!has_mouse_) return false;
    has_dragged_ = grip_ && editor.live() && (has_dragged_ || glm::distance(pixel, pressed_at_) > em(0.25F));
    if (has_dragged_) {
        if (const auto foot = Pane(session, painter, pressed_at_).ground_at(pixel + *grip_)) {
            editor.drag_to(*foot);
        }
    }
    has_mouse_ = io.MouseDown[ImGuiMouseButton_Left];
    if (!has_mouse_ && has_dragged_) editor.finish_drag();
    return true;
}

} // namespace antipode
