#pragma once

#include "entities/change_log.hpp"
#include "entities/joints.hpp"
#include "entities/records.hpp"
#include "entities/revisions.hpp"
#include "entities/roster.hpp"
#include "entities/spatial_index.hpp"
#include "entities/terrain.hpp"
#include "surfaces/constraint.hpp"

#include <array>
#include <deque>
#include <unordered_map>

namespace antipode {

inline constexpr const char* null_handle = "a null handle, such as World::find gives for an unknown name";

/// A disc that holds an entity's shape, now and throughout its last step.
struct Cover {
    Vec3 centre{0}; ///< A model point.
    Metres radius = 0;
};

/// A character's move that the rest of the store has yet to hear of.
struct Glide {
    std::uint32_t slot = 0;
    bool is_settled = false; ///< It has left neither its berth nor the domain, and has no children to carry.
    Cover cover;
};

/// The entities on one surface, in the order they were made. Every change is checked before it is made. A
/// copy is whole, and has the same ids.
class Store {
public:
    explicit Store(const Surface& surface) : surface_(surface), constraint_(surface), index_(surface) {}

    const Surface& surface() const { return surface_; }
    const Constraint& constraint() const { return constraint_; }
    const std::optional<Terrain>& terrain() const { return terrain_; }

    // Finding entities: store.cpp. Every list is in the order of creation.

    std::size_t size() const { return records_.living(); }
    std::size_t slots() const { return records_.slots(); }
    const std::vector<EntityId>& order() const { return order_.ids(); }
    const std::vector<EntityId>& with(Role role) const {
        return roles_.at(static_cast<std::size_t>(role)).ids();
    }
    const std::vector<EntityId>& voiced() const { return voiced_.ids(); }     ///< Those that have a voice.
    const std::vector<EntityId>& radiant() const { return radiant_.ids(); }   ///< See Effects::radiates.
    const std::vector<EntityId>& scripted() const { return scripted_.ids(); } ///< Those that have scripts.
    std::span<const EntityId> tagged(const std::string& tag) const;
    /// Whether a step has nothing to do.
    bool is_still() const;

    bool contains(EntityId id) const {
        return id.generation != 0 && id.index < records_.slots() && records_[id.index].id == id;
    }
    EntityId find(const std::string& name) const;
    /// Where a living entity is in `order`.
    std::size_t number_of(EntityId id) const;

    /// Throws an InputError that begins with `asker` unless it is living.
    void require(EntityId id, std::string_view asker) const {
        if (!contains(id)) refuse_missing(id, asker);
    }
    const Record& operator[](EntityId id) const {
        require(id, "entity");
        return records_[id.index];
    }
    Record& operator[](EntityId id) {
        require(id, "entity");
        return records_[id.index];
    }

    /// The index's items are slots.
    const SpatialIndex& index() const { return index_; }
    const Record& in_slot(std::uint32_t slot) const { return records_[slot]; }

    /// These lie apart from the records, so that a large crowd's still fit in the cache.
    const Cover& cover_of(std::uint32_t slot) const { return covers_[slot]; }

    /// Those that have changed their berth since the last call.
    std::vector<EntityId> take_arrivals();

    /// Those whose scripts have changed since the last call, with the destroyed.
    ChangeLog& script_changes() { return script_changes_; }

    /// One whose entity has been destroyed stays here until the next step.
    Joints& joints() { return joints_; }
    const Joints& joints() const { return joints_; }

    std::uint64_t clock() const { return clock_; } ///< Counts changes of every kind.

    /// Of all that may matter to paths. A character's motion does not.
    ChangeLog& changes() { return changes_; }

    /// Of all that may matter to how an entity is drawn, but for the clips that it plays.
    const Revisions& revisions() const { return revisions_; }

    /// Whether one has the other in its list of contacts. The ground, triggers and the destroyed have none.
    bool lists_touch(EntityId lister, EntityId other) const {
        return contains(lister) && !records_[lister.index].has(Role::trigger) &&
               records_[lister.index].contacts().is_touching(other);
    }

    /// Contacts that have ended since the last step, as their first party was destroyed or stopped colliding.
    using Partings = std::vector<std::pair<EntityId, EntityId>>;
    Partings& partings() { return partings_; }
    const Partings& partings() const { return partings_; }

    EntityId create(const EntityDef& def, std::string_view asker);
    void destroy(EntityId id); ///< With its descendants, but for the characters that are seated on them.

    /// A component on which nothing else depends. It is given a blank one if it has none.
    template <class Component>
    Component& part(Record& record) {
        revisions_.note(record.id.index);
        return records_.part<Component>(record);
    }

    // Sleep: sleep.cpp. A step looks only at the dynamic bodies that are heeded, so sleepers cost it nothing.

    /// All that are awake or under a game's force, and perhaps some others.
    const std::vector<EntityId>& heeded() const { return heeded_.ids(); }
    void heed(Record& record);
    void wake(Record& record);

    /// Heeds each body near which anything has changed since the last call.
    void heed_stirred();
    /// Stops heeding those that sleep under no force.
    void forget_sleepers();

    // Properties: definition.cpp.

    static EntityDef describe(const Record& record);
    void redefine(Record& record, const EntityDef& def); ///< All but its place.

    // For these two, `which` is the address of a field in `usual<EntityDef>()`, and `value` has that field's
    // type. They return false for a field that is not in the table.
    static bool read_property(const Record& record, const void* which, void* value);
    bool write_property(Record& record, const void* which, const void* value);

    void set_velocity(Record& record, const Vec3& velocity);
    /// Gives a kinematic body both velocities until `duration` has passed, or for good if that is 0.
    void drive(Record& record, const Vec3& velocity, const Vec3& angular_velocity, Seconds duration);

    // Parents and children: family.cpp.

    std::vector<EntityId> children_of(const Record& record) const;

    /// True for the ancestor itself too.
    bool descends_from(const Record& record, EntityId ancestor) const;

    /// The nearest of it and its ancestors that moves by itself, or else the eldest.
    const Record& carrier_of(const Record& record) const;

    /// The dynamic body that it is rigidly fixed to, or else itself.
    const Record& whole_of(const Record& record) const;

    // These two leave it where it is, and tilted as it is.
    void attach(Record& record, EntityId parent);
    void release(Record& child);

    void reflect(Record& child, const Reflection& reflection);

    // Clips: animating.cpp.

    /// A step of all that are playing, after the bodies' step. `until` is the world's time at its end.
    void play_clips(Seconds duration, Seconds until, std::vector<ClipEnding>& endings);
    /// For a jump of the world's time.
    void set_clip_time(Seconds time);
    /// Brings what it plays into line with its properties. If it `is_new`, its layers do not fade in.
    void restage(Record& record, bool is_new = false);

    // Children on bones: bone_sockets.cpp.

    /// Throws InputError unless the bone is empty, or the location is an offset from a model that has it.
    void check_bone_at(const Location& location, const std::string& bone) const;

    // Places: placement.cpp.

    Place resolve(const Location& location, std::string_view asker = "location") const;
    /// Where `relocate` would put an entity.
    Place destination(bool is_grounded, const Location& location, std::string_view asker) const;
    /// Throws InputError unless the entity, which is null if it is new, can be put there.
    void check_location(EntityId id, const Location& location, std::string_view asker) const;

    /// A jump, which drawing does not smooth. An offset makes it a child, and any other location ends that.
    /// The location has passed `check_location`.
    void relocate(Record& record, const Location& location);

    /// For a place that differs from its own only by rounding, and perhaps by the seam that it lies on.
    void refine_place(Record& record, const Place& place);

    /// Starts a step: what was the present becomes the past.
    void begin_step();

    /// Motion within a step, straight along a local vector. It leaves any parent.
    void travel(Record& record, Vec3 step);

    /// A short `travel` for a character that has no parent, and has moved before but not in this step.
    /// Threads may do this at once for different ones. Nothing else may use the store until `finish_glide`
    /// has had each.
    Glide glide(Record& character, const Vec3& step) const;
    void finish_glide(const Glide& glide);

    /// Makes its berth hold its next step, and `more` in any direction.
    void fit_berth(Record& record, Metres more = 0);

    /// Turns on the spot, and stays with any parent. If not `smoothly`, the past turns too.
    void turn(Record& record, Degrees clockwise, bool smoothly);
    /// Motion within a step: it turns by the yaw, and takes the pitch and the roll as its own.
    void tumble(Record& record, const Attitude& attitude);

    /// Moves everything to the same part of another surface.
    void change_surface(const Surface& surface, const std::optional<Terrain>& terrain);

    /// What is grounded rises and falls with it.
    void change_terrain(const std::optional<Terrain>& terrain);

private:
    struct Related;
    struct Felt;

    [[noreturn]] void refuse_missing(EntityId id, std::string_view asker) const;
    void enlist(Record& record, std::uint8_t roles);
    void let_go(Record& record, bool was_trigger);
    void list(const Record& record, const Identity& identity, bool is_listed);
    void list(const Record& record, const Look& look, bool is_listed);
    void list(const Record& record, const Voiced& voiced, bool is_listed);
    void list(const Record& record, const Effects& effects, bool is_listed);
    void list(const Record& record, const Guide& guide, bool is_listed);
    void list(const Record& record, const Wheeled& wheeled, bool is_listed);
    void list(const Record& record, const Scripted& scripted, bool is_listed);
    void count_users(std::span<const Image> images, bool is_listed);

    void check_related(const Related& related, EntityId self) const;
    template <class Row, class Value>
    void assign(Record& record, const Row& row, const Value& value);
    void check_new(const EntityDef& def) const;
    void define_new(Record& record, const EntityDef& def);
    void derive(Record& record);
    void finish_change(Record& record, const Felt& before);

    void check_attachment(EntityId child, EntityId parent) const;
    std::size_t generations_below(const Record& record) const;
    void link(Record& child, const Offset& offset);
    void unlink(Record& child);
    void detach(Record& record); ///< It keeps its tilt.
    void reshape_whole(const Record& record);
    void follow_parent(Record& child);
    void carry_children(const Record& parent);

    void list_playing(Record& record);

    void check_bone_of(EntityId parent, const std::string& bone) const;
    void check_held_bones(const Record& record, const std::optional<Shape>& shape) const;
    const BoneSocket& socket_of(Record& parent, const std::string& bone);
    /// If not `smoothly`, it is a jump.
    void move_bones(Record& parent, bool smoothly);
    void still_bones();

    struct Sweep;
    Sweep sweep_of(const Record& record, Metres more) const;
    bool berth_holds(const Record& record, const Sweep& sweep) const;
    void note_change(Record& record);
    void note_stir(const Record& record);
    void mark_moved(Record& record);
    void settle(Record& record, const Place& place, const Place& previous);

    Surface surface_;
    Constraint constraint_;
    std::optional<Terrain> terrain_;
    SpatialIndex index_;
    Records records_;
    std::vector<Cover> covers_;
    Joints joints_;
    Roster order_;
    std::array<Roster, 5> roles_;
    Roster heeded_;
    /// Where things have changed. It is empty if there are so many that it is quicker to heed every body.
    std::optional<std::vector<Berth>> stirred_;
    std::size_t stirs_worth_searching_ = 0;
    Roster voiced_;
    Roster radiant_;
    Roster scripted_;
    ChangeLog script_changes_;
    Roster playing_;
    Seconds clip_time_ = 0;       ///< The world's time.
    std::vector<EntityId> swung_; ///< Those whose bones moved their children in the last step.
    struct Tagged {
        Roster roster;
        std::size_t uses = 0;
    };
    std::unordered_map<std::string, Tagged> tags_;
    std::unordered_map<std::string, EntityId> names_;
    std::deque<std::pair<EntityId, std::string>>
        departed_; ///< The names of the last to be destroyed, for messages.
    std::unordered_map<const void*, std::size_t> texture_users_;
    std::vector<std::uint32_t> moved_; ///< Slots.
    std::vector<EntityId> arrivals_;
    Partings partings_;
    std::uint64_t clock_ = 1;
    ChangeLog changes_;
    Revisions revisions_;
};

/// The place on `to` that corresponds to one on `from`: the same latitude and longitude, or the same share
/// of the way across the domain. If only `from` has two faces, the place ends on the upper one.
Place corresponding_place(const Surface& from, const Surface& to, const Place& place);

} // namespace antipode
