#pragma once

#include "core/stable_vector.hpp"
#include "entities/record.hpp"
#include "entities/terrain.hpp"

#include <array>
#include <unordered_map>

namespace antipode {

/// A disc that holds an entity's shape, now and throughout its last step.
struct Cover {
    Vec3 centre{0}; ///< A model point.
    Metres radius = 0;
};

/// The entities on one surface, in the order they were made. Every change is checked before it is made.
class Store {
public:
    explicit Store(const Surface& surface) : surface_(surface), index_(surface) {}

    const Surface& surface() const { return surface_; }
    const std::optional<Terrain>& terrain() const { return terrain_; }
    const std::vector<EntityId>& order() const { return order_; }

    /// In the same order.
    const std::vector<EntityId>& with(Role role) const { return roles_.at(static_cast<std::size_t>(role)); }
    /// Whether a step has nothing to do.
    bool is_still() const;

    const std::vector<EntityId>& voiced() const { return voiced_; } ///< Those that have a voice.
    bool contains(EntityId id) const {
        return id.generation != 0 && id.index < slots_.size() && slots_[id.index].id == id;
    }
    EntityId find(const std::string& name) const;
    /// Where a living entity is in `order`.
    std::size_t number_of(EntityId id) const;

    /// True for the ancestor itself too.
    bool descends_from(const Record& record, EntityId ancestor) const;

    /// Whether it blocks, and neither it nor any ancestor moves by itself.
    bool is_scenery(const Record& record) const;

    /// Throws InputError for a stale id.
    Record& operator[](EntityId id);
    const Record& operator[](EntityId id) const;

    /// The index's items are slots.
    const SpatialIndex& index() const { return index_; }
    const Record& in_slot(std::uint32_t slot) const { return slots_[slot]; }

    /// These lie apart from the records, so that a large crowd's still fit in the cache.
    const Cover& cover_of(std::uint32_t slot) const { return covers_[slot]; }

    /// Those that have changed their berth since the last call.
    std::vector<EntityId> take_arrivals();

    /// Counts changes of every kind, and gives the count at the last change to scenery.
    std::uint64_t clock() const { return clock_; }
    std::uint64_t scenery_changed() const { return scenery_changed_; }

    EntityId create(const EntityDef& def);
    void redefine(EntityId id, const EntityDef& def); ///< All but its place.
    void set_velocity(Record& record, const Vec3& velocity);
    void destroy(EntityId id); ///< With its descendants.

    Place resolve(const Location& location) const;

    /// A jump, which drawing does not smooth.
    void relocate(EntityId id, const Location& location);

    /// Starts a step: what was the present becomes the past.
    void begin_step();

    /// Motion within a step, straight along a local vector. It leaves any parent.
    void travel(Record& record, Vec3 step);

    /// Turns on the spot, and stays with any parent. If not `smoothly`, the past turns too.
    void turn(Record& record, Degrees clockwise, bool smoothly);
    /// Motion within a step: it turns by the yaw, and takes on the pitch and the roll.
    void tumble(Record& record, const Attitude& attitude);

    /// Moves everything to the same part of another surface.
    void change_surface(const Surface& surface, const std::optional<Terrain>& terrain);

    /// What is grounded rises and falls with it.
    void change_terrain(const std::optional<Terrain>& terrain);

private:
    void check(const EntityDef& def, EntityId self) const;
    void check_attachment(EntityId child, EntityId parent) const;
    std::size_t generations_below(EntityId id) const;
    void register_assets(const Record& record);
    void release_assets(const Record& record);
    void derive(Record& record);
    void enlist(const Record& record, bool lives);
    void note_change(Record& record);
    void mark_moved(Record& record);
    void fit_berth(Record& record);
    void detach(Record& record);
    void settle(Record& record, const Place& place, const Place& previous);
    void follow_parent(Record& child);

    Surface surface_;
    std::optional<Terrain> terrain_;
    SpatialIndex index_;
    StableVector<Record> slots_;
    std::vector<Cover> covers_;
    std::vector<std::uint32_t> free_slots_;
    std::vector<EntityId> order_;
    std::array<std::vector<EntityId>, 5> roles_;
    std::vector<EntityId> voiced_;
    std::vector<std::uint32_t> moved_; ///< Slots.
    std::vector<EntityId> arrivals_;
    std::unordered_map<std::string, EntityId> names_;
    std::unordered_map<const void*, std::size_t> texture_users_;
    std::uint64_t clock_ = 1;
    std::uint64_t scenery_changed_ = 1;
};

/// The place on `to` that corresponds to one on `from`: the same latitude and longitude, or the same share
/// of the way across the domain. If only `from` has two faces, the place ends on the upper one.
Place corresponding_place(const Surface& from, const Surface& to, const Place& place);

} // namespace antipode
