#pragma once

#include "entities/store.hpp"
#include "physics/convex.hpp"

#include <glm/geometric.hpp>

namespace antipode {

struct Environment {
    double gravity; ///< Metres a second squared, along each entity's own -y.
    bool has_ground;
};

/// A convex part of something, in some asker's local axes.
struct Piece {
    const Record* owner = nullptr; ///< Null for the ground or a wall.
    Convex convex;
    Mat3 owners_axes{1}; ///< Those of its place, without its tilt.
    Vec3 drift{0};       ///< How far its owner has carried the asker's place in this step.
    Radians yaw = 0;     ///< How far it has turned that place, toward the asker's right.
    Vec3 lean{0};        ///< How its owner has pitched and rolled about its centre, in radians.

    /// How far its owner has carried a point of it.
    Vec3 drift_at(const Vec3& point) const {
        return drift + glm::cross(Vec3(0, yaw, 0), point) + glm::cross(lean, point - convex.centre);
    }

    EntityId id() const { return owner != nullptr ? owner->id : EntityId{}; }
};

/// An owner's place and axes in the chart of an asker at `owner_from_asker`.
struct Placing {
    Vec3 origin{0};
    Mat3 axes{1};

    Convex operator*(Convex convex) const {
        convex.centre = origin + axes * convex.centre;
        convex.axes = axes * convex.axes;
        return convex;
    }
};
Placing placing_of(const Geometry& geometry, const Place& owner_from_asker);

/// One image of an entity's shape, in the axes of an asker at `owner_from_asker`. The shape's own chart is
/// unrolled about the asker, so the part nearest to it is true however large the shape is.
Piece piece_of(const Geometry& geometry, const Record& owner, const Place& owner_from_asker,
               const Attitude& tilt);

/// Adds a piece; or for a mesh that is not dynamic, its triangles within `reach` of `centre`.
void add_parts(const Piece& piece, const Vec3& centre, Metres reach, std::vector<Piece>& out);

/// The ground, which blocks from whichever side most of `shape` lies on. Terrain is solid down to its lowest
/// height, or to 0, so it lifts out what is buried in a hill. The piece refers to `asker`.
///
/// `draught` is how far under water the shape's lowest point may sink.
Piece ground_piece(const std::optional<Terrain>& terrain, const Place& asker, const Convex& shape,
                   Metres draught);

inline constexpr Metres sinks = 1e10; ///< A draught.

/// A character swims with the water up to its chest.
inline Metres swimming_draught(const Convex& shape) {
    return 1.25 * shape.half.y;
}

void add_walls(const Surface& surface, const Place& asker, std::vector<Piece>& out);

/// Calls `visit` with each image of `other` that may come within `reach` of `asker`, as the asker sees it.
void for_each_image_near(const Surface& surface, const Place& asker, Metres reach, const Record& other,
                         const std::function<void(const Place& seen)>& visit);

enum class When : std::uint8_t { before_step, now };

/// The image of `other` that is `seen` from a mover, with how it carries what stands on it.
Piece moving_piece(const Geometry& geometry, const Record& other, const Place& seen, When when);

/// Lists all that could stop `mover` within `reach` of it and its parts. Characters appear as capsules. A
/// dynamic body's list leaves out other dynamic bodies and their parts.
void find_surroundings(const Store& store, const Environment& environment, const Record& mover, Metres reach,
                       When when, std::vector<Piece>& out);

/// Whether any image of a cover may lie within `reach` of a model point.
bool may_reach(const Surface& surface, const Vec3& point, Metres reach, const Cover& cover);

} // namespace antipode
