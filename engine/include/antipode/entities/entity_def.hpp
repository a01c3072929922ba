#pragma once

#include <antipode/assets/material.hpp>
#include <antipode/assets/person.hpp>
#include <antipode/assets/shape.hpp>
#include <antipode/assets/sound.hpp>
#include <antipode/entities/animation.hpp>
#include <antipode/entities/light_def.hpp>
#include <antipode/entities/particles_def.hpp>
#include <antipode/entities/script_def.hpp>
#include <antipode/entities/vehicle_def.hpp>
#include <antipode/entities/walk_link.hpp>
#include <antipode/geometry/place.hpp>

#include <optional>
#include <string>
#include <variant>
#include <vector>

namespace antipode {

/// Names an entity. The generation is never given to another, in any world, so a stale id finds nothing.
/// World::entity turns an id into a handle.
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
    dynamic,    ///< A rigid body: it falls, bounces, rolls, stacks and sleeps.
    character,  ///< An upright capsule that walks up slopes and steps, and rides platforms.
    projectile, ///< Swept, so it cannot tunnel. A hit stops it, unless it has the restitution to bounce.
};

/// A set of collision layers, which are numbered from 0.
class Layers {
public:
    static constexpr int count = 32;

    /// `Layers{0, 3}`. Throws InputError for a number that is no layer's.
    Layers(std::initializer_list<int> layers);

    static Layers all() { return Layers(~std::uint32_t{0}); }
    static Layers none() { return Layers(std::uint32_t{0}); }
    static Layers all_but(std::initializer_list<int> layers) { return Layers(~Layers(layers).bits_); }

    bool has(int layer) const { return layer >= 0 && layer < count && (bits_ >> layer & 1U) != 0; }
    Layers operator|(Layers other) const { return Layers(bits_ | other.bits_); }
    bool operator==(const Layers&) const = default;

private:
    explicit Layers(std::uint32_t bits) : bits_(bits) {}

    std::uint32_t bits_ = 0;
};

/// One of a model's clips, played by the world's clock.
struct Animation {
    std::string clip{};
    double speed = 1;
    bool loop = true;  ///< If false it stops on its last pose.
    Seconds start = 0; ///< The world's time at its first pose.

    bool operator==(const Animation&) const = default;
};

/// A sound that an entity makes over and over.
struct Voice {
    Sound sound;
    double gain = 1;
    Metres reach = 10; ///< Beyond this it fades in proportion to the distance.

    bool operator==(const Voice&) const = default;
};

/// The ways in which a dynamic body may not move: along its local x, y and z, and about them.
struct Locks {
    bool x = false;
    bool y = false;
    bool z = false;
    bool pitch = false;
    bool yaw = false;
    bool roll = false;

    bool operator==(const Locks&) const = default;
};

/// All there is to say about an entity. Every field has a usable default.
struct EntityDef {
    std::string name{}; ///< Unique in its world, unless empty.
    Location at{}; ///< An entity, or an offset from one, makes it that entity's child. See World::spawn_at.

    /// The height in `at` counts from the ground there, unless `at` is a Place. If the ground changes, or a
    /// parent carries it, it keeps its distance from the ground. Setting this later does not move it.
    bool grounded = false;

    std::optional<Shape> shape{}; ///< What is drawn. Without one it is an unseen origin for others.
    std::optional<Color>
        color{}; ///< It tints a texture or a mesh's own colours. Without those, light grey by default.
    std::optional<Image> texture{}; ///< Shown upright on each face of a box, or wrapped round a round shape.
    double opacity = 1;
    std::optional<Animation> animation{};
    std::optional<Voice> voice{};
    Degrees pitch = 0; ///< Nose up, about the shape's centre.
    Degrees roll = 0;  ///< Right side down, after the pitch.

    std::optional<Body> body{}; ///< By default fixed, or kinematic if it has either velocity.
    Vec3 velocity{};            ///< Metres a second along its local axes, ignoring pitch and roll.
    Vec3 angular_velocity{};    ///< Degrees a second about the same axes. Positive y turns right.
    Kilograms mass = 1;
    double friction = 0.5;  ///< A contact's friction coefficient is the geometric mean of its two bodies'.
    double restitution = 0; ///< From 0 to 1. A contact bounces with the greater of its two bodies'.
    double gravity_scale = 1;

    int layer = 0; ///< Two things meet only if each collides with the other's layer.
    Layers collides_with = Layers::all();
    bool trigger = false; ///< It stops nothing, and reports the bodies that enter and leave its shape.

    bool solid = true;   ///< False passes through everything, the ground included.
    bool visible = true; ///< False hides its own shape, which still collides, and not its children's.
    bool repeats = true; ///< False draws only its nearest image.
    std::string data{};  ///< The game's own: any JSON text, or empty. See Entity::value.

    /// What collides, if that is not `shape`. Its centre is then the one that the entity tilts about.
    std::optional<Shape> collider{};

    /// Whether, as a child, it pitches and rolls with its parent, as a wheel does with a cart. Its offset,
    /// pitch and roll are then in the parent's tilted axes. A solid one with no body of its own is a part of
    /// a dynamic parent, and the two collide as one rigid body.
    bool follows_tilt = false;

    std::vector<std::string> tags{}; ///< Words to find it by: see World::tagged.

    /// Entity::def sets this to the entity's name. If `name` is still that, and is taken, a twin is spawned
    /// with none.
    std::string copied_name{};

    Degrees slope_limit = 50; ///< The steepest ground that a character stands on and walks up.
    /// The highest step that it walks up. By default a quarter of its height.
    std::optional<Metres> step_height{};

    /// How well a controller or `walk_to` steers a character in the air: the share of a change of velocity
    /// that it makes in a quarter of a second. At 1 the change is instant, and at 0 it keeps its course.
    double air_control = 1;

    // For a dynamic body.

    /// From its place, as it stands upright. By default its mass is spread evenly through it and its parts.
    std::optional<Vec3> centre_of_mass{};
    double damping = 0;         ///< Its velocity falls by a factor of e in 1 / damping seconds.
    double angular_damping = 0; ///< The same for its angular velocity.
    Locks locked{};

    /// It multiplies the lift and drag of water, whose density is 1000 kg a cubic metre. With 0 it falls
    /// through.
    double buoyancy = 1;

    /// Gives it wheels, and makes its body dynamic by default: `.vehicle = VehicleDef{}` is a car.
    std::optional<VehicleDef> vehicle{};
    VehicleControls controls{}; ///< See Entity::drive.

    /// Whether a character with a parent sits on it: it is carried and tilted, and nothing collides with it.
    /// Leaving the parent ends this. See Entity::get_in.
    bool seated = false;

    // For paths. See Entity::walk_to.

    /// The highest ledge that a character's paths may drop from. By default its own height.
    std::optional<Metres> drop_height{};

    /// A metre on or in its shape counts as this many to walkers: 0.5 for a road, or 5 for a swamp. It need
    /// not be solid. Where two overlap, the newer counts.
    std::optional<double> walk_cost{};
    bool off_limits = false; ///< Walkers keep off its shape, and out of it. It need not be solid.
    std::optional<WalkLink> link{};

    /// How its shape takes the light. On a model it replaces all the model's own materials and colours.
    std::optional<MaterialDef> material{};

    // For a model with clips. See Entity::play.

    Seconds cross_fade = 0.2;             ///< How long one clip takes to give way to another. 0 cuts.
    std::optional<ClipBlend> blend{};     ///< It plays while there is no `animation`.
    std::vector<ClipLayer> clip_layers{}; ///< At most one for each bone.
    CharacterClips character_clips{};

    /// The bone of its parent's model that carries it. Its offset, turn, pitch and roll are then in that
    /// bone's axes, and it tilts about its place. Leaving the parent ends this. See Entity::attach_to_bone.
    std::string bone{};

    std::optional<LightDef> light{}; ///< It needs no shape.

    std::optional<ParticlesDef> particles{}; ///< It needs no shape. See also World::burst.

    double voice_pitch = 1; ///< 2 is an octave higher, and twice as fast.
    /// Its voice arrives by this many of the nearest geodesics, each with its own delay, side, spread and
    /// Doppler shift. With 0 it is heard at once, from its nearest image.
    int voice_arrivals = 0;

    std::vector<ScriptDef> scripts{}; ///< They run in this order. A twin's start afresh.
};

} // namespace antipode
