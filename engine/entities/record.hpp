#pragma once

#include "core/processor.hpp"
#include "entities/attitude.hpp"
#include "entities/components.hpp"
#include "entities/playback.hpp"
#include "entities/timers.hpp"

#include <antipode/geometry/geometry.hpp>

#include <glm/common.hpp>

#include <algorithm>

namespace antipode {

/// Where the spatial index holds an entity: an upright cylinder with room for it to move a little.
struct Berth {
    Vec3 centre{0}; ///< A model point.
    Metres radius = 0;
    Range heights;

    bool operator==(const Berth&) const = default;
};

inline constexpr double steps_a_second = 60;

// The components that the engine keeps for itself. Those that hold properties are in components.hpp.

inline constexpr auto is_older = [](EntityId a, EntityId b) { return a.generation < b.generation; };

/// What physics remembers of an entity from one step to the next.
struct ContactState {
    /// Those whose berths meet its own, oldest first. Dynamic bodies do not list each other.
    std::vector<EntityId> nearby;
    bool on_ground = false;
    bool is_steered = false; ///< Its velocity is a controller's, which takes it away once no key is held.
    bool is_swimming = false;
    bool is_heeded = false;     ///< See Store::heeded.
    bool is_weightless = false; ///< No gravity drew this character to a floor.
    EntityId floor;             ///< What it stands on; null for the ground.
    /// Oldest first; null is the ground or a wall. For a trigger, those inside.
    std::vector<EntityId> touching;
    Vec3 knock{0}; ///< A character's level velocity from blows, beside its own. Friction takes it away.
    /// The velocity of the platform that a character has left, until it lands. For one step after it lands on
    /// a dynamic body, that of its fall.
    Vec3 carry{0};
    EntityId crusher;               ///< What is squeezing a character.
    Seconds rested = 0;             ///< How long a dynamic body has been nearly still.
    std::uint64_t asleep_since = 0; ///< By Store::clock; 0 while awake.
    /// A character's level velocity over its floor in the last step, as far as its own legs took it.
    Vec2 walked{0};

    bool is_touching(EntityId id) const { return std::ranges::binary_search(touching, id, is_older); }
};

/// A point at which a dynamic body was pushed in the last step. The next step's solve starts from its force.
/// Both vectors are in the body's tilted axes, so no seam or change of chart disturbs them.
struct LastingContact {
    EntityId other;          ///< Null for the ground or a wall.
    std::uint32_t piece = 0; ///< Which of the two's parts or triangles meet.
    Vec3 point{0};           ///< From its centre of mass.
    Vec3 force{0};
};

inline constexpr auto lasting_key = [](const LastingContact& contact) {
    return std::pair(contact.other.generation, contact.piece);
};

/// What physics remembers of a dynamic body, or of a kinematic one that is driven to a pose.
struct BodyState {
    std::vector<LastingContact> lasting; ///< Of the pairs that it owns, in the order of their keys.
    std::vector<EntityId> crushers;      ///< They have crushed it, and pass through it until they part.
    Vec3 force{0};                       ///< For the next step, in its local axes.
    Vec3 torque{0};                      ///< The same, about its centre of mass.
    Vec3 last_force{0};                  ///< Those of its last step. It sleeps on while they are repeated.
    Vec3 last_torque{0};
    bool is_supported = false; ///< Something pushed it in the last step.
    Metres parts_reach = 0;    ///< No part of it has lain farther from its centre.
    Seconds drive_left = 0;    ///< Until it reaches the pose, and stops.
};

struct WheelPose {
    Metres lift = 0; ///< From where it rests.
    Degrees steering = 0;
    Degrees spin = 0;
};

struct WheelMemory {
    /// Newtons, at the end of the last step. The next step's solve starts from them.
    struct Forces {
        double spring = 0;
        double stop = 0;
        double along = 0;
        double across = 0;
    };

    WheelPose pose;
    WheelPose before;     ///< The last step.
    double spin_rate = 0; ///< Degrees a second.
    Forces forces;
};

/// What physics remembers of a vehicle.
struct VehicleState {
    std::vector<WheelMemory> wheels; ///< Empty until its first step.
    double steering = 0;             ///< It follows the control, at a limited rate.
    bool is_rolling = false;         ///< It has not stopped since it was last driven. Otherwise it is parked.
};

/// How an entity stood before the last step, if it moved in that.
struct Past {
    Place place; ///< On the same sheet as its present one.
    Attitude tilt;
    Attitude own; ///< For a child that follows its parent's tilt: its turn, pitch and roll on that.
};

/// How a child's axes differ from those that its offset carries from its parent. Only one that was attached
/// across a reversing seam, or was mirrored already, has any.
struct Reflection {
    bool mirrored = false;
    bool flipped = false;

    /// A pitch and a roll in one of the two sets of axes, restated in the other.
    Attitude restated(const Attitude& tilt) const {
        return {tilt.yaw, flipped ? -tilt.pitch : tilt.pitch, mirrored != flipped ? -tilt.roll : tilt.roll};
    }
};

/// An entity's parent and children. These are chained by their slots, in the order that they were attached.
struct Family {
    static constexpr std::uint32_t nobody = UINT32_MAX;

    Offset attachment; ///< Its parent is null if there is none.
    Reflection reflection;
    std::uint32_t first_child = nobody;
    std::uint32_t last_child = nobody;
    std::uint32_t elder = nobody;
    std::uint32_t younger = nobody;
};

struct Generated {
    EntityId generator; ///< The entity in a scene file whose prefab or scatter made it.
};

/// The declared state of an entity's scripts, or of a world's, as it was last written down.
struct ScriptMemory {
    std::string json;               ///< Empty until they have started.
    std::vector<EntityId> entities; ///< Those that the JSON refers to, by their places here.
};

/// A `Holder` of each kind of component.
template <template <class> class Holder>
using EachComponent =
    std::tuple<Holder<Identity>, Holder<Notes>, Holder<Animated>, Holder<Playback>, Holder<Voiced>,
               Holder<Effects>, Holder<Timers>, Holder<Stance>, Holder<ContactState>, Holder<Motion>,
               Holder<Collision>, Holder<Family>, Holder<Generated>, Holder<Gait>, Holder<Guide>,
               Holder<Rigid>, Holder<BodyState>, Holder<Wheeled>, Holder<VehicleState>, Holder<Past>,
               Holder<Look>, Holder<Scripted>, Holder<ScriptMemory>>;

/// What a step does with an entity. A trigger that moves also coasts.
enum class Role : std::uint8_t { coasting, dynamic, character, projectile, trigger };

/// Starts to bring something into the cache. GCC would drop a call to this, were it not inlined.
template <class Object>
[[gnu::always_inline]] inline void prefetch(const Object& object) {
    constexpr std::size_t cache_line = 64;
    for (std::size_t at = 0; at < sizeof object; at += cache_line) {
        prefetch_line<2>(reinterpret_cast<const char*>(&object) + at);
    }
}

/// What every entity has, and where its components are. Change it through the Store, which keeps what depends
/// on it.
struct alignas(64) Record {
    EntityId id;
    Place place;       ///< In the fundamental domain.
    Degrees pitch = 0; ///< These two include any that it takes from its parent.
    Degrees roll = 0;

    // These follow from its properties.
    Metres middle = 0; ///< The height of its collider's centre over its place.
    Extent extent;     ///< Of its collider, however that may tumble.
    Body body = Body::fixed;
    bool is_blocker = false;
    bool is_collider = false;
    std::uint8_t roles = 0; ///< A bit for each.

    bool is_indexed = false; ///< Whether it has a berth yet.
    bool moved = false;      ///< In the last step.
    EachComponent<std::add_pointer_t> parts{};
    std::uint64_t changed = 0; ///< By Store::clock.
    Berth berth;

    template <class Component>
    bool has() const {
        return std::get<Component*>(parts) != nullptr;
    }

    /// A blank one if it has none.
    template <class Component>
    const Component& get() const {
        return has<Component>() ? *std::get<Component*>(parts) : blank<Component>();
    }

    /// For one that it is known to have. All with a role have a Motion and a ContactState, and all that moved
    /// a Past.
    template <class Component>
    Component& own() {
        return *std::get<Component*>(parts);
    }

    const std::string& name() const { return get<Identity>().name; }
    const Look& look() const { return get<Look>(); }
    const Motion& motion() const { return get<Motion>(); }
    const Collision& collision() const { return get<Collision>(); }
    const ContactState& contacts() const { return get<ContactState>(); }
    const Past& past() const { return get<Past>(); }

    /// What collides.
    const std::optional<Shape>& shape() const {
        return has<Collision>() && collision().collider ? collision().collider : look().shape;
    }

    const Offset* attachment() const {
        const bool is_child = has<Family>() && get<Family>().attachment.parent != EntityId{};
        return is_child ? &get<Family>().attachment : nullptr;
    }
    bool has_children() const { return has<Family>() && get<Family>().first_child != Family::nobody; }

    /// Whether it is a child that follows its parent's tilt.
    bool leans() const {
        return attachment() != nullptr && (get<Stance>().follows_tilt || is_seated() || is_on_bone());
    }
    bool is_on_bone() const { return !get<Stance>().bone.empty(); }
    /// Whether it is a child that makes one rigid body with its parent.
    bool is_rigid_part() const { return body == Body::fixed && leans() && !is_on_bone(); }
    bool is_seated() const {
        return body == Body::character && attachment() != nullptr && get<Stance>().seated;
    }
    /// Whether it is a child that keeps its distance from the ground.
    bool hugs_ground() const { return get<Stance>().grounded && !is_seated() && !is_on_bone(); }
    Attitude tilt() const { return {0, pitch, roll}; }
    Attitude own_tilt() const { return {0, get<Stance>().pitch, get<Stance>().roll}; }

    /// How far it swept things along in its last step. Characters sweep nothing.
    Metres last_sweep(const Geometry& geometry) const {
        return moved && body != Body::character ? geometry.distance(past().place, place) : 0;
    }

    /// Of a cylinder about its centre that holds it and any parts.
    Extent whole_extent() const {
        const Metres parts_reach = body == Body::dynamic ? get<BodyState>().parts_reach : 0;
        return {std::max(extent.radius, parts_reach), std::max(extent.half_height, parts_reach)};
    }

    /// Whether it can stop others.
    bool blocks() const { return is_blocker; }
    /// Whether others can stop it.
    bool collides() const { return is_collider; }
    bool has(Role role) const { return (unsigned{roles} >> static_cast<unsigned>(role) & 1U) != 0; }
};

/// A model's own, or else the entity's.
std::span<const Image> textures_of(const std::optional<Shape>& shape, const std::optional<Image>& texture);

inline std::span<const Image> textures_of_wheels(const std::optional<VehicleDef>& vehicle) {
    return vehicle ? textures_of(vehicle->wheel_shape, std::nullopt) : std::span<const Image>();
}

/// A step may leave a velocity past the limit of what a file or a call may give.
inline Vec3 within_rate(const Vec3& rate) {
    return glm::clamp(rate, limits::rate.min, limits::rate.max);
}

inline bool layers_meet(const Record& a, const Record& b) {
    return a.collision().collides_with.has(b.collision().layer) &&
           b.collision().collides_with.has(a.collision().layer);
}

} // namespace antipode
