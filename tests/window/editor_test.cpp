#include "window/desktop.hpp"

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

    fs::path file = folder.write(
        "scene.json",
        R"({"surface": {"type": "sphere", "radius": 30}, "camera": {"at": {"height": 6}, "pitch": -30}})");
};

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

TEST_F(EditorWindow, TakesAScreenshot) {
    const fs::path before = fs::current_path();
    fs::current_path(folder.path());
    play([&] { press("F12"), press("F12"); }, file);
    fs::current_path(before);
    EXPECT_EQ(Image::load(folder / "screenshot-2.png").size().height, 620);
}

} // namespace
} // namespace antipode::test
