#pragma once

#include <antipode/navigation/path.hpp>

#include <memory>

namespace antipode {

struct WorldState;

/// A position and Euler angles in an origin's axes. The shape yaws right, then pitches, then rolls.
struct Pose {
    Vec3 position{};
    Degrees yaw = 0;
    Degrees pitch = 0;
    Degrees roll = 0;
};

/// A handle to an entity: small, and cheap to copy. Once the entity or its world is gone, the handle tests
/// false, and any other use throws InputError.
///
/// Wherever it is asked about another location, it answers for the nearest image of that.
class Entity {
public:
    Entity() = default;

    explicit operator bool() const;
    bool operator==(const Entity& other) const { return id_ == other.id_; }
    EntityId id() const { return id_; }

    /// An entity can stand wherever a location is wanted.
    operator Location() const { return offset({}); }

    // What it is.

    /// Everything about it as it is now. Spawning this makes its twin.
    EntityDef def() const;

    /// Changes everything but its place.
    void redefine(const EntityDef& def);

    /// `lamp.edit([](EntityDef& def) { def.color = rgb(0xffcc00); })`
    template <class Change>
    void edit(const Change& change) {
        EntityDef changed = def();
        change(changed);
        redefine(changed);
    }

    std::string name() const;
    Body body() const;
    Entity parent() const; ///< False if it has none.
    std::vector<Entity> children() const;

    /// The game's own JSON text, which saves keep.
    std::string data() const;
    void set_data(const std::string& json);

    /// Starts one of its model's clips. If that is playing already, it goes on at the new speed.
    void play(const std::string& clip, double speed = 1, bool loop = true);
    /// Removes it and its descendants.
    void destroy();

    // Global words.

    Place place() const;    ///< In the fundamental domain.
    LatLon lat_lon() const; ///< On a surface with poles.
    XY xy() const;
    Degrees heading() const; ///< By the compass: see Surface::heading.

    Metres distance_to(const Location& location) const;         ///< Along the surface.
    Degrees bearing_to(const Location& location) const;         ///< To its own right, from -180 to 180.
    Degrees compass_bearing_to(const Location& location) const; ///< The heading that would face it.

    // Local words.

    /// A location that it carries: what is spawned or moved there becomes its child. A child that travels
    /// by itself leaves its parent.
    Offset offset(const Vec3& local, Degrees turn = 0) const { return {id_, local, turn}; }

    /// The same by the compass, facing the way it went: `village.toward(north, 10)`.
    Offset toward(Degrees compass, Metres distance) const;

    Place to_world(const Vec3& local) const;
    Vec3 to_local(const Location& location) const;

    /// A direction or velocity in another's axes, restated in its own.
    Vec3 vector_from(const Location& other, const Vec3& vector) const;

    Pose pose_in(const Entity& origin) const;

    /// Makes it a child of `origin`.
    void set_pose(const Entity& origin, const Pose& pose);

    // Jumps. These take its children along, and pass through whatever is in the way.

    void move_to(const Location& location);
    void go(const Vec3& local);
    void go(Degrees compass, Metres distance); ///< Sets out on that heading, and goes straight.
    void go_toward(const Location& location, Metres distance); ///< Stops there if it is nearer.

    void turn(Degrees clockwise);
    void face(Degrees compass);
    void face(const Location& location);

    // Physics.

    Vec3 velocity() const; ///< Metres a second, in its local axes.
    void set_velocity(const Vec3& velocity);

    /// Newton seconds in its local axes, at `arm` from its shape's centre. For dynamic bodies.
    void apply_impulse(const Vec3& impulse, const Vec3& arm = {});

    bool on_ground() const; ///< Whether it stood on the ground or on a solid in the last step.
    bool is_asleep() const;

    /// What it touches, as of the last step; for a trigger, what is inside. The ground is left out.
    std::vector<Entity> touching() const;

    // Walking, for characters.

    /// Finds a way round static solids and follows it, with a new one whenever they change. Given an entity
    /// or an offset, it follows that until it arrives or touches it. Cheap to repeat in every update.
    void walk_to(const Location& goal, double speed = walking_pace);

    void stop_walking();
    Walking walking() const;
    Path path() const; ///< What is left of it, from where the character is.

private:
    friend class World;
    Entity(std::weak_ptr<WorldState> world, EntityId id) : world_(std::move(world)), id_(id) {}
    std::shared_ptr<WorldState> world() const;
    std::vector<Entity> handles(const std::vector<EntityId>& ids) const;

    std::weak_ptr<WorldState> world_;
    EntityId id_;
};

/// Any entity can be an origin for others. World::origin makes one that is nothing else.
using Origin = Entity;

} // namespace antipode
