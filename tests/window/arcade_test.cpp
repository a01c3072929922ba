#include "window/desktop.hpp"

#include "asteroids/cabinet.hpp"
#include "spacewar/cabinet.hpp"

namespace antipode::test {
namespace {

class ArcadeWindow : public Desktop {
protected:
    void press(const std::string& key) {
        xdotool("key " + key);
        wait_game_time(0.1);
    }
};

class AsteroidsWindow : public ArcadeWindow {
protected:
    demos::asteroids::Rules& rules() { return cabinet->rules(); }

    std::shared_ptr<demos::asteroids::Cabinet> cabinet = demos::asteroids::Cabinet::install(game, "torus");
};

TEST_F(AsteroidsWindow, IsPlayedPausedAndKeepsTheBestScore) {
    play([&] {
        for (const char* key : {"Down", "Right", "Up", "Return"}) press(key);
        EXPECT_FALSE(ask([&] { return cabinet->is_in_menu(); }));
        EXPECT_EQ(ask([&] { return world.surface().type().name; }), "klein");
        ask([&] { rules().ship->shield = 1000; });
        xdotool("keydown Up keydown Right keydown space");
        EXPECT_TRUE(eventually([&] { return glm::length(rules().ship->puck.velocity) > 5; }));
        EXPECT_TRUE(eventually([&] { return rules().ship->turned != 0 && rules().score > 0; }));
        xdotool("keyup Up keyup Right keyup space");
        press("Escape");
        const Seconds paused = ask([&] { return rules().time; });
        wait_game_time(0.3);
        EXPECT_EQ(ask([&] { return rules().time; }), paused);
        EXPECT_EQ(UserData("asteroids-scores").number("klein"), ask([&] { return rules().score; }));
        EXPECT_NE(screenshot().pixel(200, 300), screenshot().pixel(2, 300)) << "the board shows";
        press("r");
        EXPECT_EQ(ask([&] { return rules().score; }), 0);
    });
}

TEST_F(AsteroidsWindow, AKeyIsChangedInThePanelAndKeptForTheNextRun) {
    options.render.size.height = 800;
    play([&] {
        press("Return");
        press("Tab");
        point_at("###thrust");
        xdotool("click 1");
        wait_frames(4);
        press("x");
    });
    game = {};
    cabinet = demos::asteroids::Cabinet::install(game, "genus2");
    play([&] {
        press("Return");
        xdotool("keydown x");
        EXPECT_TRUE(eventually([&] { return rules().ship->thrust == 1; }));
        xdotool("keyup x");
    });
}

using SpacewarWindow = ArcadeWindow;

TEST_F(SpacewarWindow, TwoPeoplePlayAtOnce) {
    const auto cabinet = demos::spacewar::Cabinet::install(game, "sphere");
    const auto& match = cabinet->match();
    play([&] {
        for (const char* key : {"Down", "Right", "Up", "Return"}) press(key);
        EXPECT_EQ(ask([&] { return match.shots_out(1); }), 0)
            << "the key that starts the match does not fire";
        ask([&] { cabinet->options.shots = demos::spacewar::ShotContact::pass; });
        ask([&] { cabinet->options.saucers_collide = false; });
        xdotool("keydown a keydown w keydown l keydown o key space key Return");
        EXPECT_TRUE(eventually([&] {
            return match.saucer(0)->spin < -3 && match.seats[0].thrust == Vec2(0, 1) &&
                   match.shots_out(0) == 1 && match.saucer(1)->spin > 3 &&
                   match.seats[1].thrust == Vec2(1, 0) && match.shots_out(1) == 1;
        }));
        xdotool("keyup a keyup w keyup l keyup o key period key b");
        EXPECT_TRUE(eventually([&] { return match.shots_out(0) == 1 && match.shots_out(1) == 0; }));
        EXPECT_TRUE(eventually([&] { return cabinet->display.map.progress > 0.3; }));
        EXPECT_EQ(ask([&] { return cabinet->display.map.to; }), MapKind::hemispheres);
        press("Tab");
        point_at("reset the board");
        xdotool("click 1");
        EXPECT_TRUE(eventually([&] { return match.shots_out(0) == 0; }));
    });
}

} // namespace
} // namespace antipode::test
