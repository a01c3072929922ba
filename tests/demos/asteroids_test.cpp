#include "support/support.hpp"

#include "arcade/arenas.hpp"
#include "asteroids/autopilot.hpp"

namespace antipode::test {
namespace {

using namespace demos::asteroids;
using experimental::Puck;

constexpr Seconds tick = World::step_duration;

class Asteroids : public OnSurface {
protected:
    /// With no rocks, and no new wave for two seconds.
    static Rules empty_game() {
        Rules game(surface(), 1);
        game.rocks.clear();
        return game;
    }

    void run(Seconds duration, const Helm& helm = {}) {
        for (int i = 0; i < std::lround(duration / tick); ++i) rules.step(helm, tick);
    }
    void put_rock(const Place& place, Metres radius, std::size_t splits) {
        rules.rocks.push_back({{place, {}, radius}, splits});
    }
    Place ahead(Metres distance) const { return surface().go(rules.ship->puck.place, {0, 0, distance}); }

    Rules rules = empty_game();
};

INSTANTIATE_TEST_SUITE_P(, Asteroids, testing::ValuesIn(named(demos::closed_arenas())), name_of);

TEST_P(Asteroids, TheShipThrustsTurnsAndBrakes) {
    put_rock(surface().place(XY{.x = -40}), 1, 2);
    run(0.5, {.thrust = 1});
    EXPECT_NEAR(rules.ship->puck.velocity.y, 21, 1e-9);
    run(0.25, {.turn = 1});
    EXPECT_NEAR(demos::bearing_of(rules.ship->puck.velocity), -turn_rate / 4, 1e-9);
    run(1, {.brake = 1});
    EXPECT_EQ(rules.ship->puck.velocity, Vec2(0));
}

TEST_P(Asteroids, ARockSplitsTwiceAndScoresMoreEachTime) {
    for (const auto& [splits, score] : {std::pair{0U, 20}, {1U, 50}, {2U, 100}}) {
        rules = empty_game();
        put_rock(ahead(20), 7, splits);
        run(tick, {.fire = true});
        run(0.3);
        EXPECT_EQ(rules.score, score);
        EXPECT_EQ(rules.rocks.size(), splits < 2 ? 2 : 0);
        EXPECT_THAT(rules.shots, IsEmpty());
    }
}

TEST_P(Asteroids, AClearedBoardBringsALargerWave) {
    run(2.1);
    EXPECT_EQ(rules.wave, 2);
    EXPECT_EQ(rules.rocks.size(), Rules(surface(), 1).rocks.size() + 1);
    for (const Rock& rock : rules.rocks) EXPECT_GT(surface().distance(ahead(0), rock.puck.place), 20);
}

TEST_P(Asteroids, AShipReturnsWithAShieldUntilTheLastIsLost) {
    for (int lives = 3; lives > 0; --lives) {
        rules.rocks.clear();
        put_rock(ahead(1), 2, 2);
        put_rock(ahead(40), 2, 2);
        run(shield_life - 0.5);
        EXPECT_EQ(rules.lives, lives);
        run(0.6);
        EXPECT_FALSE(rules.ship);
        run(1.6);
        EXPECT_EQ(rules.ship.has_value(), lives > 1);
        rules.saucer.reset();
    }
    EXPECT_TRUE(rules.is_over());
}

TEST_P(Asteroids, NothingHarmsAPeacefulShip) {
    rules.peaceful = true;
    put_rock(ahead(1), 7, 0);
    run(40);
    EXPECT_EQ(rules.lives, 3);
    EXPECT_EQ(rules.rocks.size(), 1);
}

TEST_P(Asteroids, AShotHitsAcrossEachEdgeAtAnySpeed) {
    for (const Place& edge : awkward_places()) {
        for (const double speed : {shot_speed, 3000.0}) {
            rules = empty_game();
            put_rock(surface().go(edge, {0, 0, 3}), 1, 2);
            rules.shots.push_back({{surface().go(edge, {0, 0, -3}), {0, speed}, 0.4}, 6 / speed});
            run(0.2);
            EXPECT_EQ(rules.score, 100) << speed;
        }
    }
}

TEST(AsteroidsOnTheOctagon, WhatSitsInOneCornerIsHitFromEveryOther) {
    const Surface octagon = genus2(28);
    const Metres corner = 28 * std::acosh(std::pow(1 + std::numbers::sqrt2, 2));
    const auto near_corner = [&](int which) {
        return octagon.go(octagon.geometry().origin().turned(22.5 + 45 * which), {0, 0, corner - 1.1});
    };
    for (int which = 0; which < 8; ++which) {
        Rules rules(octagon, 1);
        rules.rocks = {{{near_corner(0), {}, 2}, 2}};
        rules.shots = {{{near_corner(which), {}, 0.4}}};
        rules.step({}, tick);
        EXPECT_EQ(rules.score, 100) << which;
    }
}

TEST_P(Asteroids, TheSaucerHitsAStillShipFromAnywhere) {
    Dice dice;
    std::vector<Place> places = awkward_places();
    for (int i = 0; i < 24; ++i) places.push_back(dice.place(surface()));
    for (std::size_t i = 0; i < 3 * places.size(); ++i) {
        rules = empty_game();
        rules.ship = Ship{{places[i / 3], {}, ship_radius}, 0};
        rules.saucer =
            Saucer{{i % 3 == 0 ? places[(i + 1) % places.size()] : dice.place(surface()), {}, 3}, 2, 0};
        const Metres shortest = surface().distance(rules.saucer->puck.place, rules.ship->puck.place);
        for (rules.step({}, tick); rules.ship && !rules.shots.empty(); rules.step({}, tick)) {
            rules.saucer.reset();
            rules.rocks.clear();
        }
        ASSERT_FALSE(rules.ship) << i;
        EXPECT_LT(rules.ship_lost, shortest / 34 + tick);
    }
}

TEST_P(Asteroids, ALapMirrorsTheShipOnlyWhereTheSurfaceIsOneSided) {
    rules.peaceful = true;
    bool has_flipped = false;
    for (const Vec2& course : {Vec2(1, 0), Vec2(0, 1)}) {
        rules.ship->puck = {surface().geometry().origin(), surface().lap() / 4 * course, ship_radius};
        const Seconds lap = surface().lap() / std::min(surface().lap() / 4, top_speed);
        for (int i = 0; i < 240; ++i) rules.step({}, lap / 240);
        EXPECT_LT(surface().distance(rules.ship->puck.place, surface().geometry().origin()), 1e-6);
        has_flipped = has_flipped || rules.ship->puck.place.frame.is_mirrored();
    }
    EXPECT_EQ(has_flipped, GetParam().name == "klein" || GetParam().name == "projective_plane");
}

TEST_P(Asteroids, TheAutopilotPlaysForTenMinutes) {
    const auto is_sound = [](const Puck& puck) {
        const Metres out = surface().geometry().scale * puck.place.frame.length();
        return out < surface().distance(surface().geometry().origin(), puck.place) + 1e-6 &&
               std::isfinite(glm::length(puck.velocity));
    };
    rules = Rules(surface(), 5);
    rules.lives = 1000;
    for (int i = 0; i < 600 * 60; ++i) {
        rules.integrator = static_cast<experimental::Integrator>(i / 3600 % 2);
        rules.step(autopilot(rules, tick), tick);
        rules.bursts.clear();
        if (i % 10 != 0) continue;
        ASSERT_TRUE(std::ranges::all_of(rules.rocks, is_sound, &Rock::puck));
        ASSERT_TRUE(std::ranges::all_of(rules.shots, is_sound, &Shot::puck));
        ASSERT_TRUE((!rules.ship || is_sound(rules.ship->puck)) &&
                    (!rules.saucer || is_sound(rules.saucer->puck)));
    }
    EXPECT_GT(rules.score, 20'000);
    EXPECT_GT(rules.wave, 5);
}

} // namespace
} // namespace antipode::test
