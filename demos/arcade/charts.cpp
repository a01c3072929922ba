#include "arcade/charts.hpp"

#include "arcade/arenas.hpp"

#include <imgui.h>

namespace demos {

void show_map(Morph& map) {
    if (!section("Map")) return;
    if (MapKind kind = map.to; choose("projection", map_names, kind)) map.head_for(kind);
    if (choose("morph from", map_names, map.from) && !map.is_held) map.progress = 0;
    if (slider("morph", map.progress, {0, 1}, "")) map.is_held = true;
    ImGui::Checkbox("hold the morph", &map.is_held);
}

SecondView next_second_view(const Surface& arena, SecondView view) {
    return cycled(is_whole_sphere(arena) ? view : std::max(view, SecondView::inside), 1, 3);
}

void choose_second_view(const Surface& arena, SecondView& view) {
    if (is_whole_sphere(arena)) {
        choose("second view", {"globe", "inside", "embedding"}, view);
    } else if (const auto chosen =
                   choice("second view", {"inside", "embedding"}, view == SecondView::embedding ? 1 : 0)) {
        view = *chosen == 1 ? SecondView::embedding : SecondView::globe;
    }
}

Chart Chart::whole(const Surface& arena, const Rectangle& area, const MapView& map) {
    Chart chart(arena, area);
    if (is_whole_sphere(arena)) chart.map_ = map;
    return chart;
}

std::optional<Chart> Chart::round(const Surface& arena, const Rectangle& area, SecondView view,
                                  const Place& viewer, Metres reach) {
    if (view == SecondView::embedding) return std::nullopt;
    if (view == SecondView::globe && is_whole_sphere(arena)) {
        return whole(arena, area, {MapKind::orthographic, MapKind::orthographic, 0, viewer.frame});
    }
    Chart chart(arena, area);
    chart.viewer_ = viewer;
    chart.reach_ = reach;
    return chart;
}

void Chart::draw(Canvas& canvas, const Sketch& sketch, const ChartStyle& style) const {
    if (map_) {
        draw_map(canvas, area_, sketch, *map_, style);
    } else if (viewer_) {
        draw_view_from(canvas, area_, sketch, *viewer_, reach_, style);
    } else {
        draw_board(canvas, area_, sketch, style);
    }
}

std::optional<Place> Chart::place_at(const Vec2& point) const {
    if (map_) return place_on_map(area_, *map_, point);
    return viewer_ ? place_in_view_from(area_, arena_, *viewer_, reach_, point)
                   : place_on_board(area_, arena_, point);
}

std::optional<Vec2> Chart::way_from(const Place& place, const Vec2& point) const {
    const std::optional<Place> target = place_at(point);
    if (!target) return std::nullopt;
    return horizontal(arena_.geometry().log(viewer_ ? arena_.nearest_copy(*viewer_, place) : place, *target));
}

Metres sight_on(const Surface& arena) {
    const auto& [curvature, scale] = arena.geometry();
    // Far enough to see your own copies, where there are any.
    if (curvature == Curvature::flat) return (arena.definition().gluings.empty() ? 0.45 : 1.05) * arena.lap();
    return (curvature == Curvature::spherical ? 1.8 : 4.2) * scale;
}

} // namespace demos
