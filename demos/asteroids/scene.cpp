#include "asteroids/scene.hpp"

#include "arcade/aim.hpp"
#include "arcade/arenas.hpp"
#include "arcade/art.hpp"

#include <fmt/format.h>

#include <utility>

namespace demos::asteroids {
namespace {

constexpr Seconds trail_life = 3;
constexpr Color shot_color = rgb(0xfff2b0);

void sketch_bisector(Sketch& sketch, const Place& ship, const Place& other) {
    constexpr Ink ink{rgb(0x7dffb8), 0.7};
    const Vec2 way = way_to(sketch.surface(), ship, other);
    const Place midpoint = sketch.surface().go(ship, with_height(way / 2.0, 0));
    sketch.line(ship, way, {ink.color, 0.25});
    sketch.dot(midpoint, 0.6, ink);
    for (const double side : {-1.0, 1.0}) {
        sketch.line(midpoint, 30 * side * toward(bearing_of(way) + pi / 2), ink);
    }
}

void sketch_ship(Sketch& sketch, const Ship& ship, const Place& place, Seconds time) {
    if (ship.thrust > 0) {
        draw_exhaust(sketch, place, ship_radius, time);
        sketch.sprite(place, ship_radius * (2.2 + 0.25 * std::sin(70 * time)), art::flame(),
                      {{}, ship.thrust});
    }
    sketch.sprite(place, 1.45 * ship_radius, art::ship()); // a dart is slimmer than its disc
    if (ship.shield > 0) {
        sketch.sprite(place, 1.8 * ship_radius, art::ring(),
                      {ship_color, std::min(ship.shield, 1.0) * (0.8 + 0.2 * std::sin(18 * time))});
    }
}

} // namespace

Scene::Scene(const Surface& arena, std::uint64_t seed)
    : rules(arena, seed), backdrop_(arena), exact_(arena, Integrator::exact),
      variational_(arena, Integrator::variational), viewer_(rules.ship->puck) {}

void Scene::step(const Helm& helm, Seconds duration) {
    const bool had_ship = rules.ship.has_value();
    rules.step(helm, duration);
    din.hear(rules.bursts, std::exchange(rules.muzzles, {}));
    din.run_engine(rules.ship && rules.ship->thrust > 0, duration);
    explosions_.step(rules.bursts, duration);
    exact_.step(duration);
    variational_.step(duration);
    trail_.forget_before(rules.time - trail_life);
    if (rules.ship) {
        if (!had_ship) {
            rules.ship->turned = -(rules.ship->puck.place.inverse() *
                                   rules.surface.nearest_copy(rules.ship->puck.place, viewer_.place))
                                      .frame.twist();
        }
        viewer_ = rules.ship->puck;
        turn(viewer_, -rules.ship->turned);
        trail_.extend(rules.surface, viewer_.place, rules.time);
    } else {
        const double haste = rules.is_over() ? 0 : 6 * std::pow(rules.time - rules.ship_lost, 3);
        viewer_.velocity = haste * way_to(rules.surface, viewer_.place, rules.surface.geometry().origin());
        coast(rules.surface, viewer_, duration);
    }
}

void Scene::sketch_overlays(Sketch& sketch, const Display& display, const Place& ship) const {
    const Surface& surface = rules.surface;
    if (display.aim && rules.saucer && rules.saucer->is_solid()) {
        const double urgency = std::clamp(1 - rules.saucer->reload, 0.0, 1.0);
        sketch.line(rules.saucer->puck.place, rules.saucer_aim(), {saucer_color, 0.25 + 0.55 * urgency});
    }
    if (display.circles) {
        for (const Metres radius : {10, 20, 30, 40}) sketch.circle(ship, radius, {ship_color, 0.4, 1.2});
    }
    if (!display.bisectors) return;
    if (rules.saucer) sketch_bisector(sketch, ship, rules.saucer->puck.place);
    const auto nearest = std::ranges::min_element(
        rules.rocks, {}, [&](const Rock& rock) { return surface.distance(ship, rock.puck.place); });
    if (nearest != rules.rocks.end()) sketch_bisector(sketch, ship, nearest->puck.place);
}

void Scene::sketch_halos(Sketch& sketch, Seconds ahead) const {
    const auto add = [&](const Puck& puck, const Ink& ink) {
        draw_halo(sketch, ahead_of(rules.surface, puck, ahead), puck.radius, ink);
    };
    for (const Rock& rock : rules.rocks) add(rock.puck, {rgb(0xff9a4a), 0.6});
    for (const Shot& shot : rules.shots) {
        const Ink ink{shot.hostile ? saucer_color : shot_color, std::clamp(8 * shot.life, 0.0, 0.6)};
        add(shot.puck, ink);
        sketch.line(ahead_of(rules.surface, shot.puck, ahead), -0.05 * shot.puck.velocity,
                    {ink.color, ink.opacity, 2.5});
    }
    if (rules.saucer && rules.saucer->is_solid()) add(rules.saucer->puck, {saucer_color});
    if (rules.ship) add(rules.ship->puck, {ship_color, 0.9});
}

Sketch Scene::sketch(const Display& display, Seconds ahead) const {
    const Surface& surface = rules.surface;
    Sketch sketch(surface);
    backdrop_.draw(sketch, rules.time + ahead);
    if (display.trail) draw_trail(sketch, trail_, {ship_color, 0.75, 3}, rules.time, trail_life);
    sketch_halos(sketch, ahead);

    std::vector<Rock> rocks = rules.rocks; // those that look alike share a draw call
    std::ranges::stable_sort(rocks, {}, [](const Rock& rock) { return rock.look % 3; });
    for (const Rock& rock : rocks) {
        sketch.sprite(ahead_of(surface, rock.puck, ahead), 1.1 * rock.puck.radius, art::rock(rock.look),
                      {rock_color});
    }
    for (const Shot& shot : rules.shots) {
        sketch.sprite(ahead_of(surface, shot.puck, ahead), shot.hostile ? 1.9 : 1.4, art::glow(),
                      {shot.hostile ? saucer_color : shot_color, std::clamp(8 * shot.life, 0.0, 1.0)});
    }
    if (const std::optional<Saucer>& saucer = rules.saucer) {
        sketch.sprite(
            ahead_of(surface, saucer->puck, ahead).turned(90 * rules.time), saucer->puck.radius,
            art::saucer(),
            {{}, std::clamp(std::min(saucer->age, saucer_visit - saucer->age) / saucer_fade, 0.0, 1.0)});
    }
    if (rules.ship) {
        const Place place = ahead_of(surface, rules.ship->puck, ahead);
        sketch_overlays(sketch, display, place);
        sketch_ship(sketch, *rules.ship, place, rules.time);
    }
    explosions_.draw(sketch, ahead);
    return sketch;
}

std::string Scene::caption(const Display& display) const {
    if (!display.figures) return fmt::format("{}: {}", title_of(rules.surface), nature_of(rules.surface));
    return fmt::format("drift in speed: exact step {:.1e}, variational {:.1e}", std::abs(exact_.drift()),
                       std::abs(variational_.drift()));
}

void Scene::draw(Screen& screen, const Display& display, const std::string& status,
                 const std::vector<Hint>& hints) const {
    const Surface& surface = rules.surface;
    const Sketch drawn = sketch(display, screen.ahead);
    ChartStyle style = space_style;
    if (!display.grid) style.grid.reset();

    const Spread spread(screen, display.second_view == SecondView::embedding);
    const HintRows rows(spread.second.canvas(), hints);
    const double under_caption = spread.has_first && spread.has_second ? 6 : rows.height();
    if (spread.has_second && display.second_view != SecondView::embedding) {
        Chart::round(surface, spread.second.chart_area(std::max(rows.height(), under_caption + small_text)),
                     display.second_view, ahead_of(surface, viewer_, screen.ahead), sight_on(surface))
            ->draw(screen.extrinsic, drawn, style);
        if (spread.has_first) spread.second.subheading("the view from your ship", 0.5);
    }
    if (spread.has_first) {
        draw_board(screen.intrinsic, spread.first.chart_area(under_caption + small_text), drawn, style);
    }
    rows.draw();
    if (!hints.empty() || display.figures) spread.first.caption(caption(display), under_caption);
    draw_score(spread.first, status);
}

void Scene::draw_score(const Page& page, const std::string& status) const {
    page.subheading(status, 0);
    page.heading(std::to_string(rules.score), 0);
    page.heading(rules.peaceful ? "peaceful"
                                : fmt::format("{} {}", rules.lives, rules.lives == 1 ? "ship" : "ships"),
                 1, ship_color);
    page.subheading(fmt::format("wave {}", rules.wave), 1);
    if (rules.is_over()) {
        page.banner("Game over", bright_text, rules.time - rules.ship_lost);
    } else if (rules.time - rules.wave_began < 2) {
        page.banner(fmt::format("Wave {}", rules.wave), bright_text, 2 - (rules.time - rules.wave_began));
    }
}

void Scene::embed_in(World& world) const {
    std::vector<Token> tokens;
    if (rules.ship) tokens.push_back(disc_token(rules.ship->puck, ship_color));
    if (rules.saucer) tokens.push_back(disc_token(rules.saucer->puck, saucer_color));
    for (const Rock& rock : rules.rocks) tokens.push_back(disc_token(rock.puck, rock_color));
    for (const Shot& shot : rules.shots) {
        tokens.push_back(disc_token(shot.puck, shot.hostile ? saucer_color : shot_color));
    }
    embed(world, tokens);
}

} // namespace demos::asteroids
