#pragma once

#include "spacewar/options.hpp"

namespace demos::spacewar {

enum class SecondView : std::uint8_t {
    globe, ///< Where the space is not a sphere, it is `saucer`.
    saucer,
    embedding,
};

enum class SaucerStyle : std::uint8_t { projected, unprojected, outline };
enum class Trails : std::uint8_t { off, fading, kept };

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

    void step(Seconds duration) {
        if (!is_held) progress = std::min(progress + duration / 1.6, 1.0);
    }

    MapView view() const { return {from, to, std::min(progress * progress * (3 - 2 * progress), 1.0)}; }
};

/// What the panel chooses that is only for show.
struct Display {
    Morph map;
    SecondView second_view = SecondView::globe;
    std::size_t followed = 0; ///< The seat that the second view is centred on.
    SaucerStyle saucers = SaucerStyle::projected;
    Trails trails = Trails::fading;
    Seconds trail_life = 3;
    bool grid = true;
    bool read_out = true;
    bool frame_rate = false;
    Color grid_color = *ChartStyle().grid;
    std::array<Color, seat_count> colors{rgb(0x4fd4ff), rgb(0xffa23e), rgb(0x8cf06a)};
};

} // namespace demos::spacewar
