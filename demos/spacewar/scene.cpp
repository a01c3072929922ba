#include "spacewar/scene.hpp"

#include "arcade/aim.hpp"
#include "arcade/arenas.hpp"
#include "arcade/art.hpp"
#include "arcade/embedding.hpp"
#include "common/sounds.hpp"
#include "mechanics/forces.hpp"
#include "mechanics/looks.hpp"

#include <fmt/format.h>

#include <utility>

namespace demos::spacewar {
namespace {

constexpr Color hole_color = rgb(0xd9a0ff);

Color color_of(const Body& body, const Display& display) {
    if (body.kind >= Kind::hole) return hole_color;
    if (body.kind == Kind::bar) return rgb(0x6bffc4);
    if (body.kind == Kind::ball) return mechanics::color_of(body.suit);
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
    : match(space, options, seed), backdrop_(space), viewer_{space.geometry().origin()} {
    for (std::size_t seat = 0; seat < seat_count; ++seat) pilots_.emplace_back(seat_count * seed + seat);
}

void Scene::step(std::array<Controls, seat_count> controls, const Display& display, Seconds duration) {
    constexpr Seconds grace = 6; // for a person to find their saucer and try the keys
    const bool holds_fire =
        match.time < grace && std::ranges::count(match.options.drivers, Driver::human) > 0;
    for (std::size_t seat = 0; seat < seat_count; ++seat) {
        if (match.options.drivers.at(seat) == Driver::computer) {
            controls.at(seat) = pilots_[seat].fly(match, seat);
            controls.at(seat).fire = controls.at(seat).fire && !holds_fire;
        }
    }
    match.step(controls, duration);
    std::vector<Burst> bursts;
    for (const Body& body : std::exchange(match.blown_up, {})) {
        bursts.push_back({body.puck.place, 1 + 1.3 * body.puck.radius, color_of(body, display)});
    }
    const bool thrusts =
        match.saucer(display.followed) != nullptr && match.seats.at(display.followed).thrust != Vec2(0);
    din.hear(bursts, std::exchange(match.muzzles, {}));
    for (const Impact& impact : match.field.impacts) {
        if (impact.impulse > 2) {
            din.add(sounds::knock(), impact.first.puck.place, std::min(impact.impulse / 25, 1.0));
        }
    }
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
        if (body.kind == Kind::rock || body.kind == Kind::ball || body.kind == Kind::pocket) continue;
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
        pieces += wake.trail.pieces().size();
    }
    for (; pieces > most_pieces; --pieces) {
        std::ranges::min_element(trails_, {}, [](const auto& entry) {
            const auto& laid = entry.second.trail.pieces();
            return laid.empty() ? std::numeric_limits<double>::infinity() : laid.front().time;
        })->second.trail.forget_oldest();
    }
    std::erase_if(trails_, [&](const auto& entry) {
        return entry.second.trail.pieces().empty() && match.field.find(entry.first) == nullptr;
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
    case Kind::ball: sketch_ball(sketch, body, ahead); return;
    case Kind::pocket: sketch_pocket(sketch, body, ink.color); return;
    case Kind::bar: sketch_rod(sketch, {{place, {}, radius}, body.half_length, ink.color, 1}); return;
    case Kind::saucer: break;
    }
    if (const Vec2& thrust = match.seats.at(body.seat).thrust; thrust != Vec2(0)) {
        draw_exhaust(sketch, place.turned(degrees(bearing_of(thrust))), radius, match.time);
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
    backdrop_.draw(sketch, match.time + ahead);
    for (const auto& [id, wake] : trails_) {
        const bool is_shot = wake.body.kind == Kind::shot;
        draw_trail(sketch, wake.trail, {color_of(wake.body, display), 0.8, is_shot ? 2.0 : 3.0}, match.time,
                   display.trails == Trails::kept ? std::numeric_limits<double>::infinity()
                                                  : display.trail_life / (is_shot ? 4 : 1));
    }
    for (const Body& body : match.field.bodies) {
        if (body.kind > Kind::rock) continue;
        draw_halo(sketch, ahead_of(sketch.surface(), body.puck, ahead), body.puck.radius,
                  {color_of(body, display), body.kind == Kind::rock ? 0.4 : 0.9});
    }
    for (const Kind kind :
         {Kind::hole, Kind::rock, Kind::shot, Kind::saucer, Kind::pocket, Kind::ball, Kind::bar}) {
        for (const Body& body : match.field.bodies) {
            if (body.kind == kind) sketch_body(sketch, body, display, ahead);
        }
    }
    explosions_.draw(sketch, ahead);
    return sketch;
}

void Scene::draw_scores(const Page& page, const Display& display) const {
    const bool is_crowded = match.options.drivers[2] != Driver::nobody;
    for (std::size_t seat = 0; seat < seat_count; ++seat) {
        if (match.options.drivers.at(seat) == Driver::nobody) continue;
        const double across = std::array{0.0, 1.0, 0.5}.at(seat);
        const Color color = display.colors.at(seat);
        const std::string name = is_crowded ? fmt::format("seat {}", seat + 1) : name_of(match.options, seat);
        page.heading(fmt::format("{}:  {}", name, match.seats.at(seat).score), across, color);
        const Body* const saucer = match.saucer(seat);
        if (saucer == nullptr) continue;
        const std::string fuel =
            match.options.fuel ? fmt::format(", fuel {:.0f}%", 100 * saucer->fuel / full_tank) : "";
        page.subheading(
            fmt::format("hits left: {:.0f}{}", std::ceil((greatest_mass - saucer->mass) / shot_mass), fuel),
            across);
    }
    if (const std::optional<std::size_t> winner = match.winner()) {
        page.banner(name_of(match.options, *winner) + " wins", display.colors.at(*winner), 1);
    }
}

void Scene::draw(Screen& screen, const Display& display, const std::string& caption,
                 const std::vector<Hint>& hints) const {
    const Surface& space = match.field.surface;
    const Sketch drawn = sketch(display, screen.ahead);
    ChartStyle style = space_style;
    style.grid = display.grid ? std::optional(display.grid_color) : std::nullopt;
    style.rigid_sprites = display.saucers == SaucerStyle::unprojected;

    const Spread spread(screen, display.second_view == SecondView::embedding);
    const HintRows rows(spread.second.canvas(), hints);
    const double read_out = display.read_out ? Gauge::height : 0;
    const double under_caption = read_out + (spread.has_first && spread.has_second ? 6 : rows.height());
    if (spread.has_second && display.second_view != SecondView::embedding) {
        const Rectangle area = spread.has_first ? spread.second.chart_area(rows.height(), Page::margin)
                                                : spread.second.chart_area(under_caption + small_text);
        Chart::round(space, area, display.second_view, ahead_of(space, viewer_, screen.ahead),
                     sight_on(space))
            ->draw(screen.extrinsic, drawn, style);
    }
    if (spread.has_first) {
        Chart::whole(space, spread.first.chart_area(under_caption + small_text), display.map.view())
            .draw(screen.intrinsic, drawn, style);
    }
    rows.draw();
    if (spread.has_first) spread.first.caption(caption, under_caption);
    draw_scores(spread.first, display);
    if (display.read_out) {
        gauge_.draw(
            spread.first.canvas(),
            {{spread.first.at(0, 0).x, under_caption - read_out}, {spread.first.at(1, 0).x, under_caption}},
            match.field);
    }
}

void Scene::embed_in(World& world, const Display& display) const {
    std::vector<Token> tokens;
    tokens.reserve(match.field.bodies.size());
    for (const Body& body : match.field.bodies) {
        tokens.push_back(token_of(body, color_of(body, display)));
    }
    embed(world, tokens);
}

} // namespace demos::spacewar
