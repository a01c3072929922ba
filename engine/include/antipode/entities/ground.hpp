#pragma once

#include <antipode/assets/image.hpp>

#include <optional>

namespace antipode {

/// Hills that are the same for the same seed, and have no seam at a pole or a gluing.
struct Noise {
    std::uint32_t seed = 1;
    Metres wavelength = 60; ///< Of the largest hills. Below 1/256 of a lap, that is used.
    int octaves = 4;        ///< From 1 to 8. Each has half the wavelength of the last.

    bool operator==(const Noise&) const = default;
};

/// It fills all that lies below its level. Characters swim in it, dynamic bodies float or sink by their mass,
/// and paths go round it.
struct Water {
    Metres level = 0;
    Color color = rgb(0x2f7fb8);

    bool operator==(const Water&) const = default;
};

struct ColorStop {
    Metres height = 0;
    Color color{};

    bool operator==(const ColorStop&) const = default;
};

/// A sheet that shows from both sides. It is level, at height 0, unless it has a heightmap or noise.
///
/// Images are equirectangular on the sphere. Elsewhere they span the rectangle round the domain, and are
/// blended across its gluings. Where a gluing flips height, terrain and water are thicknesses on each face.
struct Ground {
    Color color = rgb(0x7fb35a); ///< Of its pattern, where it has no texture and no `colors`.
    std::optional<Image> texture{};
    double opacity = 1;

    std::optional<Image> heightmap{}; ///< Read as grey, with 16 bits if it has them.
    std::optional<Noise> noise{};     ///< In place of a heightmap.
    Range height_range{0, 10};        ///< Of black and white, or of the noise's lowest and highest.
    std::optional<Water> water{};

    std::vector<ColorStop> colors{};    ///< Up to 8, from low to high, blended between.
    std::optional<Color> cliff_color{}; ///< Where it is steeper than `cliff_slope`.
    Degrees cliff_slope = 35;

    bool operator==(const Ground&) const = default;
};

} // namespace antipode
