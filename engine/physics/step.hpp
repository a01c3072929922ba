#pragma once

#include "physics/surroundings.hpp"

namespace antipode {

/// Two things touch or have parted, or something has entered or left a trigger.
struct Touch {
    EntityId mover;
    EntityId other;     ///< Null for the ground or a wall.
    Vec3 normal{0};     ///< Toward the mover, in its axes.
    Vec3 point{0};      ///< From the mover's place as the step ends, in the same axes.
    double impulse = 0; ///< Newton seconds along the normal, in this step.
};

struct StepEvents {
    std::vector<Touch> contacts;
    std::vector<Touch> endings;
    std::vector<Touch> entries; ///< Here `other` is the trigger.
    std::vector<Touch> exits;
    std::vector<Touch> crushes; ///< Here `other` has squeezed the mover against what cannot give way.
    std::vector<JointRecord> broken;
};

/// What every kind of body needs in order to take one step.
struct Step {
    Store& store;
    Environment environment;
    Seconds duration;
    StepEvents events{};
    std::vector<std::uint8_t> lasts{}; ///< Working room for `report`, which all bodies share.

    /// The generations of each two that a joint lets pass through each other, the elder first, in order.
    std::vector<std::pair<std::uint64_t, std::uint64_t>> passing{};

    bool passes(EntityId a, EntityId b) const {
        return std::ranges::binary_search(
            passing, std::pair(std::min(a.generation, b.generation), std::max(a.generation, b.generation)));
    }

    /// The change that gravity makes to a body's velocity in this step.
    Vec3 fall(const Record& record) const {
        return {0, -environment.gravity * record.motion().gravity_scale * duration, 0};
    }

    /// Goes straight along `stride`, and then turns about its centre. Both are in its axes.
    void move(Record& record, const Vec3& stride, const Mat3& turn);

    /// Takes all that a body now touches, perhaps at several points each, and reports the contacts that this
    /// begins and ends.
    void report(Record& record, const std::vector<Touch>& touches);
};

/// Moves every body on by `duration`.
StepEvents step_bodies(Store& store, const Environment& environment, Seconds duration);

// The parts of that, in the order in which they run after the kinematic bodies have moved.
void step_dynamic_bodies(Step& step);
void step_characters(Step& step);
void step_projectile(Step& step, Record& projectile);
void step_trigger(Step& step, Record& trigger);

/// A contact that one party let go of and the other took up within one step has neither ended nor begun.
void drop_unbroken_contacts(StepEvents& events);

/// Wakes a dynamic body, and changes its momentum. `arm` runs from its centre of mass; both are in its axes.
void apply_impulse(Store& store, Record& body, const Vec3& impulse, const Vec3& arm);

/// From a dynamic body's place, in its local axes.
Vec3 centre_of_mass(const Store& store, Record& body);

/// Changes a character's velocity by a blow, in its axes. Steering does not undo that, but friction does.
void knock_character(Store& store, Record& character, const Vec3& change_of_velocity);

/// The steepest floor that a body is said to be on, as the cosine of its slope: 50 degrees.
inline constexpr double steepest_floor = 0.6427;

} // namespace antipode
