// All that is round the rules: the menu, the clock, saves and the best time.
#include "arcade/menu.hpp"
#include "courier/round.hpp"
#include "demos.hpp"

#include <fmt/format.h>

namespace demos {
namespace courier {
namespace {

namespace fs = std::filesystem;

class Office {
public:
    Office(Game& game, World& world) : game_(game), round_(Round::begin(world)) { menu_.is_open = false; }

    void update(World& world, Seconds duration) {
        const bool was_over = round_.is_over();
        if (game_.input.pressed("menu") && has_started_ && !was_over) {
            menu_.toggle();
        } else if (menu_.is_open) {
            menu_.drive(page(world), game_.input);
        }
        round_.update(world, game_, menu_.is_open ? 0 : duration);
        if (round_.is_over() && !was_over) finish();
        game_.frozen = menu_.is_open;
    }

    void show_menu(World& world) {
        if (!records_) { // only once a window is open, so that pictures do not depend on what is kept
            records_.emplace("courier-scores");
            has_save_ = fs::exists(save_file(), ignored_);
            menu_.is_open = game_.frozen = true;
        }
        if (std::string notice = records_->take_notice(); !notice.empty()) {
            game_.hud.message = std::move(notice);
        }
        const auto key = [&](const char* action) { return key_label(game_.input, action); };
        hint_ = fmt::format("{} {} {} {}: walk    {}: run    {}: jump\ndrag or arrows: look    Esc: pause",
                            key("forward"), key("left"), key("back"), key("right"), key("run"), key("jump"));
        if (menu_.is_open) menu_.show(page(world));
    }

    void draw(Canvas& canvas) const {
        if (!canvas.is_shown()) return;
        canvas.frame = {{0, -720}, {720.0 * canvas.pixels().width / canvas.pixels().height, 0}};
        canvas.rectangle({16, -98}, {180, -16}, {rgb(0x10141f), 0.72});
        const auto seconds = static_cast<int>(std::ceil(std::max(round_.time_left, 0.0)));
        canvas.text(fmt::format("{}:{:02}", seconds / 60, seconds % 60), {98, -44}, 54,
                    seconds <= 10 ? rgb(0xff6b6b) : Color{}, {0.5, 0.5});
        for (int parcel = 0; parcel < parcels; ++parcel) {
            const Vec2 corner(32.5 + 17 * parcel, -88);
            canvas.rectangle(corner, corner + 12.0,
                             parcel < round_.delivered ? Paint{rgb(0xffe066)} : Paint{{}, 0.3});
        }
    }

    void save(World& world) {
        if (!records_ || !has_started_ || round_.is_over()) return;
        round_.save(world, save_file());
        has_save_ = true;
        game_.hud.message = "Saved. The menu can resume from here.";
    }

private:
    fs::path save_file() const { return records_->file().parent_path() / "courier-save.json"; }

    void finish() {
        menu_.is_open = true;
        is_best_ = round_.is_won() && records_ &&
                   round_.time_left > records_->number("seconds to spare").value_or(0);
        if (is_best_) records_->raise("seconds to spare", round_.time_left);
    }

    void start_anew(World& world) {
        if (has_started_) {
            world = make_land();
            round_ = Round::begin(world);
        }
        has_started_ = true;
        menu_.is_open = false;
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
        has_started_ = true;
        menu_.is_open = round_.is_over();
    }

    MenuPage page(World& world) {
        const auto item = [&](const char* label, const std::function<void(World&)>& action) {
            return MenuItem{label, [this, &world, action](int) {
                                try {
                                    action(world);
                                } catch (const Error& error) {
                                    game_.hud.message = error.what();
                                }
                            }};
        };
        MenuPage page{
            "Courier",
            fmt::format(
                "Deliver {} parcels before the clock runs out.\nA bot that catches you costs {} seconds.",
                parcels, penalty),
            {},
            hint_};
        if (round_.is_over()) {
            page.title = round_.is_won() ? "All delivered" : "Out of time";
            page.note = round_.is_won()
                            ? fmt::format("with {:.1f} seconds to spare{}", round_.time_left,
                                          is_best_ ? ", a new best" : "")
                            : fmt::format("{} of {} parcels were delivered.", round_.delivered, parcels);
        } else if (has_started_) {
            page.title = "Paused";
            page.items.push_back(item("Go on", [this](World&) { menu_.is_open = false; }));
            page.items.push_back(item("Save", [this](World& played) { save(played); }));
        }
        page.items.push_back(
            item(has_started_ ? "New round" : "Play", [this](World& played) { start_anew(played); }));
        if (has_save_) {
            page.items.push_back(item("Resume the saved round", [this](World& played) { resume(played); }));
        }
        page.items.push_back(item("Quit", [this](World&) { game_.finished = true; }));
        if (const auto best = records_ ? records_->number("seconds to spare") : std::nullopt) {
            page.footer += fmt::format("\nBest: {:.1f} seconds to spare", *best);
        }
        return page;
    }

    Game& game_;
    Round round_;
    Menu menu_;
    std::optional<UserData> records_;
    std::string hint_;
    std::error_code ignored_;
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
    game.summary =
        "Carry parcels between villages against the clock, while bots chase you the short way round.";
    game.has_tools = game.hud.read_out = false;
    game.hud.minimap = Minimap{.width = 0.18};
    Menu::bind(game.input);
    game.update = [office](World& world, Seconds duration) { office->update(world, duration); };
    game.windows = [office](World& world) { office->show_menu(world); };
    game.save = [office](World& world) { office->save(world); };
    game.draw = [office](const World&, Screen& screen) {
        office->draw(screen.intrinsic.is_shown() ? screen.intrinsic : screen.extrinsic);
    };
    return land;
}

} // namespace demos
