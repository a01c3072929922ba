#pragma once

#include "assets/prepared_mesh.hpp"

#include <map>
#include <unordered_map>

namespace antipode {

/// What materials ask of the shaders, as bits. Each is compiled in only for a frame that needs it.
using Features = std::uint8_t;

namespace feature {
inline constexpr Features color_maps = 1;
inline constexpr Features moved_maps = 2; ///< By a transform, or to the second texture coordinates.
inline constexpr Features cutouts = 4;
inline constexpr Features glow = 8; ///< An emissive colour, or no lighting.
inline constexpr Features emissive_maps = 16;
inline constexpr Features gloss = 32;
inline constexpr Features detail_maps = 64; ///< Of normals, occlusion, metal and roughness.

inline constexpr Features at_low_quality = color_maps | moved_maps | cutouts | glow | emissive_maps;
inline constexpr Features all = at_low_quality | gloss | detail_maps;
} // namespace feature

/// How an entity's `texture` wraps on a mesh: it repeats, but its opposite edges never blend.
inline constexpr auto tiled_wrap = static_cast<TextureWrap>(3);

/// The materials of one shape.
struct Finish {
    int first = 0;         ///< In the set. A vertex adds its own number, unless `replaces`.
    bool replaces = false; ///< It stands in for all of a model's materials, and its vertices' colours.
    Features features = 0;
    bool has_solid = true;  ///< Whether any of it may be opaque,
    bool has_sheer = false; ///< and whether any blends.
    bool has_backs = false; ///< All its triangles are two-sided, whatever its model says.

    auto operator<=>(const Finish&) const = default;
};

/// The materials of a frame, each listed once. Their colours are left to vertices and drawables.
class MaterialSet {
public:
    /// For a shape that is drawn, and its entity's texture and material.
    Finish add(const Shape& shape, const std::optional<Image>& texture,
               const std::optional<MaterialDef>& material);

    /// The first is plain.
    const std::vector<MaterialDef>& list() const { return list_; }
    Features features() const { return features_; }

private:
    Finish add_model(const PreparedMesh& model, const std::optional<Image>& texture);
    Finish add_one(const MaterialDef& material);

    std::vector<MaterialDef> list_{1};
    std::map<std::pair<const PreparedMesh*, const void*>, Finish> of_models_; ///< With a texture's pixels.
    std::unordered_multimap<std::size_t, int> by_hash_;
    Features features_ = 0;
};

} // namespace antipode
