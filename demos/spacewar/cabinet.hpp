#pragma once

#include "arcade/steering.hpp"
#include "spacewar/scene.hpp"

namespace demos::spacewar {

/// All that is round a match: the menu, the keys and the settings.
class Cabinet {
public:
    /// Hooks itself into `game`, which keeps it alive.
    static std::shared_ptr<Cabinet> install(Game& game, const std::string& surface);

    Cabinet(Game& game, const std::string& surface);

    Match& match() { return scene_.match; }
    bool is_in_menu() const { return game_.menu.is_open(); }

    Options options;
    Display display;
    double time_scale = 1;

private:
    /// A key that the user may change, and a button in the panel.
    struct Shortcut {
        std::string action;
        std::string label;
        Button key;
        std::function<void()> run;
    };

    void update(World& world, Seconds duration);
    void play(Seconds duration);
    void draw(Screen& screen) const;
    void show_panel();

    void begin(bool played);
    bool is_paused() const { return game_.menu.is_open() && is_played_ && !scene_.match.winner(); }
    Options options_in_force() const;
    std::string caption() const;
    std::vector<Hint> hints() const;
    void add_choices(ui::MenuPage& page);
    std::vector<Shortcut> shortcuts();
    ui::MenuPage menu_page();

    Game& game_;
    std::vector<Surface> spaces_;
    std::size_t space_;
    bool is_played_ = false; ///< By the user's choice of players, and not by computers behind the menu.
    Scene scene_;
    std::map<Method, Metres> errors_; ///< Of each method, on the sphere.
    Steering steering_ = Steering::board;
    Seconds since_won_ = 0;
    double frame_rate_ = 0;
    std::uint64_t matches_ = 1;
};

} // namespace demos::spacewar
