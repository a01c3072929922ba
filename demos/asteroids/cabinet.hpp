#pragma once

#include "arcade/steering.hpp"
#include "asteroids/scene.hpp"

namespace demos::asteroids {

/// All that is round a game: the menu, the controls, the settings and the best scores.
class Cabinet {
public:
    /// Hooks itself into `game`, which keeps it alive.
    static std::shared_ptr<Cabinet> install(Game& game, const std::string& surface);

    Cabinet(Game& game, const std::string& surface);
    Cabinet(const Cabinet&) = delete;
    Cabinet& operator=(const Cabinet&) = delete;
    ~Cabinet();

    Rules& rules() { return scene_.rules; }
    bool is_in_menu() const { return game_.menu.is_open(); }

private:
    void update(World& world, Seconds duration);
    void draw(Screen& screen) const;
    void show_panel();
    void show_notice();

    void begin(bool played);
    void keep_score();
    int best() const;
    Helm helm() const;
    std::vector<Hint> hints() const;
    ui::MenuPage menu_page();

    Game& game_;
    std::vector<Surface> arenas_;
    std::size_t arena_;
    Scene scene_;
    std::optional<UserData> scores_; ///< Only once a window is open, so that pictures do not depend on it.

    Display display_;
    Integrator integrator_ = Integrator::exact;
    Steering steering_ = Steering::board;
    bool peaceful_ = false;
    bool is_played_ = false; ///< By the user, and not by the autopilot.
    int best_before_ = 0;    ///< As this game began.
    Seconds unkept_for_ = 0; ///< Since the score was last kept.
    std::uint64_t games_ = 1;
};

} // namespace demos::asteroids
