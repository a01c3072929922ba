// Entities' properties: how the Store checks them, keeps them in components, and works out what follows from
// them.
#include "entities/store.hpp"

#include "core/property_checks.hpp"
#include "entities/clip_checks.hpp"
#include "entities/validation.hpp"

#include <fmt/format.h>

#include <algorithm>

namespace antipode {
namespace {

void check_wheels(const std::optional<VehicleDef>& vehicle, bool has_shape) {
    if (vehicle && vehicle->wheel_shape) {
        const Vec3 size = vehicle->wheel_shape->size() / vehicle->wheel_shape->size().y;
        require_in("vehicle.wheel_shape's size over its height", size, {1e-3, 1e3});
    }
    if (vehicle && vehicle->wheels.empty() && !has_shape) {
        refuse("vehicle.wheels", "none, and no shape to fit them to",
               "a list of wheels, a shape or a collider");
    }
}

template <class Row>
const auto& stored_in(const Record& record, const Row& row) {
    return record.get<typename Row::Part>().*row.stored;
}

template <class Row>
bool is_row_of(const Row& row, const void* which) {
    return &(usual<EntityDef>().*row.member) == which;
}

std::uint8_t roles_of(const Record& record) {
    const auto bit = [](Role role, bool has) { return has ? 1U << static_cast<unsigned>(role) : 0; };
    const bool collides = record.collides();
    if (record.is_seated()) return 0;
    return static_cast<std::uint8_t>(
        bit(Role::coasting, record.body != Body::fixed && record.body != Body::dynamic && !collides) |
        bit(Role::dynamic, record.body == Body::dynamic) |
        bit(Role::character, record.body == Body::character && collides) |
        bit(Role::projectile, record.body == Body::projectile && collides) |
        bit(Role::trigger, record.collision().trigger));
}

} // namespace

/// The properties that must agree with each other, or with the rest of the world.
struct Store::Related {
    const std::string* name;
    const std::optional<Shape>* shape;
    const std::optional<Image>* texture;
    const std::optional<Animation>* animation;
    const std::optional<Shape>* collider;
    const std::optional<VehicleDef>* vehicle;
    const std::optional<ClipBlend>* blend;
    const std::vector<ClipLayer>* clip_layers;
    const CharacterClips* character_clips;
    const std::string* bone;

    explicit Related(const EntityDef& def)
        : name(&def.name), shape(&def.shape), texture(&def.texture), animation(&def.animation),
          collider(&def.collider), vehicle(&def.vehicle), blend(&def.blend), clip_layers(&def.clip_layers),
          character_clips(&def.character_clips), bone(&def.bone) {}
    explicit Related(const Record& record)
        : name(&record.name()), shape(&record.look().shape), texture(&record.look().texture),
          animation(&record.get<Animated>().animation), collider(&record.collision().collider),
          vehicle(&record.get<Wheeled>().vehicle), blend(&record.get<Animated>().blend),
          clip_layers(&record.get<Animated>().clip_layers),
          character_clips(&record.get<Animated>().character_clips), bone(&record.get<Stance>().bone) {}

    /// False unless the field, given as for `write_property`, is one of these.
    bool replace(const void* which, const void* value) {
        const auto take = [&]<class Value>(const Value*& held, const Value& field) {
            if (which == &field) held = static_cast<const Value*>(value);
            return which == &field;
        };
        const auto& fields = usual<EntityDef>();
        return take(name, fields.name) || take(shape, fields.shape) || take(texture, fields.texture) ||
               take(animation, fields.animation) || take(collider, fields.collider) ||
               take(vehicle, fields.vehicle) || take(blend, fields.blend) ||
               take(clip_layers, fields.clip_layers) || take(character_clips, fields.character_clips) ||
               take(bone, fields.bone);
    }
};

/// All that others can feel of an entity.
struct Store::Felt {
    std::optional<Shape> shape;
    Attitude own_tilt;
    Body body;
    std::tuple<bool, bool, int, Layers, double> contact;
    bool leans;
    bool is_seated;
    EntityId whole;
    std::string bone;

    Felt(const Store& store, const Record& record)
        : shape(record.shape()), own_tilt(record.own_tilt()), body(record.body),
          contact(record.collision().solid, record.collision().trigger, record.collision().layer,
                  record.collision().collides_with, record.collision().friction),
          leans(record.leans()), is_seated(record.is_seated()), whole(store.whole_of(record).id),
          bone(record.get<Stance>().bone) {}

    bool operator==(const Felt&) const = default;
};

void Store::check_related(const Related& related, EntityId self) const {
    check_clips(*related.shape, *related.animation, *related.blend, *related.character_clips);
    // Layers come and go by themselves, so those that a new shape lacks are dropped, and not refused.
    if (!contains(self) || *related.clip_layers != (*this)[self].get<Animated>().clip_layers) {
        check_clip_layers(*related.shape, *related.clip_layers);
    }
    if (contains(self)) {
        check_bone_of((*this)[self].get<Family>().attachment.parent, *related.bone);
        check_held_bones((*this)[self], *related.shape);
    }
    check_wheels(*related.vehicle, *related.shape || *related.collider);
    if (const EntityId namesake = find(*related.name); namesake != EntityId{} && namesake != self) {
        refuse("name", "a duplicate of " + in_quotes(*related.name), "a name that no other entity has");
    }
    const auto is_unknown = [&](const Image& image) { return !texture_users_.contains(image.rgba().data()); };
    const auto unknown = std::ranges::count_if(textures_of(*related.shape, *related.texture), is_unknown) +
                         std::ranges::count_if(textures_of_wheels(*related.vehicle), is_unknown);
    if (texture_users_.size() + static_cast<std::size_t>(unknown) > limits::textures) {
        refuse("texture", "one image too many", fmt::format("at most {} in a world", limits::textures));
    }
}

void check_def(const EntityDef& def) {
    check_properties(def);
    check_clips(def.shape, def.animation, def.blend, def.character_clips);
    check_clip_layers(def.shape, def.clip_layers);
    check_wheels(def.vehicle, def.shape || def.collider);
}

void Store::check_new(const EntityDef& def) const {
    check_properties(def);
    check_related(Related(def), {});
}

template <class Row, class Value>
void Store::assign(Record& record, const Row& row, const Value& value) {
    if (stored_in(record, row) == value) return;
    auto& component = part<typename Row::Part>(record);
    constexpr bool is_listed = requires { list(record, component, true); };
    if constexpr (is_listed) list(record, component, false);
    component.*row.stored = value;
    if constexpr (is_listed) list(record, component, true);
}

void Store::define_new(Record& record, const EntityDef& def) {
    for_each_property<EntityDef>([&](const auto& row) { assign(record, row, def.*row.member); });
    derive(record);
    restage(record, true);
}

void Store::derive(Record& record) {
    const Motion& motion = record.motion();
    const bool moves = motion.velocity != Vec3(0) || motion.angular_velocity != Vec3(0);
    const Body usual_body = moves ? Body::kinematic : Body::fixed;
    const Body body = motion.body.value_or(record.get<Wheeled>().vehicle ? Body::dynamic : usual_body);
    if (std::exchange(record.body, body) != body) changes_.note(record.id.index, size());

    const std::optional<Shape>& shape = record.shape();
    const bool is_tangible = record.collision().solid && !record.collision().trigger && !record.is_seated();
    record.is_blocker = shape && is_tangible && body != Body::projectile;
    record.is_collider = is_tangible && body != Body::fixed && body != Body::kinematic;
    enlist(record, roles_of(record));

    if (!record.leans()) {
        record.pitch = record.own_tilt().pitch;
        record.roll = record.own_tilt().roll;
    }
    const bool tumbles = body == Body::dynamic || horizontal(motion.angular_velocity) != Vec2(0) ||
                         (record.moved && record.past().tilt != record.tilt()) ||
                         record.get<Stance>().follows_tilt || record.is_seated() || record.is_on_bone();
    record.middle = shape ? shape->middle() : 0;
    record.extent = {};
    if (shape && tumbles) record.extent = tumbling_extent(*shape);
    if (shape && !tumbles) record.extent = extent_of(*shape, rotation_of(record.tilt()));
    if (record.roles == 0 && !record.is_seated()) return;
    part<Motion>(record);
    part<ContactState>(record);
    if (body != Body::dynamic) return;
    part<BodyState>(record);
    heed(record);
}

void Store::finish_change(Record& record, const Felt& before) {
    derive(record);
    restage(record);
    if (Felt(*this, record) == before) {
        fit_berth(record);
        return;
    }
    note_change(record);
    wake(record);
    if (record.moved && record.own_tilt() != before.own_tilt) {
        auto& past = record.own<Past>();
        past.tilt = record.tilt();
        past.own = {past.own.yaw, record.own_tilt().pitch, record.own_tilt().roll};
    }
    record.berth.radius = -1; // so that it finds its neighbours anew
    fit_berth(record);
    wake(records_[before.whole.index]);
    reshape_whole(record);
    if (record.attachment() != nullptr && (before.leans || record.leans())) {
        follow_parent(record);
        return;
    }
    for (const EntityId child : children_of(record)) {
        if ((*this)[child].leans()) follow_parent((*this)[child]);
    }
}

EntityDef Store::describe(const Record& record) {
    EntityDef def{.at = record.place, .copied_name = record.name()};
    if (const Offset* offset = record.attachment()) def.at = *offset;
    for_each_property<EntityDef>([&](const auto& row) { def.*row.member = stored_in(record, row); });
    return def;
}

void Store::redefine(Record& record, const EntityDef& def) {
    for_each_property<EntityDef>([&](const auto& row) {
        if (stored_in(record, row) != def.*row.member) check_value(row.about.key, row.about, def.*row.member);
    });
    check_related(Related(def), record.id);
    const Felt before(*this, record);
    for_each_property<EntityDef>([&](const auto& row) { assign(record, row, def.*row.member); });
    wake(record);
    finish_change(record, before);
}

bool Store::read_property(const Record& record, const void* which, void* value) {
    bool is_known = false;
    for_each_property<EntityDef>([&]<class Value, class... More>(const EntityProperty<Value, More...>& row) {
        if (!is_row_of(row, which)) return;
        *static_cast<Value*>(value) = stored_in(record, row);
        is_known = true;
    });
    return is_known;
}

bool Store::write_property(Record& record, const void* which, const void* value) {
    std::optional<Felt> before;
    for_each_property<EntityDef>([&]<class Value, class... More>(const EntityProperty<Value, More...>& row) {
        if (!is_row_of(row, which)) return;
        const Value& wanted = *static_cast<const Value*>(value);
        check_value(row.about.key, row.about, wanted);
        if (Related related(record); related.replace(which, value)) check_related(related, record.id);
        before.emplace(*this, record);
        const bool is_new = stored_in(record, row) != wanted;
        assign(record, row, wanted);
        using Part = typename EntityProperty<Value, More...>::Part;
        if (std::same_as<Part, Motion> || std::same_as<Part, Rigid> || std::same_as<Part, Collision> ||
            (std::same_as<Part, Wheeled> && is_new)) {
            wake(record);
        }
    });
    if (before) finish_change(record, *before);
    return before.has_value();
}

void Store::set_velocity(Record& record, const Vec3& velocity) {
    if (record.get<BodyState>().drive_left > 0) record.own<BodyState>().drive_left = 0;
    if (!record.motion().body) { // it may turn from fixed to kinematic, or back
        write_property(record, &usual<EntityDef>().velocity, &velocity);
        return;
    }
    require_in("velocity", velocity, limits::rate);
    record.own<Motion>().velocity = velocity;
    wake(record);
    fit_berth(record);
}

void Store::drive(Record& record, const Vec3& velocity, const Vec3& angular_velocity, Seconds duration) {
    require_in("velocity", velocity, limits::rate);
    require_in("angular_velocity", angular_velocity, limits::rate);
    const Felt before(*this, record);
    part<Motion>(record).velocity = velocity;
    part<Motion>(record).angular_velocity = angular_velocity;
    part<BodyState>(record).drive_left = duration;
    finish_change(record, before);
}

} // namespace antipode
