#pragma once

#include <antipode/assets/image.hpp>
#include <antipode/assets/shape.hpp>
#include <antipode/geometry/place.hpp>

#include <optional>
#include <string>
#include <variant>

namespace antipode {

/// Names an entity. The generation is never used again, in any world, so a stale id finds nothing.
struct EntityId {
    std::uint32_t index = 0;
    std::uint64_t generation = 0; ///< 0 names no entity.

    auto operator<=>(const EntityId&) const = default;
};

/// A place relative to an entity, which then carries whatever stands there. Entity::offset makes one.
struct Offset {
    EntityId parent{};
    Vec3 local{};     ///< Straight along (x, z) from the parent, and y higher.
    Degrees turn = 0; ///< Clockwise, on arrival.
};

/// Any way to say where. The default is the origin.
using Location = std::variant<XY, LatLon, Place, Offset>;

enum class Body : std::uint8_t {
    fixed,      ///< Still. A scene file calls it "static".
    kinematic,  ///< Follows its geodesic whatever is in the way.
    dynamic,    ///< Falls, bounces and slides.
    character,  ///< Walks upright, falls, and is stopped by walls.
    projectile, ///< Flies until it hits something, and is fixed there.
};

/// All there is to say about an entity. Every field has a usable default.
struct EntityDef {
    std::string name{}; ///< Unique in its world, unless empty.
    Location at{};

    std::optional<Shape> shape{};   ///< Without one it is an unseen origin for others.
    std::optional<Color> color{};   ///< Light grey by default; white under a texture, which it tints.
    std::optional<Image> texture{}; ///< Shown upright on each face of a box, or wrapped round a round shape.
    Degrees pitch = 0;              ///< Nose up, about the shape's centre.
    Degrees roll = 0;               ///< Right side down, after the pitch.

    std::optional<Body> body{}; ///< By default fixed, or kinematic if it has either velocity.
    Vec3 velocity{};            ///< Metres a second along its local axes, ignoring pitch and roll.
    Vec3 angular_velocity{};    ///< Degrees a second about the same axes. Positive y turns right.
    Kilograms mass = 1;
    double friction = 0.5;
    double restitution = 0; ///< From 0 to 1.
    double gravity_scale = 1;

    bool solid = true;   ///< False passes through everything, the ground included.
    bool visible = true; ///< False hides its own shape, which still collides, and not its children's.
    bool repeats = true; ///< False draws only its nearest image.
    std::string data{};  ///< The game's own: any JSON text, or empty.
};

} // namespace antipode
