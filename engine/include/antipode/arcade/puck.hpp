#pragma once

#include <antipode/surfaces/surface.hpp>

#include <optional>

/// What is here may change in a later release.
namespace antipode::experimental {

/// A disc that slides on a surface: the body of a 2D game.
struct Puck {
    Place place{};
    Vec2 velocity{}; ///< Metres a second in its own axes, which coasting carries along with its heading.
    Metres radius = 0;
};

enum class Integrator : std::uint8_t {
    exact,

    /// disk::variational_step, whose speed drifts. A step that has no root, or is longer than a quarter of
    /// the surface's radius, is taken exactly.
    variational,
};

/// Moves it along its geodesic, through any seams.
void coast(const Surface& surface, Puck& puck, Seconds duration, Integrator integrator = Integrator::exact);

/// Turns its heading toward its own right, and leaves its course alone.
void turn(Puck& puck, Radians clockwise);

/// The velocity of `other`'s nearest image, carried into the axes of `asker`.
Vec2 velocity_seen_from(const Surface& surface, const Place& asker, const Puck& other);

/// How deep pucks that only touch may lie in each other.
inline constexpr Metres touch_tolerance = 1e-6;

/// How long two pucks coast until they run into each other, by any images and at any speed; empty if that is
/// longer than `within`. It is 0 if they overlap already.
std::optional<Seconds> time_to_touch(const Surface& surface, const Puck& a, const Puck& b, Seconds within);

} // namespace antipode::experimental
