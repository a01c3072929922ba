#include "world/capture.hpp"

#include "core/stopwatch.hpp"
#include "world/state.hpp"

#include <cmath>

namespace antipode {

bool shows_player_repeats(const World& world) {
    const bool lensed =
        world.view().optics == Optics::exact && world.surface().geometry().curvature == Curvature::spherical;
    return world.view().player_repeats.value_or(!lensed);
}

Snapshot capture(const World& world, const Framing& framing, const Instant& instant, FrameMemory* memory) {
    const WorldState& state = state_of(world);
    const Stopwatch stopwatch;
    const Viewpoint viewpoint = viewpoint_of(world, framing, instant);
    Snapshot snapshot{world.surface(), viewpoint, state.view, state.ground, state.store.terrain(), state.sky};
    snapshot.time = state.time - (1 - instant.blend) * World::step_duration;
    Avatar avatar;
    if (framing.follows()) {
        // Seen from inside, or from just behind, the avatar would fill the view.
        const bool is_clear = !framing.looks() ||
                              world.surface().distance(viewpoint.eye, viewpoint.subject) > 0.7 ||
                              std::abs(viewpoint.eye.height - viewpoint.subject.height) > 3;
        avatar = {state.player, is_clear && framing.mode != CameraMode::first_person,
                  shows_player_repeats(world)};
    }
    if (memory != nullptr) {
        snapshot.drawables = std::exchange(memory->drawables, {});
        memory->still.add_entities(snapshot, state.store, instant.blend, avatar);
    } else {
        add_entities(snapshot, state.store, instant.blend, avatar);
    }
    add_lamps(snapshot, state.store, instant.blend);
    for (const Line& line : state.lines) add_stroke(snapshot, line);
    snapshot.plumes = state.plumes.at(state.store, state.time);
    snapshot.capturing = stopwatch.elapsed();
    return snapshot;
}

Snapshot capture(const World& world, double blend, bool follow_player, FrameMemory* memory) {
    Framing framing = framing_of(world);
    if (!follow_player) framing.mode = CameraMode::free;
    return capture(world, framing, {blend}, memory);
}

} // namespace antipode
