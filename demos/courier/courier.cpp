// All that is round the rules: the menu, saves and the best time.
#include "courier/round.hpp"
#include "demos.hpp"

#include <fmt/format.h>

namespace demos {
namespace courier {
namespace {

namespace fs = std::filesystem;

fs::path save_file() {
    return UserData::folder() / "courier-save.json";
}

class Office {
public:
    Office(Game& game, World& world) : game_(game), round_(Round::begin(world)) {
        round_.show(world, game.hud);
    }

    /// Only once a window is open, so that pictures do not depend on what is kept.
    void open() {
        records_.emplace("courier-scores");
        game_.hud.message = records_->take_notice();
        std::error_code missing;
        has_save_ = fs::exists(save_file(), missing);
        game_.menu.open(game_.menu.pause_page);
    }

    void update(World& world, Seconds duration) {
        const bool was_over = round_.is_over();
        round_.update(world, game_, duration);
        if (round_.is_over() && !was_over && records_) finish();
    }

    void save(World& world) {
        if (!records_ || !has_started_ || round_.is_over()) return;
        round_.save(world, save_file());
        has_save_ = true;
        game_.hud.message = "Saved. The menu can resume from here.";
    }

    ui::MenuPage page(World& world) {
        ui::MenuPage page{
            .title = "Courier",
            .note = fmt::format(
                "Deliver {} parcels before the clock runs out.\nA bot that catches you costs {} seconds.",
                parcels, penalty),
            .footer = footer(),
            .closable = has_started_ && !round_.is_over()};
        if (round_.is_over()) {
            page.title = round_.is_won() ? "All delivered" : "Out of time";
            page.note = round_.is_won()
                            ? fmt::format("with {:.1f} seconds to spare{}", round_.time_left,
                                          is_best_ ? ", a new best" : "")
                            : fmt::format("{} of {} parcels were delivered.", round_.delivered, parcels);
        } else if (has_started_) {
            page.title = "Paused";
            page.items.push_back({"Go on", [this] { game_.menu.close(); }});
            page.items.push_back({"Save", [this, &world] { save(world); }});
        }
        page.items.push_back({has_started_ ? "New round" : "Play", [this, &world] { start_anew(world); }});
        if (has_save_) page.items.push_back({"Resume the saved round", [this, &world] { resume(world); }});
        page.items.push_back({"Settings", [this] { game_.menu.push(ui::settings_page(game_)); }});
        page.items.push_back({"Quit", [this] { game_.finished = true; }});
        return page;
    }

private:
    std::optional<Seconds> best() const {
        return records_ ? records_->number("seconds to spare") : std::nullopt;
    }

    std::string footer() const {
        const auto key = [&](const char* action) { return key_label(game_.input, action); };
        const std::string controls =
            game_.input.is_touched()
                ? "stick: walk    past its rim: run    drag: look"
                : fmt::format("{} {} {} {}: walk    {}: run    {}: jump\ndrag or arrows: look    Esc: pause",
                              key("forward"), key("left"), key("back"), key("right"), key("run"),
                              key("jump"));
        return controls + (best() ? fmt::format("\nBest: {:.1f} seconds to spare", *best()) : "");
    }

    void finish() {
        game_.menu.open(game_.menu.pause_page);
        is_best_ = round_.is_won() && round_.time_left > best().value_or(0);
        if (is_best_) records_->raise("seconds to spare", round_.time_left);
        game_.hud.message = records_->take_notice();
    }

    void start_anew(World& world) {
        if (has_started_) {
            world = make_land();
            round_ = Round::begin(world);
        }
        has_started_ = true;
        game_.menu.close();
        game_.hud.message =
            fmt::format("Take the parcel to {}. Bots cannot swim.", round_.destination().name);
    }

    void resume(World& world) {
        World loaded = load_scene(save_file());
        try {
            round_ = Round::saved_in(loaded);
        } catch (const InputError& error) {
            throw InputError(save_file().string() + ": " + error.what());
        }
        world = std::move(loaded);
        renew_courier(world);
        world.player().set_velocity(
            {0, world.player().velocity().y, 0}); // a save of 0.1 may be in mid-stride
        has_started_ = true;
        if (!round_.is_over()) game_.menu.close();
    }

    Game& game_;
    Round round_;
    std::optional<UserData> records_;
    bool has_started_ = false;
    bool has_save_ = false;
    bool is_best_ = false;
};

} // namespace
} // namespace courier

World courier_demo(Game& game) {
    World land = courier::make_land();
    const auto office = std::make_shared<courier::Office>(game, land);
    game.title = "Courier";
    game.summary = "Deliver parcels against the clock. Notice that the bots chase you the short way round.";
    game.has_tools = game.hud.read_out = false;
    game.hud.minimap = Minimap{.width = 0.18};
    game.input.bind("menu", {Button::escape, 'P', Button::pad_start});
    game.menu.pause_page = [office](World& world) { return office->page(world); };
    game.opened = [office](World&) { office->open(); };
    game.update = [office](World& world, Seconds duration) { office->update(world, duration); };
    game.save = [office](World& world) { office->save(world); };
    return land;
}

} // namespace demos
