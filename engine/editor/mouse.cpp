#include "editor/mouse.hpp"

#include "editor/writing.hpp"
#include "ui/theme.hpp"
#include "ui/view_mouse.hpp"
#include "world/state.hpp"

#include <glm/common.hpp>
#include <glm/geometric.hpp>

#include <algorithm>

namespace antipode {
namespace {

bool adds_to_selection() {
    return ImGui::GetIO().KeyShift || ImGui::GetIO().KeyCtrl;
}

std::optional<Vec2> pixel_if_shown(const Pane& pane, const Place& place) {
    const Place image = pane.image_of(place);
    return pane.shows(image) ? pane.pixel_of(image) : std::nullopt;
}

Metres reach_of_thing(const edits::Thing& thing) {
    const Json shape = thing.entity.value("shape", Json::object());
    const std::optional<Vec3> size = edits::vector_in(member_of(shape, "size"));
    return size ? std::max(size->x, size->z) / 2 : shape.value("radius", 0.4);
}

} // namespace

template <class Marking>
const Marking* EditorMouse::marking_at(const std::vector<Marking>& all, const Pane& pane,
                                       const Vec2& pixel) const {
    const Marking* nearest = nullptr;
    double least = 0.6 * line_;
    for (const Marking& marking : all) {
        const std::optional<Vec2> at = pixel_if_shown(pane, marking.at);
        if (!at || glm::distance(*at, pixel) >= least) continue;
        least = glm::distance(*at, pixel);
        nearest = &marking;
    }
    return nearest;
}

std::optional<Serial> EditorMouse::listed_as(std::uint32_t id) const {
    if (id < first_entity_id) return std::nullopt;
    return editor_.preview().owner_of(editor_.world(),
                                      entity_numbered(editor_.world(), id - first_entity_id).id());
}

void EditorMouse::select(std::uint32_t id) {
    editor_.selection.clear();
    if (const std::optional<Serial> serial = listed_as(id)) editor_.selection = {*serial};
}

std::optional<Place> EditorMouse::aim(const Pane& pane, const Vec2& pixel) const {
    if (!toolbox_.held) {
        const std::optional<Place> place = pane.place_at(pixel);
        return place ? std::optional(editor_.world().ground_at(*place).place) : std::nullopt;
    }
    const Lander lander(editor_, toolbox_.snapping, {}, reach_of_thing(*toolbox_.held));
    std::optional<Place> foot = lander.footing_at(pane, pixel);
    if (!foot) return foot;
    // Side-on, it faces along the line of play.
    if (framing_of(editor_.world()).is_side_on && toolbox_.held->entity.contains("body")) {
        foot = foot->turned(90);
    }
    const std::optional<Place> grid = lander.grid_near(*foot);
    const Degrees heading = editor_.world().surface().heading(*foot);
    if (grid) return lander.on_grid(*foot, *grid);
    return foot->turned(editor_.world().surface().turn_to_face(*foot, toolbox_.snapping.turn(heading)));
}

Place EditorMouse::pointed_ground(const Workbench& bench, const Window& window, const Painter& painter) {
    const std::optional<Vec2> pixel = ImGui::GetIO().WantCaptureMouse ? std::nullopt : cursor_pixel(window);
    const auto place =
        pixel ? Pane(bench.world, bench.display, painter.layout(), *pixel).place_at(*pixel) : std::nullopt;
    return place ? bench.world.ground_at(*place).place : place_in_view(bench.world);
}

bool EditorMouse::press_on_entity(const Pane& pane, std::optional<Serial> serial) {
    std::vector<Serial>& selection = editor_.selection;
    const bool was_selected = serial && std::erase(selection, *serial) > 0;
    if (adds_to_selection()) {
        if (serial && !was_selected) selection.push_back(*serial);
        is_boxing_ = !serial;
        return true;
    }
    if (!serial) return false;
    if (!was_selected) selection.clear();
    selection.push_back(*serial);
    clicked_ = serial;
    drag_ = drag_selection(editor_, pane, pressed_at_, toolbox_.snapping);
    return true;
}

bool EditorMouse::press(const Workbench& bench, Painter& painter, const Pane& pane) {
    if (toolbox_.held || toolbox_.is_brushing) {
        const std::optional<Place> place = aim(pane, pressed_at_);
        if (!place) return false;
        brushed_at_ = ImGui::GetTime();
        if (toolbox_.is_brushing) stroke_.emplace(editor_, toolbox_.brush, *place);
        if (toolbox_.held) edits::add(editor_, *toolbox_.held, *place);
        if (!ImGui::GetIO().KeyShift) toolbox_.held.reset();
        return true;
    }
    if (const Markings::Knob* const knob = marking_at(markings_.knobs, pane, pressed_at_)) {
        drag_ = drag_knob(editor_, pane, pressed_at_, *knob, toolbox_.snapping);
        return true;
    }
    const Handles handles(editor_, pane, toolbox_.mode, line_);
    handle_ = adds_to_selection() ? std::nullopt : handles.part_at(pressed_at_);
    if (handle_) {
        drag_ = handles.drag(*handle_, pressed_at_, toolbox_.snapping);
        return true;
    }
    const Markings::Badge* const badge = marking_at(markings_.badges, pane, pressed_at_);
    if (badge != nullptr && editor_.live(badge->serial)) return press_on_entity(pane, badge->serial);
    std::optional<Serial> serial = listed_as(id_under(bench.world, bench.display, painter, pressed_at_));
    // A drag that starts on a wood turns the view.
    if (serial && editor_.document().entity(*serial).contains("scatter")) serial.reset();
    return press_on_entity(pane, serial);
}

void EditorMouse::go_on(const Pane& pane, const Vec2& pixel) {
    const bool has_moved = std::exchange(last_at_, pixel) != pixel;
    has_dragged_ = has_dragged_ || glm::distance(pixel, pressed_at_) > line_ / 4;
    if (drag_ && has_dragged_ && has_moved && editor_.primary()) drag_(pane, pixel);
    if (!stroke_) return;
    constexpr Seconds between_presses = 0.12;
    if (const std::optional<Place> place = has_moved ? aim(pane, pixel) : std::nullopt) {
        stroke_->go_to(*place);
        brushed_at_ = ImGui::GetTime();
    } else if (ImGui::GetTime() > brushed_at_ + between_presses &&
               ImGui::IsMouseDown(ImGuiMouseButton_Left)) {
        stroke_->dwell();
        brushed_at_ = ImGui::GetTime();
    }
}

void EditorMouse::release(const Pane& pane, const Vec2& pixel) {
    if (clicked_ && !has_dragged_) editor_.selection = {*clicked_};
    const std::set<Serial> selected(editor_.selection.begin(), editor_.selection.end());
    for (const Serial serial : is_boxing_ ? editor_.document().serials() : std::vector<Serial>()) {
        const Entity live = editor_.live(serial);
        const std::optional<Vec2> at = live ? pixel_if_shown(pane, live.place()) : std::nullopt;
        const bool is_inside =
            at && glm::clamp(*at, glm::min(pixel, pressed_at_), glm::max(pixel, pressed_at_)) == *at;
        if (is_inside && !selected.contains(serial)) editor_.selection.push_back(serial);
    }
    let_go();
    handle_.reset();
    clicked_.reset();
}

bool EditorMouse::update(const Workbench& bench, const Window& window, Painter& painter) {
    const ImGuiIO& io = ImGui::GetIO();
    const Vec2 pixel = cursor_pixel(window).value_or(last_at_);
    const bool is_over_a_view = ViewMouse::is_over_a_view(bench.display, window);
    const auto pane_at = [&](const Vec2& at) {
        return Pane(bench.world, bench.display, painter.layout(), at);
    };
    line_ = em(1) * window.pixels_per_point();
    // A press that ends typing must leave the selection alone, until its field has been taken.
    if (io.MouseClicked[ImGuiMouseButton_Left] && is_over_a_view && !io.WantTextInput) {
        pressed_at_ = last_at_ = pixel;
        has_dragged_ = false;
        attempt(bench.game, [&] { is_pressed_ = press(bench, painter, pane_at(pixel)); });
    }
    const bool aims = is_over_a_view && (toolbox_.held || toolbox_.is_brushing);
    const Pane pane = pane_at(is_pressed_ ? pressed_at_ : pixel);
    // From outside it is slow to find, so it waits for the cursor to move.
    if (!aims || !pane.is_outside() || window.cursor_motion() != Vec2(0)) {
        aimed_ = aims ? aim(pane, pixel) : std::nullopt;
    }
    if (!is_pressed_) return false;
    attempt(bench.game, [&] { go_on(pane, pixel); });
    is_pressed_ = io.MouseDown[ImGuiMouseButton_Left];
    if (!is_pressed_) release(pane, pixel);
    return true;
}

void EditorMouse::draw_grid(const Pen& pen, const Place& near) const {
    constexpr int cells = 4; // to each side
    const Surface& surface = editor_.world().surface();
    const Lander lander(editor_, toolbox_.snapping, toolbox_.held ? std::vector<Serial>() : editor_.selection,
                        0);
    const std::optional<Place> grid = lander.grid_near(near);
    if (!grid) return;
    const Vec3 free = surface.displacement(*grid, near);
    const Vec3 middle(toolbox_.snapping.length(free.x), free.y, toolbox_.snapping.length(free.z));
    for (int line = 0; line < 2 * (2 * cells + 1); ++line) {
        Markings::Trace trace{{}, rgb(0xffffff)};
        const int across = line / 2 - cells;
        for (int along = -cells; along <= cells; ++along) {
            const Vec2 corner = line % 2 == 0 ? Vec2(across, along) : Vec2(along, across);
            trace.points.push_back(
                surface.go(*grid, middle + with_height(toolbox_.snapping.cell * corner, 0)));
        }
        pen.trace(surface, trace, 0.3F);
    }
}

void EditorMouse::draw_markings(const Pen& pen, const Pane& pane, const std::optional<Vec2>& cursor) const {
    for (const Markings::Trace& trace : markings_.traces) pen.trace(editor_.world().surface(), trace, 0.85F);
    const Markings::Badge* const pointed = cursor ? marking_at(markings_.badges, pane, *cursor) : nullptr;
    for (const Markings::Badge& badge : markings_.badges) {
        const std::optional<Vec2> at = pixel_if_shown(pane, badge.at);
        if (at) pen.disc(*at, pane.is_outside() ? 0.18F : 0.3F, badge.color);
        if (at && &badge == pointed) pen.caption(*at, badge.word, badge.color);
    }
}

void EditorMouse::draw_in(const Pane& pane, const std::optional<Vec2>& cursor,
                          double pixels_per_point) const {
    const World& world = editor_.world();
    const Pen pen(pane, pixels_per_point);
    draw_markings(pen, pane, cursor);
    if (aimed_) {
        const Metres radius = toolbox_.held ? reach_of_thing(*toolbox_.held) : toolbox_.brush.radius;
        pen.trace(world.surface(), ring_round(world, *aimed_, radius, rgb(0xffffff), !toolbox_.held));
        if (toolbox_.held) draw_grid(pen, *aimed_);
    }
    if (toolbox_.held || toolbox_.is_brushing) return;
    if (clicked_ && has_dragged_ && editor_.primary()) {
        draw_grid(pen, editor_.live(*editor_.primary()).place());
    }
    const Handles handles(editor_, pane, toolbox_.mode, line_);
    handles.draw(pen, cursor && !is_pressed_ ? handles.part_at(*cursor) : handle_);
    for (const Markings::Knob& knob : markings_.knobs) {
        const std::optional<Vec2> at = pixel_if_shown(pane, knob.at);
        if (at) pen.square(*at, 0.3F, knob.color);
        if (at && !pane.is_outside()) pen.caption(*at, knob.label, knob.color);
    }
    if (is_boxing_) {
        pen.line(std::array{pressed_at_, Vec2(last_at_.x, pressed_at_.y), last_at_,
                            Vec2(pressed_at_.x, last_at_.y), pressed_at_},
                 rgb(0xffffff));
    }
}

void EditorMouse::draw(const Workbench& bench, const Window& window, const Painter& painter,
                       bool is_checked) {
    if (is_checked) markings_ = markings_of(editor_, toolbox_.shelf);
    const auto cursor =
        ViewMouse::is_over_a_view(bench.display, window) ? cursor_pixel(window) : std::nullopt;
    for (const Pane& pane : Pane::all_shown(bench.world, bench.display, painter.layout())) {
        draw_in(pane, cursor, window.pixels_per_point());
    }
}

} // namespace antipode
