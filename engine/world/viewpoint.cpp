#include "world/viewpoint.hpp"

#include "entities/vehicle.hpp"
#include "physics/casts.hpp"
#include "world/state.hpp"

#include <glm/geometric.hpp>

#include <algorithm>
#include <cmath>

namespace antipode {
namespace {

constexpr Metres thinnest_to_hide = 0.3; // a radius: the camera does not dodge a post
constexpr double easing_speed = 8;       // metres a second

/// Whether it is a loose thing that is on its way somewhere, and too small to hide what the camera follows.
bool is_debris(const Record& body, const Record& followed) {
    constexpr double slowest = 0.3; // metres a second
    const Extent size = followed.whole_extent();
    const double speed = glm::length(body.motion().velocity);
    return body.body == Body::dynamic && speed > (body.get<BodyState>().is_supported ? slowest : 0) &&
           body.whole_extent().radius < 0.8 * std::max(size.radius, size.half_height);
}

/// As much of a step as the camera can take, without passing through the ground or, if `solids`, a solid.
Place clear_of_things(const World& world, const Place& from, const Vec3& step, bool solids = true) {
    constexpr Metres clearance = 0.2;
    const WorldState& state = state_of(world);
    const Record* const vehicle = vehicle_of(state.store, state.player);
    const EntityId own = vehicle != nullptr ? vehicle->id : state.player;
    const auto hides_player = [&](const Record& record) {
        return solids && record.blocks() && record.look().visible && record.body != Body::character &&
               record.extent.radius > thinnest_to_hide && !state.store.descends_from(record, own) &&
               !is_debris(state.store.whole_of(record), state.store[own]);
    };
    const auto hit =
        cast(state.store, from, {.half = Vec3(clearance)}, step,
             {.meets = hides_player, .ground = state.ground.has_value(), .walls = false, .water = true});
    return world.surface().go(from,
                              hit && world.player().get(&EntityDef::solid) ? hit->fraction * step : step);
}

Metres height_of_player(const World& world) {
    const std::optional<Shape>& shape = state_of(world).store[world.player().id()].shape();
    return shape ? shape->size().y : 1.8;
}

Vec3 back_along_boom(Metres boom, Degrees pitch) {
    return boom * Vec3(0, -std::sin(radians(pitch)), -std::cos(radians(pitch)));
}

/// The player's place, turned to face as a top-down camera does. That is carried along without turning.
Place facing_top_down(const World& world, const Place& player) {
    const std::optional<Place>& carried = world.camera().at;
    if (!carried) return player;
    const Vec3 forward =
        Geometry::transport(world.surface().nearest_copy(player, *carried), player, {0, 0, 1});
    return player.turned(degrees(std::atan2(forward.x, forward.z)));
}

Place facing_the_backdrop(const World& world, const Place& place) {
    return world.surface().place(XY{.x = place.frame.position().x, .height = place.height});
}

const Record* chased_vehicle(const World& world) {
    return vehicle_of(state_of(world).store, state_of(world).player);
}

/// Behind a vehicle, it counts from the vehicle's tail.
Metres full_boom(const World& world) {
    const Record* const vehicle = world.camera().boom > 0 ? chased_vehicle(world) : nullptr;
    const Metres tail = vehicle != nullptr ? vehicle->whole_extent().radius : 0;
    return std::min(world.camera().boom + tail, world.surface().lap() / 3);
}

/// Where a camera that follows the player is aimed: at the player, or from outside, at the vehicle that it
/// is in.
Place followed_place(const World& world, double blend) {
    const Place player = drawn_place(world, world.player(), blend);
    const Record* const vehicle = chased_vehicle(world);
    if (vehicle == nullptr) return player;
    const Chase& chase = state_of(world).chase;
    const Place chased = blended_place(*vehicle, blend).turned(std::lerp(chase.before, chase.turn, blend));
    const Framing framing = framing_of(world);
    const bool is_inside =
        framing.looks() && (framing.mode == CameraMode::first_person || world.camera().boom == 0);
    return world.surface().go(chased, is_inside ? world.surface().displacement(chased, player) : Vec3(0));
}

/// Returns how far back it got.
Metres stand_behind(Viewpoint& viewpoint, const World& world, Metres boom, Metres limit) {
    const Record* const vehicle = boom > 0 ? chased_vehicle(world) : nullptr;
    const Metres eye_level = vehicle != nullptr ? vehicle->middle : 0.88 * height_of_player(world);
    const Metres over_roof = vehicle != nullptr ? 0.5 * vehicle->whole_extent().radius : 0;
    const Place eyes = world.surface().go(viewpoint.subject, {0, eye_level, 0});
    const Place pivot = clear_of_things(world, eyes, {0, over_roof + std::min(0.12 * boom, 1.0), 0});
    viewpoint.eye = clear_of_things(world, pivot, back_along_boom(std::min(boom, limit), viewpoint.pitch));
    return glm::length(world.surface().displacement(pivot, viewpoint.eye));
}

void stand_over(Viewpoint& viewpoint, const World& world) {
    const Metres boom = std::max(world.camera().boom, 4.0);
    // On a small world it looks more steeply, so that it stays well within half a lap of the player.
    const Degrees least_steep = degrees(std::acos(std::min(world.surface().lap() / 4 / boom, 0.5)));
    viewpoint.pitch = std::min(world.camera().pitch, -least_steep);
    viewpoint.light = Camera().light;
    const Place chest =
        world.surface().go(facing_top_down(world, viewpoint.subject), {0, height_of_player(world) / 2, 0});
    viewpoint.eye = clear_of_things(world, chest, back_along_boom(boom, viewpoint.pitch), false);
}

void stand_aside(Viewpoint& viewpoint, const World& world, bool follows) {
    viewpoint.side_span = 2 * std::max(world.camera().boom, 2.0) * std::tan(radians(viewpoint.fov) / 2);
    viewpoint.eye = facing_the_backdrop(world, viewpoint.subject);
    viewpoint.eye.height += follows ? 0.2 * viewpoint.side_span : 0;
    viewpoint.pitch = 0;
    viewpoint.light = Camera().light - 20;
}

} // namespace

Framing framing_of(const World& world) {
    const bool is_side_on = world.surface().definition().side_on;
    const CameraMode mode = world.player() ? world.camera().mode : CameraMode::free;
    return {is_side_on && mode != CameraMode::free ? CameraMode::third_person : mode, is_side_on};
}

Framing picture_framing(const World& world) {
    Framing framing = framing_of(world);
    if (world.camera().at && world.camera().mode == CameraMode::third_person) framing.mode = CameraMode::free;
    return framing;
}

Viewpoint viewpoint_of(const World& world, const Framing& framing, const Instant& instant) {
    const Surface& surface = world.surface();
    const Camera& camera = world.camera();
    const Nudge& nudge = instant.nudge;
    Place subject = framing.follows() ? followed_place(world, instant.blend) : free_eye(world);
    if (!framing.follows() && nudge.step != Vec3(0)) subject = surface.go(facing_place(world), nudge.step);
    if (nudge.turn != 0) subject = subject.turned(nudge.turn);

    Viewpoint viewpoint{subject, subject, std::clamp(camera.pitch + nudge.tilt, -90.0, 90.0), camera.fov,
                        camera.light - nudge.turn};
    if (framing.follows()) viewpoint.light += (1 - instant.blend) * state_of(world).chase.swept;
    if (framing.is_side_on) {
        stand_aside(viewpoint, world, framing.follows());
    } else if (framing.mode == CameraMode::top_down) {
        stand_over(viewpoint, world);
    } else if (framing.follows()) {
        stand_behind(viewpoint, world, framing.mode == CameraMode::first_person ? 0 : full_boom(world),
                     state_of(world).boom_limit + easing_speed * instant.blend * World::step_duration);
    }
    return viewpoint;
}

void ease_camera_out(const World& world, Seconds duration) {
    Metres& limit = state_of(world).boom_limit;
    const Framing framing = framing_of(world);
    const Metres boom = framing.mode == CameraMode::third_person && framing.looks() ? full_boom(world) : 0;
    Viewpoint viewpoint{{}, viewer_place(world), world.camera().pitch};
    limit = boom > 0 ? stand_behind(viewpoint, world, boom, limit + easing_speed * duration) : 0;
    if (limit > boom - 1e-6) limit = std::numeric_limits<double>::infinity();
}

void turn_followed(const World& world, Degrees clockwise) {
    if (chased_vehicle(world) == nullptr) {
        world.player().turn(clockwise);
        return;
    }
    WorldState& state = state_of(world);
    state.chase.turn += clockwise;
    state.chase.before += clockwise;
    state.camera.light = std::remainder(state.camera.light - clockwise, 360.0);
}

void hold_view(const World& world) {
    WorldState& state = state_of(world);
    if (!picture_framing(world).follows()) return; // the camera has a place of its own to go to
    const Viewpoint last = window_viewpoint(world);
    state.last_eye = last.eye;
    if (state.camera.mode == CameraMode::top_down) state.camera.pitch = last.pitch;
}

Place free_eye(const World& world) {
    if (const std::optional<Place>& last = state_of(world).last_eye) return *last;
    if (world.camera().at) return *world.camera().at;
    const GroundSpot origin = world.ground_at(XY{});
    return {origin.place.frame, origin.place.height + origin.water_depth + 2};
}

Place viewer_place(const World& world) {
    if (!framing_of(world).follows()) return free_eye(world);
    return chased_vehicle(world) != nullptr ? followed_place(world, 1) : world.player().place();
}

Place facing_place(const World& world) {
    const Framing framing = framing_of(world);
    const Place viewer = viewer_place(world);
    if (framing.is_side_on) return facing_the_backdrop(world, viewer);
    return framing.mode == CameraMode::top_down ? facing_top_down(world, viewer) : viewer;
}

bool is_in(const World& world, const Entity& entity) {
    return entity && world.entity(entity.id()) == entity;
}

Place drawn_place(const World& world, const Entity& entity, double blend) {
    return world.surface().wrap(blended_place(state_of(world).store[entity.id()], blend));
}

} // namespace antipode
