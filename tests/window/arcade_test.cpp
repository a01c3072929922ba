#include "window/desktop.hpp"

#include "asteroids/cabinet.hpp"
#include "billiards/cabinet.hpp"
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
        ask([&] { cabinet->options.laws.shots = demos::spacewar::ShotContact::pass; });
        ask([&] { cabinet->options.laws.saucers_collide = false; });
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

TEST_F(AsteroidsWindow, ThePauseIsPutOnAnotherKeyAndEscStillWorks) {
    options.render.size.height = 800;
    const auto pauses = [&](const char* key) {
        press(key);
        const bool is_paused = ask([&] { return cabinet->is_in_menu(); });
        if (is_paused) press(key);
        return is_paused;
    };
    play([&] {
        press("Return");
        EXPECT_TRUE(pauses("p"));
        press("Tab");
        point_at("###menu");
        xdotool("click 1");
        wait_frames(4);
        press("o");
        EXPECT_FALSE(pauses("p"));
        EXPECT_TRUE(pauses("o"));
        EXPECT_TRUE(pauses("Escape"));
    });
    EXPECT_EQ(UserData("asteroids-keys").text("menu"), "O");
}

using BilliardsWindow = ArcadeWindow;

TEST_F(BilliardsWindow, IsPlayedWithTheMouseInEitherView) {
    using demos::billiards::Phase;
    const auto cabinet = demos::billiards::Cabinet::install(game, "walled");
    cabinet->line_up = demos::billiards::LineUp::two_people;
    const demos::billiards::Scene& scene = cabinet->scene();
    const auto click_dashboard = [&](experimental::Rectangle demos::billiards::Dashboard::* part,
                                     const Vec2& share) {
        const Vec2 pixel = ask([&] {
            const demos::billiards::Shown& view = cabinet->shown()[0];
            const experimental::Rectangle box = (*view.dashboard).*part;
            return (box.low + share * box.size()) / view.canvas.pixel();
        });
        click_at(pixel.x, 620 - pixel.y);
        wait_game_time(0.1);
    };
    play([&] {
        press("Return");
        click_at(702, 60); // straight above the white, in the second view
        wait_game_time(0.1);
        EXPECT_NEAR(ask([&] { return degrees(scene.shot.aim); }), -90, 0.5);
        click_dashboard(&demos::billiards::Dashboard::bar, {0.2, 0.5});
        click_dashboard(&demos::billiards::Dashboard::ball, {0.5, 0.25});
        EXPECT_NEAR(ask([&] { return scene.shot.power; }), 0.18, 0.02);
        EXPECT_NEAR(ask([&] { return scene.shot.tip.y; }), -0.31, 0.02);
        click_dashboard(&demos::billiards::Dashboard::button, {0.5, 0.5});
        EXPECT_TRUE(eventually([&] { return scene.match.phase == Phase::placing; })) << "it hit nothing";

        click_at(252, 310); // the middle of the table, in the first
        wait_game_time(0.1);
        xdotool("click 3");
        EXPECT_TRUE(eventually([&] { return scene.match.phase == Phase::aiming; }));
        EXPECT_LT(ask([&] { return scene.match.white()->puck.place.frame.length(); }), 2);
    });
}

} // namespace
} // namespace antipode::test
