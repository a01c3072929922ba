#include "support/support.hpp"

#include "arcade/arenas.hpp"
#include "arcade/embedding.hpp"
#include "billiards/cabinet.hpp"
#include "mechanics/walls.hpp"

namespace antipode::test::pool {
namespace {

using namespace demos::billiards;
using demos::billiards::Guide;
using demos::billiards::Shot;
using demos::mechanics::Body;

Metres deepest_overlap(const Match& match) {
    const Surface& table = match.field.surface;
    Metres deepest = 0;
    for (const Body& a : match.field.bodies) {
        if (a.kind != Kind::ball) continue;
        for (const Wall& wall : table.definition().walls) {
            deepest = std::max(deepest, -approach_to(wall, a.puck).gap);
        }
        for (const Body& b : match.field.bodies) {
            if (b.kind == Kind::ball && a.id < b.id) {
                deepest = std::max(deepest, 2 * ball_radius - table.distance(a.puck.place, b.puck.place));
            }
        }
    }
    return deepest;
}

void roll_out(Match& match) {
    while (match.phase == Phase::rolling) match.step(World::step_duration);
}

class Billiards : public OnSurface {
protected:
    Match match{surface()};
};

INSTANTIATE_TEST_SUITE_P(, Billiards, testing::ValuesIn(named(tables())), name_of);

TEST_P(Billiards, AFullBreakScattersTheRackAndNeverLeavesBallsOverlapping) {
    Dice dice;
    for (int trial = 0; trial < 4; ++trial) {
        Match broken = match;
        broken.shoot({trial * dice.between(-0.01, 0.01), 1,
                      trial / 3.0 * Vec2(dice.between(-0.3, 0.3), dice.between(-0.3, 0.3))});
        for (int step = 0; broken.phase == Phase::rolling; ++step) {
            ASSERT_LT(deepest_overlap(broken), 1e-5);
            ASSERT_LT(step, 12 * 60);
            broken.step(World::step_duration);
        }
        EXPECT_LT(deepest_overlap(broken), 1e-5);
        const auto has_gone = [&](const Body& ball) {
            const Body* const now = broken.field.find(ball.id);
            return now == nullptr || surface().distance(now->puck.place, ball.puck.place) > 2 * ball_radius;
        };
        EXPECT_GE(std::ranges::count_if(match.field.bodies, has_gone), 12) << trial;
    }
}

TEST_P(Billiards, TheComputerFinishesAGameAgainstItself) {
    for (const Skill skill : {Skill::casual, Skill::expert}) {
        match = Match(surface());
        Computer computer(skill, 1);
        while (match.phase != Phase::over) {
            ASSERT_LT(match.shots, 100);
            if (const std::optional<Plan> plan = computer.think(match)) {
                carry_out(match, *plan);
                roll_out(match);
                ASSERT_LT(deepest_overlap(match), 1e-5);
            }
        }
        EXPECT_EQ(match.left(Suit::black), 0);
    }
    EXPECT_EQ(match.left(Match::suit_of(match.player)), 0) << "an expert wins by clearing the table";
}

TEST_P(Billiards, TheGuideFollowsTheRealPathWithSpinAndThroughSeams) {
    Dice dice;
    int hits = 0;
    for (int trial = 0; trial < 12; ++trial) {
        const Shot shot{trial < 4 ? dice.between(-0.1, 0.1) : dice.between(0, 7),
                        dice.between(0.4, 0.7),
                        {dice.between(-0.35, 0.35), dice.between(-0.35, 0.35)}};
        const Guide guide = foresee(match, shot);
        const auto off_the_line = [&](const Place& place) {
            Metres least = 1000;
            for (const auto& [from, step, time] : guide.white.pieces()) {
                const Vec3 way = surface().displacement(from, place);
                least = std::min(
                    least, glm::distance(
                               way, step * std::clamp(glm::dot(way, step) / glm::dot(step, step), 0.0, 1.0)));
            }
            return least;
        };
        Match played = match;
        Metres gone = 0;
        for (played.shoot(shot); played.phase == Phase::rolling && played.white() != nullptr;
             played.step(World::step_duration)) {
            gone += glm::length(played.white()->puck.velocity) * World::step_duration;
            if (gone > guide.white.length() - 3) break;
            ASSERT_LT(off_the_line(played.white()->puck.place), 0.1) << trial;
        }
        roll_out(played);
        if (guide.hit) {
            EXPECT_EQ(played.outcome.first_hit, guide.hit->suit);
            ++hits;
        }
        EXPECT_TRUE(!guide.is_pocketed || played.outcome.foul == Foul::white_pocketed);
    }
    EXPECT_GE(hits, 3);
}

/// On the walled table, with only the balls that a test sets down.
class BilliardsRules : public testing::Test {
protected:
    BilliardsRules() {
        std::erase_if(match.field.bodies, [](const Body& body) { return body.kind == Kind::ball; });
        match.shots = 1;
        put(Suit::white, 0, 0);
        put(Suit::yellow, 50, 0);
    }

    void put(Suit suit, Metres x, Metres y) {
        match.field.add(new_ball(match.field.surface.place(XY{x, y}), suit));
    }

    /// A side pocket lies straight ahead.
    void shoot(Degrees aim = 0, double height = -0.3, double power = 0.45) {
        match.shoot({radians(aim), power, {0, height}});
        roll_out(match);
    }

    Match match{tables().back()};
};

TEST_F(BilliardsRules, PottingYourOwnKeepsTheTurnAndMissingPassesIt) {
    put(Suit::red, 0, 10);
    put(Suit::red, -30, 2);
    shoot();
    EXPECT_THAT(match.outcome.pocketed, testing::ElementsAre(Suit::red));
    EXPECT_EQ(match.player, 0);
    match.field.bodies[6].puck.place = match.field.surface.place(XY{-20, 2});
    shoot(-90);
    EXPECT_EQ(match.outcome.foul, Foul::none);
    EXPECT_EQ(match.player, 1);
    EXPECT_EQ(match.phase, Phase::aiming);
}

TEST_F(BilliardsRules, EachFoulGivesTheOtherPlayerTheWhite) {
    put(Suit::red, -50, 20);
    const Match before = match;
    for (const auto& [aim, foul] :
         {std::pair{0, Foul::white_pocketed}, {90, Foul::wrong_ball}, {150, Foul::nothing_hit}}) {
        match = before;
        shoot(aim, 0);
        EXPECT_EQ(match.outcome.foul, foul);
        EXPECT_EQ(match.player, 1);
        ASSERT_EQ(match.phase, Phase::placing);
        for (const XY& taken : {XY{-49, 21}, XY{0, 33}, XY{69, 0}, XY{500, 0}}) {
            EXPECT_FALSE(match.place_white(match.field.surface.place(taken)));
            EXPECT_TRUE(match.place_white(match.room_near(Suit::white, match.field.surface.place(taken))));
        }
        EXPECT_TRUE(match.place_white(match.field.surface.place(XY{10, -10})));
    }
}

TEST_F(BilliardsRules, TheBlackWinsLastLosesEarlyOrOnAFoulAndComesBackFromABreak) {
    put(Suit::black, 0, 20);
    const Match before = match;
    const auto winner = [&] {
        return match.phase == Phase::over ? std::optional(match.player) : std::nullopt;
    };
    shoot();
    EXPECT_EQ(winner(), 0);
    match = before;
    shoot(0, 0.5, 0.7);
    EXPECT_EQ(match.outcome.foul, Foul::white_pocketed);
    EXPECT_EQ(winner(), 1);
    for (const int shots : {1, 0}) {
        match = before;
        match.shots = shots;
        put(Suit::red, -50, 20);
        shoot();
        EXPECT_EQ(winner(), shots == 0 ? std::nullopt : std::optional<std::size_t>(1));
        EXPECT_EQ(match.left(Suit::black), 1 - shots);
    }
}

class BilliardsHand : public OnSurface {
protected:
    BilliardsHand() { tap(Button::enter); }

    void tap(Button button, Seconds held = World::step_duration) {
        experimental::Screen screen{experimental::Canvas({717, 720}), experimental::Canvas({563, 720})};
        game.draw(world, screen);
        game.input.feed(button, 1);
        simulate(world, game, held);
        game.input.feed(button, 0);
        simulate(world, game);
    }

    /// Where the shot is aimed, clockwise from up the board.
    Degrees aim() const {
        const Place white = scene.match.white()->puck.place.turned(degrees(scene.shot.aim));
        return degrees((demos::upright(surface(), white).inverse() * white).frame.twist());
    }

    Game game;
    std::shared_ptr<Cabinet> cabinet = Cabinet::install(game, surface().type().name);
    World world{demos::world_on(surface())};
    demos::billiards::Scene& scene = cabinet->scene();
};

INSTANTIATE_TEST_SUITE_P(, BilliardsHand, testing::ValuesIn(named(tables())), name_of);

TEST_P(BilliardsHand, LeftAndRightAreTheBoardsEvenForAMirroredWhite) {
    for (const double mirror : {1, -1}) {
        Place& white = scene.match.field.bodies.back().puck.place;
        if (mirror < 0) white.frame = white.frame.mirrored();
        simulate(world, game, 3);
        game.input.feed_second_cursor(Vec2(281.5, 200));
        tap(Button::mouse_left);
        EXPECT_NEAR(aim(), 0, 0.1) << "the second view is upright";
        game.input.feed_second_cursor(Vec2(400, 200));
        tap(Button::mouse_left);
        const Degrees clicked = aim();
        EXPECT_THAT(clicked, testing::AllOf(testing::Gt(30), testing::Lt(55)));
        tap(Button::right, 0.5);
        EXPECT_GT(aim(), clicked + 5);
        tap(Button::x);
        tap(Button::d, 2);
        EXPECT_NEAR(scene.shot.tip.x, mirror * widest_tip, 1e-12);
    }
}

TEST_P(BilliardsHand, AWhiteThatIsSlidUpNeverShuttlesToAndFro) {
    scene.match.phase = Phase::placing;
    tap(Button::up, 4);
    const Place first = scene.match.white()->puck.place;
    tap(Button::up);
    const Metres stride = surface().distance(first, scene.match.white()->puck.place);
    tap(Button::up);
    EXPECT_GE(surface().distance(first, scene.match.white()->puck.place), stride);
}

} // namespace
} // namespace antipode::test::pool
