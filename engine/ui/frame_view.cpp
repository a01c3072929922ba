#include "ui/frame_view.hpp"

#include "ui/hud_view.hpp"

namespace antipode {

FrameReport FrameView::draw_world(Snapshot snapshot, const World& world, const Game& game, Display& display,
                                  Seconds ahead) {
    viewpoint_ = snapshot.viewpoint;
    const experimental::Screen screen =
        game_screen(world, game, display.viewports(), viewpoint_, display.instant.blend, ahead);
    display.has_second_canvas = screen.extrinsic.background.has_value();
    return painter.paint(std::move(snapshot), display.render, display.divider, display.orbit, screen);
}

void FrameView::draw_overlay(World& world, Game& game, const Display& display, const Remarks& remarks,
                             bool has_menu, double display_scale, Seconds duration) {
    experimental::Canvas drawing(display.render.size);
    PixelCanvas canvas(drawing);
    Overlay overlay(canvas, display, display_scale);
    overlay.draw_markers(world.surface(), game.hud, viewpoint_,
                         display.has_second_canvas ? nullptr : painter.layout());
    overlay.draw_captions(game.hud, remarks);
    if (has_menu) menu.draw(canvas, world, game.menu, display_scale);
    overlay.draw_message(message_.update(game.hud, duration), has_menu);

    painter.picture().draw_over();
    overlay_.draw(toolkit_, drawing, {0, 0, display.render.size});
    glActiveTexture(GL_TEXTURE0); // Dear ImGui's backend takes that for granted
}

} // namespace antipode
