#pragma once

#include <antipode/assets/image.hpp>
#include <antipode/geometry/place.hpp>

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

/// A texture that repeats over the ground, wherever both its height and its slope are in range.
struct GroundLayerDef {
    std::optional<Image> texture{}; ///< Its clear parts show what lies under it. Without one it is plain.
    Metres size = 4;                ///< The side of one repeat, from 0.05 to 100.
    Color color = rgb(0xffffff);    ///< It tints the texture.
    Range heights{-1e6, 1e6};
    Metres height_blend = 1; ///< It fades out over this, beyond each end of `heights`.
    Range slopes{0, 90};     ///< In degrees.
    Degrees slope_blend = 6;

    bool operator==(const GroundLayerDef&) const = default;
};

/// A piece of ground that is made exactly level: all that lies within `radius` of a rectangle. So it is a
/// disc if it has no `size`. Terraces that overlap share one height.
struct TerraceDef {
    std::optional<Place> at{}; ///< The origin if it is empty. It turns the rectangle; its height is not used.
    Vec2 offset{0};            ///< From there to the middle: to the right, and forward.
    Vec2 size{0};              ///< The rectangle's width and length, in metres.
    Metres radius = 0;
    Metres margin = 4;              ///< The width of the bank round it, which blends into the ground.
    std::optional<Metres> height{}; ///< By default, that of the ground at its middle.

    bool operator==(const TerraceDef& other) const;
};

enum class GroundStrokeType : std::uint8_t { raise, lower, smooth, level, paint };

/// A round brush that is pressed on the ground at each of some points. Its effect fades to nothing at its
/// radius, which is measured along the surface. So it is the same at a pole and across a seam.
struct GroundStrokeDef {
    GroundStrokeType type = GroundStrokeType::raise;
    std::vector<Place> points{};  ///< Their heights are not used.
    Metres radius = 4;            ///< At most half a lap is used.
    Metres height = 0;            ///< What each point raises or lowers by, or the height to level to.
    double strength = 1;          ///< From 0 to 1: the share of its effect that each point has.
    std::optional<Color> color{}; ///< Of paint. Without one it takes paint off.

    bool operator==(const GroundStrokeDef& other) const;
};

/// A sheet that shows from both sides. It is level, at height 0, unless it has a heightmap, noise, strokes or
/// terraces.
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

    std::vector<GroundLayerDef> layers{}; ///< Up to 8. Each lies over those before it, and over the colours.
    std::vector<TerraceDef> terraces{};   ///< Up to 1000. World::level_ground adds one.
    std::vector<GroundStrokeDef> strokes{}; ///< In order. They act on the hills, and terraces lie over them.

    bool operator==(const Ground&) const = default;
};

} // namespace antipode
