#pragma once

#include <antipode/entities/entity_def.hpp>

#include <memory>

namespace antipode {

struct WorldState;

/// A handle to an entity: small, and cheap to copy. Once the entity or its world is gone, the handle tests
/// false, and any other use throws InputError.
class Entity {
public:
    Entity() = default;

    explicit operator bool() const;
    bool operator==(const Entity& other) const { return id_ == other.id_; }
    EntityId id() const { return id_; }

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

    /// In the fundamental domain.
    Place place() const;

    /// A location that it carries: what is spawned or moved there becomes its child. A child that travels
    /// by itself leaves its parent.
    Offset offset(const Vec3& local, Degrees turn = 0) const { return {id_, local, turn}; }

    /// Jumps there with its children, whatever is in the way.
    void move_to(const Location& location);

    void turn(Degrees clockwise);

    Vec3 velocity() const; ///< Metres a second, in its local axes.
    void set_velocity(const Vec3& velocity);

    /// Whether it stood on the ground or on a solid in the last step.
    bool on_ground() const;

    /// Removes it and its descendants.
    void destroy();

private:
    friend class World;
    Entity(std::weak_ptr<WorldState> world, EntityId id) : world_(std::move(world)), id_(id) {}
    std::shared_ptr<WorldState> world() const;

    std::weak_ptr<WorldState> world_;
    EntityId id_;
};

} // namespace antipode
