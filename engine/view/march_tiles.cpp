#include "view/march_tiles.hpp"

#include "view/march_scene.hpp"

#include <glm/common.hpp>
#include <glm/geometric.hpp>

#include <algorithm>
#include <bitset>
#include <cmath>

namespace antipode {
namespace {

/// The directions in which something may show, in cells of azimuth and elevation.
class Panorama {
public:
    void add(const ImageOf& image) {
        const Extent& extent = image.drawable.extent;
        const Metres nearest = std::max(image.distance - 1.01 * extent.radius, 0.0);
        const Metres farthest = image.distance + 1.01 * extent.radius;
        const Metres low = image.bounds.centre.y - 1.01 * extent.half_height;
        const Metres high = image.bounds.centre.y + 1.01 * extent.half_height;
        const Column rows = rows_between(
            {std::atan2(low, low < 0 ? nearest : farthest), std::atan2(high, high > 0 ? nearest : farthest)});
        const double spread = glm::length(image.bounds.half_axes[0]) / (image.distance + extent.radius);
        const Radians aside = spread < 0.9 ? std::asin(1.02 * spread) : pi;
        const Radians azimuth = std::atan2(image.bounds.centre.x, image.bounds.centre.z);
        for_columns({azimuth - aside, azimuth + aside},
                    [&](std::size_t column) { columns_.at(column) |= rows; });
    }

    bool meets(Range azimuths, Range elevations) const {
        Column all;
        for_columns(azimuths, [&](std::size_t column) { all |= columns_.at(column); });
        return (all & rows_between(elevations)).any();
    }

private:
    static constexpr std::size_t row_count = 512;
    static constexpr int column_count = 512;
    using Column = std::bitset<row_count>;

    static Column rows_between(Range elevations) {
        const auto row = [](Radians up) {
            return static_cast<std::size_t>(std::clamp((up / pi + 0.5) * row_count, 0.0, row_count - 1.0));
        };
        return (~Column() << row(elevations.min)) & (~Column() >> (row_count - 1 - row(elevations.max)));
    }

    template <class Visit>
    static void for_columns(Range azimuths, const Visit& visit) {
        const auto column = [](Radians round) {
            return static_cast<int>((round / (2 * pi) + 2) * column_count);
        };
        for (int each = column(azimuths.min); each <= column(azimuths.max); ++each) {
            visit(static_cast<std::size_t>(each % column_count));
        }
    }

    std::vector<Column> columns_ = std::vector<Column>(column_count);
};

void add_rectangle(Mesh& mesh, const Vec2& low, const Vec2& high) {
    const auto first = static_cast<std::uint32_t>(mesh.vertices.size());
    for (const Vec2& corner : {low, Vec2(high.x, low.y), high, Vec2(low.x, high.y)}) {
        mesh.vertices.push_back({Vec3(corner, 0), {}});
    }
    mesh.indices.insert(mesh.indices.end(), {first, first + 1, first + 2, first, first + 2, first + 3});
}

} // namespace

Mesh tiles_to_march(const Snapshot& snapshot, const Projection& projection, const Mat3& ray_from_clip,
                    Metres distance) {
    Panorama panorama;
    for_each_image(snapshot, projection, distance, is_marched,
                   [&](const ImageOf& image) { panorama.add(image); });

    constexpr double side = 16; // pixels
    const Vec2 tile = 2 * side / Vec2(projection.size().width, projection.size().height);
    const auto shows = [&](const Vec2& low) {
        const Vec3 ray = ray_from_clip * Vec3(low + tile / 2.0, 1);
        // No ray of the tile lies farther than these from its middle one.
        const Vec3 across = ray_from_clip[0] * tile.x / 2.0;
        const Vec3 upward = ray_from_clip[1] * tile.y / 2.0;
        const double run = glm::length(horizontal(ray));
        const double level =
            std::max(glm::length(horizontal(across + upward)), glm::length(horizontal(across - upward)));
        if (level > run / 2) return true; // nearly straight up or down
        const double rise = std::abs(across.y) + std::abs(upward.y);
        const auto elevation = [&](double y, double side_wanted) {
            return std::atan2(y, run + (y * side_wanted > 0 ? -level : level));
        };
        const Radians azimuth = std::atan2(ray.x, ray.z);
        const Radians aside = std::asin(level / run);
        return panorama.meets({azimuth - aside, azimuth + aside},
                              {elevation(ray.y - rise, -1), elevation(ray.y + rise, 1)});
    };
    Mesh mesh;
    const glm::ivec2 count(glm::ceil(2.0 / tile));
    for (int row = 0; row < count.y; ++row) {
        const auto corner = [&](int column, int up) { return Vec2(column, row + up) * tile - 1.0; };
        for (int first = 0, column = 0; column <= count.x; ++column) {
            if (column < count.x && shows(corner(column, 0))) continue;
            if (column > first) add_rectangle(mesh, corner(first, 0), corner(column, 1));
            first = column + 1;
        }
    }
    if (mesh.indices.empty()) add_rectangle(mesh, {}, {}); // so that the shader is compiled now
    return mesh;
}

Mesh all_tiles() {
    Mesh mesh;
    add_rectangle(mesh, Vec2(-1), Vec2(1));
    return mesh;
}

} // namespace antipode
