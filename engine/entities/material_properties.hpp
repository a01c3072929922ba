#pragma once

#include "core/property.hpp"

#include <antipode/assets/material.hpp>

namespace antipode {

// clang-format off
template <>
struct Table<TextureMap> {
    static constexpr bool has_shorthand = true;
    static constexpr std::tuple rows{
        Property{&TextureMap::image, {.key = "file", .help = "A PNG or JPEG file.", .presence = Presence::required}},
        Property{&TextureMap::scale, {"scale", "How many times it fits across and down.", "", {-1e6, 1e6}}},
        Property{&TextureMap::offset, {"offset", "The point of the image that lies at the top left.", "", {-1e6, 1e6}}},
        Property{&TextureMap::rotation, {"rotation", "It turns the image clockwise.", "degrees", {-1e6, 1e6}}},
        Property{&TextureMap::wrap_u, {"wrap_u", "What shows past its left and right edges."}},
        Property{&TextureMap::wrap_v, {"wrap_v", "What shows past its top and bottom."}},
        Property{&TextureMap::pixelated, {"pixelated", "Seen close, its pixels are sharp squares."}},
        Property{&TextureMap::uv_set, {"uv_set", "1 takes a model's second texture coordinates.", "", {0, 1}}},
    };
    static TextureMap usual() { return {Image({1, 1}, {255, 255, 255, 255})}; }
};

template <>
struct Table<MaterialDef> {
    using Def = MaterialDef;
    static constexpr std::tuple rows{
        Property{&Def::color, {"color", "Its base colour, which the entity's own colour tints."}},
        Property{&Def::color_map, {"color_map", "It multiplies the colour and the opacity."}},
        Property{&Def::metallic, {"metallic", "1 for bare metal, and 0 for anything else.", "", {0, 1}}},
        Property{&Def::roughness, {"roughness", "0 is a mirror, 0.4 plastic and 1 chalk.", "", {0, 1}}},
        Property{&Def::metallic_roughness_map,
                 {"metallic_roughness_map", "Its blue multiplies metallic, and its green roughness."}},
        Property{&Def::normal_scale, {"normal_scale", "It deepens the normal map's bumps.", "", {-100, 100}}},
        Property{&Def::normal_map, {"normal_map", "Bumps: red leans to the image's right, and green to its top."}},
        Property{&Def::occlusion_strength, {"occlusion_strength", "How much the occlusion map counts.", "", {0, 1}}},
        Property{&Def::occlusion_map, {"occlusion_map", "Its red is the share of the sky's light that arrives."}},
        Property{&Def::emissive, {"emissive", "It glows with this colour, but lights nothing else."}},
        Property{&Def::emissive_strength, {"emissive_strength", "It multiplies the glow.", "", {0, 1e6}}},
        Property{&Def::emissive_map, {"emissive_map", "It multiplies the emissive colour."}},
        Property{&Def::opacity, {"opacity", "0 is clear. It counts only for the alpha modes mask and blend.", "", {0, 1}}},
        Property{&Def::alpha_mode, {"alpha_mode", "A mask cuts away what is clear, and blend lets things show through."}},
        Property{&Def::alpha_cutoff, {"alpha_cutoff", "A mask cuts away what is less opaque than this.", "", {0, 1}}},
        Property{&Def::two_sided, {"two_sided", "The backs of its triangles show too."}},
        Property{&Def::unlit, {"unlit", "It shows its colour whatever the light."}},
    };
};
// clang-format on

template <>
inline const std::vector<std::string>& words_for<TextureWrap>() {
    static const std::vector<std::string> words{"repeat", "clamp", "mirror"};
    return words;
}

template <>
inline const std::vector<std::string>& words_for<AlphaMode>() {
    static const std::vector<std::string> words{"opaque", "mask", "blend"};
    return words;
}

} // namespace antipode
