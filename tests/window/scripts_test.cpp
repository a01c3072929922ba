// Live work on scripts, in a real window.
#include "window/desktop.hpp"

#include "game/scripting.hpp"

#include <imgui.h>
#include <imgui_internal.h>

namespace antipode::test {
namespace {

class ScriptWindow : public Desktop {
protected:
    void SetUp() override {
        Desktop::SetUp();
        keep_data_under(data.path());
        game.scripts.print = [](const std::string&) {};
    }

    void write_script(const std::string& text) {
        fs::last_write_time(folder.write("game.lua", text),
                            fs::file_time_type::clock::now() + std::chrono::seconds(++writes_));
    }

    std::string lua(const std::string& line) {
        return ask([&] { return evaluate_script(*shown, game, line); });
    }

    static bool is_showing(const char* name) {
        const ImGuiWindow* const window = ImGui::FindWindowByName(name);
        return window != nullptr && window->WasActive;
    }

    /// Clicks one of the buttons in the last row of the error's window.
    void answer_error(const char* label) {
        ASSERT_TRUE(eventually([] { return is_showing("Script error"); }));
        wait_frames(2); // it takes its size
        const ImGuiWindow* const window = ask([] { return ImGui::FindWindowByName("Script error"); });
        const ImRect area = ask([&] { return window->Rect(); });
        const double line = ask([] { return ImGui::GetFontSize(); });
        const double y = area.Max.y - ask([&] { return window->WindowPadding.y; }) - line / 2;
        for (int column = 1; 3 * column * line < area.GetWidth(); ++column) {
            const double x = area.Min.x + (3 * column - 1) * line;
            move_mouse(x, y);
            if (ask([&] { return ImGui::GetHoveredID() != ImHashStr(label, 0, window->ID); })) continue;
            click_at(x, y);
            return;
        }
        ADD_FAILURE() << "the error has no button " << label;
    }

    Scratch data;
    fs::path file = folder.write(
        "game.json",
        R"({"surface": {"type": "sphere", "radius": 30}, "title": "Trial", "script": "game.lua"})");

private:
    int writes_ = 0;
};

TEST_F(ScriptWindow, AnErrorShowsAndPausesUntilTheFileIsMended) {
    write_script(
        "state = {n = 0} function update() if state.n == 5 then oops() end state.n = state.n + 1 end");
    play(
        [&] {
            EXPECT_TRUE(eventually([] { return is_showing("Script error"); }));
            wait_frames(5);
            EXPECT_NEAR(ask([&] { return shown->time(); }), 5 * World::step_duration, 1e-9);
            write_script("state = {n = 0} function update() state.n = state.n + 1 end");
            EXPECT_TRUE(eventually([&] { return shown->time() > 0.5 && !is_showing("Script error"); }));
            EXPECT_EQ(lua("state.n - math.floor(60 * world:time() + 0.5)"), "0");
            EXPECT_EQ(ask([&] { return game.title; }), "Trial");
        },
        file);
}

TEST_F(ScriptWindow, AnErrorsButtonsCopyItRetryItSkipItAndStartAgain) {
    write_script(R"(state = {tries = 0}
function update()
  if world:time() < 0.04 then return end
  state.tries, failed_at = state.tries + 1, world:time()
  error("stuck")
end)");
    const std::string progress = "state.tries, math.floor(60 * (failed_at or 0) + 0.5)";
    play(
        [&] {
            answer_error("copy");
            EXPECT_THAT(ask([] { return std::string(ImGui::GetClipboardText()); }),
                        HasSubstr("game.lua:5: stuck"));
            EXPECT_EQ(lua(progress), "1, 3");
            answer_error("try again");
            EXPECT_TRUE(eventually([&] { return evaluate_script(*shown, game, progress) == "2, 3"; }));
            answer_error("skip that call");
            EXPECT_TRUE(eventually([&] { return evaluate_script(*shown, game, progress) == "3, 4"; }));
            answer_error("start again");
            EXPECT_TRUE(eventually([&] { return evaluate_script(*shown, game, progress) == "1, 3"; }));
        },
        file);
}

TEST_F(ScriptWindow, AScriptSetsTheCursorAndFillsTheScreen) {
    write_script("game.window.cursor = 'hidden'");
    const auto has_cursor = [&](int mode) {
        return eventually([&] { return glfwGetInputMode(glfwGetCurrentContext(), GLFW_CURSOR) == mode; });
    };
    const auto is_full = [] { return glfwGetWindowMonitor(glfwGetCurrentContext()) != nullptr; };
    play(
        [&] {
            EXPECT_TRUE(has_cursor(GLFW_CURSOR_HIDDEN));
            lua("game.window.cursor = 'captured'");
            EXPECT_TRUE(has_cursor(GLFW_CURSOR_DISABLED));
            lua("game.window.cursor = 'normal' game.window.full_screen = true");
            EXPECT_TRUE(eventually([&] {
                if (!is_full()) return false;
                // At once, since so large a picture is slow to draw.
                EXPECT_EQ(evaluate_script(*shown, game, "game.window.cursor, game.window.full_screen"),
                          R"("normal", true)");
                evaluate_script(*shown, game, "game.window.full_screen = false");
                return true;
            }));
            EXPECT_TRUE(eventually([&] { return !is_full(); }));
            EXPECT_TRUE(has_cursor(GLFW_CURSOR_NORMAL));
        },
        file);
}

TEST_F(ScriptWindow, TheConsoleRunsWhatIsTypedAndKeepsItFromTheGame) {
    write_script("state = {gold = 4} function update() if input:held('forward') then walked = true end end");
    play(
        [&] {
            xdotool("key grave");
            EXPECT_TRUE(eventually([] { return ImGui::GetIO().WantTextInput; }));
            xdotool("type --delay 40 'world and state.gold + 1'");
            xdotool("key Return");
            EXPECT_TRUE(eventually(
                [&] { return !script_host(game)->log.empty() && script_host(game)->log.back() == "5"; }));
            EXPECT_TRUE(eventually([] { return ImGui::GetIO().WantTextInput; }));
            wait_frames(6);
            xdotool("key Escape");
            EXPECT_TRUE(eventually([] { return !is_showing("Console"); }));
            EXPECT_EQ(lua("walked, menu:is_open()"), "nil, false");
        },
        file);
}

TEST_F(ScriptWindow, SavesLastUntilTheNextRunAndAreThatGamesAlone) {
    write_script("state = {gold = 0} function on_open() found = game:load() end");
    play(
        [&] {
            lua("state.gold = 7 game:save() user_data:set('best', 3)");
            EXPECT_TRUE(eventually([&] { return script_host(game)->storage->has_save(1); }));
        },
        file);
    game = {};
    play(
        [&] {
            EXPECT_TRUE(eventually([&] {
                return evaluate_script(*shown, game, "state.gold, user_data:number('best')") == "7, 3.0";
            }));
        },
        file);

    const Scratch other;
    fs::copy(folder.path(), other.path());
    game = {};
    play([&] { EXPECT_EQ(lua("found, user_data:number('best')"), "false, nil"); }, other / "game.json");
}

TEST_F(ScriptWindow, TheEditorKeepsToItsOwnSceneAfterAScriptHasChangedIt) {
    folder.write("two.json", R"({"surface": {"type": "torus", "width": 40, "depth": 40}})");
    write_script("function start() world:spawn{} end function on_open() game:change_scene('two.json') end");
    const std::string before = contents(file);
    play(
        [&] {
            EXPECT_TRUE(eventually([&] { return shown->surface().type().name == "torus"; }));
            xdotool("key ctrl+e");
            EXPECT_TRUE(eventually([&] { return shown->surface().type().name == "sphere"; }));
            wait_frames(5);
            EXPECT_EQ(ask([&] { return shown->entities().size(); }), 0U)
                << "no script runs while it is edited";
            xdotool("key ctrl+e");
            EXPECT_TRUE(eventually([&] { return shown->entities().size() == 1; }));
        },
        file); // it would not close with unsaved edits
    EXPECT_EQ(contents(file), before);
}

} // namespace
} // namespace antipode::test
