#pragma once

#include <antipode/surfaces/surface.hpp>

#include <algorithm>
#include <cmath>
#include <vector>

namespace antipode {

/// The shaders hold this many of each.
inline constexpr std::size_t most_sides = 16;
inline constexpr std::size_t most_walls = 8;

/// The most copies of the domain that any one search returns.
inline constexpr std::size_t most_copies = 32'768;

/// A geodesic that bounds the domain.
struct Border {
    Frame foot; ///< At its point nearest to the origin, facing out.
    Vec3 plane; ///< Its dot product with a model point is sin_k of how far outside that point lies.
    Range span; ///< The part that bounds the domain, in model units to the right of `foot`.
};

struct Side : Border {
    Isometry outward; ///< Takes the domain to its neighbour across this side.
    Isometry inward;  ///< The inverse: brings home what has crossed.
    Vec2 period;      ///< On flat surfaces, the translation that is `outward` twice over.
    std::size_t pair; ///< Which of the definition's gluings it comes from.
};

/// A copy of the domain in the covering space.
struct DomainCopy {
    Isometry cover_from_domain;
    double gap; ///< A lower bound on its distance from where the search began, in model units.
};

/// A surface's fundamental domain, and the tiling of the covering space by its copies. In model units.
class Domain {
public:
    explicit Domain(const SurfaceDef& definition);

    const std::vector<Side>& sides() const { return sides_; }
    const std::vector<Border>& walls() const { return walls_; }

    /// The domain and every copy that touches it. The shortest way between two points ends in one of them.
    const std::vector<Isometry>& neighbourhood() const { return neighbourhood_; }

    /// The rectangle round the domain in the coordinates of Frame::log. An open end is cut at half a lap.
    Vec2 low_corner() const { return low_corner_; }
    Vec2 high_corner() const { return high_corner_; }

    double lap() const { return lap_; }
    double area() const;
    bool flips_height() const;

    /// How far a model point lies outside the farthest side that it is past; negative inside.
    double distance_outside(const Vec3& point) const;

    /// sin_k of the same, which is quicker to find.
    double sine_outside(const Vec3& point) const;

    /// The gluing that brings a model point into the domain.
    Isometry homing(Vec3 point) const;

    /// The copies that come within `reach` of a point in the domain, nearest first, and `most` at most.
    std::vector<DomainCopy> copies_near(const Vec3& point, double reach,
                                        std::size_t most = most_copies) const;

    /// The same for what is close at hand, in any order: quick where the reach is under half a lap.
    template <class Visit>
    void for_copies_near(const Vec3& point, double reach, const Visit& visit) const {
        if (sides_.empty() || distance_outside(point) < -reach) {
            visit(neighbourhood_.front());
        } else if (reach < lap_ / 2 || curvature_ == Curvature::spherical) {
            for (const Isometry& copy : neighbourhood_) {
                if (distance_outside(copy.frame.inverse().matrix() * point) <= reach) visit(copy);
            }
        } else {
            constexpr std::size_t most = 1024;
            for (const DomainCopy& copy : copies_near(point, reach, most)) visit(copy.cover_from_domain);
        }
    }

private:
    void add_side(const Isometry& gluing, std::size_t pair);
    void trim_borders();
    void find_bounds();
    void find_neighbourhood();

    Curvature curvature_;
    std::vector<Side> sides_;
    std::vector<Border> walls_;
    std::vector<Isometry> neighbourhood_;
    Vec2 low_corner_{0};
    Vec2 high_corner_{0};
    double lap_;
    bool is_open_ = false;
};

const Domain& domain_of(const Surface& surface);

/// True if two model points lie within `reach`, in model units. On a sphere it errs a little toward true.
inline bool may_lie_within(Curvature k, const Vec3& a, const Vec3& b, double reach) {
    const Vec3 chord = a - b;
    const double longest = k == Curvature::hyperbolic ? 2 * std::sinh(std::min(reach / 2, 50.0)) : reach;
    return chord.x * chord.x + chord.y * chord.y + sign(k) * chord.z * chord.z <= longest * longest;
}

/// The frame `along` a border, to the right of its foot.
inline Frame frame_on(const Border& border, double along) {
    return border.foot * Frame::exp(border.foot.curvature(), {along, 0});
}

} // namespace antipode
