#pragma once

#include <antipode/assets/image.hpp>

#include <glm/gtc/type_precision.hpp>

namespace antipode {

/// What an image's pixels stand for, which decides how they are averaged.
enum class Reading : std::uint8_t {
    numbers,
    opaque, ///< Colours, with the alpha ignored.
    blended,
    masked, ///< Past the first level, alpha is the share of the pixels that pass the cutoff.
};

/// An image at one size. Each level of a mip chain is half as wide and high as the one before.
struct MipLevel {
    glm::ivec2 size;
    std::vector<glm::u8vec4> pixels;

    const glm::u8vec4& at(int x, int y) const { return pixels.begin()[y * size.x + x]; }
};

/// Down to one pixel. Clear pixels take the colour of those nearby, so that no fringe of theirs shows.
std::vector<MipLevel> mip_chain(const Image& image, Reading reading, std::uint8_t cutoff);

} // namespace antipode
