#pragma once

#include <antipode/arcade/chart.hpp>

#include <array>

namespace antipode::experimental {

/// A mesh over the unit sphere on which every kind of map is continuous, so no cell can streak across a cut.
///
/// All cuts lie on meridians 0, 90 and 180, so each octant is a patch of its own. A patch's rows run from the
/// equator's point on meridian 0 or 180 to the pole, and fan out round both, since a map may stretch either
/// into a line.
struct SphereMesh {
    static constexpr std::size_t rows = 28;
    static constexpr std::size_t columns = 12;

    struct Cell {
        std::array<std::size_t, 4> corners; ///< Anticlockwise, seen from outside.
        Vec3 centre;
    };

    /// Part of a patch's outline, and the same part of the next patch's.
    struct Hem {
        std::array<std::size_t, 2> ends;
        std::optional<std::size_t> twin_start; ///< Empty round a pole or the centre's antipode.
        bool on_horizon;                       ///< On meridian 90.
    };

    std::vector<Vec3> points;
    std::vector<Cell> cells;
    std::vector<Cell> blocks; ///< Of two cells by two, which is fine enough for the floor.
    std::vector<Hem> hems;
    Radians cell_radius = 0; ///< The greatest.
};

const SphereMesh& sphere_mesh();

/// A map, or a blend of two, fitted to part of a canvas. Points of the sphere are in the axes of the map's
/// centre: east, north and up.
class MapSheet {
public:
    MapSheet(const MapView& view, const Rectangle& area);

    /// On a cut, the point must lie a little to the side that is meant.
    Vec2 at(const Vec3& point) const;

    /// The inverse of `at`, for what is visible. Where the map folds, it is the point on top.
    std::optional<Vec3> point_at(const Vec2& position) const;

    /// Where a short step right, and one forward, from a frame lead, for unit length.
    std::array<Vec2, 2> axes_at(const Frame& frame) const;

    /// From 1 down to 0, for what lies behind the horizon.
    double visibility(const Vec3& point) const;

    /// From 1 down, toward the limb of what looks like a ball.
    double light(const Vec3& point) const;

    /// The share of the blend that maps of these kinds have.
    double share_of(std::initializer_list<MapKind> kinds) const;

    const std::vector<Vec2>& mesh_points() const { return mesh_points_; }
    double zoom() const; ///< Canvas units for a radian, at the centre.

private:
    struct Part {
        MapKind kind;
        double share;
        double zoom;
        Vec2 origin;
    };

    std::vector<Part> parts_;
    std::vector<Vec2> mesh_points_;
};

} // namespace antipode::experimental
