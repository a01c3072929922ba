#include "window/desktop.hpp"

#include <imgui.h>

namespace antipode::test {
namespace {

/// Weston at scale 2, in the private X display, whose end is also Weston's.
class Wayland : public Desktop {
protected:
    void SetUp() override {
        if (std::string_view(glfwGetVersionString()).find("Wayland") == std::string_view::npos) {
            GTEST_SKIP() << "this GLFW is built for X11 alone";
        }
        Desktop::SetUp();
        const Outcome started = shell(R"(
            weston --backend=x11-backend.so --use-pixman --shell=kiosk-shell.so --no-config --socket=weston \
                --scale=2 --width=900 --height=620 >weston.log 2>&1 &
            for try in $(seq 600); do [ -S weston ] && exit; sleep 0.1; done
            cat weston.log
            false)",
                                      folder.path());
        ASSERT_EQ(started.status, 0) << started.out;
        setenv("WAYLAND_DISPLAY", "weston", 1);
        setenv("XDG_SESSION_TYPE", "wayland", 1);
    }
};

TEST_F(Wayland, OpensAtScaleTwoAndSurvivesAnOffscreen) {
    int frames = 0;
    game.windows = [&](World&) {
        if (++frames == 20) Offscreen().draw(world, {.size = {64, 48}});
        if (frames < 40) return;
        EXPECT_EQ(ImGui::GetIO().DisplayFramebufferScale.x, 2);
        EXPECT_EQ(ImGui::GetFontSize(), 17);
        EXPECT_GT(screenshot().pixel(400, 400).b, 200) << "the sky";
        game.finished = true;
    };
    EXPECT_EQ(run(world, game, options), 0);
    EXPECT_EQ(frames, 40);
}

} // namespace
} // namespace antipode::test
