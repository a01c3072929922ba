#pragma once

#include <antipode/color.hpp>
#include <antipode/units.hpp>

#include <optional>

namespace antipode {

/// The sun, moon, stars and air. A world with none has a fixed noon.
///
/// On the sphere the sun lies in one direction, so each place has its own hour and season. Any other surface
/// has one hour everywhere.
struct SkyDef {
    /// Solar time when the world's time is 0. On the sphere it is that of longitude 0, so at 6 it is noon at
    /// 90 degrees east.
    double hour = 12;
    std::optional<Seconds> day_length{}; ///< Without it the sun stands still.
    Degrees declination = 0;             ///< The latitude under the sun. 23 is a northern summer.
    Degrees latitude = 40;               ///< That of everywhere, on a surface other than the sphere.

    Color zenith_color = rgb(0x3f7fdc);  ///< By day.
    Color horizon_color = rgb(0xcfe2f0); ///< By day. Fog has this colour too.
    Color dusk_color = rgb(0xff9548);    ///< Of a low sun, and of the sky round it.
    Color night_color = rgb(0x111a36);
    Color sun_color = rgb(0xfffaf0);

    // Each of these multiplies the usual amount.
    double ambient = 1; ///< The light from the whole sky, which reaches into shadows.
    double moonlight = 1;
    double stars = 1;
    double exposure = 1;
    double glow = 1; ///< Round what is emissive.

    double clouds = 0.3; ///< The share of the sky that they cover. Past 0.6 they dim the sun.
    /// Fog hides half of what is this far away. Without it there is only a haze, which closes at the view
    /// distance.
    std::optional<Metres> visibility{};

    bool operator==(const SkyDef&) const = default;
};

} // namespace antipode
