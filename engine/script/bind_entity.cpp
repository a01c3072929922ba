#include "assets/bones.hpp"
#include "script/objects.hpp"

#include <fmt/format.h>

namespace antipode::scripting {
namespace {

using MaybeNumber = std::optional<double>;
using MaybeFlag = std::optional<bool>;

/// Reaches one property of an entity without copying the rest.
struct Accessor {
    void (*get)(lua_State* lua, const Entity& entity, const Member& member);
    void (*set)(Entity& entity, const Member& member, const Slot& value);
    double EntityDef::* field; ///< Cast from its true type.
};

const Accessor& accessor_of(const Member& member);

/// A member as the only thing in its owner.
Member alone(const Member& member) {
    return {member.about, 0, member.kind};
}

template <class Value>
Accessor accessor_for(Value EntityDef::* field) {
    static constexpr auto field_of = [](const Member& member) {
        return reinterpret_cast<Value EntityDef::*>(accessor_of(member).field);
    };
    return {[](lua_State* lua, const Entity& entity, const Member& member) {
                const Value value = entity.get(field_of(member));
                alone(member).push_from(lua, &value);
            },
            [](Entity& entity, const Member& member, const Slot& slot) {
                Value value = usual<EntityDef>().*field_of(member);
                if (!slot.is_absent()) alone(member).read_into(slot, &value);
                entity.set(field_of(member), value);
            },
            reinterpret_cast<double EntityDef::*>(field)};
}

const Accessor& accessor_of(const Member& member) {
    static const std::vector<Accessor> all =
        std::apply([](const auto&... row) { return std::vector<Accessor>{accessor_for(row.member)...}; },
                   Table<EntityDef>::rows);
    return all[static_cast<std::size_t>(&member - members_of<EntityDef>().data())];
}

// clang-format off
void bind_properties(Class& entity) {
    entity.add("exists", "", "False once it has been destroyed. Any other call is then an error.",
               [](const Entity& self) { return static_cast<bool>(self); });
    entity.add("get", "key", "One property of EntityDef: `lamp:get(\"color\")`.", [](const Entity& self, const Slot& key) {
        const Member& member = property_named(key);
        accessor_of(member).get(key.lua, self, member);
        return Pushed<Json>();
    });
    entity.add("set", "key value", "Changes one property. With nil it gets its default.", [](Entity self, const Slot& key, Slot value) {
        const Member& member = property_named(key);
        value.key = member.about->key;
        accessor_of(member).set(self, member, value);
    });
    entity.add("edit", "changes", "Changes several: `lamp:edit{opacity = 0.5, light = false}`.",
               [](Entity self, const Definition& changes) { self.edit([&](EntityDef& def) { changes.apply_to(def); }); });
    entity.add("def", "", "All its properties. Spawning this makes its twin.",
               [](const Entity& self, const Slot& any) { return push_definition(any.lua, self.def()); });
    entity.add("redefine", "def", "Replaces everything but its place.", [](Entity self, const Definition& given) {
        EntityDef def;
        given.apply_to(def);
        self.redefine(def);
    });
    entity.add<&Entity::name>("name", "", "Empty if it has none.");
    entity.add<&Entity::body>("body", "", "How it moves.");
    entity.add("size", "", "The width, height and length of its shape, or zeros if it has none.", [](const Entity& self) {
        const std::optional<Shape> shape = self.get(&EntityDef::shape);
        return shape ? shape->size() : Vec3(0);
    });
    entity.add<&Entity::has_tag>("has_tag", "tag", "Whether it has that tag.");
    entity.add<&Entity::add_tag>("add_tag", "tag", "Lets `world:tagged` find it.");
    entity.add<&Entity::remove_tag>("remove_tag", "tag", "Takes that tag away.");
    entity.add<&Entity::destroy>("destroy", "", "Removes it and its descendants.");

    entity.add("value", "key otherwise", "A member of its `data`, which saves keep.",
               [](const Entity& self, const std::string& key, const Slot& otherwise) { return push_value_or(self.value(key), otherwise); });
    entity.add<&Entity::set_value>("set_value", "key value", "Sets that member. Nil removes it.");
    entity.add("data", "", "A copy of all its `data`.", [](const Entity& self, const Slot& any) {
        push_data(any.lua, self.data());
        return Pushed<Json>();
    });
    entity.add("set_data", "data", "Replaces it all.", [](Entity self, const Slot& data) { self.set_data(read_json_text(data)); });

    entity.add("start_timer", "name wait then_every", "When it rings, its scripts' `on_NAME` is called. Saves keep it.",
               [](Entity self, const std::string& name, double wait, MaybeNumber every) { self.start_timer(name, wait, every.value_or(0)); });
    entity.add<&Entity::stop_timer>("stop_timer", "name", "It will not ring.");
    entity.add<&Entity::time_left>("time_left", "name", "0 once it has rung, and for one that was never started.");
    entity.add<&Entity::timer_rang>("timer_rang", "name", "True once for each ring that no callback has taken.");

    entity.declare("send", "event:string ...:any", "any", "Calls `on_EVENT` in each of its scripts, at once. Returns the first "
                   "result that is not nil, or else whether any script had that function.");
    entity.declare("script", "name:string?", "table", "The globals of that script of its own, or of its first: "
                   "`enemy:script(\"health\").state`. Nil if it has none.");

    entity.add("__tostring", "self", "", [](const Entity& self) {
        if (!self) return std::string("a destroyed entity");
        return self.name().empty() ? std::string("an entity") : "entity " + in_quotes(self.name());
    });
    // Those that a save brings back as destroyed come first.
    entity.add("__order", "self", "", [](const Entity& self) { return static_cast<std::int64_t>(self.id().generation); });
    entity.left_out = {{"id", "An entity can itself be compared, and be a table's key."}};
}

void bind_clips(Class& entity) {
    entity.add("clips", "", "Those of its model.", [](const Entity& self) {
        const std::optional<Shape> shape = self.get(&EntityDef::shape);
        return shape ? std::vector<Clip>(shape->clips().begin(), shape->clips().end()) : std::vector<Clip>();
    });
    entity.add("bones", "", "The names of its model's bones.", [](const Entity& self) {
        const std::optional<Shape> shape = self.get(&EntityDef::shape);
        return shape ? shape->bones() : std::vector<std::string>();
    });
    entity.add("play", "clip speed loop", "Starts one of its model's clips. It loops by default.",
               [](Entity self, const std::string& clip, MaybeNumber speed, MaybeFlag loop) { self.play(clip, speed.value_or(1), loop.value_or(true)); });
    entity.add("play_once", "clip speed", "Plays a clip, and then returns to whatever else is playing.",
               [](Entity self, const std::string& clip, MaybeNumber speed) { self.play_once(clip, speed.value_or(1)); });
    entity.add("play_on", "bone clip speed loop", "As `play`, for one bone and all that hang from it.",
               [](Entity self, const std::string& bone, const std::string& clip, MaybeNumber speed, MaybeFlag loop) {
                   self.play_on(bone, clip, speed.value_or(1), loop.value_or(true));
               });
    entity.add("play_blend", "clips value speed", "Mixes clips by a value. Call it again as that changes.",
               [](Entity self, const std::vector<BlendedClip>& clips, double value, MaybeNumber speed) { self.play_blend(clips, value, speed.value_or(1)); });
    entity.add<&Entity::stop_playing>("stop_playing", "", "A character picks its own clips again, and anything else comes to rest.");
    entity.add<&Entity::stop_playing_on>("stop_playing_on", "bone", "Ends the clip on that bone.");
    entity.add<&Entity::playing>("playing", "", "All the clips that show now.");
}

void bind_family(Class& entity) {
    entity.add<&Entity::attach_to>("attach_to", "parent", "Makes it a child, and leaves it where it is.");
    entity.add("attach_to_bone", "parent bone pose", "Makes it a child that moves with a bone of the parent's model.",
               [](Entity self, const Entity& parent, const std::string& bone, const std::optional<Pose>& pose) {
                   self.attach_to_bone(parent, bone, pose.value_or(Pose()));
               });
    entity.add<&Entity::detach>("detach", "", "Leaves its parent, and stays where it is.");
    entity.add<&Entity::parent>("parent", "", "Nil if it has none.");
    entity.add<&Entity::children>("children", "", "In the order they were attached.");
    entity.add<&Entity::pose_in>("pose_in", "origin", "Where it is and how it is turned, in another's axes.");
    entity.add<&Entity::set_pose>("set_pose", "origin pose", "Puts it there, as a child of the origin.");
}

void bind_places(Class& entity) {
    entity.add<&Entity::place>("place", "", "Where it is now.");
    entity.add<&Entity::lat_lon>("lat_lon", "", "The same, on a surface with poles.");
    entity.add<&Entity::xy>("xy", "", "The same, on any surface.");
    entity.add<&Entity::heading>("heading", "", "Degrees by the compass.");
    entity.add<&Entity::distance_to>("distance_to", "location", "Metres along the surface, the short way.");
    entity.add<&Entity::bearing_to>("bearing_to", "location", "Degrees to its own right, from -180 to 180.");
    entity.add<&Entity::compass_bearing_to>("compass_bearing_to", "location", "The heading that would face it.");
    entity.add("offset", "step turn", "A location in its own axes. What is spawned or moved there becomes its child.",
               [](const Entity& self, const Vec3& step, MaybeNumber turn) { return self.offset(step, turn.value_or(0)); });
    entity.add<&Entity::tilted_offset>("tilted_offset", "point", "The same for a point that pitches and rolls with its shape.");
    entity.add<&Entity::tilted>("tilted", "direction", "Where a direction of its shape points, in its own axes.");
    entity.add<&Entity::toward>("toward", "compass distance", "An offset by the compass.");
    entity.add<&Entity::to_world>("to_world", "step", "The place at the end of a step in its own axes.");
    entity.add<&Entity::to_local>("to_local", "location", "The step to a location: right, up and forward.");
    entity.add<&Entity::vector_from>("vector_from", "other vector", "A direction in another's axes, restated in its own.");

    entity.add<&Entity::place_at>("place_at", "location", "Jumps there, with no parent.");
    entity.add<&Entity::move_to>("move_to", "location", "The same, but an entity or an offset also becomes its parent.");
    entity.add("go", "step distance", "Jumps by a step in its own axes. Or give a compass heading and a distance.",
               [](Entity self, const Slot& step, MaybeNumber distance) {
                   distance ? self.go(read(step, Tag<double>()), *distance) : self.go(read(step, Tag<Vec3>()));
               });
    entity.add<&Entity::go_toward>("go_toward", "location distance", "Jumps that far toward it, and no farther than there.");
    entity.add<&Entity::turn>("turn", "clockwise", "Turns on the spot, by degrees.");
    entity.add("face", "target", "Turns to a location, or to a compass heading.", [](Entity self, const Slot& target) {
        target.type() == LUA_TNUMBER ? self.face(read(target, Tag<double>())) : self.face(read(target, Tag<Location>()));
    });
}

void bind_physics(Class& entity) {
    entity.add<&Entity::velocity>("velocity", "", "Metres a second, in its own axes.");
    entity.add<&Entity::set_velocity>("set_velocity", "velocity", "In the same axes.");
    entity.add("apply_impulse", "impulse arm", "Newton seconds in its own axes. A character is knocked back.",
               [](Entity self, const Vec3& impulse, const std::optional<Vec3>& arm) { self.apply_impulse(impulse, arm.value_or(Vec3(0))); });
    entity.add("apply_force", "force arm", "Newtons that act on a dynamic body through the next step.",
               [](Entity self, const Vec3& force, const std::optional<Vec3>& arm) { self.apply_force(force, arm.value_or(Vec3(0))); });
    entity.add<&Entity::apply_torque>("apply_torque", "torque", "The same, in newton metres.");
    entity.add<&Entity::centre_of_mass>("centre_of_mass", "", "Of a dynamic body with its parts, from its place.");
    entity.add("drive_to", "location duration pitch roll", "Moves a kinematic body there. It pushes and carries other bodies.",
               [](Entity self, const Location& location, double duration, MaybeNumber pitch, MaybeNumber roll) {
                   self.drive_to(location, duration, pitch.value_or(0), roll.value_or(0));
               });
    entity.add<&Entity::on_ground>("on_ground", "", "Whether it stood on the ground or on a solid in the last step.");
    entity.add<&Entity::is_asleep>("is_asleep", "", "Whether it has come to rest.");
    entity.add<&Entity::touching>("touching", "", "What it touches. For a trigger, what is inside.");

    entity.add<&Entity::drive>("drive", "controls", "Works a vehicle: `car:drive{throttle = 1}`.");
    entity.add<&Entity::wheels>("wheels", "", "A vehicle's, as the last step left them.");
    entity.add<&Entity::driver>("driver", "", "A vehicle's, or nil.");
    entity.add<&Entity::get_in>("get_in", "vehicle", "Puts a character on its seat.");
    entity.add<&Entity::get_out>("get_out", "", "Stands a character beside its vehicle. False if there is no room.");
    entity.add<&Entity::vehicle>("vehicle", "", "The one that it is in, or nil.");
}

void bind_walking(Class& entity) {
    entity.add("walk_to", "goal speed", "Sends a character there, by whatever way it finds. It chases an entity.",
               [](Entity self, const Location& goal, MaybeNumber speed) { self.walk_to(goal, speed.value_or(walking_pace)); });
    entity.add("follow", "leader distance speed", "It stays within that distance, which is 2 m by default.",
               [](Entity self, const Location& leader, MaybeNumber distance, MaybeNumber speed) {
                   self.follow(leader, distance.value_or(2), speed.value_or(walking_pace));
               });
    entity.add("flee", "threat distance speed", "It runs off whenever that is nearer than the distance, 10 m by default.",
               [](Entity self, const Location& threat, MaybeNumber distance, MaybeNumber speed) {
                   self.flee(threat, distance.value_or(10), speed.value_or(walking_pace));
               });
    entity.add("patrol", "stops pause speed", "It goes round two or more places for ever.",
               [](Entity self, const std::vector<Location>& stops, MaybeNumber pause, MaybeNumber speed) {
                   self.patrol(stops, pause.value_or(0), speed.value_or(walking_pace));
               });
    entity.add<&Entity::stop_walking>("stop_walking", "", "Ends any of those.");
    entity.add<&Entity::walk_state>("walk_state", "", "How it is getting on.");
    entity.add<&Entity::walking>("walking", "", "The same in brief.");
    entity.add<&Entity::path>("path", "", "What is left of its way.");
    entity.add<&Entity::path_to>("path_to", "goal", "A way for its own size, or nil. It does not move.");
    entity.add<&Entity::nearest_reachable>("nearest_reachable", "goal", "The nearest place to that which it can get to.");
    entity.add("random_reachable", "within seed", "Anywhere within a walk of that length. By default `math.random` gives the seed.",
               [](const Entity& self, double within, std::optional<std::uint64_t> seed, Session& session) {
                   return self.random_reachable(within, seed ? *seed : session.next_seed());
               });
}
// clang-format on

} // namespace

Pushed<Json> push_value_or(const DataValue& value, const Slot& otherwise) {
    value.exists() ? push(otherwise.lua, value) : lua_pushvalue(otherwise.lua, otherwise.index);
    return {};
}

void bind_entity(Api& api) {
    Class& entity = api.add_boxed<EntityId>(
        "Entity", "Anything in the world. In an entity's script, `self` is that entity.");
    for (const auto bind :
         {bind_properties, bind_places, bind_family, bind_physics, bind_walking, bind_clips}) {
        bind(entity);
    }
}

} // namespace antipode::scripting
