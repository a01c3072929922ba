#include "spacewar/scene.hpp"

#include "arcade/aim.hpp"
#include "arcade/arenas.hpp"
#include "arcade/art.hpp"
#include "arcade/embedding.hpp"
#include "spacewar/forces.hpp"

#include <fmt/format.h>

#include <utility>

namespace demos::spacewar {
namespace {

constexpr Color hole_color = rgb(0xd9a0ff);

Color color_of(const Body& body, const Display& display) {
    if (body.kind == Kind::hole) return hole_color;
    return body.kind == Kind::rock ? art::rock_color : display.colors.at(body.seat);
}

/// Specks spiral in from the outer radius to the inner one.
void sketch_hole(Sketch& sketch, const Place& place, double mass, Seconds time) {
    const Metres inner = inner_radius(mass);
    const Metres outer = outer_radius(mass);
    sketch.circle(place, outer, {hole_color, 0.3, 1});
    Dice dice(3);
    for (int speck = 0; speck < 90; ++speck) {
        const double fallen = std::fmod(dice.between(0, 1) + time / 2.5, 1);
        const Metres out = std::lerp(outer, inner, fallen * fallen);
        const Vec2 direction = toward(dice.between(0, 2 * pi) + 2.2 * std::log(outer / out));
        sketch.dot(sketch.surface().go(place, with_height(out * direction, 0)), 0.24,
                   {hole_color, std::min(1.5 * fallen, 1.0)});
    }
    sketch.sprite(place, 2.8 * inner, art::glow(), {hole_color});
    sketch.sprite(place, inner, art::cap(), {rgb(0)});
}

} // namespace

std::string name_of(const Options& options, std::size_t seat) {
    return fmt::format("{} {}", options.drivers.at(seat) == Driver::computer ? "computer" : "player",
                       seat + 1);
}

Scene::Scene(const Surface& space, const Options& options, std::uint64_t seed)
    : match(space, options, seed), viewer_{space.geometry().origin()} {
    for (std::size_t seat = 0; seat < seat_count; ++seat) pilots_.emplace_back(seat_count * seed + seat);
}

void Scene::step(std::array<Controls, seat_count> controls, const Display& display, Seconds duration) {
    for (std::size_t seat = 0; seat < seat_count; ++seat) {
        if (match.options.drivers.at(seat) == Driver::computer) {
            controls.at(seat) = pilots_[seat].fly(match, seat);
        }
    }
    match.step(controls, duration);
    std::vector<Burst> bursts;
    for (const Body& body : std::exchange(match.blown_up, {})) {
        bursts.push_back({body.puck.place, 1 + 1.3 * body.puck.radius, color_of(body, display)});
    }
    const bool thrusts =
        match.saucer(display.followed) != nullptr && match.seats.at(display.followed).thrust != Vec2(0);
    din.hear(match.field.surface, viewer_.place, bursts, std::exchange(match.muzzles, {}));
    din.run_engine(thrusts, duration);
    explosions_.step(bursts, duration);
    gauge_.record(match.field);
    lay_trails(display);

    const Surface& space = match.field.surface;
    const Body* const followed = match.saucer(display.followed);
    viewer_.velocity =
        followed == nullptr ? Vec2(0) : 5.0 * way_to(space, viewer_.place, followed->puck.place);
    coast(space, viewer_, duration);
}

void Scene::lay_trails(const Display& display) {
    if (display.trails == Trails::off) {
        clear_trails();
        return;
    }
    for (const Body& body : match.field.bodies) {
        if (body.kind == Kind::rock) continue;
        Wake& wake = trails_[body.id];
        wake.body = body;
        wake.trail.extend(match.field.surface, body.puck.place, match.time);
    }
    // The oldest go first, once there are more than a frame can draw.
    constexpr std::size_t most_pieces = 2000;
    std::size_t pieces = 0;
    for (auto& [id, wake] : trails_) {
        const Seconds life = display.trail_life / (wake.body.kind == Kind::shot ? 4 : 1);
        if (display.trails == Trails::fading) wake.trail.forget_before(match.time - life);
        pieces += wake.trail.size();
    }
    for (; pieces > most_pieces; --pieces) {
        std::ranges::min_element(trails_, {}, [](const auto& entry) {
            return entry.second.trail.began();
        })->second.trail.forget_oldest();
    }
    std::erase_if(trails_, [&](const auto& entry) {
        return entry.second.trail.size() == 0 &&
               std::ranges::count(match.field.bodies, entry.first, &Body::id) == 0;
    });
}

void Scene::sketch_body(Sketch& sketch, const Body& body, const Display& display, Seconds ahead) const {
    const Place place = ahead_of(sketch.surface(), body.puck, ahead).turned(degrees(body.spin * ahead));
    const Metres radius = body.puck.radius;
    const Ink ink{color_of(body, display)};
    switch (body.kind) {
    case Kind::hole: sketch_hole(sketch, place, body.mass, match.time + ahead); return;
    case Kind::rock:
        sketch.sprite(place, 1.1 * radius, art::rock(static_cast<std::size_t>(body.id)), ink);
        return;
    case Kind::shot: sketch.sprite(place, 3 * radius, art::glow(), ink); return;
    case Kind::saucer: break;
    }
    if (const Vec2& thrust = match.seats.at(body.seat).thrust; thrust != Vec2(0)) {
        sketch.sprite(place.turned(degrees(bearing_of(thrust))),
                      radius * (2.1 + 0.2 * std::sin(70 * match.time)), art::flame(),
                      {{}, std::min(glm::length(thrust), 1.0)});
    }
    if (display.saucers == SaucerStyle::outline) {
        sketch.circle(place, radius, {ink.color, 1, 2});
        sketch.line(place, {0, radius}, {ink.color, 1, 2});
    } else {
        sketch.sprite(place, radius, art::cap(), ink);
    }
    if (body.mass + shot_mass > greatest_mass) { // one more hit will do
        sketch.sprite(place, 1.25 * radius, art::ring(),
                      {rgb(0xff5566), 0.6 + 0.4 * std::sin(12 * match.time)});
    }
}

Sketch Scene::sketch(const Display& display, Seconds ahead) const {
    Sketch sketch(match.field.surface);
    draw_stars(sketch);
    for (const auto& [id, wake] : trails_) {
        const bool is_shot = wake.body.kind == Kind::shot;
        wake.trail.draw(sketch, {color_of(wake.body, display), is_shot ? 0.4 : 0.55, is_shot ? 1.2 : 2},
                        match.time,
                        display.trails == Trails::kept ? std::numeric_limits<double>::infinity()
                                                       : display.trail_life / (is_shot ? 4 : 1));
    }
    for (const Kind kind : {Kind::hole, Kind::rock, Kind::shot, Kind::saucer}) {
        for (const Body& body : match.field.bodies) {
            if (body.kind == kind) sketch_body(sketch, body, display, ahead);
        }
    }
    explosions_.draw(sketch, ahead);
    return sketch;
}

void Scene::draw_scores(Canvas& canvas, const Display& display) const {
    const Page page(canvas);
    for (std::size_t seat = 0; seat < seat_count; ++seat) {
        if (match.options.drivers.at(seat) == Driver::nobody) continue;
        const double across = std::array{0.0, 1.0, 0.5}.at(seat);
        const Color color = display.colors.at(seat);
        page.heading(fmt::format("{}:  {}", name_of(match.options, seat), match.seats.at(seat).score), across,
                     color);
        const Body* const saucer = match.saucer(seat);
        if (saucer == nullptr) continue;
        const std::string fuel =
            match.options.fuel ? fmt::format("   fuel {:.0f}%", 100 * saucer->fuel / full_tank) : "";
        page.subheading(
            fmt::format("hits left {:.0f}{}", std::ceil((greatest_mass - saucer->mass) / shot_mass), fuel),
            across);
    }
    if (const std::optional<std::size_t> winner = match.winner()) {
        page.banner(name_of(match.options, *winner) + " wins", display.colors.at(*winner), 1);
    }
}

void Scene::draw_second_view(Screen& screen, const Sketch& sketch, const Display& display,
                             const ChartStyle& style) const {
    const Surface& space = match.field.surface;
    const Page page(screen.extrinsic);
    const Rectangle area = page.chart_area(display.read_out ? Gauge::height + 20 : 56);
    const Place viewer = ahead_of(space, viewer_, screen.ahead);
    if (display.second_view == SecondView::embedding) {
        screen.extrinsic.background.reset();
    } else if (display.second_view == SecondView::globe && is_whole_sphere(space)) {
        draw_map(screen.extrinsic, area, sketch,
                 {MapKind::orthographic, MapKind::orthographic, 0, viewer.frame}, style);
    } else {
        draw_view_from(screen.extrinsic, area, sketch, viewer, sight_on(space), style);
    }
}

void Scene::draw(Screen& screen, const Display& display, const std::array<std::string, 2>& notes) const {
    const Sketch drawn = sketch(display, screen.ahead);
    ChartStyle style{.grid = display.grid_color,
                     .rigid_sprites = display.saucers == SaucerStyle::unprojected};
    if (!display.grid) style.grid.reset();
    const bool has_second = screen.extrinsic.is_shown();
    if (has_second) draw_second_view(screen, drawn, display, style);

    if (screen.intrinsic.is_shown()) {
        const Page page(screen.intrinsic);
        const Rectangle area = page.chart_area(display.read_out && !has_second ? Gauge::height + 56 : 56);
        if (is_whole_sphere(match.field.surface)) {
            draw_map(screen.intrinsic, area, drawn, display.map.view(), style);
        } else {
            draw_board(screen.intrinsic, area, drawn, style);
        }
        page.footnote(notes[0], 0, 1, bright_text);
        page.footnote(notes[1], 0);
        draw_scores(screen.intrinsic, display);
    } else {
        const std::optional<Color> background = screen.extrinsic.background;
        draw_scores(screen.extrinsic, display);
        screen.extrinsic.background = background; // an embedding shows through
    }
    if (display.read_out) {
        Canvas& canvas = has_second ? screen.extrinsic : screen.intrinsic;
        const Vec2 low(18, has_second ? 8 : 52);
        gauge_.draw(canvas, {low, {canvas.frame.high.x - low.x, low.y + Gauge::height}}, match.field);
    }
}

void Scene::embed_in(World& world, const Display& display) const {
    std::vector<Token> tokens;
    tokens.reserve(match.field.bodies.size());
    for (const Body& body : match.field.bodies) tokens.push_back({body.puck, color_of(body, display)});
    embed(world, tokens, viewer_.place);
}

} // namespace demos::spacewar
