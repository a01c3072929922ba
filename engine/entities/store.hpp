#pragma once

#include "entities/attitude.hpp"

#include <antipode/entities/entity_def.hpp>
#include <antipode/surfaces/surface.hpp>

#include <unordered_map>
#include <vector>

namespace antipode {

/// One entity. Change its place, name and texture through the Store, which keeps what depends on them.
struct Record {
    EntityId id;
    EntityDef def;  ///< Up to date, but for `at`, which counts only while it holds an Offset.
    Place place;    ///< In the fundamental domain.
    Place previous; ///< Before the last step, on the same sheet as `place`.
    Attitude previous_tilt;
    std::vector<EntityId> children;
    std::vector<EntityId> touching; ///< As of the last step. A null id is the ground or a wall.
    bool moved = false;             ///< Whether `previous` differs from `place`.
    bool on_ground = false;

    Body body() const;
    const Offset* attachment() const { return std::get_if<Offset>(&def.at); }
    Attitude tilt() const { return {0, def.pitch, def.roll}; }
};

/// The entities on one surface, in the order they were made. Every change is checked before it is made.
class Store {
public:
    explicit Store(Surface surface) : surface_(std::move(surface)) {}

    const Surface& surface() const { return surface_; }
    const std::vector<EntityId>& order() const { return order_; }

    bool contains(EntityId id) const;
    EntityId find(const std::string& name) const;

    /// True for the ancestor itself too.
    bool descends_from(const Record& record, EntityId ancestor) const;

    /// Throws InputError for a stale id.
    Record& operator[](EntityId id);
    const Record& operator[](EntityId id) const;

    EntityId create(const EntityDef& def);
    void redefine(EntityId id, const EntityDef& def); ///< All but its place.
    void destroy(EntityId id);                        ///< With its descendants.

    Place resolve(const Location& location) const;

    /// A jump, which drawing does not smooth.
    void relocate(EntityId id, const Location& location);

    /// Starts a step: what was the present becomes the past.
    void begin_step();

    /// Motion within a step, to a place near the last, perhaps across a seam. It leaves any parent.
    void travel(Record& record, const Place& to);

    /// Turns on the spot, and stays with any parent. If not `smoothly`, the past turns too.
    void turn(Record& record, Degrees clockwise, bool smoothly);

    /// Moves everything to the same part of another surface.
    void change_surface(const Surface& surface);

private:
    void check(const EntityDef& def, EntityId self) const;
    void check_attachment(EntityId child, EntityId parent) const;
    std::size_t generations_below(EntityId id) const;
    void register_assets(const Record& record);
    void release_assets(const Record& record);
    void detach(Record& record);
    void settle(Record& record, const Place& place, const Place& previous);
    void follow_parent(Record& child);

    Surface surface_;
    std::vector<Record> slots_;
    std::vector<std::uint32_t> free_slots_;
    std::vector<EntityId> order_;
    std::unordered_map<std::string, EntityId> names_;
    std::unordered_map<const void*, std::size_t> texture_users_;
};

/// The place on `to` that corresponds to one on `from`: the same latitude and longitude, or the same share
/// of the way across the domain. If only `from` has two faces, the place ends on the upper one.
Place corresponding_place(const Surface& from, const Surface& to, const Place& place);

} // namespace antipode
