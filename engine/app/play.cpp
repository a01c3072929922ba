#include "app/play.hpp"

#include "app/key_router.hpp"
#include "app/mouse.hpp"
#include "editor/editor_controls.hpp"
#include "editor/editor_panel.hpp"
#include "tools/panel.hpp"
#include "ui/minimap.hpp"
#include "ui/overlay.hpp"

#include <fmt/format.h>
#include <imgui.h>

namespace antipode {
namespace {

void read_devices(Session& session, Window& window, KeyRouter& router) {
    router.route(session, window.events());
    window.feed_gamepads(session.game.input);
    if (session.captures_cursor != window.cursor_is_captured()) {
        window.capture_cursor(session.captures_cursor);
    }
}

void save_screenshot(Session& session, const Target& picture) {
    std::string name;
    std::error_code reported_by_saving;
    for (int number = 1; name.empty() || std::filesystem::exists(name, reported_by_saving); ++number) {
        name = fmt::format("screenshot-{}.png", number);
    }
    session.attempt([&] {
        picture.read({0, 0, picture.size()}).save(name);
        session.game.hud.message = "Saved " + name;
    });
}

void draw_views(Session& session, const Window& window, Painter& painter) {
    experimental::Screen screen = Viewports(session.render, session.divider).blank_screen();
    screen.ahead = session.paused ? 0 : session.unspent();
    if (session.game.draw) session.game.draw(session.world, screen);
    draw_minimap(screen.intrinsic, session.world, session.game.hud);
    Snapshot snapshot = session.snapshot(painter.take_storage());
    const Viewpoint viewpoint = snapshot.viewpoint;
    session.report =
        painter.paint(std::move(snapshot), session.render, session.divider, session.orbit, screen);
    show_overlay(session, viewpoint, screen.extrinsic.background ? nullptr : painter.layout(),
                 window.pixels_per_point());
    if (std::exchange(session.wants_screenshot, false)) save_screenshot(session, painter.picture());
}

/// False once the window is to close.
bool begin_frame(Session& session, Window& window) {
    if (session.game.finished) return false;
    while (!window.begin_frame()) {
        if (session.editor == nullptr || !session.editor->document().is_unsaved()) return false;
        session.editor->question = Editor::Question::close;
        session.captures_cursor = false;
        window.stay_open();
    }
    return true;
}

} // namespace

void play(Window& window, Painter& painter, Session& session) {
    Game& game = session.game;
    window.set_title(game.title.starts_with("Antipode") ? game.title : game.title + " - Antipode");
    KeyRouter router;
    Mouse mouse;
    EditorControls editor_controls;
    Mixer mixer;
    while (begin_frame(session, window)) {
        read_devices(session, window, router);
        const Stopwatch advancing;
        session.advance(ImGui::GetIO().DeltaTime);
        const Seconds simulating = advancing.elapsed();
        mixer.set_volume(session.is_muted || session.paused ? 0 : 1);
        mixer.update(session.world, listener_place(session.world), std::exchange(game.cues, {}));

        const double panel_width = show_panel(session) * window.pixels_per_point();
        if (game.windows) game.windows(session.world);
        if (session.editor != nullptr) show_question(session);
        session.render.size = {window.pixels().width - static_cast<int>(panel_width), window.pixels().height};
        if (Rect{0, 0, session.render.size}.empty()) {
            window.end_frame(nullptr);
            continue;
        }
        if (session.governor) {
            session.governor->add_frame(ImGui::GetIO().DeltaTime);
            session.governor->apply(session.render);
        }
        if (session.world.surface().definition().side_on) session.render.renderer = Renderer::raster;
        if (session.editor == nullptr || !editor_controls.use_mouse(session, window, painter)) {
            mouse.update(session, window, painter);
        }
        draw_views(session, window, painter);
        const Stopwatch showing;
        window.end_frame(&painter.picture());
        session.times.add(simulating, session.report, showing.elapsed());
        if (session.editor != nullptr) editor_controls.prepare(session);
    }
    window.capture_cursor(false);
}

} // namespace antipode
