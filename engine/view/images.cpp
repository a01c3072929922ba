#include "view/images.hpp"

#include "surfaces/domain.hpp"
#include "view/budget.hpp"

#include <glm/common.hpp>
#include <glm/geometric.hpp>

#include <algorithm>
#include <cmath>

namespace antipode {
namespace {

/// The box round a disc's image. Its centre lies `distance` along `direction`, and it spans an angle whose
/// half has the sine `spread`.
Bounds image_bounds(const Vec2& direction, Metres distance, Metres radius, double spread, Metres height,
                    Metres half_height) {
    const Metres farthest = std::abs(distance) + radius;
    if (!(spread < 0.9)) {
        return {{0, height, 0}, Mat3({farthest, 0, 0}, {0, half_height, 0}, {0, 0, farthest})};
    }
    const Vec3 ahead = with_height(distance < 0 ? -direction : direction, 0);
    const Metres nearest = (std::abs(distance) - radius) * std::sqrt(1 - spread * spread);
    return {ahead * ((nearest + farthest) / 2) + Vec3(0, height, 0),
            Mat3(Vec3(ahead.z, 0, -ahead.x) * (farthest * spread), {0, half_height, 0},
                 ahead * ((farthest - nearest) / 2))};
}

/// A rigid copy would jump across the view as it passed a multiple of pi R, so it fades out on the way there.
double rigid_opacity(double distance) {
    constexpr double fade = 0.3; // model units
    return std::abs(distance) < pi / 2 ? 1
                                       : glm::smoothstep(0.0, fade, std::abs(std::remainder(distance, pi)));
}

/// One of `count` equal runs of a list.
template <class Item>
std::span<const Item> share_of(const std::vector<Item>& list, std::size_t share, std::size_t count) {
    const std::size_t first = list.size() * share / count;
    return std::span(list).subspan(first, list.size() * (share + 1) / count - first);
}

/// The geodesics from the eye to an upright cylinder in one copy of the domain. Lengths are in model units.
struct SightLines {
    Vec2 direction; ///< Of the shortest.
    double shortest;
    double sine; ///< Its sin_k.
    double radius;
    double spread; ///< The sine of half the angle that the cylinder spans.
    Metres height;
    int first_lap; ///< It is negative if some go the long way round.
    int last_lap;

    /// Negative for the long way round.
    double length(int lap) const { return shortest + 2 * pi * lap; }
};

/// What a shape in a cell needs if it is to show.
struct Demands {
    Extent least{std::numeric_limits<double>::infinity(), std::numeric_limits<double>::infinity()};
    Metres far = 0;

    bool are_met_by(const Extent& extent) const {
        return extent.radius >= least.radius && extent.half_height >= least.half_height;
    }
};

} // namespace

class ImageSearch::Finder {
public:
    Finder(const ImageSearch& search, const VisitImage& visit)
        : snapshot_(search.snapshot_), projection_(search.projection_), least_size_(search.least_size_),
          visit_(visit), k_(snapshot_.surface.geometry().curvature),
          scale_(snapshot_.surface.geometry().scale), far_(search.distance_),
          rigid_(draws_rigid_copies(snapshot_)) {
        const Radians half = std::min(projection_.half_azimuth(), pi / 2);
        view_edge_ = {std::sin(half), std::cos(half)};
    }

    void find(const Drawable& drawable, const Place& eye_from_domain, const Place& centre, Metres far) const {
        const std::optional<SightLines> lines =
            lines_to(eye_from_domain, centre, drawable.extent, far, drawable.repeats);
        if (!lines) return;
        for (int lap = lines->first_lap; lap <= lines->last_lap; ++lap) {
            const double distance = lines->length(lap);
            // The eye is inside the avatar that it hides, so only the nearest image is this near.
            if (!drawable.shows_nearest && std::abs(distance) * scale_ < snapshot_.surface.lap() / 2) {
                continue;
            }
            const Bounds bounds = image_bounds(lines->direction, distance * scale_, drawable.extent.radius,
                                               rigid_ ? lines->radius / std::abs(distance) : lines->spread,
                                               lines->height, drawable.extent.half_height);
            if (!projection_.may_show(bounds)) continue;
            Place seen = eye_from_domain * centre;
            if (rigid_) {
                seen.frame = {Curvature::flat, Mat3(Vec3(seen.frame.carried_to_origin({1, 0}), 0),
                                                    Vec3(seen.frame.carried_to_origin({0, 1}), 0),
                                                    Vec3(lines->direction * distance * scale_, 1))};
            }
            visit_({drawable, seen, rigid_ ? 0 : 2 * pi * lap, rigid_ ? rigid_opacity(distance) : 1, bounds,
                    std::abs(distance) * scale_});
        }
    }

    void find(const ShapeCell& cell, const Place& eye_from_domain) const {
        const std::optional<SightLines> lines =
            lines_to(eye_from_domain, cell.centre, cell.extent, far_, true);
        if (!lines) return;
        const Demands demands = demands_of(cell, *lines);
        if (!demands.are_met_by(cell.largest)) return;
        for (const Drawable& drawable : cell.drawables) {
            if (demands.are_met_by(drawable.extent)) {
                find(drawable, eye_from_domain, drawable.centre, demands.far);
            }
        }
    }

private:
    [[gnu::always_inline]] std::optional<SightLines> lines_to(const Place& eye_from_domain,
                                                              const Place& centre, const Extent& extent,
                                                              Metres far, bool repeats) const {
        const Vec3 point = eye_from_domain.frame.matrix() * centre.frame.position();
        const double radius = extent.radius / scale_;
        // Every image lies toward the point or directly away, so what is off to the side has none in view.
        const double aside = std::abs(point.x) * view_edge_.y - std::abs(point.y) * view_edge_.x;
        if (aside > radius && (k_ != Curvature::hyperbolic || aside > std::sinh(radius))) return std::nullopt;

        const double sine = glm::length(Vec2(point));
        const double shortest = arc_k(k_, sine, point.z);
        const double reach = far / scale_ + radius;
        if (shortest > reach) return std::nullopt;

        const bool spherical = k_ == Curvature::spherical;
        const bool all_laps = spherical && repeats;
        return SightLines{
            .direction = sine > 0 ? Vec2(point) / sine : Vec2(0, 1),
            .shortest = shortest,
            .sine = sine,
            .radius = radius,
            .spread = spherical && radius > pi / 2 ? 1 : sin_k(k_, radius) / sine,
            .height = eye_from_domain.height + eye_from_domain.up() * centre.height,
            .first_lap = all_laps ? -static_cast<int>((reach + shortest) / (2 * pi)) : 0,
            .last_lap = all_laps ? static_cast<int>((reach - shortest) / (2 * pi)) : 0,
        };
    }

    /// The least that a shape in the cell can measure, and still be of use in one of the cell's images.
    Extent least_extent(const ShapeCell& cell, const SightLines& lines, const Bounds& bounds,
                        Metres distance) const {
        // How far its shapes keep from the line through the eye and its antipode, near which they look wider.
        const Metres off_axis = (lines.sine - lines.radius) * scale_;
        if (!least_size_ || k_ == Curvature::hyperbolic || off_axis < 2 * cell.largest.radius) return {};
        const Metres nearest = distance - cell.extent.radius;
        constexpr double caution = 0.9; // the box round a shape can stick out of the box round its cell
        const Metres half = caution * least_size_(bounds, nearest) / 2;
        // Seen from above, even a thin shape shows its top.
        const double steepness = (std::abs(lines.height) + cell.extent.half_height) / (caution * nearest);
        return {half * off_axis / (distance + cell.extent.radius),
                half - cell.largest.radius * std::min(steepness, 1.0)};
    }

    Demands demands_of(const ShapeCell& cell, const SightLines& lines) const {
        Demands demands;
        for (int lap = lines.first_lap; lap <= lines.last_lap; ++lap) {
            const Metres distance = lines.length(lap) * scale_;
            const Bounds bounds = image_bounds(lines.direction, distance, cell.extent.radius, lines.spread,
                                               lines.height, cell.extent.half_height);
            if (!projection_.may_show(bounds)) continue;
            const Demands own{least_extent(cell, lines, bounds, std::abs(distance)),
                              std::min(std::abs(distance) + cell.extent.radius, far_)};
            if (!own.are_met_by(cell.largest)) continue;
            demands = {{std::min(demands.least.radius, own.least.radius),
                        std::min(demands.least.half_height, own.least.half_height)},
                       std::max(demands.far, own.far)};
        }
        return demands;
    }

    const Snapshot& snapshot_;
    const Projection& projection_;
    const LeastSize& least_size_;
    const VisitImage& visit_;
    Curvature k_;
    Metres scale_;
    Metres far_;
    bool rigid_;
    Vec2 view_edge_; ///< The direction of the view's right edge along the ground.
};

ImageSearch::ImageSearch(const Snapshot& snapshot, const Projection& projection, Metres distance,
                         Selection selection, LeastSize least_size)
    : snapshot_(snapshot), projection_(projection), distance_(distance), selection_(selection),
      least_size_(std::move(least_size)), cells_(cells_of(snapshot, selection)) {
    constexpr std::size_t drawables_in_a_share = 4096;
    constexpr std::size_t most_shares = 32;
    std::size_t drawables = snapshot.drawables.size();
    for (const ShapeCell* cell : cells_) drawables += cell->slots.size();
    shares_ = std::min(drawables / drawables_in_a_share + 1, most_shares);
}

void ImageSearch::visit_share(std::size_t share, const VisitImage& visit) const {
    const Finder finder(*this, visit);
    const Surface& surface = snapshot_.surface;
    const Place& eye = snapshot_.viewpoint.eye;
    std::vector<const Drawable*> repeating;
    Metres largest = 0;
    for (const Drawable& drawable : share_of(snapshot_.drawables, share, shares_)) {
        if (!selection_(drawable)) continue;
        if (drawable.repeats) {
            repeating.push_back(&drawable);
            largest = std::max(largest, drawable.extent.radius);
        } else if (drawable.shows_nearest) {
            finder.find(drawable, eye.inverse(), surface.nearest_copy(eye, drawable.centre), distance_);
        }
    }
    std::size_t shapes = repeating.size();
    const std::span cells = share_of(cells_, share, shares_);
    for (const ShapeCell* cell : cells) {
        shapes += cell->slots.size();
        largest = std::max(largest, cell->largest.radius);
    }
    if (shapes == 0) return;
    const std::size_t most =
        std::clamp<std::size_t>(4 * most_images / (shares_ * shapes + 1), 64, most_copies);
    for (const DomainCopy& copy : domain_of(surface).copies_near(
             eye.frame.position(), (distance_ + largest) / surface.geometry().scale, most)) {
        const Place eye_from_domain = eye.inverse() * copy.cover_from_domain;
        for (const ShapeCell* cell : cells) finder.find(*cell, eye_from_domain);
        for (const Drawable* drawable : repeating) {
            finder.find(*drawable, eye_from_domain, drawable->centre, distance_);
        }
    }
}

bool draws_rigid_copies(const Snapshot& snapshot) {
    return snapshot.view.optics == Optics::flat &&
           snapshot.surface.geometry().curvature == Curvature::spherical;
}

void for_each_image(const Snapshot& snapshot, const Projection& projection, Metres distance,
                    Selection selection, const VisitImage& visit) {
    const ImageSearch search(snapshot, projection, distance, selection);
    for (std::size_t share = 0; share < search.shares(); ++share) search.visit_share(share, visit);
}

} // namespace antipode
