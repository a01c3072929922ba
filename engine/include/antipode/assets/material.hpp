#pragma once

#include <antipode/assets/image.hpp>

#include <optional>

namespace antipode {

/// What a texture shows past its edge.
enum class TextureWrap : std::uint8_t { repeat, clamp, mirror };

/// An image, and how it lies on a shape. A point with texture coordinates uv shows the image at
/// offset + rotated(scale * uv), where (0, 0) is the image's top left and (1, 1) its bottom right.
struct TextureMap {
    Image image;
    Vec2 scale{1}; ///< (4, 4) repeats it four times each way.
    Vec2 offset{0};
    Degrees rotation = 0; ///< It turns the image clockwise about (0, 0).
    TextureWrap wrap_u = TextureWrap::repeat;
    TextureWrap wrap_v = TextureWrap::repeat;
    bool pixelated = false; ///< Seen close, its pixels are sharp squares.
    int uv_set = 0;         ///< 1 takes a model's second texture coordinates.

    bool operator==(const TextureMap&) const = default;
};

/// What a material does with its opacity, which is `opacity` times the alpha of `color_map`.
enum class AlphaMode : std::uint8_t {
    opaque, ///< Nothing.
    mask,   ///< What is less opaque than `alpha_cutoff` is cut away, as for leaves.
    blend,  ///< What lies behind shows through, as for glass.
};

/// How a shape takes the light, in the terms of glTF. Each map multiplies the value before it.
struct MaterialDef {
    Color color{};
    std::optional<TextureMap> color_map{};

    double metallic = 0;                                ///< 1 for bare metal, and 0 for anything else.
    double roughness = 1;                               ///< 0 is a mirror, 0.4 plastic and 1 chalk.
    std::optional<TextureMap> metallic_roughness_map{}; ///< Blue for metallic, and green for roughness.

    double normal_scale = 1;
    std::optional<TextureMap> normal_map{}; ///< Red leans to the image's right, and green to its top.
    double occlusion_strength = 1;
    std::optional<TextureMap> occlusion_map{}; ///< Red is the share of the sky's light that arrives.

    Color emissive = rgb(0x000000); ///< It glows with this colour, but lights nothing else.
    double emissive_strength = 1;
    std::optional<TextureMap> emissive_map{};

    double opacity = 1;
    AlphaMode alpha_mode = AlphaMode::opaque;
    double alpha_cutoff = 0.5;

    bool two_sided = false; ///< The backs of its triangles show too.
    bool unlit = false;     ///< It shows its colour whatever the light.

    bool operator==(const MaterialDef&) const = default;
};

} // namespace antipode
