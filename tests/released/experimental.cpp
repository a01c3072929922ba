// Frozen: see main.cpp.
#include "check.hpp"

#include <antipode/app/game.hpp>
#include <antipode/arcade/chart.hpp>
#include <antipode/arcade/puck.hpp>
#include <antipode/arcade/sketch.hpp>
#include <antipode/render/canvas.hpp>
#include <antipode/surfaces/catalogue.hpp>

namespace released {
namespace {

namespace ex = experimental;

static_assert(are_copyable<ex::Puck, ex::Sketch, ex::Canvas, ex::Screen, ex::Paint, ex::Arcade>);
static_assert(ex::touch_tolerance > 0);

bool drifts(ex::Integrator integrator) {
    switch (integrator) {
    case ex::Integrator::exact: return false;
    case ex::Integrator::variational: return true;
    }
    return false;
}

void pucks() {
    const Surface surface = torus(100, 100);
    ex::Puck puck{.place = surface.place(XY{}), .velocity = {0, 10}, .radius = 1};
    const ex::Puck post{surface.place(XY{0, 22}), {}, 1};
    check(about(time_to_touch(surface, puck, post, 5).value(), 2, 1e-3) &&
          !time_to_touch(surface, puck, post, 1));
    turn(puck, pi / 2);
    coast(surface, puck, 6);
    coast(surface, puck, 0.1, ex::Integrator::variational);
    check(about(surface.xy(puck.place).y, -39, 0.01) && drifts(ex::Integrator::variational));
    check(about(velocity_seen_from(surface, post.place, puck).y, 10, 0.01));
}

void sketches() {
    const Surface surface = sphere(50);
    const Place place = surface.place(LatLon{10, 20});
    const Image image({1, 1}, {255, 0, 0, 255});
    const ex::Ink ink{.color = rgb(0xffffff), .opacity = 0.5, .width = 2};
    ex::Sketch sketch(surface);
    sketch.sprite(place, 5, image);
    sketch.sprite(place, 5, image, ex::Ink{rgb(0xff0000), 1, 1});
    sketch.dot(place, 1, ink);
    sketch.line(place, {0, 30}, ink);
    sketch.circle(place, 10, ink);
    const ex::Sketch::Mark& mark = sketch.dots().at(0);
    const ex::Sketch::Stroke& stroke = sketch.strokes().at(0);
    check(about(mark.frame.position(), place.frame.position()) && about(mark.radius, 0.02) &&
          mark.ink.width == 2 && !mark.image);
    check(!about(stroke.from, stroke.to) && stroke.ink.opacity == 0.5);
    check(sketch.sprites().size() == 2 && sketch.surface().has_poles());

    const ex::ChartStyle style{
        .floor = rgb(0), .grid = std::nullopt, .border = rgb(0xffffff), .rigid_sprites = true};
    const ex::MapView view{
        .from = MapKind::mercator, .to = MapKind::albers, .morph = 0.5, .centre = place.frame};
    ex::Canvas canvas;
    draw_board(canvas, {}, sketch);
    draw_view_from(canvas, {}, sketch, place, 60, style);
    draw_map(canvas, {}, sketch, view, {rgb(0), {}, rgb(0xffffff), false});
    check(!canvas.batches().empty());
    take_addresses(&ex::Sketch::sprite, &ex::Sketch::dot, &ex::Sketch::line, &ex::Sketch::circle,
                   &ex::Sketch::surface, &ex::Sketch::sprites, &ex::Sketch::dots, &ex::Sketch::strokes);
}

void canvases() {
    ex::Canvas canvas(Size{200, 100});
    canvas.frame = ex::Rectangle{.low = {0, 0}, .high = {2, 1}};
    check(canvas.frame.centre().x == 1 && canvas.frame.size().y == 1);
    check(canvas.pixels() == Size{200, 100} && canvas.is_shown() && about(canvas.pixel(), 0.01));

    const ex::CanvasVertex vertex{
        .position = {0, 0}, .at = {0, 0}, .data = {}, .tint = {1, 1, 1, 1}, .edge = {0, 0, 1}};
    canvas.triangles({vertex, {{1, 0}}, {{0, 1}}}, {});
    const ex::Canvas::Batch batch = canvas.batches().at(0);
    check(batch.vertices.size() == 3 && !batch.material && batch.uniforms.empty());
    static_assert(std::is_same_v<decltype(batch.is_opaque), bool>);
    canvas.disc({1, 0.5}, 0.2, {rgb(0xff0000), 0.5});
    canvas.line({{0, 0}, {1, 1}}, 0.02, {});
    canvas.text("Score", {0, 0}, 0.1);
    canvas.text("Score", {0, 0}, 0.1, rgb(0xffffff), {0.5, 0.5}, 0.8);
    check(std::visit(PositionAmong<double, Vec2, Vec3, Mat3, Color, Image>{}, ex::Uniform(Color{})) == 4);
    take_addresses(&ex::Canvas::pixels, &ex::Canvas::is_shown, &ex::Canvas::pixel, &ex::Canvas::triangles,
                   &ex::Canvas::rectangle, &ex::Canvas::disc, &ex::Canvas::line, &ex::Canvas::text,
                   &ex::Canvas::batches);
}

void a_2d_game() {
    const ex::Material material{
        .glsl =
            "uniform float green; vec4 paint(vec2 at) { return vec4(0.0, green * cos_k(0.0), 0.0, 1.0); }",
        .curvature = Curvature::spherical};
    check(material == ex::Material{material.glsl, Curvature::spherical});
    Game game;
    game.arcade =
        ex::Arcade{.name = "frozen", .controls = {ex::Arcade::Control{.action = "jump", .label = "Jump"}}};
    game.draw = [&](const World&, ex::Screen& screen) {
        screen.intrinsic.background = rgb(0x0000ff);
        screen.intrinsic.rectangle(
            {-0.5, -0.5}, {0.5, 0.5},
            {.color = {}, .opacity = 1, .material = material, .uniforms = {{"green", 1.0}}});
    };
    const World world(sphere(50));
    const RenderOptions options{.size = {32, 32}, .views = Views::intrinsic, .quality = Quality::low};
    const ex::Screen screen = screen_of(world, game, options);
    check(!screen.extrinsic.is_shown() && screen.ahead == 0 && screen_of(world, game).extrinsic.is_shown());

    Offscreen offscreen;
    offscreen.draw(world, options, screen);
    check(offscreen.image().pixel(16, 16) == rgb(0x00ff00) && offscreen.image().pixel(1, 1) == rgb(0x0000ff));
}

} // namespace

void use_experimental() {
    pucks();
    sketches();
    canvases();
    a_2d_game();
}

} // namespace released
