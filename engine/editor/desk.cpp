#include "editor/desk.hpp"

#include "core/files.hpp"
#include "core/stopwatch.hpp"
#include "editor/copies.hpp"
#include "editor/grab.hpp"
#include "editor/progress.hpp"
#include "editor/writing.hpp"
#include "game/scripting.hpp"
#include "tools/panel.hpp"
#include "tools/read_out.hpp"
#include "tools/sections.hpp"
#include "ui/theme.hpp"
#include "ui/view_mouse.hpp"

#include <algorithm>

namespace antipode {
namespace {

constexpr float editing_panel_ems = 21;

/// Files that come with a scene are that scene's, and are left for the gallery to open it with.
std::vector<std::filesystem::path> take_dropped_assets(const Workbench& bench, Window& window) {
    if (bench.tools.has_gallery && std::ranges::any_of(window.dropped(), is_scene_file)) return {};
    return std::exchange(window.dropped(), {});
}

/// Along the line of sight, and farther at a notch the higher the camera is.
void fly_by_wheel(World& world, double notches) {
    if (notches == 0 || framing_of(world).is_side_on) return; // there the wheel zooms
    Camera camera = world.camera();
    const Place eye = free_eye(world);
    const Metres clearance = edits::clearance_of(world, eye);
    const Metres stride = std::min(0.5 + 0.3 * std::abs(clearance), world.surface().lap() / 20);
    const Place to = world.surface().go(eye, std::clamp(notches, -4.0, 4.0) * stride *
                                                 rotation_of({.pitch = camera.pitch})[2]);
    if (clearance <= 0 || edits::clearance_of(world, to) > std::min(clearance, 0.5)) camera.at = to;
    world.set_camera(camera);
}

} // namespace

bool EditorDesk::may_close(const Workbench& bench) {
    if (!is_unsaved() || editor_.is_abandoned()) return true;
    editor_.leave([this, &game = bench.game] {
        editor_.abandon();
        game.finished = true;
    });
    toolbox_.dialog.close();
    bench.display.cursor = CursorMode::normal;
    return false;
}

/// A field takes all other keys.
void EditorDesk::take_keys_from_field(const Workbench& bench, const Window& window) {
    for (const KeyEvent& event : window.events()) {
        if (event.down && event.button == Button::escape) toolbox_.dialog.close();
        if (!event.down || !event.with_control || event.letter != 'S' || toolbox_.dialog.is_open()) continue;
        ImGui::SetWindowFocus(nullptr); // so that what was typed is taken first
        attempt(bench.game, [&] { editor_.save(); });
    }
}

bool EditorDesk::end_playtest() {
    if (!has_edited_ || editor_.is_editing()) return false;
    editor_.set_editing(true);
    return true;
}

bool EditorDesk::use_mouse(const Workbench& bench, Window& window, Painter& painter) {
    toolbox_.shelf.follow(editor_, ImGui::GetTime());
    if (was_editing_ && ImGui::GetIO().WantTextInput) take_keys_from_field(bench, window);
    for (const std::filesystem::path& file : take_dropped_assets(bench, window)) {
        if (is_scene_file(file)) {
            editor_.leave([this, file] { editor_.open(file); });
        } else {
            attempt(bench.game, [&] {
                edits::add_file(editor_, file, EditorMouse::pointed_ground(bench, window, painter));
            });
        }
    }
    if (!is_ready() || window.cursor_is_captured()) return mouse_.is_busy();
    const std::optional<Vec2> pixel = cursor_pixel(window);
    if (pixel && ViewMouse::is_over_a_view(bench.display, window) &&
        pixel->x < bench.display.viewports().extrinsic.x) {
        fly_by_wheel(bench.world, ImGui::GetIO().MouseWheel);
    }
    return mouse_.update(bench, window, painter);
}

bool EditorDesk::run_control_key(const KeyEvent& event, const std::function<Place()>& pointed) {
    using enum FileDialog::Purpose;
    Document& document = editor_.document();
    switch (event.letter) {
    case 'A': editor_.selection = document.serials(); break;
    case 'C':
    case 'X':
        if (editor_.primary()) ImGui::SetClipboardText(edits::copied_text(editor_).c_str());
        if (event.letter == 'X') edits::remove(editor_, std::vector(editor_.selection));
        break;
    case 'D': edits::duplicate(editor_); break;
    case 'N': panel_.ask_for_file(create); break;
    case 'O': panel_.ask_for_file(open); break;
    case 'S': event.with_shift ? panel_.ask_for_file(save_as) : editor_.save(); break;
    case 'V': {
        const char* const text = ImGui::GetClipboardText();
        edits::paste(editor_, text != nullptr ? text : "", pointed());
        break;
    }
    case 'Y': document.redo(); break;
    case 'Z': event.with_shift ? document.redo() : document.undo(); break;
    default: return false;
    }
    mouse_.let_go();
    editor_.follow_edits();
    return true;
}

bool EditorDesk::run_plain_key(const KeyEvent& event) {
    if (event.button == Button::escape) {
        if (!toolbox_.put_down()) editor_.selection.clear();
        mouse_.let_go();
        return true;
    }
    if (event.button >= Button::digit_1 && event.button <= Button::digit_3) {
        toolbox_.mode =
            static_cast<HandleMode>(static_cast<int>(*event.button) - static_cast<int>(Button::digit_1));
        toolbox_.put_down();
        return true;
    }
    constexpr double growth = 1.25;
    const bool resizes = event.typed == '-' || event.typed == '+' || event.typed == '=';
    const double factor = event.typed == '-' ? 1 / growth : growth;
    if (resizes && toolbox_.is_brushing) {
        toolbox_.brush.radius *= factor;
        return true;
    }
    if (event.letter == 'F') edits::visit(editor_);
    if (!editor_.primary() || event.letter == 'F') return event.letter == 'F';
    if (event.button == Button::del || event.button == Button::backspace) {
        edits::remove(editor_, std::vector(editor_.selection));
    } else if (resizes) {
        Grab(editor_).resize(factor);
    } else if (event.typed == '[' || event.typed == ']') {
        Grab grab(editor_);
        grab.move(
            grab.pivot().turned(event.typed == ']' ? toolbox_.snapping.angle : -toolbox_.snapping.angle));
    } else {
        return false;
    }
    mouse_.let_go();
    return true;
}

bool EditorDesk::handle(const Workbench& bench, const KeyEvent& event, const Window& window,
                        const Painter& painter) {
    if (!event.down) return false;
    if (editor_.question() != Editor::Question::none || toolbox_.dialog.is_open()) {
        if (event.button != Button::escape) return true;
        toolbox_.dialog.close();
        // Esc must not be the key that throws work away.
        if (editor_.question() != Editor::Question::recover) editor_.answer(Editor::Answer::no);
        return true;
    }
    if (event.with_control && event.letter == 'E') {
        editor_.set_editing(!editor_.is_editing());
        return true;
    }
    if (!editor_.is_editing()) { // with nothing else to save, Ctrl+S saves the state of play
        const bool saves = event.with_control && event.letter == 'S' && is_unsaved();
        if (saves) attempt(bench.game, [&] { editor_.save(); });
        return saves;
    }
    // The keys that step the world, or put a walker in it, would change what must stand still.
    const bool is_free = event.button && !bench.game.input.is_bound(*event.button);
    bool is_taken = event.button == Button::enter ||
                    (!event.with_control && is_free && (event.letter == 'N' || event.letter == 'R'));
    attempt(bench.game, [&] {
        if (is_taken || !is_ready()) return;
        is_taken = true; // even if it fails
        is_taken =
            event.with_control
                ? run_control_key(event, [&] { return EditorMouse::pointed_ground(bench, window, painter); })
                : run_plain_key(event);
    });
    return is_taken;
}

float EditorDesk::show_windows(const Workbench& bench) {
    const auto show_playing = [&] {
        if (ImGui::Button("edit the scene (Ctrl+E)", {-1, 0})) editor_.set_editing(true);
        show_play_sections(bench);
    };
    const float width = was_editing_ ? show_panel(
                                           bench, [&] { panel_.show(bench); }, editing_panel_ems)
                                     : show_panel(bench, show_playing);
    toolbox_.dialog.show(
        editor_.catalogue(), [&](FileDialog::Purpose purpose, const std::filesystem::path& file) {
            purpose == FileDialog::Purpose::save_as ? editor_.save_as(file) : editor_.open(file);
        });
    show_question(bench, editor_);
    if (!was_editing_) return width;
    // An edit makes its entity anew, so the handles are found afresh.
    bench.game.selected = editor_.live(editor_.primary().value_or(0));
    bench.tools.also_selected.clear();
    for (const Serial serial : editor_.preview().family_of(bench.world, editor_.selection)) {
        bench.tools.also_selected.push_back(editor_.preview().id_of(serial));
    }
    return width;
}

Remarks EditorDesk::remarks(const Workbench& bench) const {
    Remarks remarks =
        was_editing_
            ? remarks_on(
                  bench,
                  "editing " +
                      (editor_.folder().filename() / editor_.document().file().filename()).generic_string(),
                  editing_keys(bench, toolbox_))
            : remarks_on_play(bench);
    if (was_editing_) remarks.below.clear(); // the inspector says it all
    if (!editor_.problem.empty()) remarks.problem = editor_.problem + "\nThis is the last world that loaded.";
    return remarks;
}

void EditorDesk::draw_over_views(const Workbench& bench, const Window& window, const Painter& painter) {
    if (was_editing_) mouse_.draw(bench, window, painter, is_ready());
}

void EditorDesk::take_new_world(const Workbench& bench) {
    const bool is_editing = editor_.is_editing();
    bench.clock.paused = is_editing;
    bench.tools.also_selected.clear();
    mouse_.forget_world();
    has_edited_ = has_edited_ || is_editing;
    const std::string& type = bench.world.surface().type().name;
    if (std::exchange(surface_type_, type) != type) bench.display.orbit = {};
    auto& edited = script_host(bench.game)->edited_scenes;
    edited.clear();
    if (!is_editing && is_unsaved()) {
        edited[resolved_path({}, editor_.document().file().string())] = json_text(editor_.document().json());
    }
    if (std::exchange(was_editing_, is_editing) == is_editing) return;
    toolbox_.put_down();
    if (!is_editing && !bench.world.player() && !bench.world.game_def().script && !bench.game.update) {
        bench.game.hud.message = "This scene has no player, so you fly. Ctrl+E goes back, and Add has one.";
    }
    if (!is_editing) return;
    if (!bench.game.update) clear_stage(bench.game);
    bench.display.cursor = CursorMode::normal;
    bench.tools.panel.is_open = true;
}

/// Soon after an edit, but so seldom that a large scene spends little of its time on it.
void EditorDesk::keep_draft() {
    const Seconds now = ImGui::GetTime();
    if (editor_.is_drafted()) draft_due_ = now + 1 + 50 * drafting_;
    if (now < draft_due_) return;
    const Stopwatch stopwatch;
    editor_.keep_draft();
    drafting_ = stopwatch.elapsed();
}

bool EditorDesk::prepare(const Workbench& bench, const std::function<void()>& notice_new_world) {
    const bool is_settled = !ImGui::IsAnyItemActive() && !mouse_.is_busy();
    try {
        if (is_settled && ImGui::GetTime() > watched_at_ + 0.25) {
            watched_at_ = ImGui::GetTime();
            editor_.watch_files();
        }
        if (editor_.refresh(is_settled) || was_editing_ != editor_.is_editing()) {
            notice_new_world();
            take_new_world(bench);
        }
    } catch (const LoadAbandoned&) {
        return false; // the next frame closes the window, or asks
    }
    if (!mouse_.is_busy()) keep_draft();
    if (editor_.question() != Editor::Question::none) bench.display.cursor = CursorMode::normal;
    if (!editor_.notice.empty()) bench.game.hud.message = std::exchange(editor_.notice, {});
    if (editor_.is_editing()) bench.clock.paused = true;
    if (!editor_.take_new_file()) return false;
    bench.game.title = editor_.document().file().stem().string();
    was_editing_ = false; // the next frame has new tools, which are set up afresh
    return true;
}

} // namespace antipode
