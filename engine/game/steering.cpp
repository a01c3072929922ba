#include "game/steering.hpp"

#include "world/capture.hpp"

#include <glm/geometric.hpp>

#include <algorithm>
#include <cmath>

namespace antipode {
namespace {

constexpr Seconds jump_patience = 0.15;
constexpr Degrees turning_rate = 110; // a second
constexpr Metres shortest_boom = 1.5;

bool is_side_on(const World& world) {
    return world.surface().definition().side_on;
}

/// The velocity that the user asks for, in the viewer's axes.
Vec3 wanted_velocity(const World& world, const Input& input, const Pace& pace = {}) {
    Vec2 along(input.axis("left", "right"), input.axis("back", "forward"));
    if (is_side_on(world)) {
        along = {std::clamp(along.x + input.axis("turn_left", "turn_right"), -1.0, 1.0), 0};
    }
    const double speed = std::lerp(pace.walk, pace.run, input.amount("run"));
    const double climb = std::max(input.amount("rise"), input.amount("jump")) - input.amount("sink");
    return speed * with_height(along / std::max(1.0, glm::length(along)), climb);
}

void set_boom(World& world, Metres boom) {
    Camera camera = world.camera();
    camera.boom = boom;
    world.set_camera(camera);
}

} // namespace

Place viewer_place(const World& world) {
    return world.player() ? world.player().place() : free_eye(world);
}

Place listener_place(const World& world) {
    const Place viewer = viewer_place(world);
    return is_side_on(world) ? viewer.turned(-world.surface().xy(viewer).heading) : viewer;
}

void look(World& world, Degrees right, Degrees up) {
    if (is_side_on(world) || (right == 0 && up == 0)) return;
    if (world.player()) world.player().turn(right);
    Camera camera = world.camera();
    if (!world.player()) {
        camera.at = free_eye(world).turned(right);
        camera.light = std::remainder(camera.light - right, 360.0);
    }
    camera.pitch = std::clamp(camera.pitch + up, -90.0, 90.0);
    world.set_camera(camera);
}

void zoom_camera(World& world, double notches_in) {
    const Metres lap = world.surface().lap();
    const Metres farthest =
        is_side_on(world) ? std::min(world.view().distance, 1e6) : std::min(lap / 3, 1000.0);
    const Metres boom = std::max(world.camera().boom, 0.9 * shortest_boom) * std::pow(0.8, notches_in);
    set_boom(world, boom < shortest_boom ? 0 : std::min(boom, farthest));
}

void Steering::steer_player(World& world, const Input& input, const Pace& pace) {
    Entity player = world.player();
    if (!player) return;
    Vec3 wanted = wanted_velocity(world, input, pace);
    if (is_side_on(world) && wanted.x != 0) {
        player.turn((wanted.x > 0 ? 90 : 270) - world.surface().xy(player.place()).heading);
        wanted = {0, wanted.y, std::abs(wanted.x)};
    }
    Vec3 velocity = player.velocity();
    const bool moving = horizontal(wanted) != Vec2(0);
    if (moving || was_moving_) velocity = with_height(horizontal(wanted), velocity.y);
    was_moving_ = moving;

    jump_wanted_ = input.held("jump") ? jump_patience : jump_wanted_ - World::step_duration;
    if (is_flying(world)) {
        velocity.y = wanted.y;
    } else if (jump_wanted_ > 0 && player.on_ground()) {
        // Where gravity is weak, the same legs jump higher.
        velocity.y = std::sqrt(2 * std::max(world.gravity() * player.def().gravity_scale, 9.81) * pace.jump);
        jump_wanted_ = 0;
    }
    player.set_velocity(velocity);
}

void Steering::steer_camera(World& world, const Input& input, Seconds duration) {
    look(world, turning_rate * duration * input.axis("turn_left", "turn_right"),
         0.6 * turning_rate * duration * input.axis("look_down", "look_up"));
    const Vec3 step = 2 * duration * wanted_velocity(world, input);
    if (world.player() || step == Vec3(0)) return;
    Camera camera = world.camera();
    const Place eye = free_eye(world);
    camera.at =
        world.surface().go(is_side_on(world) ? eye.turned(-world.surface().xy(eye).heading) : eye, step);
    world.set_camera(camera);
}

bool Steering::is_flying(const World& world) {
    return world.player() && !world.player().def().solid;
}

void Steering::toggle_flying(World& world) {
    if (!world.player()) return;
    world.player().edit([&](EntityDef& def) {
        if (def.solid) gravity_scale_ = def.gravity_scale;
        def.solid = !def.solid;
        def.gravity_scale = def.solid ? gravity_scale_ : 0;
    });
}

void Steering::toggle_first_person(World& world) {
    if (is_side_on(world)) return;
    if (world.camera().boom > 0) third_person_boom_ = world.camera().boom;
    set_boom(world, world.camera().boom > 0 ? 0 : third_person_boom_);
}

void Steering::go_home(World& world) const {
    const Place home = corresponding_place(home_surface_, world.surface(), home_);
    if (Entity player = world.player()) {
        player.move_to(home);
        player.set_velocity(Vec3(0));
        return;
    }
    Camera camera = world.camera();
    camera.at = home;
    world.set_camera(camera);
}

void Steering::drop_walker(World& world) {
    if (world.player()) return;
    Place at = free_eye(world);
    at.height = at.up() * std::max(at.up() * at.height - 1.6, at.up() * world.ground_at(at).place.height);
    world.spawn_player(at);
}

} // namespace antipode
