#include "app/session.hpp"

#include "world/capture.hpp"
#include "world/state.hpp"

#include <antipode/error.hpp>
#include <antipode/limits.hpp>
#include <antipode/scene/scene.hpp>

#include <algorithm>
#include <utility>

namespace antipode {

void FrameTimes::add(Seconds simulating, const FrameReport& report, Seconds showing) {
    const std::array latest{simulating, report.capturing, report.listing, report.submitting, showing};
    std::ranges::transform(parts, latest, parts.begin(),
                           [](Seconds mean, Seconds now) { return std::lerp(mean, now, 0.1); });
}

Session::Session(World& played, Game& rules, const RunOptions& options, bool from_gallery)
    : world(played), game(rules), first_surface(played.surface()), has_gallery(from_gallery),
      render(options.render), steering(played),
      panel_open(
          options.panel.value_or(options.render.views == Views::both && !rules.arcade && rules.has_tools)),
      panel_insists(options.panel.value_or(false)), save_file(options.save_file.string()),
      replaceable_(save_file) {
    render.pass = Pass::color;
    if (options.auto_quality && !game.arcade) governor.emplace(); // a canvas has only one quality
    if (game.arcade) {
        keys.emplace(game);
        game.steers = game.hud.read_out = false;
    }
}

void Session::step() {
    if (game.steers && !game.frozen) steering.steer_player(world, game.input, game.pace);
    simulate(world, game);
    has_unseen_press_ = false;
    if (trails) trails->record(world);
    if (arrow) arrow->carry_to(world.surface(), viewer_place(world));
}

void Session::advance(Seconds duration) {
    // A machine that cannot keep up plays slowly, rather than falling ever further behind.
    constexpr Seconds longest_frame = 0.25;
    const Seconds played = std::min(duration, longest_frame);
    captures_cursor = captures_cursor && !game.frozen;
    if (game.steers && !game.frozen) Steering::steer_camera(world, game.input, played);
    if (paused) {
        do {
            game.input.end_step();
            has_unseen_press_ = false;
            take_waiting_keys();
        } while (paused && has_unseen_press_);
    } else {
        const auto steps = static_cast<int>((unspent_ + played) / World::step_duration);
        unspent_ += played - steps * World::step_duration;
        for (int taken = 0; taken < steps && !paused; ++taken) {
            step();
            take_waiting_keys();
        }
    }
    message_left -= played;
    if (!game.hud.message.empty()) {
        message = std::exchange(game.hud.message, {});
        message_left = 3 + 0.04 * static_cast<double>(message.size());
    }
}

void Session::handle(const KeyEvent& event) {
    waiting_keys_.push_back(event);
    take_waiting_keys();
}

void Session::release_keys() {
    waiting_keys_.clear();
    game.input.release_all();
}

bool Session::is_action_press(const KeyEvent& event) const {
    return event.down &&
           ((event.button && game.input.is_bound(*event.button)) || game.input.is_bound(event.letter));
}

bool Session::is_arcade_control(const KeyEvent& event) const {
    return game.arcade && event.button &&
           std::ranges::any_of(game.arcade->controls, [&](const auto& control) {
               return std::ranges::count(game.input.bindings(control.action), Binding(*event.button)) > 0;
           });
}

void Session::take_waiting_keys() {
    while (!waiting_keys_.empty()) {
        const KeyEvent event = waiting_keys_.front();
        if (is_action_press(event) && std::exchange(has_unseen_press_, true)) return;
        waiting_keys_.pop_front();
        take_key(event);
    }
}

void Session::take_key(const KeyEvent& event) {
    if (keys && keys->handle(event)) return;
    if (event.down && event.with_control && event.letter == 'S' && !game.arcade) {
        save();
        return;
    }
    if (event.button) game.input.feed(*event.button, event.down ? 1 : 0);
    // The user may have put a 2D game's control on any key, which then does nothing else.
    if (event.down && is_arcade_control(event)) return;
    if (event.letter != 0) game.input.feed(event.letter, event.down ? 1 : 0);
    if (!event.down || event.with_control || game.input.is_bound(event.letter)) return;

    // On some layouts a shortcut's letter lies under a movement key, and movement wins. But a game that gives
    // a command the US label of such a key means both.
    const bool is_shared = event.button && key_name(*event.button) == std::string{event.letter} &&
                           std::ranges::count(game.commands, event.letter, &Command::key) > 0;
    if (!is_action_press(event) || is_shared) attempt([&] { run_shortcut(event); });
}

void Session::run_shortcut(const KeyEvent& event) {
    if (event.letter != 0) run_letter(event.letter);
    if (event.button == Button::tab) panel_open = !panel_open;
    if (event.button == Button::f9) is_muted = !is_muted;
    if (event.button == Button::f12) wants_screenshot = true;
    if (event.button == Button::enter && game.steers) Steering::drop_walker(world);
    if (event.button == Button::escape && !std::exchange(captures_cursor, false)) {
        game.finished = game.finished || (has_gallery && !game.selected);
        game.selected = {};
    }
}

void Session::run_letter(char letter) {
    const auto command = std::ranges::find(game.commands, letter, &Command::key);
    if (command != game.commands.end()) {
        if (const auto action = command->action) action(world);
        return;
    }
    if (game.arcade || (!game.has_tools && letter != 'K' && letter != 'M' && letter != 'V')) return;
    switch (letter) {
    case 'F': steering.toggle_flying(world); break;
    case 'G': toggle_seams(); break;
    case 'H': toggle_arrow(); break;
    case 'K': toggle_minimap(); break;
    case 'L': toggle_trails(); break;
    case 'M': captures_cursor = !captures_cursor; break;
    case 'N':
        paused = true;
        step();
        break;
    case 'P': paused = !paused; break;
    case 'R': steering.go_home(world); break;
    case 'T': triangle.add_corner(viewer_place(world)); break;
    case 'V': steering.toggle_first_person(world); break;
    default: break;
    }
}

void Session::attempt(const std::function<void()>& work) {
    try {
        work();
    } catch (const Error& error) {
        game.hud.message = error.what();
    }
}

void Session::change_surface(const std::string& field, const SurfaceValue& value) {
    attempt([&] {
        View view = world.view();
        const double laps = view.distance / world.surface().lap();
        world.set_surface(world.surface().with(field, value));
        forget_world();
        view.distance = std::max(std::min(laps, limits::view_laps) * world.surface().lap(), 1e-3);
        world.set_view(view);
    });
}

void Session::forget_world() {
    if (trails) trails.emplace();
    triangle = {};
    arrow.reset();
    game.hud.markers.clear();
}

void Session::toggle_minimap() {
    game.hud.minimap = game.hud.minimap ? std::nullopt : std::optional(Minimap());
}

void Session::save() {
    attempt([&] {
        if (game.save) {
            game.save(world);
            return;
        }
        std::error_code reported_by_saving;
        if (std::exchange(replaceable_, save_file) != save_file &&
            std::filesystem::is_regular_file(save_file, reported_by_saving)) {
            game.hud.message = save_file + " is there already. Save again to replace it.";
            return;
        }
        save_scene(world, save_file);
        game.hud.message = "Saved " + save_file;
    });
}

void Session::toggle_trails() {
    trails = trails ? std::nullopt : std::optional(Trails());
}
void Session::toggle_arrow() {
    arrow = arrow ? std::nullopt : std::optional(CarriedArrow(viewer_place(world)));
}

void Session::toggle_seams() {
    View view = world.view();
    view.seams = !view.seams;
    world.set_view(view);
}

Snapshot Session::snapshot(std::vector<Drawable> storage) const {
    Snapshot snapshot =
        capture(world, paused || game.frozen ? 1 : unspent_ / World::step_duration, true, std::move(storage));
    const Place& viewer = snapshot.viewpoint.subject;
    std::vector<Line> lines;
    if (trails) trails->draw(lines);
    triangle.draw(world.surface(), viewer, lines);
    if (std::optional<CarriedArrow> drawn = arrow) {
        drawn->carry_to(world.surface(), viewer);
        drawn->draw(world.surface(), lines);
    }
    for (const Line& line : lines) add_stroke(snapshot, line);
    if (game.selected) {
        snapshot.selected =
            first_entity_id + static_cast<std::uint32_t>(state_of(world).store.number_of(game.selected.id()));
    }
    return snapshot;
}

void Session::select(std::uint32_t id) {
    game.selected = id >= first_entity_id ? entity_numbered(world, id - first_entity_id) : Entity();
    if (is_editing()) {
        editor->selected = game.selected ? std::optional<std::size_t>(id - first_entity_id) : std::nullopt;
    }
}

} // namespace antipode
