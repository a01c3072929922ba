#include "app/host.hpp"

#include "app/tool_window.hpp"
#include "core/checks.hpp"
#include "tools/panel.hpp"
#include "tools/read_out.hpp"
#include "tools/sections.hpp"
#include "ui/fault_view.hpp"
#include "ui/theme.hpp"

#include <utility>

namespace antipode {
namespace {

bool is_untitled(const Game& game) {
    return game.title == Game().title;
}

} // namespace

Host::Guest::Guest(World& world, Game& game, Host& host)
    : play(world, game, host.display_, host.tools_), settings(game, host.settings_title_) {
    play.on_key = [&host, &game](const KeyEvent& event) {
        host.mouse_.feed_click(event, host.display_, host.window_, game.input);
    };
    play.take_command = [this, &host](const KeyEvent& event) {
        return host.editor_ && host.editor_->handle(*play.bench(), event, host.window_, host.painter());
    };
}

Host::Host(const AppOptions& options, const ToolOptions& tools)
    : window_(options.title, options.size, options.vsync, apply_theme), data_folder_(options.data_folder),
      title_(options.title), has_icon_(options.icon.has_value()) {
    window_.renew_graphics = [this] { renew_graphics(); };
    start_over(options, tools);
    if (options.icon) window_.system().set_icon(*options.icon);
    window_.system().set_full_screen(options.full_screen);
}

void Host::start_over(const AppOptions& options, const ToolOptions& tools) {
    require_in("resolution", options.resolution, {0.1, 1});
    guest_.reset();
    editor_.reset();
    view_->forget_message();
    window_.set_cursor(CursorMode::normal);
    window_.system().show_touch_controls({});
    window_.system().warn_before_leaving(false);
    first_title_ = options.title;
    settings_title_.clear();
    display_ = {.render = {.size = window_.pixels(),
                           .views = options.views,
                           .renderer = options.renderer,
                           .quality = options.quality.value_or(Quality::high),
                           .resolution = options.resolution,
                           .is_live = true},
                .cursor = options.cursor};
    if (!options.quality) display_.governor.emplace();
    tools_ = options.tools ? std::optional(tools) : std::nullopt;
    if (tools_ && !options.data_folder.empty()) tools_->save_file = UserData::folder() / tools.save_file;
    is_upright_ = has_dropped_a_view_ = false;
    constexpr int phone_side = 500; // in points, the most that a phone's shorter side has
    const std::optional<Size> page = window_.system().given_size();
    if (tools_ && page && std::min(page->width, page->height) < phone_side) {
        tools_->panel = tools_->panel.value_or(false);
    }
    follow_turning();
}

/// An upright page has no room for two views side by side.
void Host::follow_turning() {
    const std::optional<Size> page = window_.system().given_size();
    const bool is_upright = page && page->width < page->height;
    if (std::exchange(is_upright_, is_upright) == is_upright) return;
    Views& views = display_.render.views;
    if (std::exchange(has_dropped_a_view_, is_upright && views == Views::both)) views = Views::both;
    if (has_dropped_a_view_) views = Views::intrinsic;
}

void Host::renew_graphics() {
    view_.emplace();
    if (on_new_graphics) on_new_graphics();
}

bool Host::may_leave() {
    return !editor_ || !guest_ || editor_->may_close(*guest_->play.bench());
}

void Host::set_title(const std::string& title) {
    window_.system().set_title(title_ = title);
}

void Host::take_name_and_icon(const GameDef& def, Game& game) {
    if (def.icon && !has_icon_) window_.system().set_icon(*def.icon);
    if (def.title.empty()) return;
    game.title = def.title;
    if (tools_) set_title(title_with_ours(game));
}

void Host::admit(World& world, Game& game) {
    if (guest_ && guest_->play.is_of(game) && game.has_opened) {
        guest_->play.follow(world);
        return;
    }
    guest_.reset();
    display_.orbit = {};
    game.input.set_labels(window_.system().key_labels());
    if (std::exchange(game.has_opened, true)) {
        game.input.release_all(); // their releases went elsewhere
    } else {
        take_name_and_icon(world.game_def(), game);
        if (game.opened) game.opened(world);
        ScriptDesk::welcome(world, game);
        if (!is_editing()) open_scripts(world, game);
    }
    if (game.arcade) {
        game.settings.name = game.arcade->name;
        game.settings.controls = game.arcade->controls;
        game.steers = game.hud.read_out = false;
    }
    if (title_.empty()) window_.system().set_title(game.title);
    if (settings_title_.empty()) {
        settings_title_ = is_untitled(game) && !first_title_.empty() ? first_title_ : game.title;
    }
    guest_.emplace(world, game, *this);
    if (is_editing()) guest_->play.bench()->clock.paused = true;
}

/// For the scripts and the name of another scene.
void Host::forget_game(Game& game) {
    guest_.reset();
    if (!game.update) {
        clear_stage(game);
        game.settings.name.clear();
    }
    game.scripts = Scripts(game.scripts);
    game.has_opened = false;
    set_title(title_with_ours(game));
}

bool Host::begin_frame(Game& game) {
    if (game.finished && tools_ && tools_->has_gallery) game.finished = may_leave();
    if (game.finished) return false;
    while (!window_.begin_frame()) {
        if (may_leave()) return false;
        window_.system().stay_open();
    }
    return true;
}

void Host::read_mouse(World& world, Game& game) {
    Play& play = guest_->play;
    const bool is_over_menu = play.shows_menu() && view_->menu.use_mouse(world, game, window_);
    play.follow(world);
    const std::optional<Workbench> bench = play.bench();
    if (editor_ && editor_->use_mouse(*bench, window_, view_->painter)) return;
    const std::optional<Vec2> click = mouse_.update(display_, window_, game.input, is_over_menu);
    if (!click || !bench || game.arcade || !game.has_tools) return;
    const std::uint32_t id = id_under(world, display_, view_->painter, *click);
    is_editing() ? editor_->select(id) : bench->select(id);
}

TouchLayout Host::touch_controls(World& world, const Game& game) {
    const std::optional<Workbench> bench = guest_->play.bench();
    if (!window_.is_touched() || (bench && bench->tools.panel.covers_views())) return {};
    TouchLayout layout = touch_layout(world, game, guest_->play.shows_menu());
    const bool has_panel = bench && bench->tools.panel.is_open;
    layout.right_margin = has_panel ? panel_width() : 0;
    return layout;
}

void Host::read_keys(World& world, Game& game, bool takes_clicks) {
    Play& play = guest_->play;
    const bool is_typing = ImGui::GetIO().WantTextInput;
    if (is_typing) game.input.release_all(); // so that no key that was held can stick
    game.input.set_labels(window_.system().key_labels());
    window_.feed_controls(touch_controls(world, game), game.input);
    play.keys.begin_frame({is_typing, takes_clicks});
    for (const KeyEvent& event : window_.events()) {
        if (tools_ && event.down && event.button == Button::escape) play.bench()->tools.console.close();
        play.keys.add(event);
    }
    play.deliver_keys();
}

void Host::play_sounds(const World& world, Game& game) {
    Mixer& mixer = guest_->mixer;
    mixer.set_volume(guest_->play.volume());
    mixer.set_music_volume(game.settings.music_volume);
    mixer.set_effects_volume(game.settings.effects_volume);
    mixer.follow(game.audio);
    mixer.update(world, facing_place(world), std::exchange(game.cues, {}));
    if (std::string notice = game.audio.take_notice(); !notice.empty()) game.hud.message = std::move(notice);
}

int Host::show_windows(World& world, Game& game) {
    const std::optional<Workbench> bench = guest_->play.bench();
    float beside_views = editor_ ? editor_->show_windows(*bench) : 0;
    if (bench && !editor_) beside_views = show_panel(*bench, [&] { show_play_sections(*bench); });
    if (game.windows) game.windows(world);
    if (bench && !is_editing()) {
        bench->tools.console.show(world, game, beside_views);
    }
    show_script_fault(world, game, bench.has_value(), beside_views);
    guest_->play.follow(world);
    return static_cast<int>(beside_views * window_.pixels_per_point());
}

FrameReport Host::draw(World& world, Game& game, Seconds duration) {
    Play& play = guest_->play;
    if (display_.governor && !game.arcade) { // a canvas has only one quality
        display_.governor->add_frame(ImGui::GetIO().DeltaTime);
        display_.governor->apply(display_.render);
    }
    if (framing_of(world).is_side_on) display_.render.renderer = Renderer::raster;
    FrameReport report =
        view_->draw_world(play.snapshot(&view_->painter.memory()), world, game, display_, play.ahead());
    Remarks remarks;
    if (const std::optional<Workbench> bench = play.bench()) {
        if (std::exchange(bench->tools.wants_screenshot, false)) {
            bench->save_screenshot(view_->painter.picture());
        }
        remarks = editor_ ? editor_->remarks(*bench) : remarks_on_play(*bench);
        if (editor_) editor_->draw_over_views(*bench, window_, view_->painter);
    }
    view_->draw_overlay(world, game, display_, remarks, play.shows_menu(), window_.display_scale(), duration);
    return report;
}

bool Host::frame(World& world, Game& game, std::optional<Seconds> duration) {
    if (!game.finished) admit(world, game);
    if (!begin_frame(game)) {
        if (editor_) editor_->close();
        window_.set_cursor(CursorMode::normal);
        guest_.reset(); // which stops its sounds
        return false;
    }
    follow_turning();
    Play& play = guest_->play;
    // A machine that cannot keep up plays slowly, rather than falling ever further behind.
    constexpr Seconds longest_frame = 0.25;
    const Seconds played = duration.value_or(std::min<Seconds>(ImGui::GetIO().DeltaTime, longest_frame));

    const bool takes_clicks =
        ImGui::GetIO().WantCaptureMouse || (play.shows_menu() && !game.settings.awaited);
    unless_graphics_are_lost([&] { read_mouse(world, game); }); // a click draws ids
    read_keys(world, game, takes_clicks);
    ScriptDesk::welcome(world, game);
    if (tools_) guest_->scripts.watch_files(world, game);
    play.follow(world);
    const Stopwatch advancing;
    play.advance(played);
    if (game.finished && editor_ && editor_->end_playtest()) game.finished = false;
    const Seconds simulating = advancing.elapsed();
    guest_->scripts.follow_wishes(world, game, window_, display_);
    play_sounds(world, game);

    const int panel_pixels = show_windows(world, game);
    guest_->settings.keep(game);
    const bool needs_cursor = play.shows_menu() || game.frozen || script_fault(world) != nullptr;
    window_.set_cursor(needs_cursor ? CursorMode::normal : display_.cursor);
    const Size size{window_.pixels().width - panel_pixels, window_.pixels().height};
    if (Rect{0, 0, size}.empty()) {
        window_.end_frame(nullptr);
        return true;
    }
    display_.render.size = size;
    FrameReport report;
    unless_graphics_are_lost([&] { report = draw(world, game, played); });
    const Stopwatch showing;
    window_.end_frame(&view_->painter.picture());

    if (const std::optional<Workbench> bench = play.bench()) {
        bench->tools.times.add(simulating, report, showing.elapsed());
        if (editor_ && editor_->prepare(*bench, [&] { play.follow(world, true); })) forget_game(game);
    }
    window_.system().warn_before_leaving(editor_ && editor_->is_unsaved());
    return true;
}

} // namespace antipode
