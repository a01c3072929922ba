#include "support/support.hpp"

#include "spacewar/pilot.hpp"

namespace antipode::test {
namespace {

namespace war = demos::spacewar;
using war::Driver;

class SpacewarMatch : public testing::Test {
protected:
    /// The first seat's controls are pressed in the first step, and held after it.
    void run(Seconds duration, war::Controls controls = {}) {
        do {
            match.step({controls}, World::step_duration);
            controls.fire = controls.detonate = false;
        } while ((duration -= World::step_duration) > 1e-9);
    }

    /// From the first saucer, at the second.
    void shoot_to_hit() {
        match.saucer(0)->puck = {match.field.surface.place(XY{.y = -15}), {}, match.saucer(0)->puck.radius};
        match.saucer(1)->puck = {match.field.surface.place(XY{}), {}, match.saucer(1)->puck.radius};
        run(0.5, {.fire = true});
    }

    std::vector<std::uint64_t> shots() const {
        std::vector<std::uint64_t> ids;
        for (const war::Body& body : match.field.bodies) {
            if (body.kind == war::Kind::shot) ids.push_back(body.id);
        }
        return ids;
    }

    double spin() { return match.saucer(0)->spin; }

    war::Match match{war::spaces().front(), {.drivers = {Driver::human, Driver::human}}, 1};
};

TEST_F(SpacewarMatch, StartsAtAntipodes) {
    EXPECT_NEAR(match.field.surface.distance(match.saucer(0)->puck.place, match.saucer(1)->puck.place),
                match.field.surface.lap() / 2, 1e-9);
    EXPECT_EQ(match.saucer(2), nullptr);
}

TEST_F(SpacewarMatch, TheNewestTurnKeyWinsAndAnOlderOneResumes) {
    run(0.1, {.turn_right = true});
    EXPECT_NEAR(spin(), war::turn_rate, 0.05);
    run(0.1, {.turn_left = true, .turn_right = true});
    EXPECT_NEAR(spin(), -war::turn_rate, 0.05);
    run(0.1, {.turn_right = true});
    EXPECT_NEAR(spin(), war::turn_rate, 0.05);
    run(0.1);
    EXPECT_EQ(spin(), 0);
}

TEST_F(SpacewarMatch, ACollisionThatChangesSpinSuspendsTurningUntilTheKeyIsPressedAgain) {
    match.options.laws.drag = war::Drag::off;
    match.saucer(1)->puck = {match.field.surface.go(match.saucer(0)->puck.place, {0, 0, -7}), {0, 20}, 3};
    run(0.3, {.turn_right = true});
    EXPECT_THAT(spin(), testing::AllOf(testing::Gt(1), testing::Lt(0.9 * war::turn_rate)));
    run(0.1);
    EXPECT_GT(spin(), 1);
    run(0.1, {.turn_right = true});
    EXPECT_EQ(spin(), war::turn_rate);
}

TEST_F(SpacewarMatch, AFourthShotDetonatesTheOldestAndAKeyTheNearest) {
    match.options.laws.drag = war::Drag::off;
    for (int shot = 0; shot < 3; ++shot) run(0.2, {.fire = true});
    EXPECT_LT(match.saucer(0)->puck.velocity.y, -10) << "it recoils";
    const std::vector<std::uint64_t> first = shots();
    run(0.2, {.fire = true});
    EXPECT_THAT(shots(), testing::ElementsAre(first[1], first[2], testing::Gt(first[2])));
    run(0, {.detonate = true});
    EXPECT_THAT(shots(), testing::ElementsAre(first[1], first[2]));
}

TEST_F(SpacewarMatch, FourHitsBurstASaucerAndTheFirstToFiveWins) {
    for (int loss = 1; loss <= war::winning_score; ++loss) {
        EXPECT_FALSE(match.winner());
        for (int hit = 0; hit < 4; ++hit) {
            ASSERT_NE(match.saucer(1), nullptr);
            EXPECT_NEAR(match.saucer(1)->puck.radius, 3 + 0.6 * hit, 1e-12);
            shoot_to_hit();
        }
        EXPECT_EQ(match.saucer(1), nullptr);
        EXPECT_EQ(match.seats[0].score, loss);
        run(war::return_time);
    }
    EXPECT_EQ(match.winner(), 0);
    EXPECT_THAT(match.seats[0].statistics, testing::FieldsAre(20, 20, 0, 0, 0));
    match.options.endless = true;
    EXPECT_FALSE(match.winner());
}

TEST_F(SpacewarMatch, ShotsBounceOrPassIfAskedTo) {
    for (const war::ShotContact contact : {war::ShotContact::bounce, war::ShotContact::pass}) {
        match.options.laws.shots = contact;
        match.reset_board();
        shoot_to_hit();
        EXPECT_EQ(match.saucer(1)->mass, 1);
        EXPECT_EQ(match.saucer(1)->puck.velocity.y > 1, contact == war::ShotContact::bounce);
    }
}

TEST_F(SpacewarMatch, InPracticeAShotComesRoundIntoItsOwner) {
    match.options.drivers[1] = Driver::nobody;
    run(0.1);
    run(6, {.fire = true});
    EXPECT_EQ(match.seats[0].statistics.hits_on_self, 1);
}

TEST_F(SpacewarMatch, ALossToTheHoleScoresForTheOthers) {
    match.options.laws.gravity = war::Gravity::chord;
    match.saucer(0)->puck.place = match.field.surface.place(XY{.y = 16});
    run(3.5);
    EXPECT_EQ(match.seats[0].statistics.losses_to_hole, 1);
    EXPECT_EQ(match.seats[1].score, 1);
}

TEST_F(SpacewarMatch, FuelWeighsRunsOutAndComesBack) {
    match.options = {.drivers = {Driver::human}, .fuel = true, .laws = {.drag = war::Drag::off}};
    match.reset_board();
    run(0.1, {.thrust = {0, 1}});
    EXPECT_NEAR(match.saucer(0)->puck.velocity.y, 3 / (1 + war::full_tank), 0.02);
    run(6, {.thrust = {0, 1}});
    EXPECT_LT(match.seats[0].thrust.y, 0.2);
    run(5);
    EXPECT_NEAR(match.saucer(0)->fuel, 0.1, 1e-6);
}

TEST_F(SpacewarMatch, ARockSplitsWhenShot) {
    match.options.rocks = true;
    run(0);
    const auto rocks = [&] {
        return std::ranges::count(match.field.bodies, war::Kind::rock, &war::Body::kind);
    };
    EXPECT_EQ(rocks(), 3);
    match.field.bodies.back().puck = {match.field.surface.go(match.saucer(0)->puck.place, {0, 0, 12}), {}, 6};
    run(0.3, {.fire = true});
    EXPECT_EQ(rocks(), 4);
    EXPECT_THAT(shots(), IsEmpty());
}

TEST_F(SpacewarMatch, PositionsAreSavedRestoredAndReset) {
    const Place start = match.saucer(0)->puck.place;
    run(0.5, {.thrust = {1, 1}, .fire = true});
    const Place saved = match.saucer(0)->puck.place;
    match.save_positions();
    match.reset_player(0);
    EXPECT_TRUE(same_place(match.field.surface, match.saucer(0)->puck.place, start));
    EXPECT_THAT(shots(), IsEmpty());
    match.restore_positions();
    EXPECT_TRUE(same_place(match.field.surface, match.saucer(0)->puck.place, saved));
    EXPECT_EQ(shots().size(), 1);
}

war::Options any_options(Dice& dice) {
    const auto pick = [&](int count) { return static_cast<int>(dice.between(0, count)); };
    return {{Driver::computer, Driver::computer, pick(2) == 0 ? Driver::computer : Driver::nobody},
            true,
            pick(2) == 0,
            pick(3) == 0,
            pick(2) == 0,
            pick(3) == 0,
            pick(4) == 0,
            {pick(4) > 0,
             static_cast<war::ShotContact>(std::max(pick(6) - 3, 0)),
             pick(2) == 0,
             pick(2) == 0,
             pick(2) == 0,
             static_cast<war::Drag>(pick(3)),
             static_cast<war::Gravity>(pick(3)),
             {static_cast<war::Trajectory>(pick(4)), static_cast<war::Bearing>(pick(4))}}};
}

class SpacewarPilots : public OnSurface {};
INSTANTIATE_TEST_SUITE_P(, SpacewarPilots, testing::ValuesIn(named(war::spaces())), name_of);

TEST_P(SpacewarPilots, FightForTenMinutesUnderRandomOptions) {
    const auto is_sound = [](const war::Body& body) {
        return std::isfinite(body.puck.place.frame.length() + glm::length(body.puck.velocity) + body.spin) &&
               (body.kind == war::Kind::pocket || surface().has_ground_at(body.puck.place)) &&
               body.puck.radius < surface().lap() / 8;
    };
    Dice dice;
    war::Match match(surface(), any_options(dice), 3);
    std::array pilots{war::Pilot(1), war::Pilot(2), war::Pilot(3)};
    for (int step = 1; step <= 600 * 60; ++step) {
        match.step({pilots[0].fly(match, 0), pilots[1].fly(match, 1), pilots[2].fly(match, 2)},
                   World::step_duration);
        match.blown_up.clear();
        ASSERT_TRUE(std::ranges::all_of(match.field.bodies, is_sound)) << step;
        if (step % (20 * 60) == 0) match.options = any_options(dice);
        if (step % (100 * 60) == 0) match.reset_board();
    }
    EXPECT_GT(match.seats[0].score, 3);
    EXPECT_GT(match.seats[1].score, 3);
}

} // namespace
} // namespace antipode::test
