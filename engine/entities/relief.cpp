#include "entities/relief.hpp"

#include "geometry/model_point.hpp"

#include <glm/geometric.hpp>

#include <algorithm>
#include <cmath>

namespace antipode {
namespace {

constexpr double most_cells = 4096; // along a side
constexpr double fewest_cells = 256;

/// Smooth, and between about -1 and 1, with a wavelength of about 2.
double gradient_noise(const Vec3& at, std::uint64_t seed) {
    const Vec3 cell = glm::floor(at);
    const Vec3 inside = at - cell;
    const Vec3 ease = inside * inside * inside * (inside * (6.0 * inside - 15.0) + 10.0);
    double sum = 0;
    for (unsigned corner = 0; corner < 8; ++corner) {
        const Vec3 step(corner & 1U, corner >> 1U & 1U, corner >> 2U);
        std::uint64_t hash = seed;
        for (int axis = 0; axis < 3; ++axis) {
            hash = (hash + static_cast<std::uint64_t>(static_cast<std::int64_t>(cell[axis] + step[axis]))) *
                   0x9e3779b97f4a7c15U;
            hash ^= hash >> 29U;
        }
        const Vec3 gradient = Vec3(hash >> 8U & 255U, hash >> 24U & 255U, hash >> 40U & 255U) / 127.5 - 1.0;
        const Vec3 weight = glm::mix(1.0 - ease, ease, step);
        sum += weight.x * weight.y * weight.z * glm::dot(gradient, inside - step);
    }
    return sum;
}

/// Bilinear between the centres of pixels.
double grey_at(const Image& image, const Vec2& at, bool wraps_across) {
    const auto [width, height] = image.size();
    const Vec2 pixel = at * Vec2(width, height) - 0.5;
    const glm::ivec2 first(glm::floor(pixel));
    const auto grey = [&](int right, int down) {
        const int x = first.x + right;
        return image.grey(wraps_across ? (x + width) % width : std::clamp(x, 0, width - 1),
                          std::clamp(first.y + down, 0, height - 1));
    };
    const Vec2 share = glm::fract(pixel);
    return std::lerp(std::lerp(grey(0, 0), grey(1, 0), share.x), std::lerp(grey(0, 1), grey(1, 1), share.x),
                     share.y);
}

} // namespace

Relief::Relief(const Surface& surface, const Ground& ground)
    : map_(surface), heightmap_(ground.heightmap), noise_(ground.noise) {
    if (heightmap_) fill_from(*heightmap_);
    if (noise_) fill_from(*noise_);
    measure();
}

Relief::Relief(GroundMap map, Size size, std::vector<float> nodes)
    : map_(std::move(map)), size_(size), nodes_(std::move(nodes)) {
    const double where_bent = measure();
    bend_ = std::max(bend_, where_bent);
}

Vec2 fewest_cells_on(const GroundMap& map) {
    const bool is_flat = map.surface().geometry().curvature == Curvature::flat;
    return fewest_cells * (map.is_equirectangular() ? Vec2(2, 1) : Vec2(is_flat ? 1 : 2));
}

bool Relief::is_of(const Surface& surface, const Ground& ground) const {
    return surface.type().name == map_.surface().type().name && surface.values() == map_.surface().values() &&
           ground.heightmap == heightmap_ && ground.noise == noise_;
}

void Relief::fill(const Vec2& cells, const std::function<double(const Vec2&)>& value_at) {
    size_ = {static_cast<int>(cells.x) + 1, static_cast<int>(cells.y) + 1};
    nodes_.clear();
    nodes_.reserve(static_cast<std::size_t>(size_.width) * static_cast<std::size_t>(size_.height));
    for (int row = 0; row < size_.height; ++row) {
        for (int column = 0; column < size_.width; ++column) {
            nodes_.push_back(static_cast<float>(value_at(Vec2(column, row) / cells)));
        }
    }
}

void Relief::fill_from(const Image& image) {
    const Surface& surface = map_.surface();
    // An even number of cells to a pixel puts a node at each pixel's centre. A curved seam needs small cells.
    const Vec2 pixels(image.size().width, image.size().height);
    const bool has_curved_seams =
        !map_.is_equirectangular() && surface.geometry().curvature != Curvature::flat;
    Vec2 cells = 2.0 * glm::ceil((has_curved_seams ? 2 : 1) * fewest_cells / 2 / pixels) * pixels;
    cells = glm::mix(glm::min(pixels, most_cells), cells, glm::lessThanEqual(pixels, Vec2(512)));
    if (!map_.is_equirectangular()) {
        fill(cells, [&](const Vec2& at) {
            return map_.blended(map_.model_point(at), surface.lap() / 32, [&](const Vec3& point) {
                return grey_at(image, map_.map_point(point), false);
            });
        });
        return;
    }
    // Each pole has one height, the mean of its row, which is eased in over the last half pixel.
    std::array<double, 2> poles{};
    for (int x = 0; x < image.size().width; ++x) {
        poles[0] += image.grey(x, 0) / pixels.x;
        poles[1] += image.grey(x, image.size().height - 1) / pixels.x;
    }
    fill(cells, [&](const Vec2& at) {
        const double from_pole = std::min(at.y, 1 - at.y) * std::max(pixels.y, 16.0);
        return std::lerp(poles.at(at.y < 0.5 ? 0 : 1), grey_at(image, at, true),
                         std::min(2 * from_pole, 1.0));
    });
}

void Relief::fill_from(const Noise& noise) {
    const Surface& surface = map_.surface();
    const auto [k, scale] = surface.geometry();
    const Metres longest = std::max(noise.wavelength, surface.lap() / 256);
    constexpr double cells_in_a_wave = 8;
    const Vec2 extent = map_.extent_in_metres();
    const Metres cell = std::max(std::ldexp(longest, 1 - noise.octaves) / cells_in_a_wave,
                                 std::max(extent.x, extent.y) / 2048);
    const auto sample = [&](const Vec3& point) {
        const Vec3 at = scale * (k == Curvature::spherical ? point : Vec3(step_to_point(k, point), 0));
        double sum = 0;
        double amplitude = 1;
        for (int octave = 0; octave < noise.octaves && std::ldexp(longest, -octave) > 4 * cell; ++octave) {
            sum += amplitude *
                   gradient_noise(std::ldexp(2 / longest, octave) * at + 0.37 * (octave + 1),
                                  std::uint64_t{noise.seed} << 32U | static_cast<unsigned>(octave) << 24U);
            amplitude *= 0.42;
        }
        return sum;
    };
    fill(glm::max(glm::ceil(extent / cell), fewest_cells_on(map_)), [&](const Vec2& at) {
        return map_.blended(map_.model_point(at), std::min(longest, surface.lap()) / 5, sample);
    });
    const auto [lowest, highest] = std::ranges::minmax(nodes_);
    for (float& node : nodes_) node = (node - lowest) / std::max(highest - lowest, 1e-20F);
}

double Relief::measure() {
    const Vec2 spacing = map_.extent_in_metres() / Vec2(size_.width - 1, size_.height - 1);
    cell_ = std::min({spacing.x, spacing.y, map_.surface().lap() / 64});
    const auto width = static_cast<std::size_t>(size_.width);
    double squares = 0;
    double sizes = 0;
    for (std::size_t row = width; row + width < nodes_.size(); row += width) {
        for (std::size_t i = row; i < row + width; ++i) {
            const auto along = [&](std::size_t stride, Metres apart) {
                steepest_ = std::max(steepest_,
                                     std::numbers::sqrt2 * std::abs(nodes_[i + stride] - nodes_[i]) / apart);
                const double bend =
                    (nodes_[i + stride] - 2 * nodes_[i] + nodes_[i - stride]) / (apart * apart);
                squares += bend * bend;
                sizes += std::abs(bend);
            };
            along(width, spacing.y);
            if (i != row && i + 1 != row + width) along(1, spacing.x);
        }
    }
    const auto count = static_cast<double>(nodes_.size());
    for (const float node : nodes_) mean_ += node / count;
    bend_ = 2 * std::sqrt(squares / count);
    return sizes > 0 ? squares / sizes : 0;
}

double Relief::at(const Vec3& point) const {
    return between_nodes(nodes_, size_, map_.map_point(point));
}

double between_nodes(const std::vector<float>& nodes, Size size, const Vec2& at) {
    const Vec2 last(size.width - 1, size.height - 1);
    const Vec2 node = glm::clamp(at, 0.0, 1.0) * last;
    const Vec2 first = glm::min(glm::floor(node), last - 1.0);
    const Vec2 share = node - first;
    const float* const top = &nodes[static_cast<std::size_t>(first.y * size.width + first.x)];
    const float* const bottom = top + size.width;
    return glm::mix(glm::mix<double>(top[0], top[1], share.x),
                    glm::mix<double>(bottom[0], bottom[1], share.x), share.y);
}

} // namespace antipode
