#include "assets/immersion.hpp"

#include "assets/prepared_mesh.hpp"
#include "assets/primitive.hpp"

#include <glm/geometric.hpp>

#include <algorithm>

namespace antipode {
namespace {

/// Sums tetrahedra from a point of the plane to the wet part of each face, so that the cut itself adds
/// nothing.
Immersion immersion_within(std::span<const Hull::Face> faces, const Vec3& stretch, const Vec3& up,
                           Metres level) {
    Vec3 lowest = faces.front().corners.front() * stretch;
    for (const Hull::Face& face : faces) {
        for (const Vec3& corner : face.corners) {
            if (glm::dot(corner * stretch - lowest, up) < 0) lowest = corner * stretch;
        }
    }
    if (glm::dot(lowest, up) >= level) return {0, lowest, 0};
    const Vec3 apex = lowest + (level - glm::dot(lowest, up)) * up;
    Immersion wet;
    Vec3 moment(0);
    for (const Hull::Face& face : faces) {
        int count = 0;
        Vec3 first(0);
        Vec3 last(0);
        const auto add_wet_corner = [&](const Vec3& corner) {
            if (count == 0) first = corner;
            if (++count > 2) {
                const Vec3 area = glm::cross(last - first, corner - first) / 2.0;
                const double part = glm::dot(area, first) / 3;
                wet.volume += part;
                wet.waterline_area -= glm::dot(area, up);
                moment += part / 4 * (first + last + corner);
            }
            last = corner;
        };
        Vec3 from = face.corners.back() * stretch - apex;
        for (const Vec3& corner : face.corners) {
            const Vec3 to = corner * stretch - apex;
            const Metres start = glm::dot(from, up);
            const Metres end = glm::dot(to, up);
            if ((start < 0) != (end < 0)) add_wet_corner(from + start / (start - end) * (to - from));
            if (end < 0) add_wet_corner(to);
            from = to;
        }
    }
    if (wet.volume <= 0) return {0, lowest, 0};
    return {wet.volume, apex + moment / wet.volume, std::max(wet.waterline_area, 0.0)};
}

/// Sums the wet parts of a round shape's slices. The plane is lean * x + upright * y = level.
class WetSlices {
public:
    WetSlices(double lean, double upright, Metres level) : lean_(lean), upright_(upright), level_(level) {}

    void add(const Primitive::Band& band) {
        if (band.to <= band.from) return;
        const auto [low, high] = grazed_rises(band);
        add_between(band, band.from, low);
        add_between(band, low, high);
        add_between(band, high, band.to);
    }

    Immersion total(const Vec3& x_axis, const Vec3& y_axis) const {
        if (volume_ <= 0) return {};
        return {volume_, (moment_.x * x_axis + moment_.y * y_axis) / volume_, area_};
    }

private:
    /// Where the plane is tangent to a slice, in order and within the band. Between these and the band's
    /// ends, the slices change smoothly.
    std::pair<Metres, Metres> grazed_rises(const Primitive::Band& band) const {
        const Metres level = level_ - upright_ * band.origin;
        const double leading = upright_ * upright_ - lean_ * lean_ * band.flare;
        const double spare = band.waist * leading + band.flare * level * level;
        const double sum =
            level * upright_ + std::copysign(lean_ * std::sqrt(std::max(spare, 0.0)), level * upright_);
        const double constant = level * level - lean_ * lean_ * band.waist;
        const Metres one = std::clamp(leading != 0 ? sum / leading : band.to, band.from, band.to);
        const Metres other = sum != 0 ? std::clamp(constant / sum, band.from, band.to) : one;
        return {std::min(one, other), std::max(one, other)};
    }

    void add_between(const Primitive::Band& band, Metres from, Metres to) {
        // Gauss's rule of eight points, from -1 to 1: the positive half.
        constexpr std::array<std::array<double, 2>, 4> rule{{{0.1834346424956498, 0.3626837833783620},
                                                             {0.5255324099163290, 0.3137066458778873},
                                                             {0.7966664774136267, 0.2223810344533745},
                                                             {0.9602898564975363, 0.1012285362903763}}};
        const Metres half = (to - from) / 2;
        if (half <= 0) return;
        for (const auto& [node, weight] : rule) {
            // Crowding the points at the ends smooths the square roots there.
            const Metres offset = half * node * (3 - node * node) / 2;
            const Metres thickness = half * weight * 1.5 * (1 - node * node);
            add_slice(band, from + half - offset, thickness);
            add_slice(band, from + half + offset, thickness);
        }
    }

    void add_slice(const Primitive::Band& band, Metres rise, Metres thickness) {
        const Metres y = band.origin + rise;
        const double square = std::max(band.squared_radius(rise), 0.0);
        const Metres depth = level_ - upright_ * y; // of the slice's centre
        double wet_area = depth > 0 ? pi * square : 0;
        if (depth * depth < lean_ * lean_ * square) {
            const Metres x = depth / lean_;
            const Metres half_chord = std::sqrt(std::max(square - x * x, 0.0));
            wet_area = square * std::atan2(half_chord, -x) + x * half_chord;
            moment_.x -= 2.0 / 3 * half_chord * half_chord * half_chord * thickness;
            area_ += 2 * half_chord * thickness / lean_;
        }
        volume_ += wet_area * thickness;
        moment_.y += y * wet_area * thickness;
    }

    double lean_;
    double upright_;
    Metres level_;
    double volume_ = 0;
    double area_ = 0;
    Vec2 moment_{0};
};

Immersion immersion_of_spun(const Primitive::Bands& bands, const Vec3& axis, const Vec3& up, Metres level) {
    constexpr double least_lean = 1e-8; // below it, rounding would hide the slices that the plane cuts
    const double upright = glm::dot(up, axis);
    const Vec3 aside = up - upright * axis;
    const double lean = glm::length(aside) < least_lean ? 0 : glm::length(aside);
    WetSlices slices(lean, upright, level);
    for (const Primitive::Band& band : bands) slices.add(band);
    Immersion wet = slices.total(lean > 0 ? aside / lean : Vec3(0), axis);
    if (lean > 0) return wet;
    for (const Primitive::Band& band : bands) {
        const Metres rise = level / upright - band.origin;
        if (band.from < band.to && band.from <= rise && rise <= band.to) {
            wet.waterline_area = pi * band.squared_radius(rise);
        }
    }
    return wet;
}

} // namespace

Immersion immersion_of(const Shape& shape, const Vec3& up, Metres level) {
    const Vec3 half = shape.size() / 2.0;
    if (level >= glm::dot(half, glm::abs(up))) {
        const Bulk bulk = bulk_of(shape);
        return {bulk.volume, bulk.centroid, 0};
    }
    const Primitive* const primitive = Primitive::of(shape);
    if (primitive == nullptr) {
        return immersion_within(solid_faces_of(*prepared_mesh(shape)), Vec3(shape.scale()), up, level);
    }
    if (primitive->bands == nullptr) return immersion_within(primitive->faces, half, up, level);
    // A ball is upright about any axis, and level slices sum exactly.
    const Vec3 axis = primitive->form == Form::ball ? up : Vec3(0, 1, 0);
    return immersion_of_spun(primitive->bands(half), axis, up, level);
}

} // namespace antipode
