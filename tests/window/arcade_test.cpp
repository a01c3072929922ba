#include "window/desktop.hpp"

#include "arcade/embedding.hpp"
#include "asteroids/cabinet.hpp"

namespace antipode::test {
namespace {

class AsteroidsWindow : public Desktop {
protected:
    void press(const std::string& key) {
        xdotool("key " + key);
        wait_game_time(0.1);
    }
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

} // namespace
} // namespace antipode::test
