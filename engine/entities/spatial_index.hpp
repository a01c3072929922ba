#pragma once

#include "core/box_tree.hpp"

#include <antipode/surfaces/surface.hpp>

namespace antipode {

/// Discs on a surface, found by place in every copy of the domain. Heights play no part.
///
/// Searches start in the fundamental domain. They find every image that meets them, and some that come close.
class SpatialIndex {
public:
    /// Gets an item, and the gluing that takes it to the image that was found.
    using Visit = std::function<void(std::uint32_t item, const Isometry& copy)>;

    explicit SpatialIndex(Surface surface) : surface_(std::move(surface)) {}

    /// Adds a disc about a model point in the domain, or moves it.
    void put(std::uint32_t item, const Vec3& centre, Metres radius);
    void remove(std::uint32_t item) { tree_.remove(item); }

    void find_near(const Vec3& point, Metres reach, const Visit& visit) const;

    /// Along the geodesic ahead of `start`, roughly from near to far, and up to `half_width` to either side.
    /// `length` is at most longest_leg(), and `visit` may shorten it to end the search sooner.
    void find_along(const Frame& start, Metres& length, Metres half_width, const Visit& visit) const;

    Metres longest_leg() const { return surface_.lap() / 4; }

private:
    Box box_round(const Vec3& centre, Metres radius) const;

    Surface surface_;
    BoxTree tree_;
    Metres largest_ = 0; ///< No disc's radius has been greater.
};

} // namespace antipode
