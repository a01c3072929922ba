// An App's open loop. These call its frames themselves, so they need no second thread.
#include "window/desktop.hpp"

#include "demos.hpp"

#include <imgui.h>

namespace antipode::test {
namespace {

class OpenLoop : public Desktop {
protected:
    App& open(AppOptions chosen = {}) {
        if (chosen.title.empty()) chosen.title = "Night Watch";
        if (chosen.size == AppOptions().size) chosen.size = {640, 480};
        chosen.quality = Quality::low;
        app.emplace(chosen);
        frames();
        send("search --name . windowmove 0 0 mousemove 100 100");
        return *app;
    }

    void frames(int count = 4) {
        for (int frame = 0; frame < count; ++frame) {
            ASSERT_TRUE(app->frame(world, game, World::step_duration));
        }
    }

    void send(const std::string& events) {
        xdotool(events + " sleep 0.05");
        frames();
    }

    void TearDown() override {
        app.reset();
        Desktop::TearDown();
    }

    std::optional<App> app;
};

/// What a person might do in one step. It depends on nothing but the step's number.
void act_out(int step, Input& input) {
    constexpr std::array buttons{Button::w,
                                 Button::a,
                                 Button::shift,
                                 Button::space,
                                 Button::right,
                                 Button::up,
                                 Button::left_stick_right,
                                 Button::w};
    if (step % 12 == 0) {
        const auto turn = static_cast<std::size_t>(step / 12);
        input.feed(buttons.at(turn * turn / 3 % buttons.size()), turn % 3 == 2 ? 0 : 1);
    }
    if (step % 30 == 0) input.feed_drag({step % 97 - 48, step % 13 - 6});
    if (step % 600 == 0) input.feed_wheel(-1);
    if (step % 900 == 300 || step % 900 == 330) input.feed(Button::escape, 1);
    if (step % 900 == 306 || step % 900 == 336) input.feed(Button::escape, 0);
}

TEST_F(OpenLoop, AScriptedMinuteEndsAsItDoesInSimulate) {
    const auto played = [&](const std::function<void(World&, Game&)>& six_steps) {
        Game rules;
        World land = demos::klein_demo(rules);
        for (int i = 0; i < 8; ++i) {
            land.spawn({.at = land.player().to_world({i % 3 - 1.0, i, 3}),
                        .shape = ball(0.4),
                        .body = Body::dynamic});
        }
        const Place start = land.player().place();
        rules.menu.pause_page = [](World&) { return ui::MenuPage{.title = "Paused"}; };
        for (int step = 0; step < 3600; step += 6) {
            act_out(step, rules.input);
            six_steps(land, rules);
        }
        EXPECT_NEAR(land.time(), 58, 1e-6) << "it was paused four times";
        EXPECT_GT(land.player().distance_to(start), 1);
        save_scene(land, folder / "end.json");
        return contents(folder / "end.json");
    };
    App window({.size = {64, 48}, .vsync = false, .quality = Quality::low});
    const std::string in_window = played([&](World& land, Game& rules) {
        for (const double steps : {0.4, 5.6}) window.frame(land, rules, steps * World::step_duration);
    });
    EXPECT_EQ(in_window, played([](World& land, Game& rules) {
                  for (int step = 0; step < 6; ++step) simulate(land, rules);
              }));
}

TEST_F(OpenLoop, ShowsNothingOfOursAndHasNoShortcuts) {
    world.spawn_player();
    open();
    send("key Tab f p v k F12 ctrl+e");
    EXPECT_EQ(shell("xdotool search --name . getwindowname").out, "Night Watch\n");
    EXPECT_EQ(ImGui::GetDrawData()->TotalVtxCount, 0);
    EXPECT_TRUE(world.player().def().solid);
    Offscreen screen;
    screen.draw(world, {.size = {640, 480}, .views = Views::intrinsic, .quality = Quality::low});
    EXPECT_GT(share_alike(app->picture(), screen.image(), 2), 0.9995);

    app.reset();
    open({.tools = true});
    EXPECT_GT(ImGui::GetDrawData()->TotalVtxCount, 0);
    EXPECT_LT(share_alike(app->picture(), screen.image(), 2), 0.97);
}

TEST_F(OpenLoop, ChangesItsWindowWhileItRuns) {
    open({.icon = Image({1, 1}, {1, 2, 3, 255})});
    const auto icon = [] { return shell("xprop -id $(xdotool search --name .) 32c _NET_WM_ICON").out; };
    EXPECT_THAT(icon(), HasSubstr(std::to_string(0xff010203)));
    app->set_icon(Image({1, 1}, {4, 5, 6, 255}));
    app->set_title("100%s Día");
    app->set_size({320, 200});
    frames();
    EXPECT_THAT(icon(), HasSubstr(std::to_string(0xff040506)));
    EXPECT_EQ(shell("xdotool search --name . getwindowname").out, "100%s Día\n");
    EXPECT_EQ(app->picture().size(), (Size{320, 200}));

    app->set_full_screen(true);
    frames(2);
    EXPECT_TRUE(app->is_full_screen());
    EXPECT_EQ(app->pixels(), (Size{7200, 1400}));
    app->set_full_screen(false);
    frames(2);
    EXPECT_EQ(app->pixels(), (Size{320, 200}));
    EXPECT_THAT(complaint([&] { app->set_size({0, 5}); }), HasSubstr("size: width"));
    EXPECT_THAT(complaint([] { const App second; }), HasSubstr("only one App"));
}

TEST_F(OpenLoop, ACapturedCursorLooksAndAMenuFreesIt) {
    const Entity player = world.spawn_player();
    game.menu.pause_page = [](World&) { return ui::MenuPage{.title = "Paused"}; };
    const auto mode = [] { return glfwGetInputMode(glfwGetCurrentContext(), GLFW_CURSOR); };
    open().set_cursor(CursorMode::hidden);
    frames();
    EXPECT_EQ(mode(), GLFW_CURSOR_HIDDEN);
    app->set_cursor(CursorMode::captured);
    frames();
    send("mousemove_relative 5 0");
    const Degrees before = player.heading();
    send("mousemove_relative 50 0");
    EXPECT_NEAR(player.heading(), before + 10, 0.01);
    EXPECT_EQ(game.input.mouse().position, Vec2(320, 240));
    for (const int expected : {GLFW_CURSOR_NORMAL, GLFW_CURSOR_DISABLED}) {
        send("key Escape");
        EXPECT_EQ(mode(), expected);
    }
}

TEST_F(OpenLoop, TheGameSeesTheMouseAndEveryKey) {
    const Entity pillar = world.spawn({.at = XY{2, 10}, .shape = cylinder(0.5, 4)});
    game.input.bind("fire", {Button::mouse_left});
    std::vector<Entity> shot;
    std::vector<Button> pressed;
    Vec2 motion(0);
    double wheel = 0;
    game.update = [&](World&, Seconds) {
        if (game.input.pressed("fire")) {
            shot.push_back(hit_under_mouse(world, game.input).value_or(Hit{}).entity);
        }
        if (game.input.pressed_button()) pressed.push_back(*game.input.pressed_button());
        motion += game.input.mouse().motion;
        wheel += game.input.mouse().wheel;
    };
    open();
    motion = Vec2(0);
    send("mousemove 130 80 click 4");
    EXPECT_EQ(game.input.mouse().position, Vec2(130, 80));
    EXPECT_EQ(motion, Vec2(30, -20));
    EXPECT_EQ(wheel, 1);
    for (const char* events : {"key Home", "key Next", "key Insert", "key 86", "click 8"}) send(events);
    EXPECT_THAT(pressed, testing::ElementsAre(Button::home, Button::page_down, Button::insert,
                                              Button::keypad_plus, Button::mouse_back));
    const Vec2 pixel = pixel_of(world, pillar.offset({0, 2, 0}), {640, 480}).value();
    send(fmt::format("mousemove {:.0f} {:.0f} click 1 mousemove 20 20", pixel.x, pixel.y));
    EXPECT_THAT(shot, testing::ElementsAre(pillar)) << "a click counts where it was made";
    send("mousemove 900 20");
    EXPECT_FALSE(game.input.mouse().position);
}

TEST_F(OpenLoop, TheMouseWorksTheSettingsPageWhichIsKeptInTheChosenFolder) {
    int shots = 0;
    game.input.bind("fire", {Button::mouse_left});
    game.update = [&](World&, Seconds) { shots += game.input.pressed("fire") ? 1 : 0; };
    game.opened = [&](World&) { game.menu.open(ui::settings_page(game)); };
    open({.size = {900, 720}, .data_folder = "watch"});
    const auto click = [&](int x, int row) {
        send(fmt::format("mousemove {} {} click 1", x, 151 + 44 * row));
    };
    click(502, 0);
    EXPECT_EQ(game.settings.volume, 0.5);
    click(502, 2);
    EXPECT_EQ(game.settings.effects_volume, 0.5);
    click(450, 7);
    send("key End");
    click(450, 10);
    EXPECT_FALSE(game.menu.is_open());
    EXPECT_EQ(shots, 0) << "clicks on a menu are not the game's";
    EXPECT_EQ(UserData::folder(), folder / "watch");
    EXPECT_EQ(UserData("night-watch-keys").text("jump"), "End");

    game = {};
    frames();
    EXPECT_EQ(key_label(game.input, "jump"), "End");
    EXPECT_EQ(game.settings.volume, 0.5);
    app.reset();
    EXPECT_FALSE(fs::exists(folder / "antipode"));
    EXPECT_EQ(UserData::folder(), folder / "antipode");
}

TEST_F(OpenLoop, AnotherWorldLooksAsItWouldInANewWindow) {
    const auto second_level = [] {
        World level(klein(30, 30));
        level.spawn_player();
        return level;
    };
    game.hud.minimap = Minimap();
    game.selected = world.spawn_player();
    game.hud.markers = {{game.selected.place()}};
    open({.views = Views::both});
    send("mousemove 500 200 mousedown 1 mousemove 560 260 mouseup 1");
    world = second_level();
    frames(1);
    const Image changed = app->picture();
    app.reset();
    world = second_level();
    open({.views = Views::both});
    EXPECT_GT(share_alike(changed, app->picture(), 2), 0.9995);
}

TEST_F(OpenLoop, GoesOnAfterAnUpdateHasThrownAndStopsWhenTheGameIsFinished) {
    open();
    game.update = [](World& played, Seconds) { played.set_gravity(1e9); };
    EXPECT_THAT(complaint([&] { app->frame(world, game, 0.1); }), HasSubstr("gravity"));
    game.update = [&](World&, Seconds) { game.finished = true; };
    frames(1);
    EXPECT_FALSE(app->frame(world, game));
}

} // namespace
} // namespace antipode::test
