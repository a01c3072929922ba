#pragma once

#include "physics/step.hpp"

#include <span>

namespace antipode {

/// A dynamic body during a step. All is in its own axes.
struct Mover {
    Record* record = nullptr;
    Vec3 velocity{0};
    Vec3 spin{0};         ///< Radians a second.
    Vec3 unspent_fall{0}; ///< The change in velocity that gravity has yet to make.
    Vec3 shift{0};        ///< Out of overlaps. It gains no speed from this,
    Mat3 twist{1};        ///< nor from this.
    bool pushed = false;  ///< If not, it is in free flight.
};

/// Where a mover touches a piece, or soon may. All is in the mover's axes.
struct Link {
    static constexpr std::size_t no_mover = SIZE_MAX;

    std::size_t mover = 0;
    std::size_t partner = no_mover; ///< The piece's owner, if that is dynamic too.
    Piece piece;
    std::vector<Separation> points;
    std::optional<Metres> lag{}; ///< If it bounces: see solver.cpp.
    bool pushed = false;
};

/// Principal moments about a shape's centre.
Vec3 inertia_of(const Record& body);

/// Lets Bullet find the impulses at one touching group's links.
///
/// Each link is measured in its own chart, and Bullet needs only a shared sense of direction, which is
/// carried from body to body along the links. Where a loop of links encloses curvature or a mirror, no one
/// sense fits them all, and the group is solved in overlapping charts.
void solve_group(std::vector<Mover>& movers, std::span<Link> links, Seconds duration);

} // namespace antipode
