#include "window/desktop.hpp"

#include "editor/progress.hpp"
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
        const auto [left, line] = ask([] {
            return std::pair<double, double>(ImGui::FindWindowByName("Panel")->Pos.x, ImGui::GetFontSize());
        });
        click_at(left + 2 * line, 7 * line);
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
    for (const double x : {170.0, 470.0}) {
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
            const ImRect box = ask([] { return ImGui::FindWindowByName("Question")->Rect(); });
            move_mouse(box.Min.x + 0.62 * box.GetWidth(), box.Min.y + 0.7 * box.GetHeight());
            xdotool("click 1"); // save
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
            },
            file);
    }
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
