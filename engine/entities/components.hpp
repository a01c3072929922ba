#pragma once

#include "core/game_data.hpp"
#include "core/property.hpp"
#include "entities/material_properties.hpp"
#include "entities/particle_properties.hpp"

#include <antipode/entities/entity_def.hpp>
#include <antipode/limits.hpp>

/// An entity's properties, and the components that keep them. An entity has a component only once one of the
/// properties in it has left its default, which is EntityDef's.
///
/// To add a property, give EntityDef a field, and here a component a member and the table a row.
namespace antipode {

struct Identity {
    static constexpr const char* title = "Name";

    std::string name;
    std::vector<std::string> tags;
};

struct Stance {
    static constexpr const char* title = "Place";

    bool grounded{};
    bool follows_tilt{};
    bool seated{};
    Degrees pitch{};
    Degrees roll{};
    std::string bone;
};

struct Look {
    static constexpr const char* title = "Look";

    std::optional<Shape> shape;
    std::optional<Color> color;
    bool visible{};
    bool repeats{};
    double opacity{};
    std::optional<Image> texture;
};

struct Effects {
    static constexpr const char* title = "Effects";

    std::optional<MaterialDef> material;
    std::optional<LightDef> light;
    std::optional<ParticlesDef> particles;

    bool radiates() const { return light || particles; }
};

struct Animated {
    static constexpr const char* title = "Animation";

    std::optional<Animation> animation;
    Seconds cross_fade{};
    std::optional<ClipBlend> blend;
    std::vector<ClipLayer> clip_layers;
    CharacterClips character_clips;
};

struct Voiced {
    static constexpr const char* title = "Sound";

    std::optional<Voice> voice;
    double voice_pitch{};
    int voice_arrivals{};
};

struct Motion {
    static constexpr const char* title = "Body";

    Vec3 velocity{};
    Vec3 angular_velocity{};
    double gravity_scale{};
    Kilograms mass{};
    std::optional<Body> body;
};

struct Rigid {
    static constexpr const char* title = "Rigid body";

    std::optional<Vec3> centre_of_mass;
    double damping{};
    double angular_damping{};
    Locks locked;
    double buoyancy{};
};

struct Collision {
    static constexpr const char* title = "Collision";

    int layer{};
    Layers collides_with = Layers::none();
    bool trigger{};
    bool solid{};
    double friction{};
    double restitution{};
    std::optional<Shape> collider;
};

struct Gait {
    static constexpr const char* title = "Character";

    Degrees slope_limit{};
    std::optional<Metres> step_height;
    double air_control{};
    std::optional<Metres> drop_height;

    bool operator==(const Gait&) const = default;
};

/// What an entity tells walkers, beyond being in their way.
struct Guide {
    static constexpr const char* title = "Paths";

    std::optional<double> walk_cost;
    bool off_limits{};
    std::optional<WalkLink> link;

    bool is_area() const { return walk_cost || off_limits; }
};

struct Wheeled {
    static constexpr const char* title = "Vehicle";

    std::optional<VehicleDef> vehicle;
    VehicleControls controls;
};

struct Scripted {
    static constexpr const char* title = "Scripts";

    std::vector<ScriptDef> scripts;
};

struct Notes {
    static constexpr const char* title = "Data";

    GameData data;
};

/// A property of EntityDef, and the member of a component that holds it for a living entity.
template <class Value, class Component, class Stored>
struct EntityProperty : Property<EntityDef, Value> {
    using Part = Component;
    Stored Component::* stored;
};

template <class Value, class Component, class Stored>
constexpr EntityProperty<Value, Component, Stored> kept(Value EntityDef::* member, Stored Component::* stored,
                                                        const About& about) {
    return {{member, about}, stored};
}

// clang-format off
template <>
struct Table<EntityDef> {
    using Def = EntityDef;
    static constexpr std::tuple rows{
        kept(&Def::name, &Identity::name,
             {"name", "No other entity may have the same one."}),
        kept(&Def::tags, &Identity::tags,
             {.key = "tags", .help = "Words by which a game finds entities of one kind.", .most_items = limits::tags}),

        kept(&Def::grounded, &Stance::grounded,
             {"grounded", "Its height counts from the ground under it, and not from 0."}),
        kept(&Def::pitch, &Stance::pitch,
             {"pitch", "It tilts nose up about its centre.", "degrees", limits::coordinate}),
        kept(&Def::roll, &Stance::roll,
             {"roll", "After the pitch, it tilts right side down.", "degrees", limits::coordinate}),
        kept(&Def::follows_tilt, &Stance::follows_tilt,
             {"follows_tilt", "As a child, it pitches and rolls with its parent."}),
        kept(&Def::seated, &Stance::seated,
             {"seated", "A character sits on its parent, and does not collide. In a vehicle, it is the driver."}),
        kept(&Def::bone, &Stance::bone,
             {"bone", "The bone of its parent's model that carries it."}),

        kept(&Def::shape, &Look::shape,
             {"shape", "What is drawn. It is also what collides, unless there is a collider."}),
        kept(&Def::color, &Look::color,
             {"color", "It tints a texture or a model. A plain shape is light grey without it."}),
        kept(&Def::texture, &Look::texture,
             {"texture", "A PNG or JPEG file to cover the shape with."}),
        kept(&Def::opacity, &Look::opacity,
             {"opacity", "0 is clear and 1 is opaque.", "", {0, 1}}),
        kept(&Def::visible, &Look::visible,
             {"visible", "Its shape is drawn. A hidden one still collides."}),
        kept(&Def::repeats, &Look::repeats,
             {"repeats", "All its images are drawn, and not only the nearest."}),

        kept(&Def::material, &Effects::material,
             {"material", "How its shape takes the light. On a model it replaces the model's own."}),
        kept(&Def::light, &Effects::light,
             {"light", "It shines on what is near, by every geodesic in range."}),
        kept(&Def::particles, &Effects::particles,
             {"particles", "It gives off fire, smoke, sparks or dust, or makes rain or snow."}),
        kept(&Def::animation, &Animated::animation,
             {"animation", "The clip of its model that is playing."}),
        kept(&Def::cross_fade, &Animated::cross_fade,
             {"cross_fade", "How long one clip takes to give way to another.", "s", {0, 3600}}),
        kept(&Def::blend, &Animated::blend,
             {"blend", "Clips that are mixed by a value, while it has no animation."}),
        kept(&Def::clip_layers, &Animated::clip_layers,
             {.key = "clip_layers", .help = "Clips that play on parts of its model.", .most_items = limits::clip_layers}),
        kept(&Def::character_clips, &Animated::character_clips,
             {"character_clips", "What a character plays by itself, while it has no animation or blend."}),
        kept(&Def::voice, &Voiced::voice,
             {"voice", "A sound that it makes over and over."}),
        kept(&Def::voice_pitch, &Voiced::voice_pitch,
             {"voice_pitch", "2 plays its voice an octave higher, and twice as fast.", "", {0.01, 100}}),
        kept(&Def::voice_arrivals, &Voiced::voice_arrivals,
             {"voice_arrivals", "Its voice comes by this many geodesics, each with its delay. With 0 it is heard at once.", "", {0, limits::sound_arrivals}}),

        kept(&Def::body, &Motion::body,
             {"body", "How it moves. By default it is static, or kinematic if it has a velocity."}),
        kept(&Def::velocity, &Motion::velocity,
             {"velocity", "To its right, up and forward.", "m/s", limits::rate}),
        kept(&Def::angular_velocity, &Motion::angular_velocity,
             {"angular_velocity", "About its x, y and z. A positive y turns right.", "degrees/s", limits::rate}),
        kept(&Def::mass, &Motion::mass,
             {"mass", "It matters when bodies push each other.", "kg", {1e-9, 1e30}}),
        kept(&Def::gravity_scale, &Motion::gravity_scale,
             {"gravity_scale", "It multiplies the world's gravity. 0 floats.", "", {-1000, 1000}}),

        kept(&Def::centre_of_mass, &Rigid::centre_of_mass,
             {"centre_of_mass", "From its place, as it stands upright.", "m", {-1e9, 1e9}}),
        kept(&Def::damping, &Rigid::damping,
             {"damping", "How quickly it loses its velocity.", "1/s", {0, 1e6}}),
        kept(&Def::angular_damping, &Rigid::angular_damping,
             {"angular_damping", "How quickly it loses its angular velocity.", "1/s", {0, 1e6}}),
        kept(&Def::locked, &Rigid::locked,
             {"locked", "The ways in which it may not move."}),
        kept(&Def::buoyancy, &Rigid::buoyancy,
             {"buoyancy", "It multiplies the lift and drag of water. 0 ignores water.", "", {0, 1000}}),

        kept(&Def::collider, &Collision::collider,
             {"collider", "What collides, if that is not the shape that is drawn."}),
        kept(&Def::solid, &Collision::solid,
             {"solid", "It collides. Otherwise it passes through everything, the ground included."}),
        kept(&Def::trigger, &Collision::trigger,
             {"trigger", "It stops nothing, and reports the bodies that enter and leave it."}),
        kept(&Def::friction, &Collision::friction,
             {"friction", "A contact uses the geometric mean of its two bodies' values.", "", {0, 100}}),
        kept(&Def::restitution, &Collision::restitution,
             {"restitution", "How much it bounces. A contact uses the greater of the two.", "", {0, 1}}),
        kept(&Def::layer, &Collision::layer,
             {"layer", "The collision layer that it is on.", "", {0, Layers::count - 1}}),
        kept(&Def::collides_with, &Collision::collides_with,
             {"collides_with", "Two entities collide only if each lists the other's layer."}),

        kept(&Def::slope_limit, &Gait::slope_limit,
             {"slope_limit", "The steepest ground that a character stands on and walks up.", "degrees", {0, 90}}),
        kept(&Def::step_height, &Gait::step_height,
             {"step_height", "The highest step that a character walks up. By default a quarter of its height.", "m", {0, 1e4}}),
        kept(&Def::air_control, &Gait::air_control,
             {"air_control", "How well a character is steered in the air. 0 keeps its course, and 1 is as on the ground.", "", {0, 1}}),
        kept(&Def::drop_height, &Gait::drop_height,
             {"drop_height", "The highest ledge that a character's paths may drop from. By default its own height.", "m", {0, 1e4}}),

        kept(&Def::walk_cost, &Guide::walk_cost,
             {"walk_cost", "A metre on or in its shape counts as this many to walkers.", "", {0.1, 1000}}),
        kept(&Def::off_limits, &Guide::off_limits,
             {"off_limits", "Walkers keep off its shape, and out of it."}),
        kept(&Def::link, &Guide::link,
             {"link", "A jump, a ladder or a teleport that walkers may take from its place."}),

        kept(&Def::vehicle, &Wheeled::vehicle,
             {"vehicle", "It has wheels and an engine, and its body is dynamic by default."}),
        kept(&Def::controls, &Wheeled::controls,
             {"controls", "What a vehicle is asked to do."}),

        kept(&Def::scripts, &Scripted::scripts,
             {.key = "scripts", .help = "The Lua files and ready behaviours that it runs.", .most_items = limits::scripts}),

        kept(&Def::data, &Notes::data,
             {.key = "data", .help = "Any JSON of the game's own.", .is_json = true}),
    };
};

template <>
struct Table<ScriptDef> {
    static constexpr bool has_shorthand = true;
    static constexpr std::tuple rows{
        Property{&ScriptDef::name,
                 {.key = "name", .help = "A Lua file in the game's folder, or a ready behaviour.", .presence = Presence::required}},
        Property{&ScriptDef::parameters, {.key = "parameters", .help = "Values for those that the script declares.", .is_json = true}},
    };
};

template <>
struct Table<Locks> {
    static constexpr std::tuple rows{
        Property{&Locks::x, {"x", "It cannot move to its right or left."}},
        Property{&Locks::y, {"y", "It cannot move up or down."}},
        Property{&Locks::z, {"z", "It cannot move forward or back."}},
        Property{&Locks::pitch, {"pitch", "It cannot turn about its x."}},
        Property{&Locks::yaw, {"yaw", "It cannot turn about its y."}},
        Property{&Locks::roll, {"roll", "It cannot turn about its z."}},
    };
};

template <>
struct Table<LightDef> {
    static constexpr std::tuple rows{
        Property{&LightDef::color, {"color", "Of its light."}},
        Property{&LightDef::intensity, {"intensity", "What it gives from 1 m, where the noon sun gives 1.", "", {0, 1e9}}},
        Property{&LightDef::range, {"range", "The length of path at which it has faded to nothing.", "m", {1e-3, 1e9}}},
        Property{&LightDef::cone, {"cone", "It shines only this far to each side of its forward.", "degrees", {0.1, 180}}},
        Property{&LightDef::softness, {"softness", "The share of its cone over which the edge fades.", "", {0, 1}}},
    };
};

template <>
struct Table<WalkLink> {
    static constexpr std::tuple rows{
        Property{&WalkLink::type, {.key = "type", .help = "How a walker crosses it.", .presence = Presence::written}},
        Property{&WalkLink::to, {"to", "The name of the entity at its far end."}},
        Property{&WalkLink::offset, {"offset", "Of its far end, from that entity or else from its own.", "m", {-1e9, 1e9}}},
        Property{&WalkLink::two_way, {"two_way", "Walkers may come back by it."}},
        Property{&WalkLink::cost, {"cost", "It counts as a walk of this length. By default its own, or 1 m for a teleport.", "m", {0, 1e9}}},
    };
};

template <>
struct Table<WheelDef> {
    static constexpr std::tuple rows{
        Property{&WheelDef::position,
                 {"position", "Of its hub from the vehicle's place, at rest.", "m", {-1e4, 1e4}, Presence::required}},
        Property{&WheelDef::radius, {"radius", "From its hub to its tread.", "m", {1e-3, 1e3}}},
        Property{&WheelDef::steers, {"steers", "It turns with the steering."}},
        Property{&WheelDef::driven, {"driven", "The engine turns it."}},
    };
};

template <>
struct Table<VehicleDef> {
    using Def = VehicleDef;
    static constexpr std::tuple rows{
        Property{&Def::wheels,
                 {.key = "wheels", .help = "By default, four that fit its collider.", .most_items = limits::wheels}},
        Property{&Def::top_speed, {"top_speed", "In reverse it reaches half of this.", "m/s", {0, 1000}}},
        Property{&Def::acceleration, {"acceleration", "What the engine gives, if the tyres grip.", "m/s²", {0, 1000}}},
        Property{&Def::braking, {"braking", "What the brakes give, if the tyres grip.", "m/s²", {0, 1000}}},
        Property{&Def::steering_angle, {"steering_angle", "How far the wheels turn at full lock.", "degrees", {0, 80}}},
        Property{&Def::grip, {"grip", "The tyres' friction coefficient on the ground.", "", {0, 100}}},
        Property{&Def::travel,
                 {"travel", "How far a wheel can rise or drop. By default 0.6 of its radius.", "m", {1e-4, 1e3}}},
        Property{&Def::frequency,
                 {"frequency", "How quickly it bounces. By default it suits the travel.", "Hz", {0.01, 100}}},
        Property{&Def::damping_ratio, {"damping_ratio", "0 goes on bouncing, and 1 does not overshoot.", "", {0, 10}}},
        Property{&Def::seat, {"seat", "Where the driver's feet go, from its place.", "m", {-1e4, 1e4}}},
        Property{&Def::wheel_shape, {"wheel_shape", "What is drawn for each wheel, with its axle along x."}},
        Property{&Def::wheel_color, {"wheel_color", "It tints the wheels."}},
    };
};

template <>
struct Table<VehicleControls> {
    static constexpr std::tuple rows{
        Property{&VehicleControls::throttle, {"throttle", "The share of its top speed to reach. Negative reverses.", "", {-1, 1}}},
        Property{&VehicleControls::steering, {"steering", "Right is positive.", "", {-1, 1}}},
        Property{&VehicleControls::brake, {"brake", "1 is the hardest.", "", {0, 1}}},
    };
};

inline constexpr About clip_name{.key = "clip", .help = "Its name in the model.", .presence = Presence::required};
inline constexpr About clip_speed{"speed", "2 plays twice as fast, and -1 backward.", "", {-1000, 1000}};

template <>
struct Table<Animation> {
    static constexpr bool has_shorthand = true;
    static constexpr std::tuple rows{
        Property{&Animation::clip, clip_name},
        Property{&Animation::speed, clip_speed},
        Property{&Animation::loop, {"loop", "It starts again at its end. Otherwise it stops there."}},
        Property{&Animation::start, {"start", "The world's time at its first pose.", "s", limits::coordinate}},
    };
};

template <>
struct Table<BlendedClip> {
    static constexpr std::tuple rows{
        Property{&BlendedClip::clip, clip_name},
        Property{&BlendedClip::at, {"at", "The value at which it plays alone.", "", limits::coordinate, Presence::required}},
    };
};

template <>
struct Table<ClipBlend> {
    static constexpr std::tuple rows{
        Property{&ClipBlend::clips,
                 {.key = "clips", .help = "In rising order.", .presence = Presence::required, .most_items = limits::blended_clips}},
        Property{&ClipBlend::value, {"value", "The clips on either side of this are mixed.", "", limits::coordinate}},
        Property{&ClipBlend::speed, clip_speed},
    };
};

template <>
struct Table<ClipLayer> {
    static constexpr std::tuple rows{
        Property{&ClipLayer::clip, clip_name},
        Property{&ClipLayer::bone, {"bone", "It moves this and all that hang from it. By default, the whole model."}},
        Property{&ClipLayer::speed, clip_speed},
        Property{&ClipLayer::loop, {"loop", "It starts again at its end. Otherwise the layer is removed there."}},
    };
};

template <>
struct Table<CharacterClips> {
    using Def = CharacterClips;
    static constexpr std::tuple rows{
        Property{&Def::automatic, {"automatic", "It picks its own clips. Those not named here are found by their usual names."}},
        Property{&Def::idle, {"idle", "The clip for standing still."}},
        Property{&Def::walk, {"walk", "The clip for walking."}},
        Property{&Def::run, {"run", "The clip for running."}},
        Property{&Def::jump, {"jump", "The clip that plays once as it leaves the ground upward."}},
        Property{&Def::fall, {"fall", "The clip for coming down."}},
        Property{&Def::sit, {"sit", "The clip for being seated."}},
        Property{&Def::swim, {"swim", "The clip for deep water."}},
        Property{&Def::walk_speed, {"walk_speed", "What the walk was made for, at a scale of 1.", "m/s", {1e-6, 1e9}}},
        Property{&Def::run_speed, {"run_speed", "What the run was made for, at a scale of 1.", "m/s", {1e-6, 1e9}}},
    };
};

template <>
struct Table<Voice> {
    static constexpr std::tuple rows{
        Property{&Voice::sound, {.key = "file", .help = "A WAV or Ogg Vorbis file.", .presence = Presence::required}},
        Property{&Voice::gain, {"gain", "It multiplies the loudness.", "", {0, 100}, Presence::written}},
        Property{&Voice::reach, {"reach", "Beyond this it fades.", "m", limits::shape_size, Presence::written}},
    };
    static Voice usual() { return {Sound(8000, {0})}; }
};
// clang-format on

template <>
inline const std::vector<std::string>& words_for<Body>() {
    static const std::vector<std::string> words{"static", "kinematic", "dynamic", "character", "projectile"};
    return words;
}

template <>
inline const std::vector<std::string>& words_for<LinkType>() {
    static const std::vector<std::string> words{"jump", "ladder", "teleport"};
    return words;
}

/// A component whose properties all have their defaults.
template <class Component>
const Component& blank() {
    static const Component component = [] {
        Component made{};
        for_each_property<EntityDef>([&]<class Row>(const Row& row) {
            if constexpr (std::same_as<typename Row::Part, Component>) {
                made.*row.stored = usual<EntityDef>().*row.member;
            }
        });
        return made;
    }();
    return component;
}

} // namespace antipode
