#pragma once

#include "physics/surroundings.hpp"

namespace antipode {

inline constexpr Vec3 straight_up(0, 1, 0);

/// Where a character cannot keep clear of everything, the firmer solid wins.
enum class Firmness : std::uint8_t {
    character,
    dynamic,
    driven, ///< Kinematic or carried by a parent, and it moved in this step.
    fixed,
};

struct Brush {
    const Piece* piece;
    Separation contact;
    bool blocks; ///< False for a floor.
};

struct Footing {
    const Piece* piece;
    Vec3 point;   ///< Where it touches that.
    Metres level; ///< Steps are measured from here.
};

/// How solids turn a stride aside.
struct Sliding {
    bool is_level = false;                  ///< Only floors change its height.
    Firmness softest = Firmness::character; ///< It passes through what is softer.
    const Footing* from = nullptr;          ///< If it walks, so that the edge of too high a step is no floor.
};

/// A character's capsule among the solids round it, in the flat chart about where it starts its step. It
/// moves in strides too short to jump a thin wall, and none ends deeper in a solid than it began.
class SlidingCapsule {
public:
    /// Keeps its memory for the next character.
    void start(const Store& store, const Record& character);
    void start(const Store& store, const Place& place, const Convex& capsule, const Gait& gait);

    /// Call this whenever `pieces` are listed anew. It leaves the ground and the surface's walls at once.
    void meet_pieces();

    /// Call this whenever `pieces` have moved, or it has gone through some.
    void measure_overlaps();

    /// For a part of a dynamic body, these two answer for the body.
    Firmness firmness_of(const Piece& piece) const;
    EntityId whole_id(const Piece& piece) const;

    Separation apart(const Piece& piece) const;

    /// The unit direction in which a solid pushes it.
    Vec3 way_out(const Piece& piece, const Separation& contact, const Sliding& sliding) const;

    /// Takes a stride, or as much of one as there is room for, and lists what it meets in `brushes`.
    void slide(const Vec3& stride, const Sliding& sliding);

    /// Rises until its head meets something.
    void lift(Metres height);

    /// Settles on a floor up to `depth` below, if there is one. No character is a floor.
    std::optional<Footing> stand(Metres depth);

    int strides_in(Metres length) const;

    /// Drops any part that a side-on surface forbids.
    Vec3 allowed(const Vec3& vector) const;

    /// A level unit vector that leads away from a solid's centre.
    Vec3 away_from(const Piece& piece) const;

    Metres radius() const { return shape.half.x; }
    Metres feet() const { return at.y + shape.centre.y - shape.half.y; }
    bool is_gentle(const Vec3& normal) const { return normal.y > least_floor_normal_; }

    Convex shape;
    Metres step_height = 0;
    Metres step_down = 0; ///< It keeps to a floor that drops by this.
    Metres skin = 0;      ///< Within this, things touch.
    Metres longest_stride = 0;
    Vec3 at{0}; ///< How far it has come.
    std::vector<Piece> pieces;
    std::vector<Metres> overlaps; ///< How deep it is in each piece, and so may stay.
    std::vector<Brush> brushes;

private:
    /// A piece's gap is at least `gap + dot(normal, at)`, since it is convex. That spares most tests.
    struct Bound {
        Vec3 normal;
        Metres gap;
    };

    Bound bound_of(const Separation& contact) const;
    bool is_surely_clear(std::size_t piece, const Vec3& position) const;
    std::optional<Impact> impact_on(std::size_t piece, Metres rise) const;
    bool leave_solids(const Sliding& sliding);
    bool is_edge_of_floor(const Separation& contact) const;
    bool is_high_edge(const Separation& contact) const;
    std::optional<Footing> footing_against(const Footing& face);

    const Store* store_ = nullptr;
    std::vector<Bound> bounds_;
    double least_floor_normal_ = 1;
    Vec3 depth_axis_{0};   ///< Across a side-on surface; 0 on any other.
    bool is_clear_ = true; ///< Of all but the ground and the surface's walls, which cannot be jumped.
};

} // namespace antipode
