#include "support/support.hpp"

#include "arcade/arenas.hpp"
#include "mechanics/ball.hpp"
#include "mechanics/field.hpp"
#include "mechanics/layout.hpp"
#include "spacewar/gauge.hpp"

namespace antipode::test::rolling {
namespace {

using namespace demos::mechanics;
using demos::mechanics::Body;
using demos::mechanics::Field;

constexpr Laws lossless_roll{.cloth = {.rolling = 0, .rolling_per_speed = 0, .spinning = 0}};

void run(Field& field, Seconds duration, const Laws& laws = lossless_roll, Seconds step = 1.0 / 60) {
    for (int taken = 0; taken < std::lround(duration / step); ++taken) field.step(laws, step);
}

Body struck(const Place& place, double speed, const Vec2& tip = {}) {
    Body ball = new_ball(place, Suit::white);
    strike(ball, {0, 1}, speed, tip);
    return ball;
}

class Balls : public OnSurface {
protected:
    /// The white meets a second ball at once, which lies `off` clockwise from its way.
    void collide(const Vec2& tip, Degrees off) {
        field.bodies.clear();
        field.add(struck(surface().geometry().origin(), 28, tip));
        const Vec2 way = 2 * ball_radius * demos::toward(radians(off));
        field.add(new_ball(surface().go(surface().geometry().origin(), with_height(way, 0)), Suit::red));
        field.step({.drag = Drag::off}, 1e-9);
    }

    Field field{surface()};
};

INSTANTIATE_TEST_SUITE_P(, Balls, testing::ValuesIn(named(demos::arenas_with_walled(2))), name_of);

TEST_P(Balls, StruckAtTheCentreOneSlipsAndThenRollsAtFiveSevenths) {
    const Place start = surface().place(XY{.x = -30, .heading = 90});
    const Body& ball = field.add(struck(start, 42));
    run(field, 0.1);
    EXPECT_NEAR(ball.puck.velocity.y, 42 - 0.1 * Cloth().sliding, 1e-9);
    run(field, 0.9);
    EXPECT_NEAR(ball.puck.velocity.y, 30, 1e-9);
    EXPECT_LT(glm::distance(ball.roll, ball.puck.velocity), 1e-9);
    const Seconds slipping = 12 / Cloth().sliding;
    EXPECT_TRUE(same_place(surface(), ball.puck.place, surface().go(start, {0, 0, 30 + 6 * slipping}), 1e-6));
}

TEST_P(Balls, StruckTwoFifthsHighOneRollsAtOnceAndItsMarkingsTurnWithIt) {
    const Body& ball = field.add(struck(surface().geometry().origin(), pi / 2 * ball_radius, {0, 0.4}));
    run(field, 1);
    EXPECT_NEAR(ball.puck.velocity.y, pi / 2 * ball_radius, 1e-9);
    // A quarter turn brings its top to the front, less what a sphere has tilted under it.
    const Radians tilt = surface().has_poles() ? pi / 2 * ball_radius / surface().geometry().scale : 0;
    EXPECT_LT(glm::distance(ball.markings[2], Vec3(0, std::cos(tilt), std::sin(tilt))), 1e-9);
}

TEST_P(Balls, AfterAFullHitTheWhiteStopsFollowsOrDraws) {
    for (const double height : {0.0, 0.4, -0.4}) {
        collide({0, height}, 0);
        run(field, 0.5);
        EXPECT_NEAR(field.bodies[0].puck.velocity.y, 2.0 / 7 * 2.5 * height * 28, 1e-9) << height;
        EXPECT_NEAR(field.bodies[1].puck.velocity.y, 5.0 / 7 * 28, 1e-9);
    }
}

TEST_P(Balls, AStunShotPartsThemAtARightAngle) {
    for (const Degrees off : {5, 30, -60, 80}) {
        collide({}, off);
        run(field, 0.5);
        const Vec2 white = field.bodies[0].puck.velocity;
        const Vec2 red = field.bodies[1].puck.velocity;
        EXPECT_NEAR(glm::dot(white, red), 0, 1e-6) << off;
        EXPECT_NEAR(degrees(demos::bearing_of(red)), off, 1e-6);
        EXPECT_NEAR(glm::length(red), 20 * std::cos(radians(off)), 1e-6);
    }
}

TEST_P(Balls, SideSpinBendsARollOnlyOnASphere) {
    for (const double side : {0.3, -0.3}) {
        field.bodies.clear();
        const Body& ball = field.add(struck(surface().place(XY{.x = -20, .heading = 90}), 20, {side, 0.4}));
        const double anticlockwise = -ball.spin;
        EXPECT_NEAR(anticlockwise, 2.5 * side * 20 / ball_radius, 1e-12);
        run(field, 2);
        const double curvature = surface().has_poles() ? 1 / surface().geometry().scale : 0;
        const Radians to_the_left = 2 * (2.0 / 7) * ball_radius * anticlockwise * curvature;
        EXPECT_NEAR(-demos::bearing_of(ball.puck.velocity), to_the_left,
                    0.01 * std::abs(to_the_left) + 1e-12);
    }
}

TEST_P(Balls, WithFrictionEnergyNeverRisesAndAllComeToRest) {
    Dice dice;
    for (const Body& ball : rack_at(surface(), surface().geometry().origin(), std::vector(10, Suit::red))) {
        strike(field.add(ball), demos::toward(dice.between(0, 7)), dice.between(0, 150),
               {dice.between(-0.5, 0.5), dice.between(-0.5, 0.5)});
    }
    double energy = demos::spacewar::readings(field)[0].value;
    for (int step = 0; step < 30 * 60 && energy > 0; ++step) {
        field.step({}, 1.0 / 60);
        const double before = std::exchange(energy, demos::spacewar::readings(field)[0].value);
        ASSERT_LE(energy, before * (1 + 1e-12)) << step;
    }
    EXPECT_EQ(energy, 0);
}

TEST_P(Balls, APocketHasNoPullAndSwallowsWhatComesOverIt) {
    const Place mouth =
        field.add({.kind = Kind::pocket, .puck = {surface().place(XY{.y = 5}), {}, 4}}).puck.place;
    field.add(new_ball(surface().go(mouth, {4.01, 0, 0}), Suit::red));
    field.add(struck(surface().go(mouth, {-3, 0, -30}), 5000));
    run(field, 1, {.gravity = Gravity::arc});
    ASSERT_EQ(field.absorptions.size(), 1);
    EXPECT_EQ(field.absorptions[0].eaten.suit, Suit::white);
    EXPECT_TRUE(same_place(surface(), field.bodies[0].puck.place, mouth));
    EXPECT_EQ(field.bodies[0].puck.radius, 4);
    EXPECT_NEAR(surface().distance(mouth, field.bodies[1].puck.place), 4.01, 1e-12);
}

TEST(BallsAtASeam, TheSpinIsMirroredSoTheCurveCarriesOn) {
    const Surface glued = projective_plane(40);
    Field field(glued);
    Field cover(sphere(40));
    const Body& ball = field.add(struck(glued.place(XY{.x = 45, .heading = 90}), 30, {0.3, 0.4}));
    const Body& twin = cover.add(ball);
    const auto as_the_board_shows = [&] {
        return ball.puck.place.frame.is_mirrored() ? -ball.spin : ball.spin;
    };
    EXPECT_LT(as_the_board_shows(), -5);
    run(field, 1.5);
    run(cover, 1.5);
    EXPECT_GT(as_the_board_shows(), 5);
    EXPECT_TRUE(same_place(glued, ball.puck.place, glued.wrap(twin.puck.place), 1e-9));
    EXPECT_LT(glm::distance(ball.markings[0], twin.markings[0]), 1e-9);
}

TEST(BallsAtASeam, AHitAcrossAMirroringOneIsTheMirrorImageOfAHitInTheOpen) {
    const auto after_hit = [](const Surface& table, Metres x) {
        Field field(table);
        field.add(struck(table.place(XY{.x = x - 8, .y = 20, .heading = 90}), 40, {0.3, -0.3}));
        field.add({.puck = {table.place(XY{.x = x + 4, .y = 22}), {}, 3}, .spin = 4});
        run(field, 0.6, {});
        EXPECT_EQ(field.bounces, 1);
        return field.bodies;
    };
    const Surface bottle = klein(100, 100);
    const std::vector<Body> glued = after_hit(bottle, 50);
    const std::vector<Body> open = after_hit(torus(400, 400), 50);
    ASSERT_TRUE(glued[1].puck.place.frame.is_mirrored());
    for (std::size_t i = 0; i < 2; ++i) {
        EXPECT_TRUE(same_place(bottle, glued[i].puck.place, bottle.wrap(open[i].puck.place), 1e-7));
        EXPECT_NEAR(glued[i].spin, open[i].spin, 1e-7);
    }
}

TEST(Cushions, TakeTheRollOffABallAndTurnItBySideSpin) {
    const auto rebound = [](double side) {
        Field field(demos::arenas_with_walled(2).back());
        field.add(struck(field.surface.place(XY{.y = 25}), 28, {side, 0.4}));
        run(field, 1);
        return field.bodies[0].puck.velocity;
    };
    EXPECT_LT(glm::distance(rebound(0), Vec2(0, -20)), 1e-9);
    // The rim slips at 21 m/s, and the cushion takes 2/7 of that. Then 5/7 is left for rolling.
    EXPECT_NEAR(rebound(0.3).x, 21 * (2.0 / 7) * (5.0 / 7), 1e-9);
}

} // namespace
} // namespace antipode::test::rolling
