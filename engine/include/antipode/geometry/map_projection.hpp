#pragma once

#include <antipode/units.hpp>

#include <cstdint>
#include <optional>

namespace antipode {

enum class MapKind : std::uint8_t {
    rectangular,
    mercator,
    sinusoidal,
    winkel_tripel,
    hemispheres,       ///< Two flat discs: the near half at the left, and the far half at the right.
    hemispheres_below, ///< The same, with the far half seen from below.
    flat,              ///< Both halves in one disc, so each point of it stands for two.
    orthographic,
    perspective,
    azimuthal_equidistant,
    albers,
    stereographic, ///< With scale 1 at its centre.
};

/// A map of the unit sphere. The parameters have PROJ's names and meanings, and a kind ignores those that are
/// not its own.
struct MapProjection {
    MapKind kind = MapKind::rectangular;
    Degrees lat_0 = 0; ///< The origin. Mercator, sinusoidal and Winkel tripel ignore it.
    Degrees lon_0 = 0;
    Degrees lat_ts = 0;             ///< Of true scale, for rectangular and Mercator.
    std::optional<Degrees> lat_1{}; ///< A standard parallel: 15 for Albers, and Winkel's own acos(2 / pi).
    Degrees lat_2 = 45;             ///< Albers's second.
    double height = 3;              ///< Of the perspective's viewer above the surface, in radii.

    bool operator==(const MapProjection&) const = default;
};

struct MapPoint {
    Vec2 at{};           ///< x east and y north. Always finite.
    bool hidden = false; ///< Behind the horizon, or sent to infinity or to a whole circle.
};

/// Throws InputError for a latitude past a pole, or for parameters that define no map.
MapPoint project(const MapProjection& projection, Degrees lat, Degrees lon);

} // namespace antipode
