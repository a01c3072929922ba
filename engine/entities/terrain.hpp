#pragma once

#include "entities/sculpture.hpp"
#include "entities/terraces.hpp"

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
    /// Steps of this length miss neither a hill nor a terrace's bank.
    Metres finest() const { return terraces_ ? std::min(cell(), terraces_->narrowest()) : cell(); }
    double steepest() const {
        return relief_->steepest() * relief_span() + (terraces_ ? terraces_->steepest() : 0);
    }
    double bend() const { return relief_->bend() * relief_span(); } ///< Of the relief alone.
    Metres mean() const { return std::lerp(relief_heights_.min, relief_heights_.max, relief_->mean()); }
    Range relief_heights() const { return relief_heights_; } ///< Terraces may lie outside these.
    const std::shared_ptr<const Terraces>& terraces() const { return terraces_; } ///< Null if there are none.
    const std::shared_ptr<const Relief>& relief() const { return relief_; }
    /// What strokes have painted, as Sculpture::paint gives it; null if they have not.
    const Image* paint() const { return sculpture_ && sculpture_->paint() ? &*sculpture_->paint() : nullptr; }

    bool operator==(const Terrain& other) const {
        return relief_ == other.relief_ && sculpture_ == other.sculpture_ && terraces_ == other.terraces_ &&
               relief_heights_ == other.relief_heights_ && water_ == other.water_;
    }

    static constexpr Metres no_water = -1e20;

private:
    Terrain(std::shared_ptr<const Relief> relief, const Ground& ground);

    void sculpt(const std::vector<GroundStrokeDef>& strokes, const std::optional<Terrain>& earlier);
    const std::shared_ptr<const Relief>& hills() const { return sculpture_ ? sculpture_->hills() : relief_; }
    void level(const Surface& surface, const std::vector<TerraceDef>& defs,
               const std::optional<Terrain>& earlier);
    Metres relief_span() const { return relief_heights_.max - relief_heights_.min; }
    Vec3 home_of(const Vec3& point) const;
    /// Before it is levelled, for a point in the domain.
    Metres natural_height(const Vec3& point) const;

    std::shared_ptr<const Relief> relief_;
    std::shared_ptr<const Sculpture> sculpture_; ///< If there is one, the relief is its own.
    std::shared_ptr<const Terraces> terraces_;
    const Domain* domain_; ///< The relief keeps it alive.
    Range relief_heights_;
    Range heights_;
    Metres water_;
    bool has_two_faces_;
};

/// The height of the solid ground that a place would stand on.
inline Metres ground_height(const std::optional<Terrain>& terrain, const Place& place) {
    return terrain ? terrain->face_of(place) * terrain->height(place.frame.position()) : 0;
}

/// Throws InputError for what a world could not hold.
void check_ground(const Surface& surface, const Ground& ground);

/// Throws InputError if two terraces overlap, but were given different heights.
void check_overlaps(const Terraces& terraces);

/// Moves a ground's terraces and strokes to another surface, as entities are moved, and returns its terrain
/// there. Terraces that come to overlap are given one height.
std::optional<Terrain> carry_ground(const Surface& from, const Surface& to, std::optional<Ground>& ground,
                                    const std::optional<Terrain>& earlier);

} // namespace antipode
