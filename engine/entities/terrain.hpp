#pragma once

#include "entities/relief.hpp"

namespace antipode {

/// The shape of a ground that is not a bare level sheet. Drawing, physics and paths all ask this.
class Terrain {
public:
    /// Empty for a level ground with no water. It shares the relief of `earlier` if that will do.
    static std::optional<Terrain> of(const Surface& surface, const std::optional<Ground>& ground,
                                     const std::optional<Terrain>& earlier);

    /// Of the solid ground, at any model point.
    Metres height(const Vec3& point) const;

    /// The rise for a metre to a frame's right, and for one forward, measured `span` to each side.
    Vec2 slope(const Frame& frame, Metres span) const;

    /// -1 if a place belongs to a lower face, whose ground lies at minus `height`; and otherwise 1.
    double face_of(const Place& place) const { return has_two_faces_ && place.flipped ? -1 : 1; }
    bool has_two_faces() const { return has_two_faces_; }

    /// How an eye sees one face.
    struct Vantage {
        double face;  ///< The sign of that face's heights.
        double side;  ///< -1 from under the ground, and otherwise 1.
        Metres water; ///< The level of its surface, or no_water from at or below that.
    };
    Vantage vantage(const Place& eye, double face) const;
    /// Of the face on the eye's own side.
    Vantage vantage(const Place& eye) const {
        return vantage(eye, has_two_faces_ && eye.height < 0 ? -1 : 1);
    }

    Range heights() const { return heights_; }
    Metres water() const { return water_; } ///< Far below everything if there is none.
    Metres cell() const { return relief_->cell(); }
    double steepest() const { return relief_->steepest() * (heights_.max - heights_.min); }
    double bend() const { return relief_->bend() * (heights_.max - heights_.min); }
    Metres mean() const { return std::lerp(heights_.min, heights_.max, relief_->mean()); }
    const std::shared_ptr<const Relief>& relief() const { return relief_; }

    bool operator==(const Terrain& other) const {
        return relief_ == other.relief_ && heights_.min == other.heights_.min &&
               heights_.max == other.heights_.max && water_ == other.water_;
    }

    static constexpr Metres no_water = -1e20;

private:
    Terrain(std::shared_ptr<const Relief> relief, const Ground& ground);

    std::shared_ptr<const Relief> relief_;
    const Domain* domain_; ///< The relief keeps it alive.
    Range heights_;
    Metres water_;
    bool has_two_faces_;
};

/// The height of the solid ground that a place would stand on.
inline Metres ground_height(const std::optional<Terrain>& terrain, const Place& place) {
    return terrain ? terrain->face_of(place) * terrain->height(place.frame.position()) : 0;
}

/// Throws InputError for what a world could not hold.
void check_ground(const Ground& ground);

} // namespace antipode
