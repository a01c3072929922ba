#include "shipping/icon.hpp"

#include <glm/common.hpp>

#include <algorithm>

namespace antipode::shipping {
namespace {

/// Of the pixels from `first` to just before `end`. Each colour counts by its alpha, so clear ones add no
/// fringe.
glm::dvec4 mean_pixel(const Image& picture, glm::ivec2 first, glm::ivec2 end) {
    glm::dvec4 sum(0);
    for (int y = std::max(first.y, 0); y < std::min(end.y, picture.size().height); ++y) {
        for (int x = std::max(first.x, 0); x < std::min(end.x, picture.size().width); ++x) {
            const glm::dvec4 color(rgba_at(picture, x, y));
            sum += glm::dvec4(Vec3(color), 1) * color.a;
        }
    }
    if (sum.a == 0) return sum;
    return {Vec3(sum) / sum.a, sum.a / ((end.x - first.x) * (end.y - first.y))};
}

} // namespace

Rgba rgba_at(const Image& picture, int x, int y) {
    const int index = y * picture.size().width + x;
    const auto bytes = picture.rgba().subspan(4 * static_cast<std::size_t>(index));
    return {bytes[0], bytes[1], bytes[2], bytes[3]};
}

Image icon_of_size(const Image& picture, int side) {
    const glm::ivec2 size(picture.size().width, picture.size().height);
    const int longest = std::max(size.x, size.y);
    const auto in_picture = [&](glm::ivec2 pixel) { return pixel * longest / side - (longest - size) / 2; };
    std::vector<std::uint8_t> rgba;
    for (int y = 0; y < side; ++y) {
        for (int x = 0; x < side; ++x) {
            const glm::ivec2 first = in_picture({x, y});
            const Rgba mean(mean_pixel(picture, first, glm::max(in_picture({x + 1, y + 1}), first + 1)) +
                            0.5);
            rgba.insert(rgba.end(), {mean.r, mean.g, mean.b, mean.a});
        }
    }
    return {{side, side}, std::move(rgba)};
}

} // namespace antipode::shipping
