#pragma once

#include "billiards/computer.hpp"
#include "billiards/hand.hpp"

namespace demos::billiards {

enum class LineUp : std::uint8_t { against_computer, two_people, computers };

/// All that is round a match: the menu, whose turn it is, and the settings.
class Cabinet {
public:
    /// Hooks itself into `game`, which keeps it alive.
    static std::shared_ptr<Cabinet> install(Game& game, const std::string& surface);

    Cabinet(Game& game, const std::string& surface);

    Scene& scene() { return scene_; }
    const std::array<Shown, 2>& shown() const { return shown_; }

    LineUp line_up = LineUp::against_computer;
    Skill skill = Skill::casual;
    Display display;

private:
    void update(World& world, Seconds duration);
    void play(Seconds duration);
    void play_computer(Seconds duration);
    void draw(Screen& screen);
    void show_panel();

    void begin(bool played);
    bool is_paused() const { return game_.menu.is_open() && is_played_ && scene_.match.phase != Phase::over; }
    bool is_person(std::size_t player) const;
    bool waits_for_a_person() const {
        return scene_.match.phase < Phase::rolling && is_person(scene_.match.player);
    }
    std::string name_of(std::size_t player) const;
    std::string status() const;
    ui::MenuPage menu_page();
    void add_choices(ui::MenuPage& page);

    Game& game_;
    std::vector<Surface> tables_;
    std::size_t table_;
    bool is_played_ = false; ///< By the user's choice of players, and not by computers behind the menu.
    Scene scene_;
    std::array<Shown, 2> shown_;
    Hand hand_;
    Computer computer_{Skill::keen, 1};
    std::optional<Plan> plan_; ///< The computer's, while it lines that up.
    Seconds waited_ = 0;       ///< Since the plan was made, or the match ended.
    std::uint64_t matches_ = 1;
};

} // namespace demos::billiards
