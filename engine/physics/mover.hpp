#pragma once

#include "entities/store.hpp"
#include "physics/convex.hpp"

#include <glm/geometric.hpp>

namespace antipode {

/// A linear and an angular part: of a velocity, a displacement or an impulse. Angles are in radians.
struct Twist {
    Vec3 linear{0};
    Vec3 angular{0};

    Twist operator*(double factor) const { return {linear * factor, angular * factor}; }
    Twist operator+(const Twist& other) const { return {linear + other.linear, angular + other.angular}; }
    Twist operator-(const Twist& other) const { return {linear - other.linear, angular - other.angular}; }
    Twist& operator+=(const Twist& other) { return *this = *this + other; }
    bool operator==(const Twist&) const = default;

    /// A unit push at the end of an arm.
    static Twist along(const Vec3& direction, const Vec3& arm) {
        return {direction, glm::cross(arm, direction)};
    }
    Vec3 at(const Vec3& arm) const { return linear + glm::cross(angular, arm); }
};

inline double dot(const Twist& a, const Twist& b) {
    return glm::dot(a.linear, b.linear) + glm::dot(a.angular, b.angular);
}

/// One collider of a rigid body, in the body's local axes.
struct Part {
    const Record* record = nullptr;
    Convex convex;
    Vec3 core{0};            ///< Its centroid.
    Metres inner_radius = 0; ///< About that.
};

/// A rigid body during a step. All is in its own local axes as the step began, so bodies need no common
/// chart. A character that is touched takes part as one that cannot turn, and the default one cannot move.
struct Mover {
    Record* record = nullptr;
    Part own{};                ///< A point, if it has no shape.
    std::vector<Part> parts{}; ///< All of them, if it has any but its own.
    Vec3 centre{0};            ///< Of mass, from its place.
    Metres radius = 0;         ///< About that.
    Metres thickness = 0;      ///< The least inner radius of its parts.

    Kilograms mass = 0;
    Vec3 moments{0};   ///< Its principal moments of inertia,
    Mat3 principal{1}; ///< and their axes.
    bool is_locked = false;
    Mat3 free_moves{1}; ///< These two drop the forbidden parts of a velocity and an angular velocity.
    Mat3 free_turns{1};

    /// Each times its transpose is an inverse mass or inertia: see `weigh`.
    Mat3 linear_root{0};
    Mat3 angular_root{0};

    Twist velocity{};
    Twist load{};     ///< The force, with its weight, and the torque that act through the step.
    Twist expected{}; ///< How it will move in this step if nothing new stops it.
    Twist moved{};    ///< So far. The angular part is a plain sum, which is all that a contact needs.
    Mat3 turn{1};     ///< So far.
    bool is_awake = false;
    bool is_pushed = false;      ///< By a contact or a joint, in this step.
    bool is_held = false;        ///< By a weight on it, or by the friction of a face under it.
    bool is_intercepted = false; ///< See drop_intercepted.

    std::span<const Part> all_parts() const { return parts.empty() ? std::span(&own, 1) : parts; }
    bool is_character() const { return record != nullptr && record->body == Body::character; }
    /// Whether nothing held it up in the last step.
    bool is_falling() const { return is_awake && !record->get<BodyState>().is_supported; }

    /// The most that it can give to any point of it.
    double speed_of(const Twist& twist) const {
        return glm::length(twist.linear) + glm::length(twist.angular) * radius;
    }

    /// Sets the roots for the way that it is now turned.
    void weigh();
    Twist response_to(const Twist& impulse) const;

    /// Moves on at its velocity. Where its moments differ, its angular velocity changes as it tumbles.
    /// `ending` is the velocity that it is left with, where an impact at the end changes that.
    void advance(Seconds duration, const Twist& ending);

    /// Moves it with no change to its energy.
    void displace(const Twist& by);
};

/// A dynamic body with its parts, as it stands.
Mover rigid_mover(const Store& store, Record& body);

/// Where an entity's centre is and how it is turned, in the local axes of the body that it is a part of.
Convex convex_in_whole(const Store& store, const Record& part, const Record& whole);

} // namespace antipode
