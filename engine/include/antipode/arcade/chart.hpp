#pragma once

#include <antipode/arcade/sketch.hpp>
#include <antipode/geometry/map_projection.hpp>

/// What is here may change in a later release.
///
/// Each `draw` function here fits a chart into `area` of a canvas. Draw it first, since it paints the
/// background over what spills past the chart's edge.
namespace antipode::experimental {

struct ChartStyle {
    Color floor = rgb(0x111a30);
    std::optional<Color> grid = rgb(0x2a3c66);
    Color border = rgb(0x7f90b8); ///< Of walls, cuts and horizons. Glued edges have a colour for each pair.
    bool rigid_sprites = false;   ///< Projects only their centres and headings.
};

/// The fundamental domain in the conformal chart of disk.hpp. Whatever is on an edge shows on each side that
/// it touches. A whole sphere does not fit that chart, so it is drawn as a Winkel tripel map.
void draw_board(Canvas& canvas, const Rectangle& area, const Sketch& sketch, const ChartStyle& style = {});

/// The same chart centred on a viewer, whose forward is up, with the surface's copies tiled out to `reach`.
/// That may be three laps, or a third of a great circle.
void draw_view_from(Canvas& canvas, const Rectangle& area, const Sketch& sketch, const Place& viewer,
                    Metres reach, const ChartStyle& style = {});

struct MapView {
    MapKind from = MapKind::winkel_tripel;
    MapKind to = MapKind::winkel_tripel;
    double morph = 0;                   ///< From 0 to 1.
    Frame centre{Curvature::spherical}; ///< Takes the place of latitude 0, longitude 0, facing north.
};

/// A map of a sphere, or a blend of two. What is seen from below is darker. Where Mercator's map and the
/// stereographic one run off to infinity, the rest is squeezed into a band at the edge.
void draw_map(Canvas& canvas, const Rectangle& area, const Sketch& sketch, const MapView& view,
              const ChartStyle& style = {});

// These give the place that a point of the canvas shows, in a chart that is drawn with the same arguments. A
// board and a view go on past their edges, and their places are not wrapped: `Geometry::log` gives the way to
// one as it looks. They are empty off a map, and past the rim of the hyperbolic plane's disk.

std::optional<Place> place_on_board(const Rectangle& area, const Surface& surface, const Vec2& point);
std::optional<Place> place_in_view_from(const Rectangle& area, const Surface& surface, const Place& viewer,
                                        Metres reach, const Vec2& point);
std::optional<Place> place_on_map(const Rectangle& area, const MapView& view, const Vec2& point);

} // namespace antipode::experimental
