#include "window/desktop.hpp"

#include "editor/progress.hpp"
#include "editor/user_files.hpp"
#include "ui/theme.hpp"

#include <imgui.h>
#include <imgui_internal.h>

namespace antipode::test {
namespace {

class EditorWindow : public Desktop {
protected:
    void press(const std::string& keys) {
        xdotool("key " + keys);
        wait_frames(6);
    }

    /// Of the entity called box; empty if there is none.
    std::optional<XY> box_at() {
        return ask(
            [&] { return shown->find("box") ? std::optional(shown->find("box").xy()) : std::nullopt; });
    }

    void place_box_at(double x, double y) {
        click_words("box");
        click_at(x, y);
    }

    /// As a window manager asks it, when the user clicks the window's cross.
    void ask_to_close() {
        ask([] { glfwSetWindowShouldClose(glfwGetCurrentContext(), GLFW_TRUE); });
        wait_frames(4);
    }

    static bool is_asking() { return ImGui::IsPopupOpen("Question"); }

    fs::path file = folder.write(
        "scene.json",
        R"({"surface": {"type": "sphere", "radius": 30}, "camera": {"at": {"height": 6}, "pitch": -30}})");
};

TEST_F(EditorWindow, ShortcutsWithinOneFrameEachActInTurn) {
    play(
        [&] {
            press("ctrl+e");
            place_box_at(170, 330);
            in_one_frame("key ctrl+d ctrl+d ctrl+d ctrl+s Delete");
            wait_frames(10);
            EXPECT_EQ(load_scene(file).entities().size(), 4U);
            EXPECT_EQ(ask([&] { return shown->entities().size(); }), 3U);
        },
        file);
}

TEST_F(EditorWindow, PlacesMovesUndoesRedoesAndSavesInEitherView) {
    for (const double x : {170.0, 420.0}) {
        std::optional<XY> moved;
        play(
            [&] {
                press("ctrl+e");
                place_box_at(x, 330);
                const std::optional<XY> placed = box_at();
                ASSERT_TRUE(placed);
                move_mouse(x, 328);
                drag_by(40, 0);
                wait_frames(3);
                moved = box_at();
                EXPECT_GT(moved->x, placed->x + 0.5);
                press("ctrl+z");
                EXPECT_EQ(box_at()->x, placed->x);
                press("ctrl+z");
                EXPECT_FALSE(box_at());
                press("ctrl+y");
                press("ctrl+y");
                EXPECT_EQ(box_at()->x, moved->x);
                press("ctrl+s");
                EXPECT_EQ(load_scene(file).find("box").xy().x, moved->x);
            },
            file);
        play(
            [&] {
                EXPECT_EQ(box_at()->x, moved->x);
                folder.write(
                    "scene.json",
                    R"({"surface": {"type": "sphere", "radius": 30}, "camera": {"at": {"height": 6}, "pitch": -30}})");
                EXPECT_TRUE(eventually([&] { return !shown->find("box"); }));
            },
            file);
    }
}

TEST_F(EditorWindow, TurnsAndResizesADroppedModelAndAsksBeforeClosing) {
    const std::string dropped = folder.write("box.obj", "v 0 0 0\nv 1 0 0\nv 0 4 0\nf 1 2 3\n");
    closes_itself = true;
    play(
        [&] {
            ask([&] {
                GLFWwindow* const window = glfwGetCurrentContext();
                const char* path = dropped.c_str();
                glfwSetDropCallback(window, nullptr)(window, 1, &path);
            });
            wait_frames(3);
            const Degrees heading = box_at().value().heading;
            press("bracketright equal");
            EXPECT_NEAR(std::remainder(box_at()->heading - heading, 360), 15, 1);

            ask_to_close();
            EXPECT_TRUE(ask(is_asking));
            press("Escape");
            EXPECT_FALSE(ask(is_asking));
            ask_to_close();
            const Vec2 save = find_words("save").value();
            move_mouse(save.x, save.y);
            xdotool("click 1");
        },
        file);
    EXPECT_NEAR(load_scene(file).find("box").def().shape->size().y, 5, 1e-6);
}

TEST_F(EditorWindow, SignsGoByTheirLabelsOnOtherLayouts) {
    struct Layout {
        const char* name;
        const char* turn;   ///< X key codes, for ]
        const char* shrink; ///< -
        const char* other;  ///< The key that is at the US -, or ]
    };
    for (const Layout& layout : {Layout{"de", "108+18", "61", "20"}, Layout{"fr", "108+20", "15", "35"}}) {
        set_layout(layout.name);
        play(
            [&] {
                press("37+26"); // Ctrl+E
                place_box_at(170, 330);
                const auto width = [&] {
                    return ask([&] { return shown->find("box").def().shape->size().x; });
                };
                const Metres first_width = width();
                const Degrees heading = box_at().value().heading;
                for (const char* keys : {layout.turn, layout.shrink, layout.other}) press(keys);
                EXPECT_NEAR(std::remainder(box_at()->heading - heading, 360), 15, 1) << layout.name;
                EXPECT_NEAR(width(), first_width / 1.25, 1e-3) << layout.name;
                click_words("delete");
                click_words("save");
            },
            file);
    }
}

TEST_F(EditorWindow, ALevelIsMadeFromNothingSavedOpenedAgainAndWon) {
    options.render.views = Views::intrinsic;
    options.starts_editing = true;
    const auto win = [&] {
        xdotool("keydown w");
        EXPECT_TRUE(eventually([&] { return shown->value("outcome", std::string()) == "win"; }));
        xdotool("keyup w");
        EXPECT_EQ(ask([&] { return shown->value("score", 0.0); }), 1.5);
    };
    play(
        [&] {
            click_words("file");
            click_words("New game");
            click_words("torus");
            click_words("its name", -8);
            enter_text("Gem Run");
            const auto place = [&](const char* thing, double y) { click_words(thing), click_at(271, y); };
            const auto set = [&](const char* label, const char* text) {
                click_words(label, -8), enter_text(text);
            };
            place("goal", 300);
            set("needs", "1");
            place("ball", 400);
            click_words("add a behaviour");
            click_words("pickup");
            set("amount", "1,5");
            press("Escape");
            place("player", 520);
            press("ctrl+s");
        },
        file);
    play(
        [&] {
            click_words("file");
            click_words("Gem Run/game.json");
            EXPECT_EQ(ask([&] { return shown->surface().type().name; }), "torus");
            click_words("play");
            win();
            // Quitting goes back to editing, and the page that ended the game is not in the way.
            EXPECT_TRUE(eventually([&] { return game.menu.is_open(); }));
            press("Down");
            press("Return");
            EXPECT_TRUE(eventually([&] { return !shown->player(); }));
            EXPECT_FALSE(ask([&] { return game.menu.is_open() || game.frozen; }));
        },
        file);
}

TEST_F(EditorWindow, ExportsWhatIsOnTheScreen) {
    options.starts_editing = true;
    play(
        [&] {
            place_box_at(170, 330);
            for (const char* words : {"file", "Export", "Linux", "export", "done"}) click_words(words);
        },
        file);
    EXPECT_TRUE(load_scene(folder / "scene-linux/data/scene.json").find("box"));
}

TEST_F(EditorWindow, TheGalleryStartsANewGameInTheEditor) {
    const fs::path before = fs::current_path();
    fs::current_path(folder.path());
    std::promise<GLFWwindow*> opened;
    std::future<GLFWwindow*> shown_window = opened.get_future();
    const auto make = [&](Game&) { return opened.set_value(glfwGetCurrentContext()), World(sphere(10)); };
    std::thread user([&] {
        GLFWwindow* const window = shown_window.get();
        xdotool("search --name Antipode windowmove 0 0 mousemove 170 36 sleep 0.2 click 1");
        for (int tries = 0; tries < 200 && recent_scenes().empty(); ++tries) xdotool("sleep 0.3 key Return");
        glfwSetWindowShouldClose(window, GLFW_TRUE);
    });
    EXPECT_EQ(run_gallery({{"ball", make}}, options), 0);
    user.join();
    fs::current_path(before);
    EXPECT_THAT(recent_scenes(), testing::ElementsAre(fs::canonical(folder.path()) / "My Game/game.json"));
}

TEST_F(EditorWindow, EditsOutlastARestartInPlayAndCtrlSSavesThemThere) {
    folder.write(
        "scene.json",
        R"({"surface": {"type": "sphere", "radius": 30}, "camera": {"at": {"height": 6}, "pitch": -30},
                                   "entities": [{"at": {"lat": 80}, "scripts": ["sign"]}]})");
    play(
        [&] {
            press("ctrl+e");
            place_box_at(170, 330);
            press("ctrl+e");
            const Entity before =
                ask([&] { return evaluate_script(*shown, game, "game:restart()"), shown->find("box"); });
            EXPECT_TRUE(eventually([&] { return !before; }));
            EXPECT_TRUE(box_at());
            press("ctrl+s");
            EXPECT_TRUE(load_scene(file).find("box"));
        },
        file);
}

TEST_F(EditorWindow, WhatIsTypedIsTakenWholeHoweverItsFieldIsLeft) {
    options.starts_editing = true;
    folder.write(
        "scene.json",
        R"({"surface": {"type": "sphere", "radius": 30}, "camera": {"at": {"height": 6}, "pitch": -30},
                                   "timers": {"tick": {"wait": 1}}})");
    play(
        [&] {
            const auto type = [&](const char* label, const std::string& text) {
                click_words(label, -8);
                xdotool("type " + text);
                wait_frames(8);
            };
            place_box_at(80, 330);
            press("Escape");
            place_box_at(220, 330);
            type("name", "last");
            click_at(80, 320);
            type("lat", "500");
            press("ctrl+s");
            EXPECT_TRUE(load_scene(file).find("last"));
            EXPECT_NEAR(load_scene(file).find("box").lat_lon().lat, 90, 1e-6);

            click_words("World");
            click_words("Prefabs, joints and the rest");
            click_words("timers: 1");
            xdotool("click 3");
            EXPECT_TRUE(eventually([&] { return shown->time_left("tick") == 0; }));
        },
        file);
}

TEST_F(EditorWindow, AnotherSceneIsOpenedWithoutRunningItsScript) {
    options.starts_editing = true;
    folder.write("rules.lua", "function start() world:spawn{name = 'made'} end");
    folder.write("other.json",
                 R"({"surface": {"type": "torus", "width": 50, "depth": 50}, "script": "rules.lua"})");
    play(
        [&] {
            press("ctrl+o");
            enter_text("other");
            EXPECT_EQ(ask([&] { return shown->surface().type().name; }), "torus");
            EXPECT_FALSE(ask([&] { return static_cast<bool>(shown->find("made")); }));
            press("ctrl+e");
            EXPECT_TRUE(ask([&] { return static_cast<bool>(shown->find("made")); }));
        },
        file);
}

TEST_F(EditorWindow, UnsavedWorkIsDraftedSoonAndOfferedBack) {
    options.starts_editing = true;
    play(
        [&] {
            place_box_at(170, 330);
            EXPECT_TRUE(eventually([&] { return fs::exists(draft_of(file)); }));
        },
        file);
    play(
        [&] {
            press("Escape");
            EXPECT_FALSE(box_at());
            click_words("bring them back");
            EXPECT_TRUE(box_at());
        },
        file);
}

TEST_F(EditorWindow, TheTreeSetsAParentAndABrushStrokeIsOneStep) {
    options.starts_editing = true;
    play(
        [&] {
            place_box_at(100, 330);
            move_mouse(230, 330);
            press("ctrl+c");
            press("ctrl+v");
            click_words("Entities");
            const Vec2 parent = find_words("box").value();
            move_mouse(parent.x, parent.y + 21);
            for (const char* part :
                 {"mousedown 1", "mousemove_relative -- 9 -8", "mousemove_relative -- 0 -13", "mouseup 1"}) {
                xdotool(part);
                wait_frames(3);
            }
            EXPECT_EQ(ask([&] { return shown->find("box 2").parent().name(); }), "box");

            click_words("Brushes");
            click_words("raise");
            move_mouse(60, 330);
            drag_by(120, 0);
            const auto height = [&] { return ask([&] { return shown->find("box").place().height; }); };
            EXPECT_GT(height(), 0.2);
            press("ctrl+z");
            EXPECT_EQ(height(), 0);
            EXPECT_TRUE(
                ask([&] { return shown->ground()->strokes.empty() && shown->find("box 2").parent(); }));
        },
        file);
}

TEST_F(EditorWindow, TheSelectionIsOutlinedAndKeepsItsColour) {
    const Entity pillar = world.spawn({.at = XY{0, 9}, .shape = box({2, 4, 2}), .color = rgb(0x0010ff)});
    play([&] {
        const Image before = screenshot();
        ask([&] { game.selected = pillar; });
        wait_frames(4);
        const Image after = screenshot();
        const auto is_pillar = [&](int x, int y) { return before.pixel(x, y).b > 3 * before.pixel(x, y).g; };
        std::array<int, 2> outline{}; // in each view
        int repainted = 0;
        int astray = 0;
        for (int i = 0; i < 590 * 400; ++i) {
            const int x = 3 + i % 590;
            const int y = 120 + i / 590;
            const Color now = after.pixel(x, y);
            const bool is_line = now.r == 255 && std::abs(now.g - 158) < 2 && now.b < 30;
            outline.at(x < 336 ? 0 : 1) += is_line ? 1 : 0;
            if (x >= 336) continue;
            repainted += is_pillar(x, y) && now != before.pixel(x, y) ? 1 : 0;
            const bool is_beside = is_pillar(x - 3, y - 3) || is_pillar(x + 3, y - 3) ||
                                   is_pillar(x - 3, y + 3) || is_pillar(x + 3, y + 3);
            astray += is_line && !is_beside ? 1 : 0;
        }
        EXPECT_GT(outline[0], 400);
        EXPECT_GT(outline[1], 5);
        EXPECT_LT(repainted, 20);
        EXPECT_EQ(astray, 0);
    });
}

TEST_F(EditorWindow, AMessageShowsWholeWhileAMenuIsOpen) {
    game.menu.open([](World&) {
        return ui::MenuPage{.title = "Paused", .items = std::vector<ui::MenuItem>(20, {.label = "Row"})};
    });
    play([&] {
        const auto message_pixels = [&] {
            ask([&] { game.hud.message = "Saved. The menu can resume from here."; });
            wait_frames(3);
            const Image screen = screenshot();
            int count = 0;
            for (int i = 0; i < 600 * 620; ++i) {
                const Color color = screen.pixel(i % 600, i / 600);
                count += i / 600 > 420 && color.r > 190 && color.g > 165 && color.b < 110 ? 1 : 0;
            }
            return count;
        };
        const int under_menu = message_pixels();
        ask([&] { game.menu.close(); });
        EXPECT_GT(under_menu, 150);
        EXPECT_NEAR(under_menu, message_pixels(), 0.4 * under_menu);
    });
}

TEST_F(EditorWindow, ALongLoadShowsItsProgressAndClosingGivesItUp) {
    Window window("Antipode", options.render.size, true, apply_theme);
    Assets assets(folder.path());
    std::atomic<bool> has_seen_enough = false;
    const auto open = [&]() -> Window& {
        if (has_seen_enough) glfwSetWindowShouldClose(glfwGetCurrentContext(), GLFW_TRUE);
        return window;
    };
    // The length of the bar, in pixels of the theme's accent.
    const auto bar_at = [&](double share, int over) {
        int length = 0;
        for (int tries = 0; tries < 100 && length <= over; ++tries) {
            assets.progress("Loading 100%s.glb", share);
            const Image screen = screenshot();
            for (int x = length = 0; x < 900; ++x) length += screen.pixel(x, 312).b > 120 ? 1 : 0;
        }
        return length;
    };
    const auto work = [&] {
        EXPECT_NEAR(bar_at(0.25, 60), 100, 30);
        EXPECT_NEAR(bar_at(0.75, 200), 290, 50);
        for (has_seen_enough = true;; std::this_thread::yield()) assets.progress("", 1);
    };
    EXPECT_THROW(wait_showing_progress(open, assets, work), LoadAbandoned);
}

TEST_F(EditorWindow, TakesAScreenshot) {
    const fs::path before = fs::current_path();
    fs::current_path(folder.path());
    play([&] { press("F12"), press("F12"); }, file);
    fs::current_path(before);
    EXPECT_EQ(Image::load(folder / "screenshot-2.png").size().height, 620);
}

} // namespace
} // namespace antipode::test
