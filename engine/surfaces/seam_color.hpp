#pragma once

#include "surfaces/domain.hpp"

#include <antipode/color.hpp>

#include <array>

namespace antipode {

/// Sides that are glued together share one, on the ground and on a 2D game's board.
inline Color seam_color(const Side& side) {
    constexpr std::array colors{rgb(0xff4f5e), rgb(0x2e9cff), rgb(0xffd140), rgb(0x21cc80),
                                rgb(0xc46bff), rgb(0xff8c2e), rgb(0xffffff), rgb(0x808080)};
    return colors.at(side.pair % colors.size());
}

} // namespace antipode
