#include "view/mip_chain.hpp"

#include <glm/common.hpp>
#include <glm/exponential.hpp>

#include <cstring>

namespace antipode {
namespace {

/// Of the pixels from `low` up to `high`. With a cutoff, each counts as clear or opaque.
glm::u8vec4 mean_pixel(const MipLevel& level, glm::ivec2 low, glm::ivec2 high, bool is_color, int cutoff) {
    glm::vec3 sum(0);
    float weights = 0;
    for (int y = low.y; y < high.y; ++y) {
        for (int x = low.x; x < high.x; ++x) {
            const glm::vec4 pixel(level.at(x, y));
            const float cover = pixel.a >= static_cast<float>(cutoff) ? 255 : 0;
            const float weight = cutoff < 0 ? pixel.a : cover;
            sum += weight * (is_color ? glm::vec3(pixel * pixel) : glm::vec3(pixel)); // as light
            weights += weight;
        }
    }
    sum /= std::max(weights, 1.0F);
    const auto count = static_cast<float>((high.x - low.x) * (high.y - low.y));
    return glm::vec4(is_color ? glm::sqrt(sum) : sum, weights / count) + 0.5F;
}

MipLevel halved(const MipLevel& level, bool is_color, int cutoff) {
    MipLevel half{glm::max(level.size / 2, 1), {}};
    half.pixels.reserve(level.pixels.size() / 4);
    const auto corner = [&](int x, int y) { return glm::min(2 * glm::ivec2(x, y), level.size); };
    for (int y = 0; y < half.size.y; ++y) {
        for (int x = 0; x < half.size.x; ++x) {
            glm::ivec2 high = corner(x + 1, y + 1);
            if (x + 1 == half.size.x) high.x = level.size.x; // an odd column or row joins the last
            if (y + 1 == half.size.y) high.y = level.size.y;
            half.pixels.push_back(mean_pixel(level, corner(x, y), high, is_color, cutoff));
        }
    }
    return half;
}

void colour_clear_pixels(MipLevel& level, const MipLevel& coarser) {
    auto pixel = level.pixels.begin();
    for (int y = 0; y < level.size.y; ++y) {
        for (int x = 0; x < level.size.x; ++x, ++pixel) {
            if (pixel->a > 0) continue;
            *pixel = coarser.at(std::min(x / 2, coarser.size.x - 1), std::min(y / 2, coarser.size.y - 1));
            pixel->a = 0;
        }
    }
}

} // namespace

std::vector<MipLevel> mip_chain(const Image& image, Reading reading, std::uint8_t cutoff) {
    std::vector<MipLevel> levels{{{image.size().width, image.size().height}, {}}};
    std::vector<glm::u8vec4>& pixels = levels.front().pixels;
    pixels.resize(image.rgba().size() / 4);
    std::memcpy(&pixels.front().r, image.rgba().data(), image.rgba().size());
    const bool has_alpha = reading == Reading::blended || reading == Reading::masked;
    for (std::size_t i = 0; i < pixels.size() && !has_alpha; ++i) pixels[i].a = 255;

    while (levels.back().pixels.size() > 1) {
        const bool cuts = reading == Reading::masked && levels.size() == 1;
        levels.push_back(halved(levels.back(), reading != Reading::numbers, cuts ? cutoff : -1));
    }
    for (std::size_t i = levels.size() - 1; i > 0 && has_alpha; --i) {
        colour_clear_pixels(levels[i - 1], levels[i]);
    }
    return levels;
}

} // namespace antipode
