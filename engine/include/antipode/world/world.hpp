#pragma once

#include <antipode/surfaces/surface.hpp>
#include <antipode/view/settings.hpp>
#include <antipode/world/entity.hpp>

namespace antipode {

/// Two things have begun to touch.
struct Contact {
    Entity mover;
    Entity other; ///< False for the ground or a wall.
    Vec3 normal;  ///< Toward the mover, in its local axes.
};

/// A surface, what is on it, and how it is seen: all that a scene file holds. It needs no window.
///
/// A call with a bad argument throws InputError and leaves the world as it was.
class World {
public:
    static constexpr Seconds step_duration = 1.0 / 60;

    explicit World(const Surface& surface);
    World(World&&) noexcept = default;
    World& operator=(World&&) noexcept = default;
    World(const World&) = delete;
    World& operator=(const World&) = delete;
    ~World() = default;

    const Surface& surface() const;

    /// Everything keeps its size, its offset from its parent, and its latitude and longitude (or its share
    /// of the way across the domain). Going from two faces to one brings everything to the upper face.
    void set_surface(const Surface& surface);

    /// Where a location is at present.
    Place place(const Location& location) const;

    Entity spawn(const EntityDef& def);

    /// A character of human size.
    Entity spawn_character(const Location& at = {});

    /// The same, made the player.
    Entity spawn_player(const Location& at = {});

    Entity find(const std::string& name) const; ///< False if there is none.
    std::vector<Entity> entities() const;       ///< In the order they were spawned.

    /// The character that the user steers and the camera follows; false if there is none.
    Entity player() const;
    void set_player(const Entity& character);

    /// Moves on by step_duration.
    void step();

    /// Moves on by exactly `duration`: whole steps, then what is left.
    void simulate(Seconds duration);

    /// Those that began during the last call of step or simulate.
    const std::vector<Contact>& contacts() const;

    Seconds time() const;
    void set_time(Seconds time);

    double gravity() const; ///< Metres a second squared, along each entity's own down.
    void set_gravity(double gravity);

    const View& view() const;
    void set_view(const View& view);

    const Camera& camera() const;
    void set_camera(const Camera& camera);

    /// Lines for debugging and guidance. They stay until cleared, which a Game does before each update, and
    /// they are not saved.
    void draw_line(const Line& line);
    void draw_line(const Location& from, const Location& to, Color color = {}); ///< The short way.
    void clear_lines();

    const std::optional<Ground>& ground() const;
    void set_ground(const std::optional<Ground>& ground);

private:
    friend WorldState& state_of(const World& world);
    void advance(Seconds duration);

    std::shared_ptr<WorldState> state_;
};

} // namespace antipode
