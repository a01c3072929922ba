#include "app/play.hpp"

#include "app/game_keys.hpp"
#include "game/camera_rig.hpp"
#include "game/menu_actions.hpp"
#include "world/capture.hpp"

#include <utility>

namespace antipode {

Play::Play(World& world, Game& game, Display& display, const std::optional<ToolOptions>& tools)
    : world_(&world), game_(game), display_(display), mark_(world) {
    if (tools) tools_.emplace(world, game, display.render.views, *tools);
}

std::optional<Workbench> Play::bench() {
    if (!tools_) return std::nullopt;
    return Workbench{*world_, game_, clock_, display_, *tools_};
}

void Play::follow(World& world, bool is_remade) {
    world_ = &world;
    if (mark_.is_of(world)) return;
    mark_ = WorldMark(world);
    last_step_.by_keys = {};
    empty_lists(game_.hud);
    if (!is_in(world, game_.selected)) game_.selected = {};
    if (tools_) tools_->teaching.forget_world();
    if (is_remade) return;
    display_.orbit = {};
    if (tools_) tools_->explorer = Explorer(world);
}

void Play::deliver_keys() {
    bind_menu_actions(game_.menu, game_.input);
    keys.deliver({take_command, [&](const KeyEvent& event) { return is_action_press(game_, event); },
                  [&](const KeyEvent& event) {
                      if (on_key) on_key(event);
                      take_key(*world_, game_, bench(), event);
                      follow(*world_);
                  }});
}

void Play::step() {
    try {
        last_step_ = step_game(*world_, game_);
    } catch (const ScriptError&) {
        if (script_fault(*world_) == nullptr) throw; // it is from a call of the game's own
        last_step_ = {};
    }
    follow(*world_);
    if (tools_) tools_->teaching.after_step(*world_);
    keys.end_step();
    deliver_keys();
}

/// While the game is paused, the camera still moves.
void Play::stand_still(Seconds duration) {
    if (game_.steers && !game_.frozen) {
        if (const Degrees turn = key_turn(*world_, game_, duration); turn != 0) world_->player().turn(turn);
        game_.camera.step(*world_, game_.input, duration);
    }
    do {
        game_.input.end_step();
        keys.end_step();
        deliver_keys();
    } while (is_paused() && keys.waits_for_a_step());
}

void Play::advance(Seconds duration) {
    for (; clock_.single_steps > 0; --clock_.single_steps) step();
    if (is_paused()) {
        stand_still(duration);
        return;
    }
    for (int due = clock_.add(duration); due > 0 && !is_paused() && !game_.finished; --due) step();
}

Snapshot Play::snapshot(FrameMemory* memory) {
    Instant& instant = display_.instant = {};
    if (!is_paused() && last_step_.has_moved) {
        // What keys did is blended like all else. The mouse shows at once, though no step has seen it yet.
        instant.blend = clock_.unspent() / World::step_duration;
        instant.nudge = last_step_.by_keys * (instant.blend - 1);
        if (is_steered(game_)) {
            instant.nudge = instant.nudge + mouse_nudge(*world_, game_.camera, game_.input);
        }
    }
    const Store& store = state_of(*world_).store;
    std::vector<std::uint32_t> outlined;
    const auto outline = [&](EntityId id) {
        if (store.contains(id)) {
            outlined.push_back(first_entity_id + static_cast<std::uint32_t>(store.number_of(id)));
        }
    };
    if (is_in(*world_, game_.selected)) outline(game_.selected.id());
    if (tools_) std::ranges::for_each(tools_->also_selected, outline);
    // Outlines need each entity's own id.
    Snapshot snapshot = capture(*world_, framing_of(*world_), instant, outlined.empty() ? memory : nullptr);
    snapshot.outlined = std::move(outlined);
    if (tools_) tools_->teaching.draw(*world_, game_.selected, snapshot);
    return snapshot;
}

} // namespace antipode
