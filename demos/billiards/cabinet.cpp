#include "billiards/cabinet.hpp"

#include "arcade/arenas.hpp"
#include "arcade/embedding.hpp"
#include "common/sounds.hpp"
#include "demos.hpp"

#include <fmt/format.h>
#include <glm/common.hpp>
#include <imgui.h>

namespace demos {
namespace billiards {
namespace {

constexpr Seconds lining_up = 1.1; // how long the computer shows its shot
constexpr Seconds celebration = 2.5;

constexpr std::array line_up_names{"you and the computer", "two people", "computers only"};
constexpr std::array skill_names{"casual", "keen", "expert"};

std::string words_for(Foul foul) {
    constexpr std::array words{"", "the white went in", "no ball was hit", "the wrong ball was hit first"};
    return words.at(static_cast<std::size_t>(foul));
}

} // namespace

std::shared_ptr<Cabinet> Cabinet::install(Game& game, const std::string& surface) {
    const auto cabinet = std::make_shared<Cabinet>(game, surface);
    game.title = "Billiards";
    game.summary = "Pool on any surface. On the globe, notice that side spin bends a rolling ball's path.";
    Hand::bind(game);
    game.input.bind("second_view", {Button::v, Button::pad_y});
    game.input.bind("next_map", {Button::b, Button::pad_right_bumper});
    game.arcade->controls.insert(game.arcade->controls.end(),
                                 {{"second_view", "second view"}, {"next_map", "next map"}});
    install_menu(game, [cabinet](World&) { return cabinet->menu_page(); });
    game.update = [cabinet](World& world, Seconds duration) { cabinet->update(world, duration); };
    game.draw = [cabinet](const World&, Screen& screen) { cabinet->draw(screen); };
    game.panel = [cabinet](World&) { cabinet->show_panel(); };
    return cabinet;
}

Cabinet::Cabinet(Game& game, const std::string& surface)
    : game_(game), tables_(tables()), table_(arena_named(tables_, surface)), scene_(tables_[table_]) {}

void Cabinet::begin(bool played) {
    is_played_ = played;
    scene_ = Scene(tables_[table_]);
    computer_ = Computer(played ? skill : Skill::keen, played ? std::random_device()() : ++matches_);
    shown_ = {};
    plan_.reset();
    waited_ = 0;
    show_menu_unless(played, game_);
}

bool Cabinet::is_person(std::size_t player) const {
    return is_played_ &&
           (line_up == LineUp::two_people || (line_up == LineUp::against_computer && player == 0));
}

void Cabinet::play_computer(Seconds duration) {
    Match& match = scene_.match;
    if (!plan_) {
        plan_ = computer_.think(match);
        waited_ = 0;
        return;
    }
    waited_ += duration;
    if (match.phase == Phase::placing) {
        if (waited_ < 2 * lining_up) return; // there is time to read what the foul was
        match.place_white(plan_->white);
        match.finish_placing();
        waited_ = 0;
    }
    Shot& shot = scene_.shot;
    const double share = std::min(7 * duration, 1.0);
    shot = {shot.aim + share * std::remainder(plan_->shot.aim - shot.aim, 2 * pi),
            std::lerp(shot.power, plan_->shot.power, share), glm::mix(shot.tip, plan_->shot.tip, share)};
    if (waited_ < lining_up) return;
    match.shoot(shot = plan_->shot);
    plan_.reset();
    waited_ = 0;
}

void Cabinet::play(Seconds duration) {
    const Match& match = scene_.match;
    if (waits_for_a_person()) {
        hand_.play(scene_, game_.input, shown_, duration);
    } else {
        hand_.let_go();
        if (match.phase < Phase::rolling) play_computer(duration);
    }
    const bool was_rolling = match.phase == Phase::rolling;
    scene_.step(duration);
    if (was_rolling && match.phase == Phase::placing) {
        scene_.din.add(sounds::buzz(), scene_.viewer().place, 0.5);
    }
    if (was_rolling && match.phase == Phase::over) scene_.din.add(sounds::fanfare(), scene_.viewer().place);
    scene_.din.pass_to(game_, is_played_);
    if (match.phase != Phase::over) return;
    waited_ += duration;
    if (waited_ < celebration) return;
    is_played_ ? show_menu_unless(false, game_) : begin(false);
}

void Cabinet::update(World& world, Seconds duration) {
    if (game_.input.pressed("second_view")) {
        display.second_view = next_second_view(tables_[table_], display.second_view);
    }
    if (game_.input.pressed("next_map") && is_whole_sphere(tables_[table_])) {
        display.map.head_for_next(1);
        game_.hud.message = "Map: " + demos::name_of(display.map.to);
    }
    display.map.step(duration);
    if (!is_paused()) play(duration);
    scene_.update_guide(display.shows_guide && waits_for_a_person());
    follow_arena(world, tables_[table_], scene_.viewer().place);
    if (display.second_view == SecondView::embedding) scene_.embed_in(world);
}

std::string Cabinet::name_of(std::size_t player) const {
    if (is_person(0) && !is_person(1)) return player == 0 ? "You" : "Computer";
    return player == 0 ? "Red" : "Yellow";
}

std::string Cabinet::status() const {
    const Match& match = scene_.match;
    const std::string name = name_of(match.player);
    const std::string foul = words_for(match.outcome.foul);
    if (match.phase == Phase::over) {
        if (!foul.empty()) return fmt::format("The black was potted on a foul: {}.", foul);
        return match.target() == Suit::black ? "All seven are potted, and then the black."
                                             : "The black was potted too soon.";
    }
    if (match.phase == Phase::rolling) return "";
    if (match.phase == Phase::placing) return fmt::format("Foul: {}. {} may move the white.", foul, name);
    const std::string whose = name == "You" ? "Your" : name + "'s";
    if (match.is_break()) {
        return whose + (game_.input.is_touched() && waits_for_a_person() ? " break. Touch the table to aim."
                                                                         : " break");
    }
    constexpr std::array targets{"a red", "a yellow", "the black"};
    return fmt::format("{} turn: pot {}", whose, targets.at(static_cast<std::size_t>(match.target())));
}

ui::MenuPage Cabinet::menu_page() {
    ui::MenuPage page{"Billiards", "Pot the seven balls of your colour, and then the black."};
    page.pauses = false; // computers play behind it
    page.closable = is_paused();
    if (is_paused()) {
        page.title = "Paused";
        page.items.push_back({"Resume", [this] { game_.menu.close(); }});
    } else if (is_played_) {
        page.title = name_of(scene_.match.player) + " won";
    }
    page.items.push_back({is_played_ ? "New game" : "Play", [this] { begin(true); }});
    if (is_paused()) { // the rows that would end the game lie behind this one
        page.items.push_back({"End the game", [this] { begin(false); }});
    } else {
        add_choices(page);
    }
    if (is_whole_sphere(tables_[table_])) {
        page.items.push_back({.label = "Map",
                              .value = demos::name_of(display.map.to),
                              .change = [this](int step) { display.map.head_for_next(step); }});
    }
    add_settings_and_quit(page, game_);
    return page;
}

void Cabinet::add_choices(ui::MenuPage& page) {
    const auto change_players = [this](int step) {
        line_up = cycled(line_up, step, line_up_names.size());
        if (is_played_) begin(false);
    };
    const auto change_table = [this](int step) {
        table_ = cycled(table_, step, tables_.size());
        begin(false);
    };
    page.items.push_back({.label = "Table", .value = title_of(tables_[table_]), .change = change_table});
    page.items.push_back({.label = "Players",
                          .value = line_up_names.at(static_cast<std::size_t>(line_up)),
                          .change = change_players});
    page.items.push_back({.label = "Computer",
                          .value = skill_names.at(static_cast<std::size_t>(skill)),
                          .change = [this](int step) { skill = cycled(skill, step, skill_names.size()); }});
}

void Cabinet::show_panel() {
    choose_second_view(tables_[table_], display.second_view);
    ImGui::Checkbox("guide line", &display.shows_guide);
    if (is_whole_sphere(tables_[table_])) show_map(display.map);
}

void Cabinet::draw(Screen& screen) {
    const Phase phase = scene_.match.phase;
    if (is_paused()) screen.ahead = 0;
    Captions captions{{name_of(0), name_of(1)}, status(), "", {}};
    if (phase == Phase::over && !game_.menu.is_open()) {
        captions.banner = name_of(scene_.match.player) + " won";
    }
    if (waits_for_a_person()) captions.button = phase == Phase::placing ? "Place" : "Shoot";
    if (const Input& input = game_.input; !input.is_touched()) {
        captions.hints = Hand::hints(input, waits_for_a_person() ? phase : Phase::aiming);
        captions.hints.push_back(hint_for(input, {"second_view"}, "view"));
        if (is_whole_sphere(tables_[table_])) captions.hints.push_back(hint_for(input, {"next_map"}, "map"));
        captions.hints.push_back(hint_for(input, {"menu"}, "pause"));
    }
    shown_ = draw_views(screen, scene_, display, captions);
}

} // namespace billiards

World billiards_demo(Game& game, const std::string& surface) {
    return world_on(billiards::Cabinet::install(game, surface)->scene().match.field.surface,
                    billiards::cloth_color);
}

} // namespace demos
