#pragma once

#include "entities/attitude.hpp"
#include "entities/spatial_index.hpp"

#include <antipode/entities/entity_def.hpp>

#include <vector>

namespace antipode {

/// Where the spatial index holds an entity: a disc with room for it to move a little.
struct Berth {
    Vec3 centre{0}; ///< A model point.
    Metres radius = 0;
    bool is_indexed = false;
};

/// What physics remembers of an entity from one step to the next.
struct ContactState {
    std::vector<EntityId> nearby; ///< Those whose berths meet its own, oldest first.
    bool on_ground = false;
    EntityId floor;                 ///< What it stands on; null for the ground.
    std::vector<EntityId> touching; ///< A null id is the ground or a wall. For a trigger, those inside.
    Seconds rested = 0;             ///< How long a dynamic body has been nearly still.
    std::uint64_t asleep_since = 0; ///< By Store::clock; 0 while awake.
};

/// What a step does with an entity. A trigger that moves also coasts.
enum class Role : std::uint8_t { coasting, dynamic, character, projectile, trigger };

/// One entity. Change it through the Store, which keeps what depends on it.
struct alignas(64) Record {
    EntityId id;
    Place place; ///< In the fundamental domain.

    // These three follow from `def`.
    Body body = Body::fixed;
    Extent extent;     ///< However it may tumble.
    Metres middle = 0; ///< The height of its shape's centre over its place.

    bool moved = false;        ///< In the last step. If not, `previous` and `previous_tilt` mean nothing.
    std::uint64_t changed = 0; ///< By Store::clock.
    Berth berth;
    EntityDef def;  ///< Up to date, but for `at`, which counts only while it holds an Offset.
    Place previous; ///< Before the last step, on the same sheet as `place`.
    Attitude previous_tilt;
    ContactState contacts;
    std::vector<EntityId> children;
    EntityId generator; ///< The entity in a scene file whose prefab or scatter made it.

    const Offset* attachment() const { return std::get_if<Offset>(&def.at); }
    Attitude tilt() const { return {0, def.pitch, def.roll}; }

    /// Starts to bring it into the cache. GCC would drop a call to this, were it not inlined.
    [[gnu::always_inline]] void prefetch() const {
        constexpr std::size_t cache_line = 64;
        for (std::size_t at = 0; at < sizeof *this; at += cache_line) {
            __builtin_prefetch(reinterpret_cast<const char*>(this) + at, 0, 2);
        }
    }

    /// How far it swept things along in its last step. Characters sweep nothing.
    Metres last_sweep(const Geometry& geometry) const {
        return moved && body != Body::character ? geometry.distance(previous, place) : 0;
    }

    /// Whether it can stop others.
    bool blocks() const { return def.shape && def.solid && !def.trigger && body != Body::projectile; }

    /// Whether others can stop it.
    bool collides() const {
        return def.solid && !def.trigger && body != Body::fixed && body != Body::kinematic;
    }
    bool has(Role role) const;
};

/// A model's own, or else the entity's.
std::span<const Image> textures_of(const EntityDef& def);

inline bool layers_meet(const Record& a, const Record& b) {
    return a.def.collides_with.has(b.def.layer) && b.def.collides_with.has(a.def.layer);
}

} // namespace antipode
