#include "world/capture.hpp"

#include "core/stopwatch.hpp"
#include "physics/casts.hpp"
#include "world/state.hpp"

#include <algorithm>
#include <cmath>

namespace antipode {
namespace {

/// Behind and above the player, but never through the ground or a solid.
Place following_eye(const WorldState& world, const Place& player, Metres tall) {
    const Surface& surface = world.store.surface();
    const Metres boom = std::min(world.camera.boom, surface.lap() / 3);
    const Place eyes = surface.go(player, {0, 0.88 * tall, 0});
    const Radians pitch = radians(world.camera.pitch);
    const Vec3 back = boom * Vec3(0, -std::sin(pitch), -std::cos(pitch));
    constexpr Metres clearance = 0.2;
    const auto hides_player = [&](const Record& record) {
        return record.blocks() && record.look().visible && record.body != Body::character &&
               !world.store.descends_from(record, world.player);
    };
    const auto clear_part = [&](const Place& from, const Vec3& step) {
        const auto hit =
            cast(world.store, from, {.half = Vec3(clearance)}, step,
                 {.meets = hides_player, .ground = world.ground.has_value(), .walls = false, .water = true});
        return hit && world.store[world.player].collision().solid ? hit->fraction * step : step;
    };
    const Place pivot = surface.go(eyes, clear_part(eyes, {0, std::min(0.12 * boom, 1.0), 0}));
    return surface.go(pivot, clear_part(pivot, back));
}

Viewpoint viewpoint_of(const World& world, double blend, bool follow_player) {
    const WorldState& state = state_of(world);
    const Camera& camera = state.camera;
    Viewpoint viewpoint{free_eye(world), free_eye(world), camera.pitch, camera.fov, camera.light};
    if (follow_player) {
        const Record& player = state.store[state.player];
        viewpoint.subject = world.surface().wrap(blended_place(player, blend));
        viewpoint.eye =
            following_eye(state, viewpoint.subject, player.shape() ? player.shape()->size().y : 1.8);
    }
    if (world.surface().definition().side_on) {
        viewpoint.side_span = 2 * std::max(camera.boom, 2.0) * std::tan(radians(camera.fov) / 2);
        const Place& subject = viewpoint.subject;
        const Metres lift = follow_player ? 0.2 * viewpoint.side_span : 0;
        viewpoint.eye =
            world.surface().place(XY{.x = subject.frame.position().x, .height = subject.height + lift});
        viewpoint.pitch = 0;
        viewpoint.light = Camera().light - 20;
    }
    return viewpoint;
}

} // namespace

bool shows_player_repeats(const World& world) {
    const bool lensed =
        world.view().optics == Optics::exact && world.surface().geometry().curvature == Curvature::spherical;
    return world.view().player_repeats.value_or(!lensed);
}

Place free_eye(const World& world) {
    if (world.camera().at) return *world.camera().at;
    const GroundSpot origin = world.ground_at(XY{});
    return {origin.place.frame, origin.place.height + origin.water_depth + 2};
}

Viewpoint capture_viewpoint(const World& world) {
    return viewpoint_of(world, 1, static_cast<bool>(world.player()));
}

Snapshot capture(const World& world, double blend, bool follow_player, std::vector<Drawable> storage) {
    const WorldState& state = state_of(world);
    const Stopwatch stopwatch;
    follow_player = follow_player && world.player();
    Snapshot snapshot{world.surface(), viewpoint_of(world, blend, follow_player), state.view, state.ground,
                      state.store.terrain()};
    snapshot.drawables = std::move(storage);
    snapshot.time = state.time - (1 - blend) * World::step_duration;
    Avatar avatar;
    if (follow_player) {
        // Seen from inside, or from just behind, the avatar would fill the view.
        const bool clear =
            world.surface().definition().side_on ||
            world.surface().distance(snapshot.viewpoint.eye, snapshot.viewpoint.subject) > 0.7 ||
            std::abs(snapshot.viewpoint.eye.height - snapshot.viewpoint.subject.height) > 3;
        avatar = {state.player, clear, shows_player_repeats(world)};
    }
    add_entities(snapshot, state.store, blend, avatar);
    for (const Line& line : state.lines) add_stroke(snapshot, line);
    snapshot.capturing = stopwatch.elapsed();
    return snapshot;
}

} // namespace antipode
