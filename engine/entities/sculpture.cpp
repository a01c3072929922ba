#include "entities/sculpture.hpp"

#include "core/checks.hpp"
#include "entities/ground_properties.hpp"
#include "geometry/model_point.hpp"

#include <fmt/format.h>
#include <glm/geometric.hpp>

#include <algorithm>

namespace antipode {
namespace {

bool is_same_point(const Place& a, const Place& b) {
    return a.frame.curvature() == b.frame.curvature() && a.frame.matrix() == b.frame.matrix() &&
           a.height == b.height && a.flipped == b.flipped;
}

/// Whether `whole` has the same brush, and starts with the points of `part`.
bool starts_with_stroke(const GroundStrokeDef& whole, const GroundStrokeDef& part) {
    const auto brush = [](const GroundStrokeDef& def) {
        return std::tie(def.type, def.radius, def.height, def.strength, def.color);
    };
    return brush(whole) == brush(part) && part.points.size() <= whole.points.size() &&
           std::equal(part.points.begin(), part.points.end(), whole.points.begin(), is_same_point);
}

/// The most metres that lie between two neighbouring nodes, across and down.
Vec2 widest_cell(const GroundMap& map, Size size) {
    const Domain& domain = domain_of(map.surface());
    const double corner = glm::length(glm::max(domain.high_corner(), -domain.low_corner()));
    const bool stretches = map.surface().geometry().curvature == Curvature::hyperbolic;
    return (stretches ? std::sinh(corner) / corner : 1) * map.extent_in_metres() /
           Vec2(size.width - 1, size.height - 1);
}

} // namespace

bool GroundStrokeDef::operator==(const GroundStrokeDef& other) const {
    return points.size() == other.points.size() && starts_with_stroke(*this, other);
}

Size sculpted_nodes(const Relief& hills) {
    constexpr Metres finest = 0.5;
    constexpr double most_to_a_side = 1024;
    const Vec2 own(hills.size().width - 1, hills.size().height - 1);
    Vec2 cells = own == Vec2(1) ? fewest_cells_on(hills.map()) : own;
    // Halving the cells leaves the hills as they were.
    for (int axis = 0; axis < 2; ++axis) {
        while (hills.map().extent_in_metres()[axis] > finest * cells[axis] &&
               2 * cells[axis] <= most_to_a_side) {
            cells[axis] *= 2;
        }
    }
    if (hills.map().is_equirectangular() && cells.y >= cells.x && cells.y > own.y) cells.y /= 2;
    return {static_cast<int>(cells.x) + 1, static_cast<int>(cells.y) + 1};
}

Sculpture::Sculpture(std::shared_ptr<const Relief> hills, Range heights, std::vector<GroundStrokeDef> strokes,
                     const Sculpture* earlier)
    : hills_(std::move(hills)), hill_heights_(heights), strokes_(std::move(strokes)),
      size_(sculpted_nodes(*hills_)),
      lowest_(domain_of(map().surface()).flips_height() ? 0 : ground_heights.min) {
    check_work();
    std::size_t first_stroke = 0;
    std::size_t first_point = 0;
    if (earlier != nullptr && continues(*earlier)) {
        std::tie(nodes_, relief_, heights_, paint_) =
            std::tie(earlier->nodes_, earlier->relief_, earlier->heights_, earlier->paint_);
        first_stroke = earlier->strokes_.size() - 1;
        first_point = earlier->strokes_.back().points.size();
    } else {
        start_from_hills();
    }
    std::vector<std::uint8_t> rgba;
    for (const GroundStrokeDef& stroke : std::span(strokes_).subspan(first_stroke)) {
        const Metres radius = std::min(stroke.radius, map().surface().lap() / 2);
        for (const Place& point : std::span(stroke.points).subspan(std::exchange(first_point, 0))) {
            const Frame centre = map().surface().wrap(point).frame;
            stroke.type == GroundStrokeType::paint ? paint(stroke, centre, radius, rgba)
                                                   : shape(stroke, centre, radius);
        }
    }
    if (!rgba.empty()) paint_.emplace(size_, std::move(rgba));
    if (!relief_) finish_relief();
}

bool Sculpture::continues(const Sculpture& earlier) const {
    const std::vector<GroundStrokeDef>& done = earlier.strokes_;
    return earlier.hills_ == hills_ && earlier.hill_heights_ == hill_heights_ && !done.empty() &&
           done.size() <= strokes_.size() && std::equal(done.begin(), done.end() - 1, strokes_.begin()) &&
           starts_with_stroke(strokes_[done.size() - 1], done.back());
}

void Sculpture::check_work() const {
    const Vec2 cell = map().extent_in_metres() / Vec2(size_.width, size_.height);
    double cells = 0;
    for (const GroundStrokeDef& stroke : strokes_) {
        const Vec2 covered = glm::min(2 * stroke.radius / cell, Vec2(size_.width, size_.height));
        cells += static_cast<double>(stroke.points.size()) * covered.x * covered.y;
    }
    if (cells > limits::stroke_cells) {
        refuse("ground.strokes", fmt::format("that their points cover {:.0f} cells in all", cells),
               fmt::format("at most {:.0f}, with fewer points or a smaller radius", limits::stroke_cells));
    }
}

void Sculpture::start_from_hills() {
    const Vec2 cells(size_.width - 1, size_.height - 1);
    nodes_.reserve(static_cast<std::size_t>(size_.width) * static_cast<std::size_t>(size_.height));
    for (int row = 0; row < size_.height; ++row) {
        for (int column = 0; column < size_.width; ++column) {
            const double share = between_nodes(hills_->nodes(), hills_->size(), Vec2(column, row) / cells);
            const Metres height = hill_heights_.min + share * (hill_heights_.max - hill_heights_.min);
            nodes_.push_back(static_cast<float>(std::max(height, lowest_)));
        }
    }
}

void Sculpture::finish_relief() {
    // Whole metres seldom change, and so a stroke seldom stirs the last digit of the ground elsewhere.
    const auto [lowest, highest] = std::ranges::minmax(nodes_);
    const float low = std::floor(lowest);
    const float span = std::ceil(highest) - low;
    heights_ = {low, low + span};
    std::vector<float> shares = nodes_;
    for (float& share : shares) share = (share - low) / std::max(span, 1.0F);
    relief_ = std::make_shared<Relief>(map(), size_, std::move(shares));
}

std::vector<Sculpture::Covered> Sculpture::nodes_under(const Frame& centre, Metres radius) const {
    struct Block {
        glm::ivec2 first;
        glm::ivec2 last;
    };
    const Geometry& geometry = map().surface().geometry();
    const glm::ivec2 cells(size_.width - 1, size_.height - 1);
    const Vec2 cell = widest_cell(map(), size_);
    std::vector<Covered> covered;
    // Each copy of the brush is pressed, so the nodes on the two sides of a seam stay alike.
    for (const Isometry& copy : domain_of(map().surface()).neighbourhood()) {
        const Mat3 from_domain = (copy.frame * centre).inverse().matrix();
        const auto offset_of = [&](const Vec2& node) {
            const Vec3 point = from_domain * map().model_point(node / Vec2(cells));
            return step_to_point(geometry.curvature, point) * (geometry.scale / radius);
        };
        for (std::vector<Block> pending{{{0, 0}, cells}}; !pending.empty();) {
            const auto [first, last] = pending.back();
            pending.pop_back();
            const glm::ivec2 span = last - first;
            const Vec2 offset = offset_of(Vec2(first + last) / 2.0);
            if (glm::length(offset) >= 1 + glm::length(Vec2(span) * cell) / (2 * radius)) continue;
            if (span == glm::ivec2(0)) {
                covered.push_back({static_cast<std::size_t>(first.y * size_.width + first.x), offset});
                continue;
            }
            const int axis = span.x > span.y ? 0 : 1;
            std::array<Block, 2> halves{{{first, last}, {first, last}}};
            halves[0].last[axis] = first[axis] + span[axis] / 2;
            halves[1].first[axis] = halves[0].last[axis] + 1;
            pending.insert(pending.end(), halves.begin(), halves.end());
        }
    }
    return covered;
}

Vec3 Sculpture::plane_under(const Frame& centre, Metres radius) const {
    constexpr int rings = 4;
    constexpr int spokes = 16;
    const Surface& surface = map().surface();
    Vec3 sums(0);
    double squares = 0;
    for (int sample = 0; sample < rings * spokes; ++sample) {
        const int ring = sample / spokes;
        const Radians angle = 2 * pi * (sample + 0.5 * ring) / spokes;
        const Vec2 offset = std::sqrt((ring + 0.5) / rings) * Vec2(std::sin(angle), std::cos(angle));
        const Place place = surface.go({centre}, with_height(radius * offset, 0));
        sums += between_nodes(nodes_, size_, map().map_point(place.frame.position())) * Vec3(offset, 1);
        squares += offset.x * offset.x;
    }
    return sums / Vec3(squares, squares, rings * spokes);
}

void Sculpture::shape(const GroundStrokeDef& stroke, const Frame& centre, Metres radius) {
    using enum GroundStrokeType;
    relief_.reset();
    const Vec3 plane = stroke.type == smooth ? plane_under(centre, radius) : Vec3(0, 0, stroke.height);
    for (const auto& [node, offset] : nodes_under(centre, radius)) {
        const double inside = 1 - glm::dot(offset, offset);
        // A level brush has a flat middle.
        const double weight = stroke.type == level ? glm::smoothstep(0.0, 0.75, inside) : inside * inside;
        Metres change = glm::dot(plane, Vec3(offset, 1)) - nodes_[node];
        if (stroke.type == raise) change = stroke.height;
        if (stroke.type == lower) change = -stroke.height;
        nodes_[node] = static_cast<float>(
            std::clamp(nodes_[node] + stroke.strength * weight * change, lowest_, ground_heights.max));
    }
}

void Sculpture::paint(const GroundStrokeDef& stroke, const Frame& centre, Metres radius,
                      std::vector<std::uint8_t>& rgba) const {
    if (rgba.empty() && paint_) rgba.assign(paint_->rgba().begin(), paint_->rgba().end());
    rgba.resize(4 * nodes_.size());
    const Color color = stroke.color.value_or(rgb(0));
    const std::array<std::uint8_t, 4> wanted{color.r, color.g, color.b,
                                             static_cast<std::uint8_t>(stroke.color ? 255 : 0)};
    for (const auto& [node, offset] : nodes_under(centre, radius)) {
        const double weight = stroke.strength * (1 - glm::smoothstep(0.6, 1.0, glm::length(offset)));
        for (std::size_t channel = 0; channel < wanted.size(); ++channel) {
            std::uint8_t& part = rgba[4 * node + channel];
            part = static_cast<std::uint8_t>(std::lround(part + weight * (wanted[channel] - part)));
        }
    }
}

} // namespace antipode
