#include "arcade/art.hpp"

#include <glm/common.hpp>

namespace demos::art {
namespace {

using Rgba = glm::dvec4;

constexpr int side = 128;

/// How much of a pixel lies in a shape, given its signed distance, which is negative inside.
double cover(double distance) {
    return std::clamp(0.5 - distance * side / 2, 0.0, 1.0);
}

double from_polygon(const Vec2& at, const std::vector<Vec2>& corners) {
    double nearest = 2;
    bool inside = false;
    Vec2 a = corners.back();
    for (const Vec2& b : corners) {
        const double along = std::clamp(glm::dot(at - a, b - a) / glm::dot(b - a, b - a), 0.0, 1.0);
        nearest = std::min(nearest, glm::distance(at, glm::mix(a, b, along)));
        if ((a.y > at.y) != (b.y > at.y) && at.x < std::lerp(a.x, b.x, (at.y - a.y) / (b.y - a.y))) {
            inside = !inside;
        }
        a = b;
    }
    return inside ? -nearest : nearest;
}

Rgba outlined(double distance, const Vec3& fill, const Vec3& outline, double width) {
    return {glm::mix(outline, fill, cover(distance + width)), cover(distance)};
}

Image painted_rock(std::uint64_t seed) {
    Dice dice(seed);
    constexpr int corner_count = 13;
    std::vector<Vec2> corners(corner_count);
    for (int i = 0; Vec2 & corner : corners) {
        const Vec2 direction = toward(2 * pi * (i++ + dice.between(-0.3, 0.3)) / corner_count);
        corner = dice.between(0.8, 0.99) * direction;
    }
    std::vector<Vec3> craters(4); // x, y and radius
    for (int i = 0; Vec3 & crater : craters) {
        const Vec2 direction = toward(1.6 * i++ + dice.between(0, 0.5));
        const Vec2 centre = dice.between(0.3, 0.52) * direction;
        crater = {centre, dice.between(0.07, 0.19)};
    }
    return painted([&](const Vec2& at) {
        const double distance = from_polygon(at, corners);
        double grey = 0.42 - 0.3 * distance;
        for (const Vec3& crater : craters) {
            const double from_rim = glm::distance(at, Vec2(crater)) - crater.z;
            grey += 0.2 * cover(from_rim - 0.03) - 0.33 * cover(from_rim);
        }
        return outlined(distance, Vec3(grey), Vec3(1), 0.06);
    });
}

} // namespace

Image painted(const std::function<Rgba(const Vec2&)>& shade) {
    std::vector<std::uint8_t> bytes;
    for (int row = 0; row < side; ++row) {
        for (int column = 0; column < side; ++column) {
            const Rgba color =
                glm::clamp(shade(Vec2(2 * column + 1 - side, side - 2 * row - 1) / double{side}), 0.0, 1.0);
            for (int channel = 0; channel < 4; ++channel) {
                bytes.push_back(static_cast<std::uint8_t>(std::lround(255 * color[channel])));
            }
        }
    }
    return {{side, side}, bytes};
}

const Image& ship() {
    static const Image image = painted([](const Vec2& at) {
        const Vec3 wing = at.x < 0 ? Vec3(1, 0.25, 0.3) : Vec3(0.2, 0.95, 0.5);
        const Vec3 hull =
            glm::mix(wing, Vec3(0.9, 0.95, 1), cover(std::abs(at.x) - 0.16 - 0.25 * std::max(at.y, 0.0)));
        const Vec3 fill = glm::mix(hull, Vec3(0.1, 0.4, 0.8),
                                   cover(glm::length((at - Vec2(0, 0.15)) * Vec2(1, 0.45)) - 0.1));
        return outlined(from_polygon(at, {{0, 0.98}, {0.7, -0.68}, {0, -0.38}, {-0.7, -0.68}}), fill, Vec3(1),
                        0.05);
    });
    return image;
}

const Image& flame() {
    static const Image image = painted([](const Vec2& at) {
        const double depth = -from_polygon(at, {{0, -0.2}, {0.17, -0.36}, {0, -0.98}, {-0.17, -0.36}});
        return Rgba(1, 0.5 + 4 * depth, 0.1 + 5 * depth, 0.4 + 14 * depth);
    });
    return image;
}

const Image& saucer() {
    static const Image image = painted([](const Vec2& at) {
        const double out = glm::length(at);
        const Vec2 lamp = 0.67 * toward(std::round(bearing_of(at) * 3 / pi) * pi / 3);
        Vec3 fill = glm::mix(Vec3(0.5, 0.14, 0.55), Vec3(1, 0.9, 0.4), cover(glm::distance(at, lamp) - 0.11));
        fill = glm::mix(fill, Vec3(0.6, 1, 0.95) * (1 - out), cover(out - 0.42));
        return outlined(out - 0.97, fill, Vec3(1, 0.55, 0.95), 0.09);
    });
    return image;
}

const Image& rock(std::size_t look) {
    static const std::array images{painted_rock(1), painted_rock(2), painted_rock(3)};
    return images.at(look % images.size());
}

const Image& glow() {
    static const Image image = painted([](const Vec2& at) {
        const double out = glm::length(at);
        return Rgba(1, 1, 1, cover(out - 0.33) + 0.9 * std::pow(std::max(1 - out, 0.0), 2));
    });
    return image;
}

const Image& halo() {
    static const Image image = painted(
        [](const Vec2& at) { return Rgba(1, 1, 1, std::pow(std::max(1 - glm::length(at), 0.0), 1.7)); });
    return image;
}

const Image& ring() {
    static const Image image = painted([](const Vec2& at) {
        const double out = glm::length(at);
        return Rgba(1, 1, 1, cover(out - 0.97) * (0.3 * std::pow(out, 6) + cover(0.92 - out)));
    });
    return image;
}

const Image& cap() {
    static const Image image = painted([](const Vec2& at) {
        const double pointer = from_polygon(at, {{0, 0.9}, {0.36, -0.1}, {0, 0.08}, {-0.36, -0.1}});
        const double stripe =
            std::max(std::abs(glm::length(at) - 0.76) - 0.05, 0.76 * std::abs(bearing_of(at) - 1.9) - 0.45);
        const double grey = std::lerp(1 - 0.45 * glm::dot(at, at), 0.06, cover(std::min(pointer, stripe)));
        return Rgba(Vec3(grey), cover(glm::length(at) - 0.99));
    });
    return image;
}

} // namespace demos::art
