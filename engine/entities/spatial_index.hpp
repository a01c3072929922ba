#pragma once

#include "core/box_tree.hpp"

#include <antipode/surfaces/surface.hpp>

namespace antipode {

/// An upright cylinder about a model point.
struct Column {
    Vec3 centre{0};
    Metres radius = 0;
    Range heights{-1e30, 1e30};
};

/// Orders the model points of a surface's domain so that those near each other mostly come together.
std::uint64_t morton_key(const Surface& surface, const Vec3& point);

/// Columns on a surface, found by place in every copy of the domain.
///
/// Searches start in the fundamental domain. They find every image that meets them, and some that come close.
class SpatialIndex {
public:
    /// Gets an item, and the gluing that takes it to the image that was found.
    using Visit = std::function<void(std::uint32_t item, const Isometry& copy)>;

    explicit SpatialIndex(Surface surface) : surface_(std::move(surface)) {}

    /// Each is kept apart, so that a heap of solid dynamic bodies does not slow a search for the scenery
    /// round it.
    enum class Kind : std::uint8_t { other, dynamic };

    /// Adds a column whose centre is in the domain, or moves it. Boundless heights would spoil the trees.
    void put(std::uint32_t item, const Column& column, Kind kind);
    void remove(std::uint32_t item);

    /// At any height.
    void find_near(const Vec3& point, Metres reach, const Visit& visit) const;

    /// Until `visit` returns false.
    void find_while(const Column& column, Kind kind,
                    const std::function<bool(std::uint32_t item, const Isometry& copy)>& visit) const;

    /// Along the geodesic ahead of `start`, roughly from near to far, and up to `half_width` to either side.
    /// `length` is at most longest_leg(), and `visit` may shorten it to end the search sooner.
    void find_along(const Frame& start, Metres& length, Metres half_width, const Visit& visit) const;

    Metres longest_leg() const { return surface_.lap() / 4; }

private:
    Box box_round(const Column& column) const;

    Surface surface_;
    std::array<BoxTree, 2> trees_; ///< By kind.
    Metres largest_ = 0;           ///< No column's radius has been greater.
};

} // namespace antipode
