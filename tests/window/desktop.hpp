#pragma once

#include "support/support.hpp"
#include "window/stand_ins.hpp"

#include <future>
#include <mutex>

namespace antipode::test {

/// A private X display, and a game that is played on it with real key and mouse events.
class Desktop : public testing::Test {
protected:
    void SetUp() override;
    void TearDown() override;

    /// Opens the window, runs `script` on another thread, and closes the window.
    /// Given a scene file, it plays that in place of `world`.
    void play(const std::function<void()>& script, const fs::path& scene = {});

    /// Starts a program, runs `script` once its window is up, and then has it write the file `save`.
    World saved_from(const std::string& program, const std::string& script, const std::string& save) const;

    // For the scripts of `play`.

    /// Runs `work` on the window's thread, in the next frame.
    template <class Work>
    auto ask(const Work& work) {
        std::packaged_task<decltype(work())()> task(work);
        auto answer = task.get_future();
        in_next_frame([&] { task(); });
        return answer.get();
    }

    /// False if it has not come true within 600 frames.
    bool eventually(const std::function<bool()>& condition);

    void wait_frames(int frames);
    void wait_game_time(Seconds duration);
    static void xdotool(const std::string& arguments);
    /// Runs xdotool while the window's thread waits, so that it all falls within one frame.
    void in_one_frame(const std::string& arguments);
    static void set_layout(const std::string& name);
    void resize(Size size);

    /// Each of these waits for the window to take it in.
    void move_mouse(double x, double y);
    void click_at(double x, double y);
    void drag_by(double x, double y, int button = 1);

    /// The middle of some words that Dear ImGui shows, in the topmost window that has them. It reads the
    /// glyphs that were drawn, so it finds only what a user could see.
    std::optional<Vec2> find_words(const std::string& words);
    /// `ems_aside` is to the right. It scrolls the panel to them if need be.
    void click_words(const std::string& words, double ems_aside = 0);
    /// Into the field that has the keys, in place of its text, and then presses Enter.
    void enter_text(const std::string& text);

    /// Puts the cursor on a widget of the side panel.
    void point_at(const std::string& label);

    /// Ctrl+clicks a slider, and types a value.
    void type_into(const std::string& label, const std::string& text);

    /// All that the side panel says below the game's own widgets.
    std::string panel_text();
    Image screenshot() const;

    World world{sphere(100)};
    World* shown = nullptr; ///< For the window's thread.
    Game game;
    RunOptions options{.render = {.size = {900, 620}, .quality = Quality::low}};
    Scratch folder;
    bool closes_itself = false; ///< The script of `play` ends by closing the window.

private:
    void in_next_frame(const std::function<void()>& work);

    pid_t server_ = 0;
    std::mutex mutex_;
    std::optional<std::packaged_task<void()>> pending_;
    bool closed_ = false;
};

} // namespace antipode::test
