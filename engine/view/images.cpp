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

class ImageFinder {
public:
    ImageFinder(const Snapshot& snapshot, const Projection& projection, Metres distance,
                const std::function<void(const ImageOf&)>& visit)
        : snapshot_(snapshot), projection_(projection), visit_(visit),
          k_(snapshot.surface.geometry().curvature), scale_(snapshot.surface.geometry().scale),
          far_(distance), rigid_(draws_rigid_copies(snapshot)) {
        const Radians half = std::min(projection.half_azimuth(), pi / 2);
        view_edge_ = {std::sin(half), std::cos(half)};
    }

    void find(Selection selection, Share share) const {
        const Surface& surface = snapshot_.surface;
        const Place& eye = snapshot_.viewpoint.eye;
        std::vector<const Drawable*> repeating;
        Metres largest = 0;
        const std::size_t all = snapshot_.drawables.size();
        for (std::size_t i = all * share.index / share.count; i < all * (share.index + 1) / share.count;
             ++i) {
            const Drawable& drawable = snapshot_.drawables[i];
            if (!selection(drawable)) continue;
            if (drawable.repeats) {
                repeating.push_back(&drawable);
                largest = std::max(largest, drawable.extent.radius);
            } else if (drawable.shows_nearest) {
                find_in_copy(drawable, eye.inverse(), surface.nearest_copy(eye, drawable.centre));
            }
        }
        if (repeating.empty()) return;
        const std::size_t most =
            std::clamp<std::size_t>(4 * most_images / (share.count * repeating.size() + 1), 64, most_copies);
        for (const DomainCopy& copy :
             domain_of(surface).copies_near(eye.frame.position(), (far_ + largest) / scale_, most)) {
            const Place eye_from_domain = eye.inverse() * copy.cover_from_domain;
            for (const Drawable* drawable : repeating) {
                find_in_copy(*drawable, eye_from_domain, drawable->centre);
            }
        }
    }

private:
    void find_in_copy(const Drawable& drawable, const Place& eye_from_domain, const Place& centre) const {
        const Vec3 point = eye_from_domain.frame.matrix() * centre.frame.position();
        const double radius = drawable.extent.radius / scale_;
        // Every image lies toward the point or directly away, so what is off to the side has none in view.
        const double aside = std::abs(point.x) * view_edge_.y - std::abs(point.y) * view_edge_.x;
        if (aside > radius && (k_ != Curvature::hyperbolic || aside > std::sinh(radius))) return;

        const double sine = glm::length(Vec2(point));
        const double shortest = arc_k(k_, sine, point.z);
        const double reach = far_ / scale_ + radius;
        if (shortest > reach) return;

        const Vec2 direction = sine > 0 ? Vec2(point) / sine : Vec2(0, 1);
        const Metres height = eye_from_domain.height + eye_from_domain.up() * centre.height;
        const bool spherical = k_ == Curvature::spherical;
        const double lensed_spread = spherical && radius > pi / 2 ? 1 : sin_k(k_, radius) / sine;
        const bool all_laps = spherical && drawable.repeats;
        const int last = all_laps ? static_cast<int>(std::floor((reach - shortest) / (2 * pi))) : 0;
        for (int lap = all_laps ? static_cast<int>(std::ceil((-reach - shortest) / (2 * pi))) : 0;
             lap <= last; ++lap) {
            const double distance = shortest + 2 * pi * lap;
            // The eye is inside the avatar that it hides, so only the nearest image is this near.
            if (!drawable.shows_nearest && std::abs(distance) * scale_ < snapshot_.surface.lap() / 2) {
                continue;
            }
            const Bounds bounds = image_bounds(direction, distance * scale_, drawable.extent.radius,
                                               rigid_ ? radius / std::abs(distance) : lensed_spread, height,
                                               drawable.extent.half_height);
            if (!projection_.may_show(bounds)) continue;
            Place seen = eye_from_domain * centre;
            if (rigid_) {
                seen.frame = {Curvature::flat, Mat3(Vec3(seen.frame.carried_to_origin({1, 0}), 0),
                                                    Vec3(seen.frame.carried_to_origin({0, 1}), 0),
                                                    Vec3(direction * distance * scale_, 1))};
            }
            visit_({drawable, seen, rigid_ ? 0 : 2 * pi * lap, rigid_ ? rigid_opacity(distance) : 1, bounds,
                    std::abs(distance) * scale_});
        }
    }

    const Snapshot& snapshot_;
    const Projection& projection_;
    const std::function<void(const ImageOf&)>& visit_;
    Curvature k_;
    Metres scale_;
    Metres far_;
    bool rigid_;
    Vec2 view_edge_; ///< The direction of the view's right edge along the ground.
};

} // namespace

bool draws_rigid_copies(const Snapshot& snapshot) {
    return snapshot.view.optics == Optics::flat &&
           snapshot.surface.geometry().curvature == Curvature::spherical;
}

void for_each_image(const Snapshot& snapshot, const Projection& projection, Metres distance,
                    Selection selection, const std::function<void(const ImageOf&)>& visit, Share share) {
    ImageFinder(snapshot, projection, distance, visit).find(selection, share);
}

} // namespace antipode
