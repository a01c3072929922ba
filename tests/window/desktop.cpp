#include "window/desktop.hpp"

#include <imgui.h>
#include <imgui_internal.h>

#include <csignal>
#include <thread>

#include <sys/prctl.h>
#include <sys/wait.h>
#include <unistd.h>

#if defined(__SANITIZE_ADDRESS__) || defined(__SANITIZE_THREAD__)
// Drivers stay loaded, or a sanitizer could no longer tell what is theirs.
extern "C" int dlclose(void* /*library*/) {
    return 0;
}
#endif

namespace antipode::test {

void Desktop::SetUp() {
    std::array<int, 2> ends{};
    ASSERT_EQ(pipe(ends.data()), 0);
    server_ = fork();
    if (server_ == 0) {
        prctl(PR_SET_PDEATHSIG, SIGTERM);
        execlp("Xvfb", "Xvfb", "-displayfd", std::to_string(ends[1]).c_str(), "-screen", "0", "7200x1400x24",
               "-noreset", "-nolisten", "tcp", "-fbdir", folder.path().c_str(), nullptr);
        _exit(1);
    }
    close(ends[1]);
    std::string display = ":";
    for (char digit = 0; read(ends[0], &digit, 1) == 1 && digit != '\n';) display += digit;
    close(ends[0]);
    ASSERT_NE(display, ":") << "Xvfb did not start";
    setenv("ALSOFT_DRIVERS", "null", 1);
    setenv("DISPLAY", display.c_str(), 1);
    unsetenv("WAYLAND_DISPLAY");
    setenv("XDG_SESSION_TYPE", "x11", 1);
    setenv("XDG_RUNTIME_DIR", folder.path().c_str(), 1);
    setenv("XDG_DATA_HOME", folder.path().c_str(), 1);
}

void Desktop::TearDown() {
    stand_in = {};
    if (server_ <= 0) return;
    kill(server_, SIGTERM);
    waitpid(server_, nullptr, 0);
}

void Desktop::play(const std::function<void()>& script, const fs::path& scene) {
    const auto own_windows = game.windows;
    game.windows = [&](World& played) {
        shown = &played;
        if (own_windows) own_windows(played);
        const std::scoped_lock lock(mutex_);
        if (auto task = std::exchange(pending_, std::nullopt)) (*task)();
    };
    std::thread player([&] {
        EXPECT_NO_THROW({
            wait_frames(2);
            xdotool("search --name Antipode windowmove 0 0");
            move_mouse(100, 300);
            script();
        }) << "the script failed, or the window closed early";
        if (closes_itself) {
            EXPECT_ANY_THROW((wait_frames(60), ask([&] { game.finished = true; })));
        } else {
            EXPECT_NO_THROW(ask([&] { game.finished = true; }));
        }
    });
    EXPECT_EQ(scene.empty() ? run(world, game, options) : run_scene(scene, game, options), 0);
    {
        const std::scoped_lock lock(mutex_);
        closed_ = true;
        pending_.reset(); // breaks its promise, which ends the script
    }
    player.join();
    game.windows = own_windows;
    closed_ = game.finished = false;
}

World Desktop::saved_from(const std::string& program, const std::string& script,
                          const std::string& save) const {
    constexpr auto session = R"sh(
        {} & trap "kill $!; wait" EXIT
        timeout 100 xdotool search --sync --onlyvisible --name 'Antipode|^Gem race$' windowmove 0 0 mousemove 200 300 || exit
        saved() {{
            for try in $(seq 500); do xdotool key ctrl+s sleep 0.2; [ -f {} ] && return; done
            false
        }}
        {}
        saved)sh";
    const Outcome outcome = shell(fmt::format(session, program, save, script), folder.path());
    EXPECT_EQ(outcome.status, 0) << outcome.err;
    return load_scene(folder / save, catalogue_with_cylinder());
}

void Desktop::in_next_frame(const std::function<void()>& work) {
    std::packaged_task<void()> task(work);
    std::future<void> done = task.get_future();
    {
        const std::scoped_lock lock(mutex_);
        if (closed_) throw Error("the window has closed");
        pending_ = std::move(task);
    }
    done.get();
}

bool Desktop::eventually(const std::function<bool()>& condition) {
    for (int frame = 0; frame < 600; ++frame) {
        if (ask(condition)) return true;
    }
    return false;
}

void Desktop::wait_frames(int frames) {
    for (int frame = 0; frame < frames; ++frame) in_next_frame([] {});
}

void Desktop::wait_game_time(Seconds duration) {
    const Seconds end = ask([&] { return world.time(); }) + duration;
    while (ask([&] { return world.time(); }) < end) wait_frames(1);
}

void Desktop::xdotool(const std::string& arguments) {
    const Outcome outcome = shell("xdotool " + arguments);
    EXPECT_EQ(outcome.status, 0) << arguments << ": " << outcome.err;
}

void Desktop::in_one_frame(const std::string& arguments) {
    ask([&] { xdotool(arguments + " sleep 0.1"); });
}

void Desktop::set_layout(const std::string& name) {
    xdotool("key shift"); // the test keyboard takes on a layout only once it has been used
    ASSERT_EQ(shell("setxkbmap " + name).status, 0);
}

void Desktop::resize(Size size) {
    xdotool(fmt::format("search --name Antipode windowsize {} {}", size.width, size.height));
    EXPECT_TRUE(eventually([&] { return static_cast<int>(ImGui::GetIO().DisplaySize.x) == size.width; }));
    wait_frames(3);
}

void Desktop::move_mouse(double x, double y) {
    xdotool(fmt::format("mousemove {:.0f} {:.0f}", x, y));
    wait_frames(2);
}

void Desktop::click_at(double x, double y) {
    move_mouse(x, y);
    xdotool("click 1");
    wait_frames(4);
}

void Desktop::drag_by(double x, double y, int button) {
    for (const std::string& part :
         {fmt::format("mousedown {}", button), fmt::format("mousemove_relative -- {:.0f} {:.0f}", x, y),
          fmt::format("mouseup {}", button)}) {
        xdotool(part);
        wait_frames(3);
    }
}

void Desktop::point_at(const std::string& label) {
    const ImGuiWindow* panel = ask([] { return ImGui::FindWindowByName("Panel"); });
    const ImRect area = ask([&] { return panel->Rect(); });
    const double line = ask([] { return ImGui::GetFontSize(); });
    for (int row = 2; row * line < area.Max.y; ++row) {
        move_mouse(area.Min.x + 4 * line, row * line);
        if (ask([&] { return ImGui::GetHoveredID() == ImHashStr(label.c_str(), 0, panel->ID); })) return;
    }
    ADD_FAILURE() << "the panel has no " << label;
}

void Desktop::type_into(const std::string& label, const std::string& text) {
    point_at(label);
    for (const char* part : {"keydown ctrl", "click 1", "keyup ctrl"}) {
        xdotool(part);
        wait_frames(3);
    }
    xdotool(fmt::format("type -- '{}'", text));
    xdotool("key Return");
    EXPECT_TRUE(eventually([] { return !ImGui::GetIO().WantTextInput; }));
}

std::string Desktop::panel_text() {
    const fs::path file = folder / "panel.txt";
    ask([&] { game.panel = [&](World&) { ImGui::LogToFile(0, file.c_str()); }; });
    ask([&] { game.panel = {}; });
    return contents(file);
}

Image Desktop::screenshot() const {
    // Xvfb keeps its screen in this file: a header and a colour map, then rows of blue, green, red and a
    // spare.
    constexpr Size screen{7200, 1400};
    const std::string file = contents(folder / "Xvfb_screen0");
    const char* const pixels = file.data() + file.size() - std::size_t{4} * screen.width * screen.height;
    std::vector<std::uint8_t> rgba;
    const auto [width, height] = options.render.size;
    for (std::ptrdiff_t y = 0; y < height; ++y) {
        for (std::ptrdiff_t x = 0; x < width; ++x) {
            for (const int channel : {2, 1, 0, 0}) {
                rgba.push_back(static_cast<std::uint8_t>(pixels[4 * (y * screen.width + x) + channel]));
            }
        }
    }
    return {options.render.size, rgba};
}

} // namespace antipode::test
