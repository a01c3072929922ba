#pragma once

#include <antipode/game/game.hpp>
#include <antipode/platform/cursor.hpp>
#include <antipode/platform/frames.hpp>
#include <antipode/render/offscreen.hpp>

namespace antipode {

struct AppOptions {
    std::string title{}; ///< By default the Game's.
    std::optional<Image> icon{};
    Size size{1280, 720}; ///< In pixels, before the display's scale.
    bool full_screen = false;
    CursorMode cursor =
        CursorMode::normal; ///< It shows all the same under a menu, or while the game is frozen.

    /// Where UserData, the user's settings and saves go: see UserData::folder. A name such as "night-watch"
    /// lies where the system keeps such data. An absolute path is taken as it is.
    std::filesystem::path data_folder{};

    bool vsync = true;
    Views views = Views::intrinsic;
    Renderer renderer = Renderer::raster;
    std::optional<Quality> quality{}; ///< By default the best quality and resolution that play smoothly.
    double resolution = 1;            ///< With a quality, as in RenderOptions.

    /// Adds what `run` has, for use while a game is being made: the panel, the read-out and the shortcuts.
    bool tools = false;
};

/// A window that plays a game, one frame for each call. Only one may be open at a time.
///
///     App app({.title = "Night Watch"});
///     while (app.frame(world, game)) {}
class App {
public:
    /// Opens the window. Throws SystemError if there is no display, or no OpenGL 3.3.
    explicit App(const AppOptions& options = {});
    App(const App&) = delete;
    App& operator=(const App&) = delete;
    ~App();

    /// Reads the devices, takes the steps that are due by the clock, plays sounds and draws. Returns false
    /// once the user has closed the window, or the game is finished. Each call may give another world or
    /// game.
    bool frame(World& world, Game& game);

    /// The same, but `duration` passes whatever the clock says. A test or a replay is then exact.
    bool frame(World& world, Game& game, Seconds duration);

    // These may be called at any time, from an update or a menu too.

    void set_title(const std::string& title);
    void set_icon(const Image& icon);
    void set_size(Size size); ///< In full screen, it is the size to go back to.
    void set_full_screen(bool full_screen);
    void set_cursor(CursorMode mode);

    Size pixels() const; ///< The window's size as of the last frame.
    bool is_full_screen() const;
    CursorMode cursor() const;

    /// The last frame, with its HUD and menu. Throws InputError before the first.
    Image picture() const;

private:
    struct State;
    std::unique_ptr<State> host_;
};

} // namespace antipode
