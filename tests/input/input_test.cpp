#include "support/support.hpp"

#include "input/buttons.hpp"

namespace antipode::test {
namespace {

TEST(Input, ActionsFollowTheirBindings) {
    Input input;
    input.bind("fire", {'x', Button::pad_right_trigger});
    input.feed(Button::pad_right_trigger, 0.75);
    input.feed(Button::left_stick_left, 0.25);
    EXPECT_TRUE(input.pressed("fire"));
    EXPECT_EQ(input.axis("left", "right"), -0.25);
    input.end_step();
    EXPECT_TRUE(input.held("fire"));
    EXPECT_FALSE(input.pressed("fire"));
    input.feed('X', 1);
    EXPECT_TRUE(input.pressed("fire"));
    EXPECT_THAT(complaint([&] { input.held("fier"); }), HasSubstr("\"fire\""));
}

TEST(Input, AnActionIsReleasedWhenItsLastButtonIs) {
    Input input;
    input.feed(Button::space, 1);
    input.feed(Button::pad_a, 1);
    input.end_step();
    input.feed(Button::space, 0);
    EXPECT_FALSE(input.released("jump"));
    input.end_step();
    input.feed(Button::pad_a, 0);
    EXPECT_TRUE(input.released("jump"));
    input.end_step();
    EXPECT_FALSE(input.released("jump"));
    for (const double amount : {1, 0}) input.feed(Button::space, amount);
    EXPECT_TRUE(input.pressed("jump") && input.released("jump")) << "a tap within one step";
}

TEST(Input, AConsumedPressStaysHiddenUntilItIsMadeAgain) {
    Input input;
    input.feed(Button::pad_a, 1);
    input.consume(Button::pad_a);
    input.feed(Button::pad_a, 1); // as a gamepad does in every frame
    EXPECT_FALSE(input.held("jump"));
    input.feed(Button::pad_a, 0);
    EXPECT_FALSE(input.released("jump"));
    input.feed(Button::pad_a, 1);
    EXPECT_TRUE(input.pressed("jump"));
}

TEST(Input, TheMouseAddsUpUntilTheStepEndsAndKeepsItsPlace) {
    Input input;
    input.feed_cursor(Vec2(30, 40));
    for (int twice = 0; twice < 2; ++twice) {
        input.feed_motion({1, -2});
        input.feed_wheel(0.5);
    }
    EXPECT_EQ(input.mouse().motion, Vec2(2, -4));
    EXPECT_EQ(input.mouse().wheel, 1);
    input.end_step();
    EXPECT_EQ(input.mouse().motion, Vec2(0));
    EXPECT_EQ(input.mouse().wheel, 0);
    EXPECT_EQ(input.mouse().position, Vec2(30, 40));
    EXPECT_THAT(complaint([&] { input.feed_motion({std::nan(""), 0}); }), HasSubstr("motion"));
}

TEST(Input, EveryButtonHasANameOfItsOwn) {
    for (Button button = Button::a; button <= Button::pad_right_stick; button = after(button, 1)) {
        EXPECT_EQ(button_named(button_name(button)), button) << button_name(button);
    }
    for (const auto& [button, name] : std::map<Button, std::string>{{Button::keypad_9, "Keypad 9"},
                                                                    {Button::slash, "/"},
                                                                    {Button::f12, "F12"},
                                                                    {Button::del, "Delete"},
                                                                    {Button::escape, "Esc"},
                                                                    {Button::page_down, "Page Down"},
                                                                    {Button::mouse_back, "Mouse back"}}) {
        EXPECT_EQ(button_name(button), name);
    }
}

} // namespace
} // namespace antipode::test
