#include <antipode/world/world.hpp>

#include "core/property_checks.hpp"
#include "physics/step.hpp"
#include "world/state.hpp"

#include <antipode/limits.hpp>

#include <fmt/format.h>

#include <algorithm>
#include <cmath>

namespace antipode {
namespace {

Range view_distances(const Surface& surface) {
    return {1e-3, limits::view_laps * surface.lap()};
}

void wake_all(Store& store) {
    for (const EntityId id : store.with(Role::dynamic)) store.wake(store[id]);
}

} // namespace

WorldState& state_of(const World& world) {
    if (!world.state_) refuse("world", "one that has been moved from", "a living world");
    return *world.state_;
}

Entity entity_numbered(const World& world, std::size_t number) {
    const std::vector<EntityId>& order = state_of(world).store.order();
    return number < order.size() ? world.entity(order[number]) : Entity();
}

World::World(const Surface& surface) : state_(std::make_shared<WorldState>(WorldState{Store(surface)})) {
    state_->view.distance = std::min(surface.definition().view_distance, view_distances(surface).max);
}

World World::clone() const {
    write_script_memories(*this);
    const auto copy = std::make_shared<WorldState>(state_of(*this));
    copy->script_runner.reset();
    for (Contact& contact : copy->contacts) contact.mover.world_ = contact.other.world_ = copy;
    for (EndedContact& ended : copy->ended_contacts) ended.mover.world_ = ended.other.world_ = copy;
    for (Crush& crush : copy->crushes) crush.crushed.world_ = crush.by.world_ = copy;
    for (TriggerEvent& event : copy->trigger_events) event.trigger.world_ = event.visitor.world_ = copy;
    for (BrokenJoint& joint : copy->broken_joints) joint.a.world_ = joint.b.world_ = copy;
    for (EndedClip& ended : copy->ended_clips) ended.entity.world_ = copy;
    return {Sharing(), copy};
}

const Surface& World::surface() const {
    return state_of(*this).store.surface();
}
Place World::place(const Location& location) const {
    return state_of(*this).store.resolve(location, "World::place");
}
Entity World::spawn(const EntityDef& def) {
    return {state_, state_of(*this).store.create(def, "World::spawn")};
}
Entity World::entity(EntityId id) const {
    return {state_, id};
}
Entity World::find(const std::string& name) const {
    return {state_, state_of(*this).store.find(name)};
}
Entity World::player() const {
    return {state_, state_of(*this).player};
}
const std::vector<Contact>& World::contacts() const {
    return state_of(*this).contacts;
}
const std::vector<EndedContact>& World::ended_contacts() const {
    return state_of(*this).ended_contacts;
}
const std::vector<Crush>& World::crushes() const {
    return state_of(*this).crushes;
}
const std::vector<TriggerEvent>& World::trigger_events() const {
    return state_of(*this).trigger_events;
}
const std::vector<EndedClip>& World::ended_clips() const {
    return state_of(*this).ended_clips;
}
const std::string& World::data() const {
    return state_of(*this).data.text();
}
DataValue World::value(const std::string& key) const {
    return state_of(*this).data.value(key);
}
Seconds World::time_left(const std::string& name) const {
    return state_of(*this).timers.left(name, state_of(*this).stepped);
}
Seconds World::time() const {
    return state_of(*this).time;
}
double World::gravity() const {
    return state_of(*this).gravity;
}
const View& World::view() const {
    return state_of(*this).view;
}
const Camera& World::camera() const {
    return state_of(*this).camera;
}
const std::optional<Ground>& World::ground() const {
    return state_of(*this).ground;
}

const GameDef& World::game_def() const {
    return state_of(*this).game;
}

GroundSpot World::ground_at(const Location& location) const {
    const std::optional<Terrain>& terrain = state_of(*this).store.terrain();
    GroundSpot spot{state_->store.resolve(location, "World::ground_at"), Vec2(0), 0};
    spot.place.height = ground_height(terrain, spot.place);
    if (terrain) {
        spot.slope = terrain->slope(spot.place.frame, terrain->cell() / 2);
        spot.water_depth = std::max(terrain->water() - terrain->height(spot.place.frame.position()), 0.0);
    }
    return spot;
}

// These change the world through its pointer, so the linter takes them for const.
// NOLINTBEGIN(readability-make-member-function-const)

void World::set_surface(const Surface& surface) {
    WorldState& state = state_of(*this);
    const Surface old = state.store.surface();
    std::optional<Ground> ground = state.ground;
    state.store.change_surface(surface, carry_ground(old, surface, ground, state.store.terrain()));
    state.ground = std::move(ground);
    state.navigator.change_surface(old, surface);
    state.lines.clear();
    state.plumes = {};
    state.last_eye.reset();
    if (state.camera.at) state.camera.at = corresponding_place(old, surface, *state.camera.at);
    state.view.distance = std::min(state.view.distance, view_distances(surface).max);
}

Entity World::spawn_at(const Location& location, EntityDef def) {
    def.at = state_of(*this).store.destination(def.grounded, location, "World::spawn_at");
    def.bone.clear();
    return spawn(def);
}

Entity World::spawn_character(const Location& at) {
    return spawn(
        {.at = at,
         .grounded = !std::holds_alternative<Offset>(at) || state_of(*this).store.terrain().has_value(),
         .shape = person(),
         .color = rgb(0xe8643c),
         .body = Body::character,
         .mass = 70});
}

Entity World::spawn_player(const Location& at) {
    const Entity character = spawn_character(at);
    set_player(character);
    return character;
}

std::vector<Entity> World::entities() const {
    std::vector<Entity> all;
    for (const EntityId id : state_of(*this).store.order()) all.push_back({state_, id});
    return all;
}

std::vector<Entity> World::tagged(const std::string& tag) const {
    std::vector<Entity> all;
    for (const EntityId id : state_of(*this).store.tagged(tag)) all.push_back({state_, id});
    return all;
}

void World::set_player(const Entity& character) {
    WorldState& state = state_of(*this);
    if (character != Entity()) state.store.require(character.id(), "World::set_player");
    if (character != Entity() && state.store[character.id()].body != Body::character) {
        refuse("player", in_quotes(character.name()) + ", which is no character",
               "an entity whose body is \"character\"");
    }
    state.player = character.id();
    if (character) state.last_eye.reset();
}

void World::advance(Seconds duration, Seconds until) {
    WorldState& state = state_of(*this);
    state.stepped += duration;
    state.plumes.follow(state.store, until - duration);
    if (!state.navigator.is_idle()) state.navigator.steer(stepping_in(state, duration));
    const StepEvents events = step_bodies(state.store, {state.gravity, state.ground.has_value()}, duration);
    std::vector<ClipEnding> endings;
    state.store.play_clips(duration, until, endings);
    tell_walkers(state);
    advance_chase(state, duration);
    for (const Touch& touch : events.contacts) {
        state.contacts.push_back({{state_, touch.mover},
                                  {state_, touch.other},
                                  touch.normal,
                                  touch.point,
                                  touch.impulse,
                                  surface().go(state.store[touch.mover].place, touch.point)});
    }
    for (const Touch& touch : events.endings) {
        state.ended_contacts.push_back({{state_, touch.mover}, {state_, touch.other}});
    }
    for (const Touch& touch : events.crushes) {
        state.crushes.push_back({{state_, touch.mover}, {state_, touch.other}});
    }
    for (const Touch& touch : events.exits) {
        state.trigger_events.push_back({{state_, touch.other}, {state_, touch.mover}, false});
    }
    for (const Touch& touch : events.entries) {
        state.trigger_events.push_back({{state_, touch.other}, {state_, touch.mover}, true});
    }
    for (const JointRecord& joint : events.broken) {
        state.broken_joints.push_back({joint.def.name, {state_, joint.a.entity}, {state_, joint.b.entity}});
    }
    for (ClipEnding& ending : endings) {
        // A herd's laps would fill the memory in one long call of `simulate`.
        constexpr std::size_t most_laps = 100'000;
        if (ending.is_lap && state.ended_clips.size() >= most_laps) continue;
        state.ended_clips.push_back(
            {{state_, ending.entity}, std::move(ending.clip), std::move(ending.bone)});
    }
}

static_assert(World::step_duration == 1 / steps_a_second);

void World::step() {
    simulate(step_duration);
}

void World::simulate(Seconds duration) {
    require_in("seconds", duration, limits::duration);
    state_of(*this).contacts.clear();
    state_->ended_contacts.clear();
    state_->crushes.clear();
    state_->trigger_events.clear();
    state_->broken_joints.clear();
    state_->ended_clips.clear();
    const auto steps = static_cast<int>(duration / step_duration + 1e-6);
    const Seconds rest = duration - steps * step_duration;
    for (int taken = 1; taken <= steps; ++taken) advance(step_duration, state_->time + taken * step_duration);
    if (rest > 1e-9) advance(rest, state_->time + duration);
    state_->time += duration;
    state_->store.set_clip_time(state_->time);
}

void World::set_time(Seconds time) {
    check_properties(WorldSettings{.time = time});
    state_of(*this).plumes.shift(time - state_of(*this).time);
    state_of(*this).time = time;
    state_->store.set_clip_time(time);
}

void World::start_timer(const std::string& name, Seconds wait, Seconds then_every) {
    state_of(*this).timers.start(name, state_of(*this).stepped, wait, then_every);
}
void World::stop_timer(const std::string& name) {
    state_of(*this).timers.by_name.erase(name);
}
bool World::timer_rang(const std::string& name) {
    return state_of(*this).timers.take(name, state_of(*this).stepped);
}

void World::set_gravity(double gravity) {
    check_properties(WorldSettings{.gravity = gravity});
    state_of(*this).gravity = gravity;
    wake_all(state_->store);
}

void World::set_view(const View& view) {
    if (const Range allowed = view_distances(surface()); !allowed.contains(view.distance)) {
        refuse("view.distance", fmt::format("{}", view.distance),
               fmt::format("{:g} to {:g} metres, which is {} laps", allowed.min, allowed.max,
                           limits::view_laps));
    }
    prefix_errors("view.", [&] { check_properties(view); });
    state_of(*this).view = view;
}

void World::set_camera(const Camera& camera) {
    prefix_errors("camera.", [&] { check_properties(camera); });
    Camera checked = camera;
    if (camera.at) checked.at = prefix_errors("camera.at.", [&] { return place(*camera.at); });
    WorldState& state = state_of(*this);
    const std::optional<Place>& old = state.camera.at;
    const bool stays_top_down = camera.mode == CameraMode::top_down && state.camera.mode == camera.mode;
    if (!camera.at && stays_top_down) checked.at = old; // or it would swing round to the player's heading
    if (camera.at &&
        (!old || camera.at->frame.matrix() != old->frame.matrix() || camera.at->height != old->height)) {
        state.last_eye.reset();
    }
    state.camera = checked;
}

void World::draw_line(const Line& line) {
    require_in("width", line.width, limits::shape_size);
    require_in("step.y", line.step.y, limits::rate);
    require_in("step, in laps", glm::length(horizontal(line.step)) / surface().lap(), {0, limits::line_laps});
    state_of(*this).lines.push_back({place(line.from), line.step, line.color, line.width});
}

void World::draw_line(const Location& from, const Location& to, Color color) {
    const Store& store = state_of(*this).store;
    const Place start = store.resolve(from, "World::draw_line");
    draw_line({start, surface().displacement(start, store.resolve(to, "World::draw_line")), color});
}

std::vector<Line> lines_along(const World& world, const Path& path, Color color, Metres width) {
    const Surface& surface = world.surface();
    const auto is_on_ground = [&](const Place& end) {
        return end.up() * (end.height - world.ground_at(end).place.height) < width;
    };
    std::vector<Line> legs;
    for (std::size_t i = 1; i < path.waypoints.size(); ++i) {
        const Place start = world.place(path.waypoints[i - 1]);
        const Place end = world.place(path.waypoints[i]);
        const Vec3 leg = surface.displacement(start, end);
        if (std::abs(leg.y) > 2 * glm::length(horizontal(leg))) { // a ladder or a drop goes over the edge
            const Vec3 first = leg.y > 0 ? Vec3(0, leg.y, 0) : Vec3(leg.x, 0, leg.z);
            legs.push_back({surface.go(start, {0, width, 0}), first, color, width});
            legs.push_back({surface.go(start, first + Vec3(0, width, 0)), leg - first, color, width});
            continue;
        }
        // Over terrain, short pieces keep to the ground.
        const bool is_hilly = state_of(world).store.terrain() && is_on_ground(start) && is_on_ground(end);
        const int pieces = is_hilly ? 1 + static_cast<int>(std::min(glm::length(leg) / 2, 63.0)) : 1;
        const auto at = [&](int piece) {
            const Place place = surface.go(start, leg * (1.0 * piece / pieces));
            return surface.go(is_hilly ? world.ground_at(place).place : place, {0, width, 0});
        };
        for (int piece = 0; piece < pieces; ++piece) {
            legs.push_back({at(piece), surface.displacement(at(piece), at(piece + 1)), color, width});
        }
    }
    return legs;
}

void World::draw_path(const Path& path, Color color) {
    const std::vector<Line> legs = lines_along(*this, path, color, 0.16);
    state_of(*this).lines.insert(state_of(*this).lines.end(), legs.begin(), legs.end());
}

void World::clear_lines() {
    state_of(*this).lines.clear();
}

void World::set_ground(const std::optional<Ground>& ground) {
    if (ground) check_ground(surface(), *ground);
    const std::optional<Terrain> terrain = Terrain::of(surface(), ground, state_of(*this).store.terrain());
    if (terrain && terrain->terraces()) check_overlaps(*terrain->terraces());
    state_->store.change_terrain(terrain);
    state_->ground = ground;
    wake_all(state_->store);
}

void World::set_game_def(const GameDef& def) {
    check_properties(def);
    GameDef checked = def;
    if (!def.folder.empty()) checked.folder = std::filesystem::absolute(def.folder);
    state_of(*this).game = std::move(checked);
}

void World::set_data(const std::string& json) {
    check_data(json);
    state_of(*this).data = json;
}

void World::set_value(const std::string& key, const DataValue& value) {
    state_of(*this).data.set_value(key, value);
}

// NOLINTEND(readability-make-member-function-const)

} // namespace antipode
