#pragma once

#include "arcade/arcade.hpp"

namespace demos {

/// In the order of MapKind.
inline const std::vector<std::string> map_names{
    "rectangular",         "Mercator",         "sinusoidal",   "Winkel tripel", "two hemispheres",
    "two, one from below", "flat, two-valued", "orthographic", "perspective",   "azimuthal equidistant",
    "Albers conic",        "stereographic"};

/// The sphere's map, on its way from one projection to another.
struct Morph {
    MapKind from = MapKind::winkel_tripel;
    MapKind to = MapKind::winkel_tripel;
    double progress = 1;
    bool is_held = false;

    /// Sets out from the end that is nearer.
    void head_for(MapKind kind) { *this = {progress < 0.5 ? from : to, kind, 0, false}; }

    void head_for_next(int step) { head_for(cycled(to, step, map_names.size())); }

    void step(Seconds duration) {
        if (!is_held) progress = std::min(progress + duration / 1.6, 1.0);
    }

    MapView view() const { return {from, to, std::min(progress * progress * (3 - 2 * progress), 1.0)}; }
};

inline const std::string& name_of(MapKind kind) {
    return map_names.at(static_cast<std::size_t>(kind));
}

/// The panel's section for it.
void show_map(Morph& map);

enum class SecondView : std::uint8_t {
    globe, ///< Where the arena is not a sphere, it is `inside`.
    inside,
    embedding,
};

/// The one after it that looks different on this arena.
SecondView next_second_view(const Surface& arena, SecondView view);

/// A control for the panel.
void choose_second_view(const Surface& arena, SecondView& view);

/// One of the ways to lay an arena out on a canvas.
class Chart {
public:
    /// The sphere's map, or the board of any other arena.
    static Chart whole(const Surface& arena, const Rectangle& area, const MapView& map = {});
    /// Centred on a viewer, as a globe or as the view from there. It is empty for the embedding.
    static std::optional<Chart> round(const Surface& arena, const Rectangle& area, SecondView view,
                                      const Place& viewer, Metres reach);

    void draw(Canvas& canvas, const Sketch& sketch, const ChartStyle& style) const;

    /// What a point of the canvas shows. It is not wrapped.
    std::optional<Place> place_at(const Vec2& point) const;

    /// The way that the chart shows from a place to a point of the canvas, in the place's axes.
    std::optional<Vec2> way_from(const Place& place, const Vec2& point) const;

private:
    Chart(Surface arena, const Rectangle& area) : arena_(std::move(arena)), area_(area) {}

    Surface arena_;
    Rectangle area_;
    std::optional<MapView> map_;
    std::optional<Place> viewer_;
    Metres reach_ = 0;
};

/// How far the view from a ship reaches.
Metres sight_on(const Surface& arena);

} // namespace demos
