#include "view/lamp_grid.hpp"

#include "surfaces/domain.hpp"

#include <glm/geometric.hpp>

#include <algorithm>
#include <array>
#include <cmath>

namespace antipode {
namespace {

constexpr double hyperbolic_lamp_reach = 6; ///< In radii. Farther off, floats have lost their digits.

/// One copy of a lamp in the covering space.
struct LampCopy {
    Vec3 offset; ///< Its model point less the origin.
    Metres range;
    double intensity;
    std::array<glm::vec4, 4> rows;
};

LampCopy copy_at(const PlacedLamp& lamp, const Place& seen, Metres scale) {
    const LightDef& def = lamp.def;
    const Vec3 offset = seen.frame.position() - Vec3(0, 0, 1);
    const Color color = def.color;
    LampCopy copy{offset,
                  def.range,
                  def.intensity,
                  {glm::vec4(offset * scale, seen.height),
                   glm::vec4(color.r + 256 * color.g + 65536 * color.b, def.intensity / (255 * 255),
                             1 / (def.range * def.range), 0),
                   glm::vec4(0), glm::vec4(1, 0, 0, 0)}};
    if (!def.cone) return copy;
    const double outer = std::cos(radians(*def.cone));
    const double gain = 1 / std::max(std::cos(radians(*def.cone * (1 - def.softness))) - outer, 1e-4);
    const Vec3 tangent = lamp.aim.x * seen.frame.right() + lamp.aim.z * seen.frame.forward();
    copy.rows[2] = gain * glm::dvec4(tangent, lamp.aim.y * seen.up());
    copy.rows[3].x = static_cast<float>(-gain * outer);
    return copy;
}

std::vector<LampCopy> copies_within(const Snapshot& snapshot, const Place& centre, Metres distance) {
    const Geometry& geometry = snapshot.surface.geometry();
    const Metres longest =
        std::ranges::max(snapshot.lamps, {}, [](const PlacedLamp& lamp) { return lamp.def.range; }).def.range;
    double reach = (distance + longest) / geometry.scale;
    if (geometry.curvature == Curvature::hyperbolic) reach = std::min(reach, hyperbolic_lamp_reach);
    const std::size_t most = std::clamp<std::size_t>(16384 / snapshot.lamps.size(), 32, 1024);
    std::vector<LampCopy> copies;
    for (const DomainCopy& copy :
         domain_of(snapshot.surface).copies_near(centre.frame.position(), reach, most)) {
        const Place centre_from_domain = centre.inverse() * copy.cover_from_domain;
        for (const PlacedLamp& lamp : snapshot.lamps) {
            const Place seen = centre_from_domain * lamp.place;
            if (lamp.def.intensity > 0 && seen.frame.length() <= reach) {
                copies.push_back(copy_at(lamp, seen, geometry.scale));
            }
        }
    }
    return copies;
}

/// Halves blocks of cells, and hands each half the lamps that may reach it.
class GridFiller {
public:
    GridFiller(LampGrid& grid, const Geometry& geometry, std::size_t rows, Radians half_azimuth)
        : grid_(grid), k_(geometry.curvature), scale_(geometry.scale), rows_(rows),
          half_azimuth_(half_azimuth) {
        // lamps.glsl counts quarters of a turn along a diamond, which needs no arc tangent.
        for (std::size_t sector = 0; sector < azimuths_.size(); ++sector) {
            const double turn = 4.0 * static_cast<double>(sector) / LampGrid::sectors;
            const double x = turn <= 2 ? turn - 1 : 3 - turn;
            azimuths_[sector] =
                turn <= 2 ? std::atan2(x, 1 - std::abs(x)) : pi - std::atan2(x, 1 - std::abs(x));
        }
    }

    struct Candidate {
        const LampCopy* lamp;
        Metres apart = 0; ///< From the middle of a block.

        /// Roughly, so much farther off.
        double brightness(Metres farther) const {
            const Metres distance = std::max(apart + farther, 0.0);
            return distance < lamp->range ? lamp->intensity / (1 + distance * distance) : 0;
        }
    };
    using Candidates = std::vector<Candidate>;

    /// The block runs from `low` up to `high`, as (sector, ring).
    // NOLINTNEXTLINE(misc-no-recursion): each level halves the block
    void fill(glm::ivec2 low, glm::ivec2 high, const Candidates& candidates) {
        const Range turn{azimuths_[static_cast<std::size_t>(low.x)],
                         azimuths_[static_cast<std::size_t>(high.x)]};
        const Range run{ring_start(low.y), ring_start(high.y)};
        const Radians azimuth = (turn.min + turn.max) / 2;
        if (std::abs(std::remainder(azimuth, 2 * pi)) - (turn.max - turn.min) / 2 > half_azimuth_) return;
        const double widest = k_ == Curvature::spherical ? std::min(run.max, 1.0) : sin_k(k_, run.max);
        const Vec2 half(widest * (turn.max - turn.min) / 2, (run.max - run.min) / 2);
        const Vec3 middle =
            Frame::exp(k_, (run.min + half.y) * Vec2(std::sin(azimuth), std::cos(azimuth))).position();

        const glm::ivec2 cells = high - low;
        Candidates near = reaching(candidates, middle - Vec3(0, 0, 1), (half.x + half.y) * scale_);
        if (near.empty()) return;
        const bool is_fine_enough =
            near.size() <= LampGrid::most_in_a_cell && std::ranges::all_of(near, [&](const Candidate& each) {
                return (half.x + half.y) * scale_ < 0.2 * each.lamp->range;
            });
        if (is_fine_enough || cells == glm::ivec2(1)) {
            const std::size_t kept = std::min(near.size(), LampGrid::most_in_a_cell);
            std::ranges::nth_element(near, near.begin() + static_cast<std::ptrdiff_t>(kept) - 1,
                                     std::greater(),
                                     [](const Candidate& each) { return each.brightness(0); });
            near.resize(kept);
            list_in_cells(low, high, near);
            return;
        }
        const int axis = cells.y == 1 || (cells.x > 1 && half.x > half.y) ? 0 : 1;
        glm::ivec2 first_high = high;
        glm::ivec2 second_low = low;
        first_high[axis] = second_low[axis] = low[axis] + cells[axis] / 2;
        fill(low, first_high, near);
        fill(second_low, high, near);
    }

private:
    /// In model units.
    double ring_start(int ring) const { return grid_.ring_knee * ring / (grid_.ring_gain - ring) / scale_; }

    /// Those in range of a disc, less any that so many others outshine all over it.
    Candidates reaching(const Candidates& candidates, const Vec3& offset, Metres radius) const {
        Candidates near;
        near.reserve(candidates.size());
        for (const Candidate& candidate : candidates) {
            const Vec3 chord = candidate.lamp->offset - offset;
            const double half = std::sqrt(std::max(glm::dot(chord * Vec3(1, 1, sign(k_)), chord), 0.0)) / 2;
            const Metres apart =
                2 * scale_ * (k_ == Curvature::hyperbolic ? std::asinh(half) : half); // at least
            if (apart - radius < candidate.lamp->range) near.push_back({candidate.lamp, apart});
        }
        if (near.size() <= LampGrid::most_in_a_cell) return near;
        const auto last = near.begin() + LampGrid::most_in_a_cell - 1;
        std::ranges::nth_element(near, last, std::greater(),
                                 [&](const Candidate& each) { return each.brightness(radius); });
        const double least = last->brightness(radius);
        std::erase_if(near, [&](const Candidate& each) { return each.brightness(-radius) < least; });
        return near;
    }

    /// They share all but their first lamp.
    void list_in_cells(glm::ivec2 low, glm::ivec2 high, const Candidates& lamps) {
        std::vector<glm::vec4>& texels = grid_.texels;
        std::array<glm::vec4, 4> first = lamps.front().lamp->rows;
        for (std::size_t i = 1; i < lamps.size(); ++i) {
            (i == 1 ? first[1] : texels[texels.size() - rows_ + 1]).w = static_cast<float>(texels.size());
            std::copy_n(lamps[i].lamp->rows.begin(), rows_, std::back_inserter(texels));
        }
        for (int ring = low.y; ring < high.y; ++ring) {
            for (int cell = low.x + LampGrid::sectors * ring; cell < high.x + LampGrid::sectors * ring;
                 ++cell) {
                std::copy_n(first.begin(), rows_, &texels[rows_ * static_cast<std::size_t>(cell)]);
            }
        }
    }

    LampGrid& grid_;
    Curvature k_;
    Metres scale_;
    std::size_t rows_;
    Radians half_azimuth_;
    std::array<Radians, LampGrid::sectors + 1> azimuths_{}; ///< Where each sector starts.
};

} // namespace

bool has_spots(std::span<const PlacedLamp> lamps) {
    return std::ranges::any_of(lamps, [](const PlacedLamp& lamp) { return lamp.def.cone.has_value(); });
}

LampGrid lamp_grid(const Snapshot& snapshot, const LitArea& area) {
    auto [centre, distance, half_azimuth, ring_knee] = area;
    if (const Geometry& geometry = snapshot.surface.geometry(); geometry.curvature == Curvature::hyperbolic) {
        distance = std::min(distance, hyperbolic_lamp_reach * geometry.scale);
    }
    const std::size_t rows = has_spots(snapshot.lamps) ? 4 : 2;
    LampGrid grid{ring_knee, LampGrid::rings * (distance + ring_knee) / distance,
                  std::vector<glm::vec4>(rows * LampGrid::sectors * LampGrid::rings, glm::vec4(0, 0, 1, 0))};
    const std::vector<LampCopy> copies = copies_within(snapshot, centre, distance);
    GridFiller::Candidates all;
    all.reserve(copies.size());
    for (const LampCopy& copy : copies) all.push_back({&copy});
    GridFiller(grid, snapshot.surface.geometry(), rows, half_azimuth)
        .fill({0, 0}, {LampGrid::sectors, LampGrid::rings}, all);
    return grid;
}

} // namespace antipode
