#include "support/support.hpp"

#include "arcade/arenas.hpp"

namespace antipode::test {
namespace {

using namespace experimental;

class Pucks : public OnSurface {};
INSTANTIATE_TEST_SUITE_P(, Pucks, testing::ValuesIn(named(demos::closed_arenas())), name_of);

TEST_P(Pucks, TheExactStepKeepsItsSpeedForTenMinutes) {
    constexpr Seconds step = 1.0 / 60;
    Puck puck{surface().place(XY{.x = 9}), {15, 20}};
    for (int i = 0; i < 600 * 60; ++i) coast(surface(), puck, step);
    const Place before = puck.place;
    coast(surface(), puck, step);
    EXPECT_NEAR(surface().distance(before, puck.place) / (25 * step), 1, 1e-10);
}

TEST_P(Pucks, TheVariationalStepFollowsTheExactOneThroughSeams) {
    for (const Place& place : awkward_places()) {
        Puck exact{surface().go(place, {0, 0, -2}), {1, 4}};
        Puck rough = exact;
        coast(surface(), exact, 1);
        for (int i = 0; i < 500; ++i) coast(surface(), rough, 1.0 / 500, Integrator::variational);
        EXPECT_TRUE(same_place(surface(), exact.place, rough.place, 0.005));
    }
}

TEST_P(Pucks, TheVariationalStepIsFiniteAtAnySpeed) {
    for (const double speed : {0.0, 1e-200, 100.0, 3000.0}) {
        Puck puck{surface().place(XY{.x = 30, .y = 5}), {0, speed}};
        for (int i = 0; i < 600; ++i) coast(surface(), puck, 1.0 / 60, Integrator::variational);
        EXPECT_TRUE(std::isfinite(glm::length(puck.velocity) + puck.place.frame.length())) << speed;
    }
}

TEST_P(Pucks, TurningLeavesTheCourseAlone) {
    Puck straight{surface().place(XY{.x = 9}), {15, 20}};
    Puck turned = straight;
    turn(turned, pi / 2);
    coast(surface(), straight, 3);
    coast(surface(), turned, 3);
    EXPECT_TRUE(same_place(surface(), straight.place.turned(90), turned.place));
}

TEST_P(Pucks, TheyTouchWhenSmallStepsSayTheyDo) {
    Dice dice;
    const auto any_puck = [&] {
        return Puck{
            dice.place(surface()), {dice.between(-60, 60), dice.between(-60, 60)}, dice.between(1, 9)};
    };
    int touches = 0;
    for (int i = 0; i < 150; ++i) {
        const Puck a = any_puck();
        const Puck b = any_puck();
        const auto gap_at = [&](Seconds time) {
            return surface().distance(surface().go(a.place, with_height(time * a.velocity, 0)),
                                      surface().go(b.place, with_height(time * b.velocity, 0))) -
                   a.radius - b.radius;
        };
        const std::optional<Seconds> touch = time_to_touch(surface(), a, b, 1);
        for (int step = 0; step < 100 * touch.value_or(1); ++step) ASSERT_GT(gap_at(step / 100.0), -1e-6);
        if (touch > 0) {
            EXPECT_NEAR(gap_at(*touch), 0, 1e-6);
            ++touches;
        }
    }
    EXPECT_GT(touches, 5);
}

TEST(PuckChecks, NameWhatIsWrong) {
    Puck puck{torus(9, 9).geometry().origin(), {std::nan(""), 0}};
    EXPECT_THAT(complaint([&] { coast(torus(9, 9), puck, 1); }), HasSubstr("velocity"));
    EXPECT_THAT(complaint([&] { time_to_touch(torus(9, 9), {}, {}, -1); }), HasSubstr("seconds"));
}

} // namespace
} // namespace antipode::test
