#include "support/support.hpp"

#include "platform/touch_controls.hpp"

namespace antipode::test {
namespace {

using testing::ElementsAre;

class TouchScreen : public testing::Test {
protected:
    TouchScreen() { world.spawn_player(world.place(XY{})); }

    std::vector<std::string> labels() {
        std::vector<std::string> found;
        for (const TouchLayout::Key& key : touch_layout(world, game, false).keys) found.push_back(key.label);
        return found;
    }

    void tilt(const Vec2& stick) {
        controls.layout = touch_layout(world, game, game.menu.is_open());
        state.stick = stick;
        controls.feed(state, game.input);
    }

    World world{sphere(50)};
    Game game;
    TouchControls controls;
    TouchState state{.is_used = true};
};

TEST_F(TouchScreen, TheStickWalksAndPastItsRimRuns) {
    tilt({0.1, -1});
    EXPECT_NEAR(game.input.amount("forward"), 1, 0.01);
    EXPECT_EQ(game.input.amount("right") + game.input.amount("run"), 0);
    tilt({-2, 0});
    EXPECT_EQ(game.input.amount("left") + game.input.amount("run"), 2);
    EXPECT_TRUE(game.input.is_touched());

    tilt({0, 0});
    game.input.end_step();
    for (const std::string& action : game.input.actions()) EXPECT_EQ(game.input.amount(action), 0) << action;
}

TEST_F(TouchScreen, TheStickWorksAGameThatKnowsOnlyKeys) {
    game.input.bind("forward", {'I'});
    tilt({0, -1});
    EXPECT_TRUE(game.input.held("forward"));
}

TEST_F(TouchScreen, EachActionHasAButtonUnlessAGamepadDoesWithoutIt) {
    game.input.bind("next_camera", {'C'});
    game.input.bind("fire", {Button::mouse_left});
    game.settings.controls.push_back({"fire", "Shoot"});
    EXPECT_THAT(labels(), ElementsAre("Jump", "Shoot", "Next camera"));
    game.input.bind("fire", {Button::mouse_left, Button::pad_x});
    EXPECT_THAT(labels(), ElementsAre("Jump", "Shoot"));

    game.input.bind("strike", {Button::pad_right_trigger});
    EXPECT_THAT(labels(), ElementsAre("Jump", "Strike", "Shoot"));

    for (int more = 0; more < 20; ++more) game.input.bind(std::to_string(more), {Button::pad_y});
    EXPECT_EQ(labels().size(), TouchLayout::most_keys);
}

TEST_F(TouchScreen, AFreeCameraRisesAndSinks) {
    world.set_player({});
    EXPECT_THAT(labels(), ElementsAre("Rise", "Sink"));
}

TEST_F(TouchScreen, ATapWithinOneFrameIsSeen) {
    const Binding jump = touch_layout(world, game, false).keys.at(0).binding;
    state.presses = {{jump, true}, {jump, false}};
    tilt({0, 0});
    EXPECT_TRUE(game.input.pressed("jump"));
}

TEST_F(TouchScreen, TheSettingsAskForNoKeys) {
    const std::size_t with_keys = ui::settings_page(game)(world).items.size();
    tilt({0, 0});
    EXPECT_EQ(ui::settings_page(game)(world).items.size(), with_keys - game.settings.controls.size() - 1);
}

TEST_F(TouchScreen, AMenuLeavesOnlyTheWayBack) {
    bool is_closable = true;
    game.menu.pause_page = [&](World&) { return ui::MenuPage{.closable = is_closable}; };
    simulate(world, game);
    game.menu.open(game.menu.pause_page);
    EXPECT_EQ(touch_layout(world, game, true),
              (TouchLayout{.menu = Button::pad_start, .is_menu_open = true}));
    is_closable = false;
    EXPECT_EQ(touch_layout(world, game, true), TouchLayout{.is_menu_open = true});
}

TEST_F(TouchScreen, AGameThatIsPlayedByPointingHasOnlyTheMenusButton) {
    game.menu.pause_page = [](World&) { return ui::MenuPage{}; };
    game.has_touch_controls = false;
    simulate(world, game);
    EXPECT_EQ(touch_layout(world, game, false), TouchLayout{.menu = Button::pad_start});
}

} // namespace
} // namespace antipode::test
