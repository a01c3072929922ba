#include "view/layer_images.hpp"

#include <antipode/limits.hpp>

#include <glm/common.hpp>

#include <algorithm>
#include <bit>

namespace antipode {
namespace {

/// Bilinear, and repeating. `at` runs from 0 to 1.
glm::dvec4 repeating_pixel(const MipLevel& level, const Vec2& at) {
    const Vec2 pixel = at * Vec2(level.size) - 0.5;
    const glm::ivec2 first = glm::ivec2(glm::floor(pixel)) + level.size;
    const Vec2 share = glm::fract(pixel);
    const auto row = [&](int down) {
        const int y = (first.y + down) % level.size.y;
        return glm::mix(glm::dvec4(level.at(first.x % level.size.x, y)),
                        glm::dvec4(level.at((first.x + 1) % level.size.x, y)), share.x);
    };
    return glm::mix(row(0), row(1), share.y);
}

} // namespace

int layer_side(const std::vector<GroundLayerDef>& layers) {
    int longest = 1;
    for (const GroundLayerDef& layer : layers) {
        if (!layer.texture) continue;
        longest = std::max({longest, layer.texture->size().width, layer.texture->size().height});
    }
    return std::min(static_cast<int>(std::bit_ceil(static_cast<unsigned>(longest))),
                    limits::ground_layer_side);
}

std::vector<MipLevel> layer_levels(const std::optional<Image>& texture, int side) {
    const Image image = texture.value_or(Image({1, 1}, {255, 255, 255, 255}));
    const Reading reading = image.is_opaque() ? Reading::opaque : Reading::blended;
    std::vector<MipLevel> own = mip_chain(image, reading, 0);
    const auto source = std::ranges::find_if(
        own, [&](const MipLevel& level) { return std::max(level.size.x, level.size.y) < 2 * side; });
    if (source->size == glm::ivec2(side)) {
        own.erase(own.begin(), source);
        return own;
    }
    std::vector<std::uint8_t> rgba;
    rgba.reserve(4 * static_cast<std::size_t>(side) * static_cast<std::size_t>(side));
    for (int y = 0; y < side; ++y) {
        for (int x = 0; x < side; ++x) {
            const glm::u8vec4 pixel(repeating_pixel(*source, (Vec2(x, y) + 0.5) / Vec2(side)) + 0.5);
            rgba.insert(rgba.end(), {pixel.r, pixel.g, pixel.b, pixel.a});
        }
    }
    return mip_chain(Image({side, side}, std::move(rgba)), reading, 0);
}

} // namespace antipode
