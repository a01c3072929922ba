// Keyboards, the mouse and gamepads, whatever the version of Dear ImGui.
#include "window/desktop.hpp"

#include <imgui.h>

namespace antipode::test {
namespace {

class Devices : public Desktop {
protected:
    /// Shows a text field, with the cursor in it, from the next frame on.
    void open_text_field() {
        ask([&] { has_field_ = true; });
        EXPECT_TRUE(eventually([] { return ImGui::GetIO().WantTextInput; }));
    }

    bool field_comes_to_hold(const std::string& text) {
        const bool holds = eventually([&] { return field_.data() == text; });
        EXPECT_EQ(ask([&] { return std::string(field_.data()); }), text);
        return holds;
    }

    Devices() {
        game.windows = [this](World&) {
            if (!has_field_) return;
            ImGui::Begin("Field");
            if (ImGui::IsWindowAppearing()) ImGui::SetKeyboardFocusHere();
            ImGui::InputText("text", field_.data(), field_.size());
            ImGui::End();
        };
    }

private:
    bool has_field_ = false;
    std::array<char, 64> field_{};
};

TEST_F(Devices, TheCursorAndAQuickClickReachDearImGui) {
    int clicks = 0;
    game.windows = [&](World&) { clicks += ImGui::IsMouseClicked(0) ? 1 : 0; };
    play([&] {
        in_one_frame("mousemove 123 234 click 1");
        wait_frames(5);
        EXPECT_EQ(ask([] { return ImGui::GetMousePos().x; }), 123);
        EXPECT_EQ(ask([&] { return clicks; }), 1);
        EXPECT_FALSE(ask([] { return ImGui::IsMouseDown(0); }));
    });
}

TEST_F(Devices, ClicksWithinOneFrameCountWhereTheyWereMade) {
    std::vector<float> presses;
    std::vector<float> releases;
    game.windows = [&](World&) {
        if (ImGui::IsMouseClicked(0)) presses.push_back(ImGui::GetMousePos().x);
        if (ImGui::IsMouseReleased(0)) releases.push_back(ImGui::GetMousePos().x);
    };
    play([&] {
        in_one_frame("mousemove 120 200 click 1 mousemove 180 200 click 1 mousemove 240 200");
        EXPECT_TRUE(eventually([] { return ImGui::GetMousePos().x == 240; }));
        wait_frames(3);
    });
    EXPECT_THAT(presses, testing::ElementsAre(120, 180));
    EXPECT_EQ(releases, presses);
}

TEST_F(Devices, AReleaseUndoesOnlyItsOwnPress) {
    game.input.bind("use", {'W'});
    const auto comes_to_be = [&](const char* action, bool held) {
        return eventually([&] { return game.input.held(action) == held; });
    };
    play([&] {
        xdotool("keydown 50 keydown 62 keyup 62 keydown 25"); // X key codes: each Shift, and W
        EXPECT_TRUE(comes_to_be("use", true));
        wait_game_time(0.1);
        EXPECT_TRUE(ask([&] { return game.input.held("run"); }));
        xdotool("keyup 50");
        EXPECT_TRUE(comes_to_be("run", false));
        set_layout("fr");
        wait_frames(3);
        xdotool("keyup 25");
        EXPECT_TRUE(comes_to_be("use", false));
    });
}

TEST_F(Devices, AKeyAfterTheEnterThatClosesAFieldIsTheGames) {
    game.input.bind("use", {'U'});
    int uses = 0;
    game.update = [&](World&, Seconds) { uses += game.input.pressed("use") ? 1 : 0; };
    play([&] {
        open_text_field();
        in_one_frame("key u p Return u");
        EXPECT_TRUE(field_comes_to_hold("up"));
        EXPECT_TRUE(eventually([&] { return uses > 0; }));
        wait_game_time(0.2);
    });
    EXPECT_EQ(uses, 1);
}

TEST_F(Devices, ADragTurnsAsFarInOneFrameAsInMany) {
    const Entity player = world.spawn_player();
    const auto heading = [&] { return ask([&] { return world.surface().xy(player.place()).heading; }); };
    play([&] {
        drag_by(40, 0);
        const Degrees once = heading();
        EXPECT_GT(once, 4);
        in_one_frame("mousemove 100 300 mousedown 1 mousemove 140 300 mouseup 1 mousemove 290 200");
        wait_frames(5);
        EXPECT_NEAR(heading(), 2 * once, 1e-6);
    });
}

TEST_F(Devices, TapsWithinOneFrameEachActOnceAndInOrder) {
    play([&] {
        open_text_field();
        in_one_frame("key a b c d e BackSpace BackSpace x Left y");
        EXPECT_TRUE(field_comes_to_hold("abcyx"));
        wait_game_time(0.6); // a key that stayed down would repeat by now
        EXPECT_TRUE(field_comes_to_hold("abcyx"));
    });
}

TEST_F(Devices, OnAzertyUndoGoesByItsLabelAndLetsGo) {
    set_layout("fr");
    play([&] {
        open_text_field();
        xdotool("key 56 54 40"); // X key codes: b, c and d
        EXPECT_TRUE(field_comes_to_hold("bcd"));
        for (const char* part : {"keydown 37", "key 25"}) { // Ctrl, and the Z that is at the US W
            xdotool(part);
            wait_frames(4);
        }
        wait_game_time(0.6);
        xdotool("keyup 37");
        EXPECT_TRUE(field_comes_to_hold("bc"));
    });
}

TEST_F(Devices, ALetterThatAlsoMovesFiresItsAction) {
    game.input.bind("use", {'E'});
    int uses = 0;
    game.update = [&](World&, Seconds) { uses += game.input.pressed("use") ? 1 : 0; };
    play([&] {
        in_one_frame("key e e");
        wait_game_time(0.3);
        EXPECT_EQ(ask([&] { return uses; }), 2);
    });
}

TEST_F(Devices, AMissingTriggerIsNotHeldAndARealOneIs) {
    game.input.bind("left trigger", {Button::pad_left_trigger});
    game.input.bind("right trigger", {Button::pad_right_trigger});
    const auto pulls_at = [&](float reading) {
        ask([&] { stand_in.gamepad.emplace().axes[GLFW_GAMEPAD_AXIS_RIGHT_TRIGGER] = reading; });
        wait_game_time(0.1);
        return ask(
            [&] { return Vec2(game.input.amount("left trigger"), game.input.amount("right trigger")); });
    };
    play([&] {
        EXPECT_EQ(pulls_at(-1), Vec2(0, 0));
        EXPECT_EQ(pulls_at(1), Vec2(0, 1));
        EXPECT_NEAR(pulls_at(0).y, 0.375, 1e-9) << "half way";
    });
}

TEST_F(Devices, NewerGamepadsComeFromTheEnvironment) {
    const std::string mapping = "03000000aaaa0000bbbb000000010000,New Pad,a:b0,b:b1,platform:Linux,";
    setenv("SDL_GAMECONTROLLERCONFIG", mapping.c_str(), 1);
    play([] {});
    unsetenv("SDL_GAMECONTROLLERCONFIG");
    EXPECT_EQ(stand_in.mappings, mapping);
}

} // namespace
} // namespace antipode::test
