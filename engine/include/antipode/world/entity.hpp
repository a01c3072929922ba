#pragma once

#include <antipode/data_value.hpp>
#include <antipode/navigation/path.hpp>

#include <memory>

namespace antipode {

struct LivingEntity;
struct WorldState;

/// A position and Euler angles in an origin's axes. The shape yaws right, then pitches, then rolls.
struct Pose {
    Vec3 position{};
    Degrees yaw = 0;
    Degrees pitch = 0;
    Degrees roll = 0;
};

/// A handle to an entity: small, and cheap to copy. Once the entity or its world is gone, the handle tests
/// false, and any other use throws an InputError that names the call.
///
/// Wherever it is asked about another location, it answers for the nearest image of that.
class Entity {
public:
    Entity() = default;

    explicit operator bool() const;
    bool operator==(const Entity& other) const;
    EntityId id() const { return id_; }

    /// An entity can stand wherever a location is wanted.
    operator Location() const { return offset({}); }

    // What it is.

    /// One property: `crate.get(&EntityDef::mass)`.
    template <class Value>
    Value get(Value EntityDef::* field) const {
        Value value = usual_def().*field;
        return read(&(usual_def().*field), &value) ? value : def().*field;
    }

    /// Changes one property, and checks only that: `lamp.set(&EntityDef::color, rgb(0xffcc00))`.
    template <class Value>
    void set(Value EntityDef::* field, const std::type_identity_t<Value>& value) {
        write(&(usual_def().*field), &value);
    }

    /// Changes several at once: `lamp.edit([](EntityDef& def) { def.opacity = 0.5, def.solid = false; })`.
    /// A change to `at` moves it, as `move_to` does.
    template <class Change>
    void edit(const Change& change) {
        const EntityDef before = begin_edit();
        EntityDef changed = before;
        change(changed);
        finish_edit(before, changed);
    }

    /// All its properties as they are now. `at` holds an Offset if it has a parent, and otherwise a Place.
    /// Spawning this makes its twin, which goes without the name if that is taken, and without its children,
    /// timers and path.
    EntityDef def() const;

    /// Changes everything but its place.
    void redefine(const EntityDef& def);

    std::string name() const;
    Body body() const;

    bool has_tag(const std::string& tag) const;
    void add_tag(const std::string& tag);
    void remove_tag(const std::string& tag);

    /// Removes it and its descendants.
    void destroy();

    // Its model's clips. Each change takes EntityDef::cross_fade. See also World::ended_clips.

    /// Starts one of its model's clips. If that is playing already, it goes on at the new speed.
    void play(const std::string& clip, double speed = 1, bool loop = true);
    /// Plays a clip from its start, and then returns to whatever else is playing: `hero.play_once("wave")`.
    void play_once(const std::string& clip, double speed = 1);
    /// As `play`, for one bone and all that hang from it: `hero.play_on("spine", "aim")`. A clip that does
    /// not loop gives them back at its end.
    void play_on(const std::string& bone, const std::string& clip, double speed = 1, bool loop = true);
    /// Mixes clips by a value: `fox.play_blend({{"Walk", 1}, {"Run", 4}}, speed)`. Call it again as that
    /// changes.
    void play_blend(const std::vector<BlendedClip>& clips, double value, double speed = 1);

    /// Ends all of those. A character picks its own clips again, and anything else comes to rest.
    void stop_playing();
    void stop_playing_on(const std::string& bone);

    /// All that show now, those that are fading out included. Layers come last.
    std::vector<PlayingClip> playing() const;

    // The game's own values. Saves keep them.

    /// A member of its `data`: `enemy.value("health", 100)`. A value of another type throws InputError.
    template <class Type>
    auto value(const std::string& key, const Type& otherwise) const {
        return value(key).value_or(otherwise);
    }
    DataValue value(const std::string& key) const;
    void set_value(const std::string& key, const DataValue& value);

    /// All of them, as JSON text.
    std::string data() const;
    void set_data(const std::string& json);

    // Timers of its own, which end with it. They work as the World's do.

    void start_timer(const std::string& name, Seconds wait, Seconds then_every = 0);
    void stop_timer(const std::string& name);
    Seconds time_left(const std::string& name) const;
    bool timer_rang(const std::string& name);

    // Parents. A parent carries its children, and they are destroyed with it.

    /// Makes it a child, and leaves it where it is. To put it somewhere on its parent, use `set_pose`. A
    /// child that travels by itself leaves its parent, so make a dynamic body fixed while it is carried.
    void attach_to(const Entity& parent);
    /// Makes it a child that moves and turns with a bone of the parent's model, at a pose in that bone's
    /// axes: `sword.attach_to_bone(hero, "hand")`. Shape::bones lists them.
    void attach_to_bone(const Entity& parent, const std::string& bone, const Pose& pose = {});
    /// Leaves its parent, if it has one, and stays where it is.
    void detach();

    Entity parent() const; ///< False if it has none.
    std::vector<Entity> children() const;

    // Global words.

    Place place() const;    ///< In the fundamental domain.
    LatLon lat_lon() const; ///< On a surface with poles.
    XY xy() const;
    Degrees heading() const; ///< By the compass: see Surface::heading.

    Metres distance_to(const Location& location) const;         ///< Along the surface.
    Degrees bearing_to(const Location& location) const;         ///< To its own right, from -180 to 180.
    Degrees compass_bearing_to(const Location& location) const; ///< The heading that would face it.

    // Local words.

    /// A location near it, in its own axes. What is given this as its `at`, or is moved there by `move_to`,
    /// becomes its child. A child that travels by itself leaves its parent.
    Offset offset(const Vec3& local, Degrees turn = 0) const { return {id_, local, turn}; }

    /// The same for a point of its shape, which moves as that pitches and rolls: a gun's muzzle.
    Offset tilted_offset(const Vec3& local) const;
    /// Where a direction of its shape points, in its local axes: `gun.tilted({0, 0, 1})` is along the barrel.
    Vec3 tilted(const Vec3& direction) const;

    /// An offset by the compass, facing the way it went: `village.toward(north, 10)`.
    Offset toward(Degrees compass, Metres distance) const;

    Place to_world(const Vec3& local) const;
    Vec3 to_local(const Location& location) const;

    /// A direction or velocity in another's axes, restated in its own.
    Vec3 vector_from(const Location& other, const Vec3& vector) const;

    Pose pose_in(const Entity& origin) const;

    /// Makes it a child of `origin`.
    void set_pose(const Entity& origin, const Pose& pose);

    // Jumps. These take its children along, and pass through whatever is in the way.

    /// Puts it there, with no parent: `loot.place_at(enemy)`.
    void place_at(const Location& location);
    /// The same, but an entity or an offset from one also becomes its parent.
    void move_to(const Location& location);
    void go(const Vec3& local);
    void go(Degrees compass, Metres distance); ///< Slides straight that way, without turning to face it.
    void go_toward(const Location& location, Metres distance); ///< Stops there if it is nearer.

    void turn(Degrees clockwise);
    void face(Degrees compass);
    void face(const Location& location);

    // Physics.

    Vec3 velocity() const; ///< Metres a second, in its local axes. For a dynamic body, of its centre of mass.
    void set_velocity(const Vec3& velocity);

    /// Newton seconds in its local axes, at `arm` from its centre of mass. For dynamic bodies, and for
    /// characters, which are knocked back whatever the arm.
    void apply_impulse(const Vec3& impulse, const Vec3& arm = {});

    /// Newtons, and newton metres, that act on a dynamic body through the next step. Apply them before each
    /// step for a steady push. They are in its local axes, and `arm` runs from its centre of mass.
    void apply_force(const Vec3& force, const Vec3& arm = {});
    void apply_torque(const Vec3& torque);

    /// Of a dynamic body with its parts, from its place, as it is now tilted.
    Vec3 centre_of_mass() const;

    /// Moves a kinematic body straight to a location, turning steadily to its heading and to a pitch and a
    /// roll, and stops it there after `duration`. Unlike a jump, this pushes and carries other bodies.
    void drive_to(const Location& location, Seconds duration, Degrees pitch = 0, Degrees roll = 0);

    bool on_ground() const; ///< Whether it stood on the ground or on a solid in the last step.
    bool is_asleep() const;

    /// What it touches, as of the last step; for a trigger, what is inside. The ground is left out.
    std::vector<Entity> touching() const;

    // Walking, for characters.

    // Each order replaces the last, and is cheap to repeat in every update. The character finds a way over
    // any floors and links, gets past other walkers, and plans again when the world changes.

    /// Given an entity or an offset, it chases that until it arrives or touches it.
    void walk_to(const Location& goal, double speed = walking_pace);
    /// Stays within a walk of `distance` from an entity or an offset, for as long as that lives.
    void follow(const Location& leader, Metres distance = 2, double speed = walking_pace);
    /// Runs off whenever an entity or a place is nearer than `distance`.
    void flee(const Location& threat, Metres distance = 10, double speed = walking_pace);
    /// Goes round two or more places for ever, and waits for `pause` at each.
    void patrol(const std::vector<Location>& stops, Seconds pause = 0, double speed = walking_pace);
    void stop_walking();

    WalkState walk_state() const;
    Walking walking() const;
    Path
    path() const; ///< What is left of it, from where the character is. If it is planning, this finishes that.

    // These three answer for its own size, slope limit, step and drop, and do not move it.

    std::optional<Path> path_to(const Location& goal) const;
    /// Where it would stand at the goal; or if it cannot get there, the nearest place that it can get to.
    Place nearest_reachable(const Location& goal) const;
    /// Anywhere that it can get to by a walk of about `within` at most. The same seed gives the same place.
    Place random_reachable(Metres within, std::uint64_t seed) const;

    // Vehicles. The first three throw InputError unless it has an EntityDef::vehicle.

    /// Sets its EntityDef::controls: `car.drive({.throttle = 1, .steering = -0.5})`.
    void drive(const VehicleControls& controls);
    std::vector<WheelState> wheels() const;
    Entity driver() const; ///< False if it has none.

    /// Puts a character on a vehicle's seat, from any distance. Throws InputError if the seat is taken. If
    /// the vehicle is destroyed, the character stands where the seat was.
    void get_in(const Entity& vehicle);
    /// Stands a character beside its vehicle, and puts the brake on. Returns false, and changes nothing, if
    /// there is no room. Throws InputError if it is in no vehicle.
    bool get_out();
    Entity vehicle() const; ///< The one that it is in; false if there is none.

private:
    friend class Joint;
    friend class World;
    Entity(std::weak_ptr<WorldState> world, EntityId id) : world_(std::move(world)), id_(id) {}
    LivingEntity living(const char* call) const;
    static const EntityDef& usual_def();
    bool read(const void* field, void* value) const;
    void write(const void* field, const void* value);
    EntityDef begin_edit() const;
    void finish_edit(const EntityDef& before, EntityDef& changed);
    std::vector<Entity> handles(const std::vector<EntityId>& ids) const;

    std::weak_ptr<WorldState> world_;
    EntityId id_;
};

/// Any entity can be an origin for others. World::origin makes one that is nothing else.
using Origin = Entity;

} // namespace antipode
