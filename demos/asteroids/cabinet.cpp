#include "asteroids/cabinet.hpp"

#include "arcade/arenas.hpp"
#include "asteroids/autopilot.hpp"
#include "demos.hpp"

#include <fmt/format.h>
#include <imgui.h>

namespace demos {
namespace asteroids {
namespace {

constexpr Seconds mourning = 2.2; // lets go of the keys before the menu takes them

void bind_controls(Game& game) {
    Input& input = game.input;
    input.unbind_all();
    input.bind("left", {Button::left, Button::a, Button::left_stick_left, Button::pad_left});
    input.bind("right", {Button::right, Button::d, Button::left_stick_right, Button::pad_right});
    input.bind("thrust", {Button::up, Button::w, Button::pad_right_trigger, Button::pad_b, Button::pad_up});
    input.bind("brake", {Button::down, Button::s, Button::pad_left_trigger, Button::pad_down});
    input.bind("fire", {Button::space, Button::pad_a, Button::pad_right_bumper});
    input.bind("second_view", {Button::v});
    input.bind("figures", {Button::f});
    game.arcade = {"asteroids",
                   {{"left", "turn left"},
                    {"right", "turn right"},
                    {"thrust", "thrust"},
                    {"brake", "brake"},
                    {"fire", "fire"},
                    {"second_view", "second view"},
                    {"figures", "show the figures"}}};
}

} // namespace

std::shared_ptr<Cabinet> Cabinet::install(Game& game, const std::string& surface) {
    const auto cabinet = std::make_shared<Cabinet>(game, surface);
    game.title = "Asteroids";
    game.summary = "The arcade game always was a torus. Notice your own copies, in the view from the ship.";
    bind_controls(game);
    install_menu(game, [cabinet](World&) { return cabinet->menu_page(); });
    game.update = [cabinet](World& world, Seconds duration) { cabinet->update(world, duration); };
    game.draw = [cabinet](const World&, Screen& screen) { cabinet->draw(screen); };
    game.panel = [cabinet](World&) { cabinet->show_panel(); };
    game.opened = [cabinet](World&) { cabinet->scores_.emplace("asteroids-scores"); };
    game.windows = [cabinet](World&) { cabinet->show_notice(); };
    game.commands = {{"new game", 'R', [cabinet](World&) { cabinet->begin(true); }}};
    return cabinet;
}

Cabinet::Cabinet(Game& game, const std::string& surface)
    : game_(game), arenas_(closed_arenas()), arena_(arena_named(arenas_, surface)),
      scene_(arenas_[arena_], 1) {}

Cabinet::~Cabinet() {
    report_errors([&] { keep_score(); });
}

int Cabinet::best() const {
    const double kept = scores_ ? scores_->number(scene_.rules.surface.type().name).value_or(0) : 0;
    return static_cast<int>(std::clamp(kept, 0.0, 2e9));
}

void Cabinet::keep_score() {
    if (scores_ && is_played_ && !rules().peaceful && rules().score > best()) {
        scores_->raise(rules().surface.type().name, rules().score);
    }
}

void Cabinet::begin(bool played) {
    keep_score();
    scene_ = Scene(arenas_[arena_], played ? std::random_device()() : ++games_);
    rules().peaceful = peaceful_;
    is_played_ = played;
    show_menu_unless(played, game_);
    best_before_ = best();
}

Helm Cabinet::helm() const {
    const Input& input = game_.input;
    const std::optional<Ship>& ship = scene_.rules.ship;
    const bool reversed = ship && is_reversed(steering_, ship->puck);
    return {(reversed ? -1 : 1) * input.axis("left", "right"), input.amount("thrust"), input.amount("brake"),
            input.held("fire")};
}

void Cabinet::update(World& world, Seconds duration) {
    if (game_.input.pressed("figures")) display_.figures = !display_.figures;
    if (game_.input.pressed("second_view")) {
        display_.second_view = next_second_view(rules().surface, display_.second_view);
    }
    // Now and then as well, since a web page is closed with no warning.
    unkept_for_ = is_in_menu() || unkept_for_ > 2 ? 0 : unkept_for_ + duration;
    if (unkept_for_ == 0) keep_score();
    if (!is_in_menu() || !is_played_ || rules().is_over()) {
        const int lives = rules().lives;
        rules().integrator = integrator_;
        scene_.step(is_played_ ? helm() : autopilot(rules(), duration), duration);
        scene_.din.pass_to(game_, is_played_);
        if (rules().lives < lives) keep_score();
    }
    if (rules().is_over() && rules().time - rules().ship_lost > mourning) {
        if (!is_played_) begin(false);
        if (!is_in_menu()) game_.menu.open(game_.menu.pause_page);
    }
    follow_arena(world, rules().surface, scene_.viewer());
    if (display_.second_view == SecondView::embedding) scene_.embed_in(world);
}

ui::MenuPage Cabinet::menu_page() {
    ui::MenuPage page{"Asteroids",
                      "Edges of one colour are glued together.",
                      {},
                      game_.input.is_touched() ? "" : "Tab: options and keys"};
    page.pauses = false; // the autopilot plays behind it
    page.closable = is_played_ && !rules().is_over();
    if (is_played_ && !rules().is_over()) {
        page.title = "Paused";
        page.items.push_back({"Resume", [this] { game_.menu.close(); }});
    } else if (is_played_) {
        page.title = "Game over";
        page.note =
            fmt::format("{} points{}", rules().score, rules().score > best_before_ ? ", a new best" : "");
    }
    page.items.push_back({is_played_ ? "New game" : "Play", [this] { begin(true); }});
    const auto change_surface = [this](int step) {
        arena_ = cycled(arena_, step, arenas_.size());
        begin(false);
    };
    const auto change_mode = [this](int) {
        peaceful_ = !peaceful_;
        begin(false);
    };
    if (is_played_ && !rules().is_over()) {
        page.items.push_back({"End the game", [this] { begin(false); }});
    } else {
        page.items.push_back(
            {.label = "Surface", .value = title_of(arenas_[arena_]), .change = change_surface});
        page.items.push_back(
            {.label = "Mode", .value = peaceful_ ? "peaceful" : "classic", .change = change_mode});
    }
    add_settings_and_quit(page, game_);
    return page;
}

void Cabinet::show_notice() {
    if (std::string notice = scores_->take_notice(); !notice.empty()) game_.hud.message = std::move(notice);
}

std::vector<Hint> Cabinet::hints() const {
    const Input& input = game_.input;
    if (input.is_touched()) return {};
    return {hint_for(input, {"left", "right"}, "turn"), hint_for(input, {"thrust"}, "thrust"),
            hint_for(input, {"fire"}, "fire"),          hint_for(input, {"brake"}, "brake"),
            hint_for(input, {"menu"}, "pause"),         hint_for(input, {"figures"}, "figures"),
            hint_for(input, {"second_view"}, "view")};
}

void Cabinet::show_panel() {
    choose_second_view(rules().surface, display_.second_view);
    choose("integrator", {"exact", "variational"}, integrator_);
    ImGui::Checkbox("figures for the integrators", &display_.figures);
    choose_steering(rules().surface, steering_);
    if (!section("Overlays")) return;
    ImGui::Checkbox("the saucer's line of aim", &display_.aim);
    ImGui::Checkbox("geodesic circles, 10 m apart", &display_.circles);
    ImGui::Checkbox("bisectors", &display_.bisectors);
    ImGui::Checkbox("the ship's trail", &display_.trail);
    ImGui::Checkbox("a grid of geodesics", &display_.grid);
}

void Cabinet::draw(Screen& screen) const {
    if (is_in_menu() && is_played_ && !scene_.rules.is_over()) screen.ahead = 0;
    std::string status = is_played_ ? "" : "autopilot    ";
    if (scores_) {
        status += fmt::format(
            "best {}", std::max(best(), is_played_ && !scene_.rules.peaceful ? scene_.rules.score : 0));
    }
    scene_.draw(screen, display_, status, hints());
}

} // namespace asteroids

World asteroids_demo(Game& game, const std::string& surface) {
    return world_on(asteroids::Cabinet::install(game, surface)->rules().surface);
}

} // namespace demos
