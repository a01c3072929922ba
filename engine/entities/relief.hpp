#pragma once

#include "surfaces/ground_map.hpp"

#include <antipode/entities/ground.hpp>

namespace antipode {

/// A heightmap or noise, made seamless on one surface. It is bilinear between the nodes of a grid on the
/// ground's map, and runs from 0 to 1.
class Relief {
public:
    Relief(const Surface& surface, const Ground& ground);
    /// From nodes that are seamless already, and may be level but for a few places.
    Relief(GroundMap map, Size size, std::vector<float> nodes);

    /// Whether those would make the same again.
    bool is_of(const Surface& surface, const Ground& ground) const;

    /// For a model point in the domain.
    double at(const Vec3& point) const;

    const GroundMap& map() const { return map_; }
    Size size() const { return size_; }
    const std::vector<float>& nodes() const { return nodes_; } ///< Top row first, with both edges.

    Metres cell() const { return cell_; }
    double mean() const { return mean_; }
    double steepest() const { return steepest_; } ///< For a metre, roughly.
    double bend() const { return bend_; }         ///< A second derivative that few places exceed.

private:
    void fill_from(const Image& image);
    void fill_from(const Noise& noise);
    void fill(const Vec2& cells, const std::function<double(const Vec2&)>& value_at);
    /// Returns the second derivative where it bends, however few those places are.
    double measure();

    GroundMap map_;
    std::optional<Image> heightmap_;
    std::optional<Noise> noise_;
    Size size_{2, 2};
    std::vector<float> nodes_{0, 0, 0, 0};
    Metres cell_ = 1;
    double mean_ = 0;
    double steepest_ = 0;
    double bend_ = 0;
};

/// The least number of cells, across and down, that hides the map's seams and poles.
Vec2 fewest_cells_on(const GroundMap& map);

/// Bilinear, at a point of the map.
double between_nodes(const std::vector<float>& nodes, Size size, const Vec2& at);

} // namespace antipode
