#pragma once

#include "physics/convex.hpp"

namespace antipode {

/// A convex solid, and how it will move in this step if nothing stops it.
struct Course {
    Convex start{};
    Vec3 pivot{0};
    Vec3 stride{0};
    Vec3 turn{0}; ///< About the pivot, in radians.

    Convex at(double fraction) const;

    /// The most that turning can carry its surface along a unit vector, and in any direction.
    Metres swirl(const Vec3& direction) const;
    Metres swing() const;
    Metres radius() const; ///< About the pivot, of what turning moves.
};

/// Where two courses meet, or come nearest to it.
struct Meeting {
    double fraction = 0; ///< Of the step.
    Vec3 lead{0};        ///< How much farther the first is moved, to where the meeting was measured.
    Separation at;
    Metres first_gap = 0; ///< As the step begins.
};

struct Leeway {
    Metres margin; ///< A pair that ends the step within this may yet meet, as others push them.
    Metres skin;   ///< A course that cuts no deeper than this only grazes.
};

/// Empty if they stay apart. A solid that is missed or only grazed gives a normal that does not oppose the
/// course.
std::optional<Meeting> foresee(const Course& a, const Course& b, const Leeway& leeway);

} // namespace antipode
