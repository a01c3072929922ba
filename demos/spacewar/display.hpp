#pragma once

#include "arcade/charts.hpp"
#include "arcade/effects.hpp"
#include "spacewar/options.hpp"

namespace demos::spacewar {

enum class SaucerStyle : std::uint8_t { projected, unprojected, outline };
enum class Trails : std::uint8_t { off, fading, kept };

/// What the panel chooses that is only for show.
struct Display {
    Morph map;
    SecondView second_view = SecondView::globe;
    std::size_t followed = 0; ///< The seat that the second view is centred on.
    SaucerStyle saucers = SaucerStyle::projected;
    Trails trails = Trails::fading;
    Seconds trail_life = 3;
    bool grid = true;
    bool read_out = false;
    bool frame_rate = false;
    Color grid_color = *space_style.grid;
    std::array<Color, seat_count> colors{rgb(0x4fd4ff), rgb(0xffa23e), rgb(0x8cf06a)};
};

} // namespace demos::spacewar
