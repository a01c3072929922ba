#pragma once

#include "core/property.hpp"

#include <antipode/entities/entity_def.hpp>
#include <antipode/entities/joint_def.hpp>
#include <antipode/limits.hpp>

#include <array>
#include <map>

namespace antipode {

/// Where a joint is fixed to an entity: in its tilted axes, from its centre. The joint's axis is `axes[0]`.
struct JointEnd {
    EntityId entity; ///< Null for the world, whose axes are those of JointRecord::ground.
    Vec3 point{0};
    Mat3 axes{1}; ///< A reflection, if the two were joined across a mirror.
};

/// What a joint keeps from one step to the next.
struct JointMemory {
    Radians angle = 0; ///< Of a hinge, with its whole turns.

    /// That of each of its rows, from which the next solve starts: see joint_rows.cpp.
    std::array<double, 10> forces{};
};

struct JointRecord {
    JointDef def; ///< A spring's or a rope's length is filled in. Its ends are in `a` and `b`.
    JointEnd a;
    JointEnd b;
    Place ground{}; ///< The anchor, for one that holds `a` to the world.
    JointMemory memory{};

    /// Whether its position is an angle.
    bool turns() const { return def.type == JointType::hinge || def.type == JointType::ball; }
    bool is_line() const { return def.type == JointType::spring || def.type == JointType::rope; }
};

/// By their numbers, which rise in the order that they were made and are never used again.
using Joints = std::map<std::uint64_t, JointRecord>;

// clang-format off
template <>
struct Table<Motor> {
    static constexpr std::tuple rows{
        Property{&Motor::speed, {"speed", "With 0 it is a brake.", "degrees/s or m/s", limits::rate, Presence::written}},
        Property{&Motor::strength, {"strength", "The most that it can exert.", "N m or N", {0, 1e30}, Presence::required}},
    };
};

template <>
struct Table<JointDef> {
    static constexpr std::tuple rows{
        Property{&JointDef::type, {.key = "type", .help = "How it holds the two.", .presence = Presence::required}},
        Property{&JointDef::name, {"name", "No other joint may have the same one."}},
        Property{&JointDef::anchor, {"anchor", "Where it is fixed to b or the world, from the place of a.", "m", limits::coordinate}},
        Property{&JointDef::axis, {"axis", "What it turns about or slides along, in the axes of a.", "", limits::coordinate}},
        Property{&JointDef::end, {"end", "Where a spring or a rope is fixed to a, from its place.", "m", limits::coordinate}},
        Property{&JointDef::limits, {"limits", "The least and the greatest position.", "degrees or m", limits::coordinate}},
        Property{&JointDef::motor, {"motor", "It drives a hinge or a slider."}},
        Property{&JointDef::length, {"length", "Of a spring or a rope. By default, as it lies.", "m", {0, 1e9}}},
        Property{&JointDef::stiffness, {"stiffness", "Of a spring, or of a hinge or slider that springs back.", "N/m or N m/radian", {0, 1e30}}},
        Property{&JointDef::damping, {"damping", "It resists the speed of a spring, a hinge, a ball or a slider.", "N s/m or N m s/radian", {0, 1e30}}},
        Property{&JointDef::breaking_force, {"breaking_force", "It breaks under more than this.", "N", {1e-9, 1e30}}},
        Property{&JointDef::breaking_torque, {"breaking_torque", "It breaks under more than this.", "N m", {1e-9, 1e30}}},
        Property{&JointDef::collide, {"collide", "The two collide. By default only those on a spring or a rope do."}},
    };
};
// clang-format on

template <>
inline const std::vector<std::string>& words_for<JointType>() {
    static const std::vector<std::string> words{"fixed", "ball", "hinge", "slider", "spring", "rope"};
    return words;
}

} // namespace antipode
