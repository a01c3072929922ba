#include "app/play.hpp"

#include "app/mouse.hpp"
#include "app/overlay.hpp"
#include "app/panel.hpp"

#include <imgui.h>

namespace antipode {
namespace {

void read_devices(Session& session, Window& window) {
    const ImGuiIO& io = ImGui::GetIO();
    // Keys held when typing starts are let go, so none can stick.
    if (io.WantTextInput) session.game.input.release_all();
    for (const KeyEvent& event : window.events()) {
        const bool for_panel = event.button >= Button::mouse_left ? io.WantCaptureMouse : io.WantTextInput;
        if (!for_panel || !event.down) session.handle(event);
    }
    feed_gamepads(session.game.input);
    if (session.captures_cursor != window.cursor_is_captured()) {
        window.capture_cursor(session.captures_cursor);
    }
}

} // namespace

void play(Window& window, Painter& painter, World& world, Game& game, const RunOptions& options,
          bool from_gallery) {
    window.set_title(game.title.starts_with("Antipode") ? game.title : game.title + " - Antipode");
    Session session(world, game, options, from_gallery);
    Mouse mouse;
    while (!game.finished && window.begin_frame()) {
        read_devices(session, window);
        session.advance(ImGui::GetIO().DeltaTime);
        const double panel_width = show_panel(session) * window.pixels_per_point();
        if (game.windows) game.windows(world);

        session.render.size = {window.pixels().width - static_cast<int>(panel_width), window.pixels().height};
        if (Rect{0, 0, session.render.size}.empty()) {
            window.end_frame(nullptr);
            continue;
        }
        if (world.surface().definition().side_on) session.render.renderer = Renderer::raster;
        mouse.update(session, window, painter);
        experimental::Screen screen = Viewports(session.render, session.divider).blank_screen();
        screen.ahead = session.paused ? 0 : session.unspent();
        if (game.draw) game.draw(world, screen);
        Snapshot snapshot = session.snapshot();
        const Viewpoint viewpoint = snapshot.viewpoint;
        session.report =
            painter.paint(std::move(snapshot), session.render, session.divider, session.orbit, screen);
        show_overlay(session, viewpoint, screen.extrinsic.background ? nullptr : painter.layout(),
                     window.pixels_per_point());
        window.end_frame(&painter.picture());
    }
    window.capture_cursor(false);
}

} // namespace antipode
