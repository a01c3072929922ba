#include "assets/gltf_materials.hpp"

#include "core/checks.hpp"

#include <fmt/format.h>
#include <glm/gtc/color_space.hpp>

#include <algorithm>

namespace antipode::gltf {
namespace {

using MapUse = ModelSource::MapUse;

double fraction(double value) {
    return std::clamp(value, 0.0, 1.0);
}

Color color_from_linear(const std::vector<double>& linear) {
    const glm::u8vec3 bytes(255.0 * glm::convertLinearToSRGB(Vec3(linear[0], linear[1], linear[2])) + 0.5);
    return {bytes.r, bytes.g, bytes.b};
}

TextureWrap wrap_of(int mode) {
    if (mode == TINYGLTF_TEXTURE_WRAP_CLAMP_TO_EDGE) return TextureWrap::clamp;
    return mode == TINYGLTF_TEXTURE_WRAP_MIRRORED_REPEAT ? TextureWrap::mirror : TextureWrap::repeat;
}

/// A texture that an extension names, in the form of those of glTF itself.
tinygltf::TextureInfo texture_info(const tinygltf::Value& object) {
    tinygltf::TextureInfo info;
    info.index = whole(object, "index", -1);
    info.texCoord = whole(object, "texCoord", 0);
    info.extensions = member(object, "extensions").Get<tinygltf::Value::Object>();
    return info;
}

/// Roughness in green, from glossiness in alpha.
Image roughness_image(const Image& glossy, double glossiness) {
    std::vector<std::uint8_t> rgba(glossy.rgba().size(), 255);
    for (std::size_t i = 0; i < rgba.size(); i += 4) {
        rgba[i + 1] = static_cast<std::uint8_t>(std::lround(255 - glossiness * glossy.rgba()[i + 3]));
    }
    return {glossy.size(), std::move(rgba)};
}

class MaterialReader {
public:
    MaterialReader(File& file, std::string place) : file_(file), place_(std::move(place)) {}

    Material read(const tinygltf::Material& described) {
        Material material{.name = described.name};
        MaterialDef& def = material.def;
        def.unlit = described.extensions.contains("KHR_materials_unlit");
        def.two_sided = described.doubleSided;
        def.alpha_mode = alpha_mode(described.alphaMode);
        def.alpha_cutoff = std::max(described.alphaCutoff, 0.0);
        const tinygltf::Value& glossy =
            extension(described.extensions, "KHR_materials_pbrSpecularGlossiness");
        if (glossy.IsObject()) {
            read_glossy(glossy, def);
        } else {
            read_metallic(described.pbrMetallicRoughness, def);
        }
        if (!def.unlit) read_lighting(described, def);
        material.uv_sets = choose_uv_sets(def);
        return material;
    }

private:
    AlphaMode alpha_mode(const std::string& mode) {
        if (mode == "MASK") return AlphaMode::mask;
        if (mode == "BLEND") return AlphaMode::blend;
        if (mode != "OPAQUE") {
            file_.source().warn(
                fmt::format("{}: the alphaMode {} is taken as opaque", place_, in_quotes(mode)));
        }
        return AlphaMode::opaque;
    }

    void read_metallic(const tinygltf::PbrMetallicRoughness& described, MaterialDef& def) {
        const std::vector<double>& color = described.baseColorFactor;
        def.color = color_from_linear(color);
        def.opacity = fraction(color[3]);
        def.color_map = map(described.baseColorTexture, "baseColorTexture", MapUse::color);
        def.metallic = fraction(described.metallicFactor);
        def.roughness = fraction(described.roughnessFactor);
        if (!def.unlit) {
            def.metallic_roughness_map = map(described.metallicRoughnessTexture, "metallicRoughnessTexture");
        }
    }

    void read_glossy(const tinygltf::Value& described, MaterialDef& def) {
        const std::vector<double> color = numbers(described, "diffuseFactor", {1, 1, 1, 1});
        def.color = color_from_linear(color);
        def.opacity = fraction(color[3]);
        def.color_map =
            map(texture_info(member(described, "diffuseTexture")), "diffuseTexture", MapUse::color);
        if (def.unlit || std::ranges::max(numbers(described, "specularFactor", {1, 1, 1})) <= 0) return;

        file_.source().warn("the specular colours of KHR_materials_pbrSpecularGlossiness are ignored");
        const double glossiness = fraction(number(described, "glossinessFactor", 1));
        def.roughness = 1 - glossiness;
        const tinygltf::TextureInfo info = texture_info(member(described, "specularGlossinessTexture"));
        std::optional<TextureMap> glossy = map(info, "specularGlossinessTexture");
        if (!glossy) return;
        const auto rough =
            file_.source().image(fmt::format("roughness {} {}", info.index, glossiness), place_,
                                 MapUse::other, [&] { return roughness_image(glossy->image, glossiness); });
        if (!rough) return;
        glossy->image = *rough;
        def.metallic_roughness_map = glossy;
        def.roughness = 1;
    }

    void read_lighting(const tinygltf::Material& described, MaterialDef& def) {
        constexpr double strongest = 1e6;
        def.normal_map = map(described.normalTexture, "normalTexture");
        def.normal_scale = std::clamp(described.normalTexture.scale, -strongest, strongest);
        def.occlusion_map = map(described.occlusionTexture, "occlusionTexture");
        def.occlusion_strength = fraction(described.occlusionTexture.strength);
        const tinygltf::Value& strength = extension(described.extensions, "KHR_materials_emissive_strength");
        def.emissive_strength = std::clamp(number(strength, "emissiveStrength", 1), 0.0, strongest);
        if (described.emissiveFactor.empty() || std::ranges::max(described.emissiveFactor) <= 0) return;
        def.emissive_map = map(described.emissiveTexture, "emissiveTexture");
        // Without the map that it should have, all of it would glow.
        if (def.emissive_map || described.emissiveTexture.index < 0) {
            def.emissive = color_from_linear(described.emissiveFactor);
        }
    }

    /// Its `uv_set` is still the file's.
    template <class Info>
    std::optional<TextureMap> map(const Info& info, std::string_view key, MapUse use = MapUse::other) {
        if (info.index < 0) return std::nullopt;
        const tinygltf::Texture& texture =
            row(file_.tables().textures, info.index, fmt::format("{}: {}.index", place_, key));
        const std::string place = fmt::format("textures[{}]", info.index);
        if (texture.source < 0) {
            file_.source().warn(place + ": it has no PNG or JPEG image, and is left out");
            return std::nullopt;
        }
        const std::optional<Image> image = file_.image(texture.source, place + ".source", use);
        if (!image) return std::nullopt;

        const tinygltf::Value& transform = extension(info.extensions, "KHR_texture_transform");
        const std::vector<double> scale = numbers(transform, "scale", {1, 1});
        const std::vector<double> offset = numbers(transform, "offset", {0, 0});
        TextureMap made{*image,
                        {scale[0], scale[1]},
                        {offset[0], offset[1]},
                        glm::degrees(number(transform, "rotation", 0))};
        made.uv_set = whole(transform, "texCoord", info.texCoord);
        if (texture.sampler >= 0) {
            const tinygltf::Sampler& sampler =
                row(file_.tables().samplers, texture.sampler, place + ".sampler");
            made.wrap_u = wrap_of(sampler.wrapS);
            made.wrap_v = wrap_of(sampler.wrapT);
            made.pixelated = sampler.magFilter == TINYGLTF_TEXTURE_FILTER_NEAREST;
        }
        return made;
    }

    /// A vertex has room for two sets, which go to the first maps that ask.
    std::array<int, 2> choose_uv_sets(MaterialDef& def) {
        const std::array maps{&def.color_map, &def.normal_map, &def.metallic_roughness_map, &def.emissive_map,
                              &def.occlusion_map};
        if (std::ranges::all_of(maps, [](const auto* map) { return !*map || (*map)->uv_set < 2; })) {
            return {0, 1};
        }
        std::vector<int> sets;
        for (std::optional<TextureMap>* const map : maps) {
            if (!*map) continue;
            const auto slot = std::ranges::find(sets, (*map)->uv_set) - sets.begin();
            if (slot == 2) {
                file_.source().warn(place_ +
                                    ": a map that needs a third set of texture coordinates is left out");
                if (map == &def.emissive_map) def.emissive = rgb(0x000000);
                map->reset();
                continue;
            }
            if (slot == std::ssize(sets)) sets.push_back((*map)->uv_set);
            (*map)->uv_set = static_cast<int>(slot);
        }
        return {sets.front(), sets.back()};
    }

    File& file_;
    std::string place_;
};

} // namespace

Material read_material(File& file, int index, std::string_view place) {
    if (index < 0) return {.def = {.metallic = 1}};
    return MaterialReader(file, fmt::format("materials[{}]", index))
        .read(row(file.tables().materials, index, place));
}

} // namespace antipode::gltf
