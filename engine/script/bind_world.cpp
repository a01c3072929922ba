#include "scene/spelling.hpp"
#include "scene/values.hpp"
#include "script/objects.hpp"

#include <fmt/format.h>

namespace antipode::scripting {
namespace {

using MaybeFilter = const std::optional<Filter>&;
using MaybeLocation = const std::optional<Location>&;

/// Nil or false takes it away.
template <class Owner>
std::optional<Owner> changed(const std::optional<Owner>& present,
                             const std::optional<Changes<Owner>>& changes) {
    if (!changes) return std::nullopt;
    return present ? changes->onto(*present) : read(changes->slot, Tag<Owner>());
}

void check_room_for_lines(const World& world) {
    constexpr std::size_t most_lines = 100'000;
    if (state_of(world).lines.size() >= most_lines) {
        refuse("lines", "one too many", fmt::format("at most {}", most_lines));
    }
}

// clang-format off
void bind_entities(Class& world) {
    world.add("spawn", "def", "Makes an entity: `world:spawn{at = {x = 5, y = 6}, shape = {type = \"ball\", radius = 1}}`.",
              [](World&, const Definition& def) { return def.spawn(std::nullopt); });
    world.add("spawn_at", "location def", "The same at a location, with no parent even if that is an entity.",
              [](World&, const Location& location, const Definition& def) { return def.spawn(location); });
    world.add("origin", "at", "An unseen entity, to place others from.", [](World& self, const Location& at) { return self.origin(at); });
    world.add("spawn_character", "at", "A person on the ground.", [](World& self, MaybeLocation at) { return self.spawn_character(at.value_or(XY())); });
    world.add("spawn_player", "at", "The same, made the player.", [](World& self, MaybeLocation at) { return self.spawn_player(at.value_or(XY())); });
    world.add<&World::find>("find", "name", "Nil if there is none.");
    world.add<&World::entities>("entities", "", "All, in the order they were spawned.");
    world.add<&World::tagged>("tagged", "tag", "Those with that tag, in the same order.");
    world.add("player", "", "The character that the user steers, or nil.", [](World& self) { return self.player() ? self.player() : Entity(); });
    world.add("set_player", "character", "Nil leaves the user with a free camera.",
              [](World& self, const std::optional<Entity>& character) { self.set_player(character.value_or(Entity())); });
    world.add("scatter", "rules", "Places on the ground, spread evenly.", [](World& self, const Scatter& rules, const Slot& any) {
        return scatter(self, rules, [&](double) { Sandbox::of(any.lua).check_limits(any.lua); });
    });

    world.add("join", "a b def", "Holds two entities as they now stand. If `b` is nil or left out, it holds one to the world.",
              [](World& self, const Entity& a, const Slot& b, const std::optional<JointDef>& def) {
                  if (!def) return self.join(a, read(b, Tag<JointDef>()));
                  return b.is_absent() ? self.join(a, *def) : self.join(a, read(b, Tag<Entity>()), *def);
              });
    world.add<&World::find_joint>("find_joint", "name", "Nil if there is none.");
    world.add<&World::joints>("joints", "", "In the order they were made.");

    world.declare("send", "event:string ...:any", "any", "Calls `on_EVENT` in the scene's own script, as `Entity:send` does.");
    world.declare("script", "", "table", "The globals of the scene's own script, or nil.");
}

void bind_queries(Class& world) {
    world.add<&World::place>("place", "location", "Where a location is now.");
    world.add<&World::ground_at>("ground_at", "location", "The ground under or over it.");
    world.add("cast_ray", "from direction distance filter", "The first thing that a ray meets, or nil.",
              [](World& self, const Location& from, const Vec3& direction, double distance, MaybeFilter filter) {
                  return self.cast_ray(from, direction, distance, filter.value_or(Filter()));
              });
    world.add("cast_ray_all", "from direction distance filter", "All that it meets, nearest first.",
              [](World& self, const Location& from, const Vec3& direction, double distance, MaybeFilter filter) {
                  return self.cast_ray_all(from, direction, distance, filter.value_or(Filter()));
              });
    world.add("sweep", "from shape step filter", "The first thing that a moving shape meets, or nil.",
              [](World& self, const Location& from, const Shape& shape, const Vec3& step, MaybeFilter filter) {
                  return self.sweep(from, shape, step, filter.value_or(Filter()));
              });
    world.add("overlaps", "at shape filter", "What a shape that stood there would overlap, nearest first.",
              [](World& self, const Location& at, const Shape& shape, MaybeFilter filter) { return self.overlaps(at, shape, filter.value_or(Filter())); });
    world.add("neighbours", "of distance filter", "All within a distance, nearest first.",
              [](World& self, const Location& of, double distance, MaybeFilter filter) { return self.neighbours(of, distance, filter.value_or(Filter())); });
    world.add("find_path", "from to walker", "A way on foot, or nil.",
              [](World& self, const Location& from, const Location& to, const std::optional<Walker>& walker) {
                  return self.find_path(from, to, walker.value_or(Walker()));
              });

    world.add<&World::contacts>("contacts", "", "Those that began in the last step.");
    world.add<&World::ended_contacts>("ended_contacts", "", "Those that ended in it.");
    world.add<&World::crushes>("crushes", "", "What was squeezed in it.");
    world.add<&World::trigger_events>("trigger_events", "", "What entered or left a trigger in it.");
    world.add<&World::broken_joints>("broken_joints", "", "The joints that gave way in it.");
    world.add<&World::ended_clips>("ended_clips", "", "The clips that ended in it.");
}

void bind_time_and_data(Class& world) {
    world.add<&World::time>("time", "", "The world's clock, in seconds.");
    world.add<&World::set_time>("set_time", "time", "Timers take no notice.");
    world.add("start_timer", "name wait then_every", "When it rings, `on_NAME` in the scene's script is called. Saves keep it.",
              [](World& self, const std::string& name, double wait, std::optional<double> every) { self.start_timer(name, wait, every.value_or(0)); });
    world.add<&World::stop_timer>("stop_timer", "name", "It will not ring.");
    world.add<&World::time_left>("time_left", "name", "0 once it has rung, and for one that was never started.");
    world.add<&World::timer_rang>("timer_rang", "name", "True once for each ring that no callback has taken.");

    world.add("value", "key otherwise", "A member of its `data`, which saves keep: `world:value(\"score\", 0)`.",
              [](World& self, const std::string& key, const Slot& otherwise) { return push_value_or(self.value(key), otherwise); });
    world.add<&World::set_value>("set_value", "key value", "Sets that member. Nil removes it.");
    world.add("data", "", "A copy of all its `data`.", [](World& self, const Slot& any) {
        push_data(any.lua, self.data());
        return Pushed<Json>();
    });
    world.add("set_data", "data", "Replaces it all.", [](World& self, const Slot& data) { self.set_data(read_json_text(data)); });
}

void bind_effects(Class& world) {
    world.add("burst", "at def count", "Throws out particles at once, 40 by default.",
              [](World& self, const Location& at, const ParticlesDef& def, std::optional<int> count) { self.burst(at, def, count.value_or(40)); });
    world.add("draw_line", "from to color", "It shows until the next update.",
              [](World& self, const Location& from, const Location& to, std::optional<Color> color) {
                  check_room_for_lines(self);
                  self.draw_line(from, to, color.value_or(Color()));
              });
    world.add("draw_path", "path color", "The same for a path.", [](World& self, const Path& path, std::optional<Color> color) {
        check_room_for_lines(self);
        self.draw_path(path, color.value_or(Color()));
    });
    world.add<&World::clear_lines>("clear_lines", "", "Removes them sooner.");
}

void bind_settings(Class& world) {
    world.add("surface", "", "Its geometry.", [](World&, const Slot& any) {
        push_only(any.lua, &registry_key<Surface>);
        return Pushed<Surface>();
    });
    world.add("set_surface", "surface", "Takes what a scene has: `{type = \"sphere\", radius = 50}`.",
              [](World& self, const Json& surface, Session& session) {
                  self.set_surface(read_surface(Field(&surface, "surface"), session.catalogue()));
              });
    world.add<&World::gravity>("gravity", "", "Metres a second squared.");
    world.add<&World::set_gravity>("set_gravity", "gravity", "It pulls along each entity's own down.");
    world.add<&World::view>("view", "", "A copy.");
    world.add("set_view", "changes", "Changes the keys that are given.", [](World& self, const Changes<View>& changes) { self.set_view(changes.onto(self.view())); });
    world.add<&World::camera>("camera", "", "A copy.");
    world.add("set_camera", "changes", "Changes the keys that are given: `world:set_camera{boom = 12}`.",
              [](World& self, const Changes<Camera>& changes) { self.set_camera(changes.onto(self.camera())); });
    world.add<&World::ground>("ground", "", "A copy, or nil.");
    world.add("set_ground", "changes", "Changes the keys that are given. Nil takes it away.",
              [](World& self, const std::optional<Changes<Ground>>& changes) { self.set_ground(changed(self.ground(), changes)); });
    world.add<&World::level_ground>("level_ground", "at terrace", "Adds a terrace, and returns its height.");
    world.add("level_ground_under", "building terrace", "The same, under an entity and all that it carries.",
              [](World& self, const Entity& building, const std::optional<TerraceDef>& terrace) {
                  return self.level_ground_under(building, terrace.value_or(TerraceDef()));
              });
    world.add<&World::music>("music", "", "A copy, or nil.");
    world.add<&World::set_music>("set_music", "music", "A change of file cross-fades. Saves keep it.");
    world.add<&World::sky>("sky", "", "A copy, or nil.");
    world.add("set_sky", "changes", "Changes the keys that are given. Nil takes it away.",
              [](World& self, const std::optional<Changes<SkyDef>>& changes) { self.set_sky(changed(self.sky(), changes)); });
    world.add<&World::hour_at>("hour_at", "location", "The solar time there, from 0 to 24.");
    world.add<&World::set_hour_at>("set_hour_at", "location hour", "Turns the sky to make it that hour there.");
    world.add<&World::sun_height>("sun_height", "location", "Degrees over the horizon, and negative at night.");
    world.add<&World::game_def>("game_def", "", "Its title, icon and script.");
}
// clang-format on

} // namespace

void bind_world(Api& api) {
    Class& world = api.add_only<World>("world", "The surface, and all that is on it.");
    for (const auto bind : {bind_entities, bind_queries, bind_time_and_data, bind_effects, bind_settings}) {
        bind(world);
    }
    constexpr const char* stepped = "The game steps the world, and scripts run between its steps.";
    world.left_out = {
        {"step", stepped},
        {"simulate", stepped},
        {"clone", "A script has one world. `game:save` and `game:load` go back to an earlier one."},
        {"entity", "Scripts hold entities, and not their ids."},
        {"set_game_def", "A script could use it to leave the game's folder."}};
}

} // namespace antipode::scripting
