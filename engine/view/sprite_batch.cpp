#include "view/sprite_batch.hpp"

#include <glm/geometric.hpp>

#include <algorithm>
#include <array>
#include <bit>
#include <cmath>
#include <numbers>
#include <numeric>
#include <span>

namespace antipode {
namespace {

constexpr float least_sprite_radius = 1.0F; // pixels
constexpr float sprite_fading = 0.25F;      // the share of those drawn that are on their way out

constexpr std::size_t sprite_shelves = 4096;

/// So many faint ones stand for one at full strength.
float sprite_surplus(bool is_sparse) {
    return is_sparse ? 1.5F : 3;
}

/// The leading bits of a float rise with its logarithm: 128 shelves for each doubling, from 1/16 m.
std::uint16_t shelf_at(float distance) {
    const auto bits = std::bit_cast<std::uint32_t>(std::clamp(16 * distance, 1.0F, 4e9F));
    return static_cast<std::uint16_t>(sprite_shelves - 1 -
                                      ((bits - std::bit_cast<std::uint32_t>(1.0F)) >> 16U));
}

/// How strongly to draw what has only `coverage` of the least area. Sparks and drops are seen singly, and
/// their true share would be too faint to notice.
float sprite_strength(const ParticleStyle& style, float coverage) {
    return style.raggedness > 0 ? coverage : std::sqrt(coverage);
}

/// Puffs overlap many times over. From afar, a share of them looks the same if each is denser.
float puffs_needed(const ParticleCloud& cloud, float pixels, bool is_sparse) {
    const double whole_at = is_sparse ? 130 : 12; // pixels across a puff
    constexpr double fewest = 16;
    const ParticleStyle& style = cloud.style;
    if (style.raggedness == 0) return 1;
    const double all = cloud.plume->burst > 0 ? cloud.plume->burst : style.rate * style.lifetime;
    const double share = std::sqrt(style.size * pixels / whole_at);
    return static_cast<float>(std::min(std::max({share, fewest / all, is_sparse ? 0.15 : 0.25}), 1.0));
}

// Each holds the unit disc. A device takes longer over a second triangle than over a few empty pixels.
constexpr std::array<glm::vec2, 3> small_outline{
    {{-std::numbers::sqrt3_v<float>, -1}, {std::numbers::sqrt3_v<float>, -1}, {0, 2}}};
constexpr std::array<glm::vec2, 6> large_outline{
    {{-0.55F, -0.95F}, {0.55F, -0.95F}, {1.1F, 0}, {0.55F, 0.95F}, {-0.55F, 0.95F}, {-1.1F, 0}}};

} // namespace

double SpriteBatch::share_drawn(const ParticleCloud& cloud, double pixels) const {
    const ParticleStyle& style = cloud.style;
    const Metres radius = std::max(style.size, style.end_size) / 2;
    const double fastest = style.speed + std::abs(style.gravity) * style.lifetime + glm::length(style.wind);
    const double across = radius * pixels / least_sprite_radius;
    const double along = (radius + fastest * style.shutter / 2) * pixels / least_sprite_radius;
    const auto coverage = static_cast<float>(std::min(across, 1.0) * std::min(along, 1.0));
    return (1 + sprite_fading) * std::min(sprite_surplus(is_sparse_) * sprite_strength(style, coverage),
                                          puffs_needed(cloud, static_cast<float>(pixels), is_sparse_));
}

void SpriteBatch::add(const ParticleCloud& cloud, const Mote& mote, const SeenMote& seen) {
    const ParticleStyle& style = cloud.style;
    const auto radius = static_cast<float>(mote.radius);
    const float least = least_sprite_radius / seen.pixels;
    // On the screen, x is level and y rises.
    const glm::vec3 level = glm::cross(seen.up, seen.sight) + glm::vec3(1e-6F, 0, 0);
    const glm::vec3 x = level / glm::length(level);
    const glm::vec3 y = glm::cross(seen.sight, x);
    const glm::vec3 path = seen.head - seen.tail;
    const glm::vec2 streak(glm::dot(path, x) / seen.widening, glm::dot(path, y) + 1e-3F * radius);
    const float length = glm::length(streak) + 1e-20F;
    const glm::vec2 lens(seen.widening, 1);
    const glm::vec2 along = lens * streak * (radius / length + 0.5F);
    const glm::vec2 across = lens * glm::vec2(streak.y, -streak.x) * (radius / length);
    const glm::vec2 sizes(glm::length(across), glm::length(along));
    if (!(sizes.x > 0)) return;
    const glm::vec2 growth = glm::max(least / sizes, 1.0F);

    const float strength = sprite_strength(style, 1 / (growth.x * growth.y));
    const float share =
        std::min(sprite_surplus(is_sparse_) * strength, puffs_needed(cloud, seen.pixels, is_sparse_));
    const float staying = std::min((share * (1 + sprite_fading) - mote.rank) / (share * sprite_fading), 1.0F);
    const float opacity = seen.opacity * staying * std::min(mote.color.a * strength / share, 1.0F);
    if (!(opacity > 0.02F)) return;
    sprites_.push_back({
        .centre = seen.head - path / 2.0F,
        .across = (x * across.x + y * across.y) * growth.x,
        .along = (x * along.x + y * along.y) * growth.y,
        .up = seen.up,
        .color = {glm::vec3(mote.color), opacity},
        .clearance = static_cast<float>(mote.clearance + (mote.tail.w - mote.head.w) / 2),
        .softness = 0.6F * radius,
        .phase = mote.phase,
        .raggedness = static_cast<float>(style.raggedness),
        .glow = static_cast<float>(style.glow),
        .shelf = shelf_at(seen.distance),
        .is_small = sizes.x * growth.x * sizes.y * growth.y * seen.pixels * seen.pixels < 60,
    });
}

void SpriteBatch::add_triangles(const Facet& sprite, ParticleSprites& out) const {
    const auto first = static_cast<std::uint32_t>(out.vertices.size());
    const bool bulges = is_rounded_ && sprite.raggedness > 0;
    const float per_metre = bulges ? 1 / (glm::length(sprite.across) + glm::length(sprite.along)) : 0;
    const std::span<const glm::vec2> outline =
        sprite.is_small ? std::span<const glm::vec2>(small_outline) : large_outline;
    for (const glm::vec2& corner : outline) {
        const glm::vec3 offset = corner.x * sprite.across + corner.y * sprite.along;
        out.vertices.push_back({sprite.centre + offset,
                                (sprite.clearance + glm::dot(offset, sprite.up)) / sprite.softness,
                                {corner, sprite.phase, sprite.raggedness},
                                sprite.color,
                                0.45F * sprite.up + offset * (1.6F * per_metre),
                                sprite.glow});
    }
    for (std::uint32_t corner = 2; corner < outline.size(); ++corner) {
        for (const std::uint32_t index : {first, first + corner - 1, first + corner}) {
            out.indices.push_back(index);
        }
    }
}

void SpriteBatch::finish(ParticleSprites& out) const {
    out.vertices.clear();
    out.indices.clear();
    out.count = sprites_.size();
    out.is_cut_short = is_full();
    // A counting sort.
    std::vector<std::uint32_t> starts(sprite_shelves + 1);
    for (const Facet& sprite : sprites_) ++starts[sprite.shelf + 1U];
    std::partial_sum(starts.begin(), starts.end(), starts.begin());
    std::vector<const Facet*> sorted(sprites_.size());
    for (const Facet& sprite : sprites_) sorted[starts[sprite.shelf]++] = &sprite;
    for (const Facet* sprite : sorted) add_triangles(*sprite, out);
}

} // namespace antipode
