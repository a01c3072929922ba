#include "spacewar/cabinet.hpp"

#include "arcade/arenas.hpp"
#include "arcade/embedding.hpp"
#include "common/sounds.hpp"
#include "demos.hpp"
#include "spacewar/keys.hpp"
#include "spacewar/panel.hpp"

#include <fmt/format.h>
#include <imgui.h>

namespace demos {
namespace spacewar {
namespace {

constexpr Seconds celebration = 2.5; // lets go of the keys before the menu takes them

struct LineUp {
    const char* name;
    std::array<Driver, seat_count> drivers;
};

constexpr std::array<LineUp, 5> line_ups{{
    {"you and the computer", {Driver::human, Driver::computer, Driver::nobody}},
    {"two people", {Driver::human, Driver::human, Driver::nobody}},
    {"two and the computer", {Driver::human, Driver::human, Driver::computer}},
    {"computers only", {Driver::computer, Driver::computer, Driver::computer}},
    {"practice, alone", {Driver::human, Driver::nobody, Driver::nobody}},
}};

} // namespace

std::shared_ptr<Cabinet> Cabinet::install(Game& game, const std::string& surface) {
    const auto cabinet = std::make_shared<Cabinet>(game, surface);
    game.title = "Spacewar";
    game.summary =
        "A duel of saucers. On the sphere, notice that a shot which misses comes round to its owner.";
    bind_players(game);
    for (const Shortcut& shortcut : cabinet->shortcuts()) {
        game.input.bind(shortcut.action, {shortcut.key});
        game.arcade->controls.push_back({shortcut.action, shortcut.label});
    }
    install_menu(game, [cabinet](World&) { return cabinet->menu_page(); });
    game.update = [cabinet](World& world, Seconds duration) { cabinet->update(world, duration); };
    game.draw = [cabinet](const World&, Screen& screen) { cabinet->draw(screen); };
    game.panel = [cabinet](World&) { cabinet->show_panel(); };
    game.windows = [cabinet](World&) { cabinet->frame_rate_ = ImGui::GetIO().Framerate; };
    return cabinet;
}

Cabinet::Cabinet(Game& game, const std::string& surface)
    : game_(game), spaces_(spaces()), space_(arena_named(spaces_, surface)),
      scene_(spaces_[space_], options_in_force(), 1) {
    const Surface& globe = *std::ranges::find_if(spaces_, is_whole_sphere);
    for (int pair = 0; pair < 16; ++pair) {
        const Method method{static_cast<Trajectory>(pair / 4), static_cast<Bearing>(pair % 4)};
        errors_[method] = error_in_a_lap(globe, method);
    }
}

Options Cabinet::options_in_force() const {
    Options in_force = options;
    if (!is_played_) {
        in_force.drivers = {Driver::computer, Driver::computer, options.drivers[2]};
        in_force.endless = true;
    }
    return in_force;
}

void Cabinet::begin(bool played) {
    is_played_ = played;
    if (!spaces_[space_].has_poles()) options.laws.gravity = std::min(options.laws.gravity, Gravity::arc);
    scene_ = Scene(spaces_[space_], options_in_force(), played ? std::random_device()() : ++matches_);
    show_menu_unless(played, game_);
    since_won_ = 0;
}

std::vector<Cabinet::Shortcut> Cabinet::shortcuts() {
    const auto next_view = [this] {
        display.second_view = next_second_view(spaces_[space_], display.second_view);
    };
    const auto save = [this] {
        match().save_positions();
        game_.hud.message = "The positions are saved until this match ends.";
    };
    const auto restore = [this] {
        match().restore_positions();
        if (!match().has_saved_positions()) game_.hud.message = "No positions have been saved in this match.";
    };
    return {{"reset_1", "reset seat 1", Button::digit_5, [this] { match().reset_player(0); }},
            {"reset_2", "reset seat 2", Button::digit_6, [this] { match().reset_player(1); }},
            {"save", "save positions", Button::left_bracket, save},
            {"restore", "restore positions", Button::right_bracket, restore},
            {"reset_board", "reset the board", Button::equals, [this] { match().reset_board(); }},
            {"clear", "clear trails", Button::minus, [this] { scene_.clear_trails(); }},
            {"figures", "energy, momentum", Button::f, [this] { display.read_out = !display.read_out; }},
            {"second_view", "second view", Button::v, next_view},
            {"next_map", "next map", Button::b, [this] { display.map.head_for_next(1); }},
            {"hold", "hold its morph", Button::n, [this] { display.map.is_held = !display.map.is_held; }}};
}

void Cabinet::play(Seconds duration) {
    std::array<Controls, seat_count> controls{};
    if (!is_in_menu()) controls = read_controls(game_.input, options);
    for (std::size_t seat = 0; seat < seat_count; ++seat) {
        const Body* const saucer = match().saucer(seat);
        if (saucer == nullptr || !is_reversed(steering_, saucer->puck)) continue;
        std::swap(controls.at(seat).turn_left, controls.at(seat).turn_right);
        controls.at(seat).thrust.x *= -1;
    }
    const int steps = static_cast<int>(std::ceil(time_scale));
    for (int step = 0; step < steps; ++step) {
        scene_.step(controls, display, duration * time_scale / steps);
        for (Controls& once : controls) once.fire = once.detonate = false;
    }
}

void Cabinet::update(World& world, Seconds duration) {
    for (const Shortcut& shortcut : shortcuts()) {
        if (game_.input.pressed(shortcut.action)) shortcut.run();
    }
    match().options = options_in_force();
    display.map.step(duration);
    if (!is_paused()) play(duration);
    scene_.din.pass_to(game_, is_played_);
    if (match().winner() && since_won_ == 0) game_.cues.push_back({sounds::fanfare()});
    since_won_ = match().winner() ? since_won_ + duration : 0;
    if (since_won_ > celebration && !is_in_menu()) game_.menu.open(game_.menu.pause_page);

    follow_arena(world, spaces_[space_], scene_.viewer());
    if (display.second_view == SecondView::embedding) scene_.embed_in(world, display);
}

ui::MenuPage Cabinet::menu_page() {
    ui::MenuPage page{"Spacewar",
                      "Four hits burst a saucer. The first to five wins.",
                      {},
                      fmt::format("1:  {}\n2:  {}\nTab: options and keys",
                                  in_a_line(hints_for_seat(game_.input, 0)),
                                  in_a_line(hints_for_seat(game_.input, 1)))};
    if (game_.input.is_touched()) page.footer.clear();
    page.pauses = false; // computers play behind it
    page.closable = is_paused();
    if (is_paused()) {
        page.title = "Paused";
        page.items.push_back({"Resume", [this] { game_.menu.close(); }});
    } else if (const std::optional<std::size_t> winner = match().winner()) {
        const Statistics& statistics = match().seats.at(*winner).statistics;
        page.title = name_of(options, *winner) + " wins";
        page.note = fmt::format("with {} hits from {} shots", statistics.hits, statistics.shots);
    }
    page.items.push_back({is_played_ ? "New match" : "Play", [this] { begin(true); }});
    if (is_paused()) { // the rows that would end the match lie behind this one
        page.items.push_back({"End the match", [this] { begin(false); }});
    } else {
        add_choices(page);
    }
    add_settings_and_quit(page, game_);
    return page;
}

void Cabinet::add_choices(ui::MenuPage& page) {
    const auto line_up = static_cast<std::size_t>(
        std::ranges::find(line_ups, options.drivers, &LineUp::drivers) - line_ups.begin());
    const auto change_players = [this, line_up](int step) {
        options.drivers = line_ups.at(cycled(line_up, step, line_ups.size())).drivers;
        begin(false);
    };
    const auto change_space = [this](int step) {
        space_ = cycled(space_, step, spaces_.size());
        begin(false);
    };
    const bool has_hole = options.laws.gravity != Gravity::off;
    const auto change_hole = [this, has_hole](int) {
        options.laws.gravity = has_hole ? Gravity::off : Gravity::arc;
    };
    constexpr std::array toy_names{"none", "the bar", "balls and pockets", "bar, balls, pockets"};
    const std::size_t toys = (options.bar ? 1U : 0U) + (options.balls ? 2U : 0U);
    const auto change_toys = [this, toys](int step) {
        const std::size_t next = cycled(toys, step, 4);
        options.bar = next % 2 == 1;
        options.balls = options.pockets = next >= 2;
    };
    const char* const players = line_up < line_ups.size() ? line_ups.at(line_up).name : "as in the panel";
    page.items.push_back({.label = "Players", .value = players, .change = change_players});
    page.items.push_back({.label = "Space", .value = title_of(spaces_[space_]), .change = change_space});
    page.items.push_back({.label = "Black hole", .value = has_hole ? "on" : "off", .change = change_hole});
    page.items.push_back({.label = "Toys", .value = toy_names.at(toys), .change = change_toys});
}

void Cabinet::show_panel() {
    std::vector<std::string> titles(spaces_.size());
    std::ranges::transform(spaces_, titles.begin(), title_of);
    if (choose("space", titles, space_)) begin(is_played_);
    const Surface& space = spaces_[space_];
    slider("time scale", time_scale, {0.1, 4}, "×");
    choose_steering(space, steering_);
    const float half = (ImGui::GetContentRegionAvail().x - ImGui::GetStyle().ItemSpacing.x) / 2;
    for (int count = 0; const Shortcut& shortcut : shortcuts()) {
        if (count == 8 && !is_whole_sphere(space)) break; // the rest are the map's
        if (count++ % 2 == 1) ImGui::SameLine();
        if (ImGui::Button(shortcut.label.c_str(), {half, 0})) shortcut.run();
    }
    if (is_whole_sphere(space)) show_map(display.map);
    show_players(options);
    show_physics(options, space);
    if (is_whole_sphere(space)) show_methods(options.laws.method, errors_);
    show_looks(display, space);
    show_statistics(match());
}

std::string Cabinet::caption() const {
    const Surface& space = spaces_[space_];
    std::string text = fmt::format("{}: {}", title_of(space), nature_of(space));
    if (is_whole_sphere(space)) {
        const auto& [from, to, progress, is_held] = display.map;
        text = progress < 1 ? fmt::format("sphere: {} to {}", demos::name_of(from), demos::name_of(to))
                            : fmt::format("sphere: {}", demos::name_of(to));
        if (options.laws.method != Method()) {
            text += fmt::format("    error in a lap {:.1e} m", errors_.at(options.laws.method));
        }
    }
    if (display.frame_rate) text += fmt::format("    {:.0f} frames a second", frame_rate_);
    return text;
}

std::vector<Hint> Cabinet::hints() const {
    std::vector<Hint> hints;
    const auto people = std::ranges::count(options.drivers, Driver::human);
    for (std::size_t seat = 0; seat < 2; ++seat) {
        if (options.drivers.at(seat) != Driver::human) continue;
        for (Hint& hint : hints_for_seat(game_.input, seat)) {
            if (people > 1) hint.deed += fmt::format(" {}", seat + 1);
            hints.push_back(std::move(hint));
        }
    }
    hints.push_back(hint_for(game_.input, {"menu"}, "pause"));
    hints.push_back(hint_for(game_.input, {"figures"}, "figures"));
    hints.push_back(hint_for(game_.input, {"second_view"}, "view"));
    if (is_whole_sphere(spaces_[space_])) hints.push_back(hint_for(game_.input, {"next_map"}, "map"));
    return hints;
}

void Cabinet::draw(Screen& screen) const {
    screen.ahead *= is_paused() ? 0 : time_scale;
    if (game_.input.is_touched()) { // its controls lie where the caption and the hints would
        scene_.draw(screen, display, "", {});
    } else {
        scene_.draw(screen, display, caption(), hints());
    }
}

} // namespace spacewar

World spacewar_demo(Game& game, const std::string& surface) {
    return world_on(spacewar::Cabinet::install(game, surface)->match().field.surface);
}

} // namespace demos
