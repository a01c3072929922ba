#include "tools/explorer.hpp"

#include "world/viewpoint.hpp"

#include <algorithm>

namespace antipode {

Explorer::Explorer(const World& world) : first_surface_(world.surface()), home_(viewer_place(world)) {}

bool Explorer::is_flying(const World& world) {
    return world.player() && !world.player().get(&EntityDef::solid);
}

void Explorer::toggle_flying(World& world) {
    if (!world.player()) return;
    world.player().edit([&](EntityDef& def) {
        if (def.solid) gravity_scale_ = def.gravity_scale;
        def.solid = !def.solid;
        def.gravity_scale = def.solid ? gravity_scale_ : 0;
    });
}

void Explorer::toggle_first_person(World& world) {
    if (framing_of(world).is_side_on) return;
    Camera camera = world.camera();
    const bool is_behind = camera.mode == CameraMode::third_person && camera.boom > 0;
    if (is_behind) third_person_boom_ = camera.boom;
    camera.mode = CameraMode::third_person;
    camera.boom = is_behind ? 0 : third_person_boom_;
    world.set_camera(camera);
}

void Explorer::go_home(World& world) const {
    const Place home = corresponding_place(first_surface_, world.surface(), home_);
    if (framing_of(world).follows()) {
        world.player().move_to(home);
        world.player().set_velocity(Vec3(0));
        return;
    }
    Camera camera = world.camera();
    camera.at = home;
    world.set_camera(camera);
}

void Explorer::drop_walker(World& world) {
    if (world.player()) return;
    Place at = free_eye(world);
    at.height = at.up() * std::max(at.up() * at.height - 1.6, at.up() * world.ground_at(at).place.height);
    world.spawn_player(at);
}

} // namespace antipode
