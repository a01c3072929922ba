#include "billiards/view.hpp"

#include "arcade/arenas.hpp"
#include "billiards/rails.hpp"
#include "mechanics/looks.hpp"

namespace demos::billiards {
namespace {

constexpr ChartStyle cloth_style{.floor = cloth_color, .grid = rgb(0x1c9178), .border = rgb(0x0f5446)};
constexpr double header = 96;
constexpr Metres close_sight = 52;

void draw_scores(const Page& page, const Match& match, const Captions& captions) {
    Canvas& canvas = page.canvas();
    for (std::size_t player = 0; player < 2; ++player) {
        const auto across = static_cast<double>(player);
        const Suit suit = Match::suit_of(player);
        page.heading(captions.players.at(player), across, color_of(suit));
        // The balls that are still to be potted, with the black last.
        for (int ball = 0; ball <= match.left(suit); ++ball) {
            const Vec2 at = page.at(across, 52) + Vec2((1 - 2 * across) * (8 + 19 * ball), 0);
            const bool is_black = ball == match.left(suit);
            canvas.disc(at, 8, {is_black ? dim_text : color_of(suit)});
            if (is_black) canvas.disc(at, 6.5, {color_of(Suit::black)});
        }
    }
    const Color color = color_of(Match::suit_of(match.player));
    page.caption(captions.status, page.at(0.5, header - 8).y, bright_text);
    page.banner(captions.banner, color, 1);
}

} // namespace

std::array<Shown, 2> draw_views(Screen& screen, const Scene& scene, const Display& display,
                                const Captions& captions) {
    const Surface& table = scene.match.field.surface;
    const Spread spread(screen, display.second_view == SecondView::embedding);
    std::array<Shown, 2> shown{Shown{screen.intrinsic}, Shown{screen.extrinsic}};
    const Sketch sketch = scene.sketch(screen.ahead);
    ChartStyle style = cloth_style;
    if (corner_of(table)) style.grid.reset();

    const HintRows rows(spread.second.canvas(), captions.hints);
    double foot = spread.has_first && spread.has_second ? 0 : rows.height();
    if (captions.hints.empty()) foot = 64; // a touch screen has buttons of its own there
    const Rectangle under_scores = spread.first.chart_area(foot + Dashboard::height, header);
    if (spread.has_first) {
        const Rectangle cloth = cloth_within(under_scores, table);
        shown[0]
            .chart.emplace(Chart::whole(table, cloth, display.map.view()))
            .draw(screen.intrinsic, sketch, style);
        draw_rails(screen.intrinsic, under_scores, table);
    }
    if (spread.has_second && display.second_view != SecondView::embedding) {
        const Rectangle area =
            spread.has_first ? spread.second.chart_area(rows.height(), Page::margin) : under_scores;
        const Place viewer = ahead_of(table, scene.viewer(), screen.ahead);
        shown[1].chart = Chart::round(table, area, display.second_view, viewer, close_sight);
        shown[1].chart->draw(screen.extrinsic, sketch, style);
        draw_rails(screen.extrinsic, area, table, viewer, close_sight);
    }
    rows.draw();
    draw_scores(spread.first, scene.match, captions);
    Shot as_seen = scene.shot;
    as_seen.tip.x *= scene.handedness();
    shown.at(spread.has_first ? 0 : 1)
        .dashboard.emplace(spread.first, foot)
        .draw(spread.first.canvas(), as_seen, captions.button, color_of(Match::suit_of(scene.match.player)));
    return shown;
}

} // namespace demos::billiards
