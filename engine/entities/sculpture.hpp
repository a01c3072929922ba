#pragma once

#include "entities/relief.hpp"

namespace antipode {

/// What a ground's strokes have made of its hills. They are worked into a grid on the ground's map, so they
/// cost nothing more in play, however many there are.
class Sculpture {
public:
    /// `hills` span `heights`. If `earlier` has the same, and only the first of these strokes, it goes on
    /// from there. Throws InputError past limits::stroke_cells.
    Sculpture(std::shared_ptr<const Relief> hills, Range heights, std::vector<GroundStrokeDef> strokes,
              const Sculpture* earlier);

    bool is_of(const Relief& hills, Range heights, const std::vector<GroundStrokeDef>& strokes) const {
        return &hills == hills_.get() && heights == hill_heights_ && strokes == strokes_;
    }

    const std::shared_ptr<const Relief>& hills() const { return hills_; } ///< Before the strokes.
    const std::shared_ptr<const Relief>& relief() const { return relief_; }
    Range heights() const { return heights_; } ///< Of that relief's 0 and 1.
    /// A pixel for each node, whose colour is multiplied by its opacity. Empty if no stroke paints.
    const std::optional<Image>& paint() const { return paint_; }

private:
    /// A node under the brush.
    struct Covered {
        std::size_t node;
        Vec2 offset; ///< From the brush's centre, in its axes and in radii.
    };

    const GroundMap& map() const { return hills_->map(); }
    bool continues(const Sculpture& earlier) const;
    void start_from_hills();
    void check_work() const;
    void finish_relief();

    std::vector<Covered> nodes_under(const Frame& centre, Metres radius) const;
    /// The plane that lies nearest to the ground under a brush: its rise in a radius to the right and
    /// forward, and its height.
    Vec3 plane_under(const Frame& centre, Metres radius) const;
    void shape(const GroundStrokeDef& stroke, const Frame& centre, Metres radius);
    void paint(const GroundStrokeDef& stroke, const Frame& centre, Metres radius,
               std::vector<std::uint8_t>& rgba) const;

    std::shared_ptr<const Relief> hills_;
    Range hill_heights_;
    std::vector<GroundStrokeDef> strokes_;
    Size size_;
    Metres lowest_;
    std::vector<float> nodes_; ///< In metres.
    std::shared_ptr<const Relief> relief_;
    Range heights_;
    std::optional<Image> paint_;
};

/// Those of a sculpture's grid.
Size sculpted_nodes(const Relief& hills);

} // namespace antipode
