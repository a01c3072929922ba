#include "window/desktop.hpp"

#include "demos.hpp"
#include "tools/frame_times.hpp"

#include <imgui.h>
#include <imgui_internal.h>

#include <thread>

namespace antipode::test {
namespace {

class Window : public Desktop {
protected:
    XY where() {
        return ask([&] { return world.surface().xy(player.place()); });
    }
    Metres radius() {
        return ask([&] { return world.surface().geometry().scale; });
    }

    Entity player = world.spawn_player();
};

TEST_F(Window, WalksJumpsAndLooks) {
    play([&] {
        xdotool("keydown w");
        EXPECT_TRUE(eventually([&] { return world.surface().xy(player.place()).y > 2; }));
        xdotool("keyup w key space");
        EXPECT_TRUE(eventually([&] { return player.place().height > 1; }));
        EXPECT_TRUE(eventually([&] { return player.on_ground() && player.velocity() == Vec3(0); }));
        drag_by(100, -50);
        EXPECT_NEAR(where().heading, 20, 0.5);
        EXPECT_NEAR(ask([&] { return world.camera().pitch; }), 10, 0.5);
        xdotool("click 5");
        EXPECT_TRUE(eventually([&] { return world.camera().boom > Camera().boom; }));
        xdotool("key v");
        EXPECT_TRUE(eventually([&] { return world.camera().boom == 0; }));
    });
}

TEST_F(Window, ASliderChangesTheRadiusAndTypedValuesAreClamped) {
    play([&] {
        point_at("radius");
        drag_by(60, 0);
        EXPECT_GT(radius(), 200);
        for (const auto& [text, expected] :
             std::map<std::string, Metres>{{"0", 10}, {"-1", 10}, {"1e30", 10'000}, {"250", 250}}) {
            type_into("radius", text);
            EXPECT_EQ(radius(), expected) << text;
        }
        for (const auto& [text, expected] :
             std::map<std::string, Metres>{{"0", 1}, {"-1", 1}, {"1e30", 20 * 500 * pi}}) {
            type_into("view distance", text);
            EXPECT_NEAR(ask([&] { return world.view().distance; }), expected, 1e-6) << text;
        }
    });
}

TEST_F(Window, ThePanelBreaksDownAFramesTimeAndCountsWhatItDraws) {
    world.spawn({.at = XY{0, 10}, .shape = box({2, 2, 2})});
    options.render.size.height = 1300;
    play([&] {
        point_at("Frame time");
        xdotool("click 1");
        wait_frames(4);
        const std::string text = panel_text();
        for (const char* part : FrameTimes::names) EXPECT_THAT(text, HasSubstr(part));
        EXPECT_THAT(text, testing::ContainsRegex(
                              "[1-9][0-9]* images, [1-9][0-9]* triangles, [1-9][0-9]* draw calls"));
    });
}

TEST_F(Window, ResizesToNothingAndBack) {
    play([&] {
        const Color sky = screenshot().pixel(200, 200);
        resize({1, 1});
        resize({1300, 700});
        xdotool("key Tab");
        wait_frames(3);
        resize({1, 1});
        for (const Size reported : {Size{0, 0}, Size{1300, 700}}) {
            ask([&] { stand_in.framebuffer = reported; });
            wait_frames(3);
        }
        ask([] { stand_in.framebuffer.reset(); });
        resize({900, 620});
        EXPECT_NEAR(screenshot().pixel(200, 200).r, sky.r, 12);
        EXPECT_GT(sky.b, 200);
    });
}

TEST_F(Window, TypingStopsThePlayerAndSavesWhereTyped) {
    options.save_file = "";
    play([&] {
        point_at("##save file");
        xdotool("keydown w");
        EXPECT_TRUE(eventually([&] { return player.velocity().z > 0; }));
        xdotool("click 1");
        EXPECT_TRUE(eventually([&] { return player.velocity().z == 0; }));
        xdotool("keyup w");
        const XY before = where();
        xdotool(fmt::format("key ctrl+a type '{}'", (folder / "wasd.json").string()));
        xdotool("key Return");
        EXPECT_TRUE(eventually([] { return !ImGui::GetIO().WantTextInput; }));
        wait_game_time(0.2);
        EXPECT_EQ(where().y, before.y);
        xdotool("key ctrl+s");
        EXPECT_TRUE(eventually([&] { return fs::exists(folder / "wasd.json"); }));
    });
    EXPECT_TRUE(
        same_place(world.surface(), load_scene(folder / "wasd.json").player().place(), player.place()));
}

TEST_F(Window, OnAzertyMovementGoesByPositionAndShortcutsByLabel) {
    set_layout("fr");
    bool commanded = false;
    game.commands = {{"test", 'M', [&](World&) { commanded = true; }}};
    play([&] {
        constexpr int at_us_w = 25; // X key codes
        constexpr int at_us_semicolon = 47;
        xdotool(fmt::format("key {} {}", at_us_w, at_us_semicolon));
        EXPECT_TRUE(eventually([&] { return commanded && world.surface().xy(player.place()).y > 0; }));
        EXPECT_EQ(ask([&] { return key_label(game.input, "forward") + key_label(game.input, "left"); }),
                  "ZQ");
    });
}

TEST_F(Window, ACursorJumpDoesNotSpinTheCamera) {
    play([&] {
        drag_by(6000, 0);
        EXPECT_EQ(where().heading, 0);
        move_mouse(100, 300);
        xdotool("key m");
        wait_frames(4);
        xdotool("mousemove_relative 5 0 sleep 0.1 mousemove_relative 50 0");
        EXPECT_TRUE(eventually([&] { return world.surface().xy(player.place()).heading > 5; }));
        xdotool("mousemove_relative 6000 0");
        wait_frames(4);
        EXPECT_LT(where().heading, 15);
    });
}

TEST_F(Window, TheDividerAndTheGlobeCanBeDragged) {
    play([&] {
        const auto is_sky = [&](int x) { return screenshot().pixel(x, 200).b > 200; };
        EXPECT_FALSE(is_sky(400));
        move_mouse(0.56 * (900 - 297), 400);
        drag_by(100, 0);
        EXPECT_TRUE(is_sky(400));
        const Image before = screenshot();
        move_mouse(520, 310);
        drag_by(60, 0, 3);
        EXPECT_LT(share_alike(before, screenshot(), 8), 0.99);
        EXPECT_EQ(where().heading, 0);
    });
}

TEST_F(Window, AChangeOfDisplayScaleResizesTheText) {
    play([&] {
        for (const float scale : {2.0F, 1.0F, 1.5F}) {
            ask([&] { stand_in.display_scale = scale; });
            wait_frames(3);
            EXPECT_EQ(ask([] { return ImGui::GetFontSize(); }), std::round(17 * scale));
        }
    });
}

TEST_F(Window, ANarrowOneGivesTheGameAllOfItsWidth) {
    const auto has_panel = [&] { return ask([] { return ImGui::FindWindowByName("Panel")->Active; }); };
    play([&] {
        EXPECT_TRUE(has_panel());
        resize({500, 400});
        EXPECT_FALSE(has_panel());
        EXPECT_GT(screenshot().pixel(260, 120).b, 200) << "the sky";
        xdotool("key Tab");
        wait_frames(4);
        type_into("radius", "50");
        EXPECT_EQ(radius(), 50);
        xdotool("key Tab");
        resize({900, 620});
        EXPECT_TRUE(has_panel());
    });
}

TEST_F(Window, AutoQualityLowersItselfAndThePanelSaysSo) {
    options.auto_quality = true;
    options.render.size.height = 900;
    game.draw = [](const World&, experimental::Screen&) {
        std::this_thread::sleep_for(std::chrono::milliseconds(40));
    };
    play([&] {
        EXPECT_THAT(panel_text(), HasSubstr("auto chose high, at 100% resolution"));
        bool was_lowered = false;
        for (int look = 0; look < 100 && !was_lowered; ++look) {
            was_lowered = panel_text().find("auto chose low") != std::string::npos;
        }
        EXPECT_TRUE(was_lowered);
    });
}

TEST_F(Window, AGameCanDrawOffscreenWhileItRuns) {
    play([&] {
        const Image picture = ask([&] {
            Offscreen screen;
            screen.draw(world, {.size = {64, 48}, .views = Views::intrinsic});
            return screen.image();
        });
        EXPECT_GT(picture.pixel(32, 2).b, 200);
        xdotool("key Tab");
        wait_frames(4);
        EXPECT_GT(screenshot().pixel(450, 200).b, 200) << "the window still draws, and its sky is wider";
    });
}

class ScaledWindow : public Desktop, public testing::WithParamInterface<int> {};
INSTANTIATE_TEST_SUITE_P(Percent, ScaledWindow, testing::Values(100, 125, 200),
                         testing::PrintToStringParamName());

TEST_P(ScaledWindow, TextIsScaledOnceAndClicksLandInBothViews) {
    const double scale = GetParam() / 100.0;
    ASSERT_EQ(shell(fmt::format("xprop -root -f RESOURCE_MANAGER 8s -set RESOURCE_MANAGER 'Xft.dpi: {}'",
                                96 * scale))
                  .status,
              0);
    options.panel = false;
    world = World(sphere(20));
    world.set_view({.distance = 200});
    // Behind the camera, so that what is ahead is its image the long way round.
    const Entity pillar = world.spawn({.at = XY{.y = -10}, .shape = cylinder(0.5, 3)});
    play([&] {
        EXPECT_EQ(ask([] { return ImGui::GetFontSize(); }), std::round(17 * scale));
        EXPECT_EQ(ask([] { return ImGui::GetIO().DisplaySize.x; }), 900 * scale);
        for (const double x : {0.28 * 900, 0.78 * 900}) {
            click_at(scale * x, scale * 310);
            EXPECT_EQ(ask([&] { return game.selected; }), pillar) << x;
            click_at(scale * (x + 40), scale * 310);
            EXPECT_FALSE(ask([&] { return static_cast<bool>(game.selected); })) << x;
        }
    });
}

using ProgramWindow = Desktop;

TEST_F(ProgramWindow, EachDemoOpens) {
    for (const Exhibit& exhibit : demos::exhibits()) {
        Game demo;
        exhibit.make(demo);
        if (demo.arcade) continue; // it has no save to show for it: see arcade_test.cpp
        const std::string command =
            fmt::format("'{}' run {} --size 640x480 --no-vsync", ANTIPODE_PROGRAM, exhibit.name);
        const std::string folder_of_saves = demo.save ? "antipode/" : "";
        EXPECT_TRUE(saved_from(command, demo.save ? "xdotool sleep 3 key Return" : "",
                               folder_of_saves + exhibit.name + "-save.json")
                        .player());
    }
}

TEST_F(ProgramWindow, TheGalleryOpensTheChosenDemo) {
    EXPECT_EQ(saved_from(fmt::format("'{}'", ANTIPODE_PROGRAM), "xdotool sleep 4 key 3", "torus-save.json")
                  .surface()
                  .type()
                  .name,
              "torus");
}

} // namespace
} // namespace antipode::test
