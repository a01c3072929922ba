#pragma once

#include <antipode/assets/music.hpp>
#include <antipode/surfaces/surface.hpp>
#include <antipode/view/settings.hpp>
#include <antipode/view/sky.hpp>
#include <antipode/workers.hpp>
#include <antipode/world/events.hpp>
#include <antipode/world/game_def.hpp>
#include <antipode/world/joint.hpp>
#include <antipode/world/queries.hpp>

namespace antipode {

struct GroundSpot {
    Place place;        ///< The location, brought to the ground's height.
    Vec2 slope;         ///< The rise for a metre to the location's right, and for one forward.
    Metres water_depth; ///< 0 on dry land.
};

/// A surface, what is on it, and how it is seen: all that a scene file holds. It needs no window, and the
/// same calls give the same result, bit for bit, on one build. Use each world from one thread at a time.
///
/// A call with a bad argument throws InputError and leaves the world as it was.
class World {
public:
    static constexpr Seconds step_duration = 1.0 / 60;
    static constexpr std::size_t most_ray_hits = 10'000;

    explicit World(const Surface& surface);
    World(World&&) noexcept = default;
    World& operator=(World&&) noexcept = default;
    World(const World&) = delete;
    World& operator=(const World&) = delete;
    ~World() = default;

    /// A copy that goes on bit for bit as this does, given the same calls. Each entity keeps its id, so
    /// `copy.entity(enemy.id())` is that enemy in the copy.
    World clone() const;

    const Surface& surface() const;

    /// Everything keeps its size, its offset from its parent, and its latitude and longitude (or its share
    /// of the way across the domain). Going from two faces to one brings everything to the upper face.
    void set_surface(const Surface& surface);

    /// Where a location is at present.
    Place place(const Location& location) const;

    /// The solid ground under or over a location.
    GroundSpot ground_at(const Location& location) const;

    // Entities.

    Entity spawn(const EntityDef& def);

    /// Spawns it at a location, and with no parent: `world.spawn_at(enemy, coin)`. `def.at` is not used.
    Entity spawn_at(const Location& location, EntityDef def);

    /// An unseen entity, to place others from: `world.origin({.lat = 43, .lon = -79})`.
    Origin origin(const LatLon& at) { return spawn({.at = at}); }
    Origin origin(const XY& at) { return spawn({.at = at}); }
    Origin origin(const Location& at) { return spawn({.at = at}); }

    /// A grounded character of human size and weight, whose shape is `person()`.
    Entity spawn_character(const Location& at = {});

    /// The same, made the player.
    Entity spawn_player(const Location& at = {});

    Entity find(const std::string& name) const;               ///< False if there is none.
    Entity entity(EntityId id) const;                         ///< False if it is not living in this world.
    std::vector<Entity> entities() const;                     ///< In the order they were spawned.
    std::vector<Entity> tagged(const std::string& tag) const; ///< In the same order.

    /// The character that the user steers and the camera follows; false if there is none.
    Entity player() const;
    void set_player(const Entity& character);

    // Joints. They move only dynamic bodies. Anything else that is joined is an anchor, and may itself move.

    /// Holds two entities as they now stand: `world.join(door, post, {.type = JointType::hinge})`.
    Joint join(const Entity& a, const Entity& b, const JointDef& def);
    /// Holds one to the world.
    Joint join(const Entity& a, const JointDef& def);

    Joint find_joint(const std::string& name) const; ///< False if there is none.
    std::vector<Joint> joints() const;               ///< In the order they were made.

    // Time.

    /// Moves on by step_duration.
    void step();

    /// Moves on by exactly `duration`: whole steps, then what is left.
    void simulate(Seconds duration);

    /// What happened during the last call of step or simulate.
    const std::vector<Contact>& contacts() const;
    const std::vector<EndedContact>& ended_contacts() const;
    const std::vector<Crush>& crushes() const;
    const std::vector<TriggerEvent>& trigger_events() const;
    const std::vector<BrokenJoint>& broken_joints() const;
    const std::vector<EndedClip>& ended_clips() const;

    Seconds time() const;
    void set_time(Seconds time);

    // Timers. They count the time that is simulated, so they stop with the world, and saves keep them.

    /// Starts it, or starts it again. It rings after `wait`, and then at every `then_every` unless that is 0.
    void start_timer(const std::string& name, Seconds wait, Seconds then_every = 0);
    void stop_timer(const std::string& name);

    /// 0 once it has rung, and for one that was never started. So a cool-down is over when this is 0.
    Seconds time_left(const std::string& name) const;

    /// True once for each time that it has rung. A ring waits until this is asked, through a save too.
    bool timer_rang(const std::string& name);

    // Queries. Vectors are in the axes of the first argument, which may be an entity or an offset from one.

    /// Follows a geodesic with a steady climb. A ray passes out of any solid that it starts in.
    std::optional<Hit> cast_ray(const Location& from, const Vec3& direction, Metres distance,
                                const Filter& filter = {}) const;

    /// Where that ray enters each image of each entity, nearest first, and last the ground if it meets that.
    /// It stops at most_ray_hits.
    std::vector<Hit> cast_ray_all(const Location& from, const Vec3& direction, Metres distance,
                                  const Filter& filter = {}) const;

    /// Moves a shape that stands at `from` straight along `step`. A mesh sweeps as its convex hull.
    std::optional<Hit> sweep(const Location& from, const Shape& shape, const Vec3& step,
                             const Filter& filter = {}) const;

    /// What a shape that stood there would overlap, nearest first.
    std::vector<Neighbour> overlaps(const Location& at, const Shape& shape, const Filter& filter = {}) const;

    /// All whose places lie within a distance along the surface, nearest first.
    std::vector<Neighbour> neighbours(const Location& of, Metres distance, const Filter& filter = {}) const;

    /// A way on foot over any floors and links, for a character with the usual slope limit, step and drop;
    /// empty if there is none. Each end is the floor under it. An entity given as either end is no obstacle.
    std::optional<Path> find_path(const Location& from, const Location& to, const Walker& walker = {}) const;

    // Particles. An entity's `particles` make a steady stream.

    /// Throws out `count` at once: `world.burst(crate, {.type = ParticlesType::dust})`. They show for their
    /// lifetime, and saves keep them.
    void burst(const Location& at, const ParticlesDef& def, int count = 40);

    // Lines for debugging and guidance. They stay until cleared, which a Game does before each update, and
    // they are not saved.

    void draw_line(const Line& line);
    void draw_line(const Location& from, const Location& to, Color color = {}); ///< The short way.
    void draw_path(const Path& path, Color color = {});
    void clear_lines();

    // Settings.

    double gravity() const; ///< Metres a second squared, along each entity's own down.
    void set_gravity(double gravity);

    const View& view() const;
    void set_view(const View& view);

    const Camera& camera() const;
    void set_camera(const Camera& camera);

    const std::optional<Ground>& ground() const;
    void set_ground(const std::optional<Ground>& ground);

    /// Adds a terrace to the ground, and returns its height: `world.level_ground(XY{20, 5}, {.radius = 6})`.
    /// What is grounded moves with the ground. Throws InputError if it overlaps one given another height.
    Metres level_ground(const Location& at, TerraceDef terrace);
    /// The same, with the rectangle that holds the shapes of an entity and of all that it carries. A `radius`
    /// leaves a level border round that. The terrace stays if the entity moves.
    Metres level_ground_under(const Entity& building, const TerraceDef& terrace = {});

    /// It plays in a window whenever Game::audio plays no music. A change of file cross-fades.
    const std::optional<MusicDef>& music() const;
    void set_music(const std::optional<MusicDef>& music);

    /// Its title, icon and script. A change of script starts the new one afresh.
    const GameDef& game_def() const;
    void set_game_def(const GameDef& def);

    // Day and night.

    const std::optional<SkyDef>& sky() const;
    void set_sky(const std::optional<SkyDef>& sky);

    /// The solar time at a location now, from 0 to 24. With no sky it is always 12.
    double hour_at(const Location& location) const;
    /// Turns the sky to make it that hour there. A world with no sky is given one.
    void set_hour_at(const Location& location, double hour);
    /// Over the horizon, and negative at night.
    Degrees sun_height(const Location& location) const;

    // The game's own values, such as a score. Saves keep them.

    /// A member of its `data`: `world.value("score", 0)`. A value of another type throws InputError.
    template <class Type>
    auto value(const std::string& key, const Type& otherwise) const {
        return value(key).value_or(otherwise);
    }
    DataValue value(const std::string& key) const;
    void set_value(const std::string& key, const DataValue& value);

    /// All of them, as JSON text.
    const std::string& data() const;
    void set_data(const std::string& json);

private:
    friend WorldState& state_of(const World& world);
    friend class Entity;
    struct Sharing {};
    World(Sharing /*unused*/, std::shared_ptr<WorldState> state) : state_(std::move(state)) {}
    Joint add_joint(EntityId a, EntityId b, const JointDef& def);
    void advance(Seconds duration, Seconds until);
    std::vector<Neighbour> describe(const Place& asker, const std::vector<EntityId>& ids) const;

    std::shared_ptr<WorldState> state_;
};

} // namespace antipode
