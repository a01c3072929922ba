#include "support/support.hpp"

#include "mechanics/ball.hpp"
#include "mechanics/bar.hpp"
#include "mechanics/forces.hpp"
#include "mechanics/walls.hpp"
#include "spacewar/gauge.hpp"
#include "spacewar/match.hpp"

namespace antipode::test::kicking {
namespace {

using namespace demos::spacewar;
using demos::mechanics::Body;
using demos::mechanics::Field;
using demos::mechanics::Impact;

constexpr Laws frictionless{
    .spin_between_saucers = false, .spin_from_shots = false, .spin_at_walls = false, .drag = Drag::off};

class TheBar : public OnSurface {
protected:
    static const Geometry& geometry() { return surface().geometry(); }

    /// The bar is the first body.
    void crowd(double speed) {
        field.add(new_bar(geometry().origin())).spin = 1;
        for (int i = 0; i < 8; ++i) {
            const Place place = surface().go(geometry().origin().turned(45 * i), {0, 0, 26});
            Body body = i % 3 == 0 ? new_ball(place, Suit::red) : Body{.puck = {place, {}, 3}};
            body.puck.velocity = {dice.between(-speed, speed), dice.between(-speed, speed)};
            field.add(body);
        }
    }

    /// By slices of it, and so not by the way that collisions are found.
    Metres deepest_overlap() const {
        const Body& bar = field.bodies.front();
        Metres deepest = 0;
        for (int slice = -8; slice <= 8; ++slice) {
            const experimental::Puck puck{
                surface().go(bar.puck.place, {0, 0, slice * bar.half_length / 8}), {}, bar.puck.radius};
            for (const Wall& wall : surface().definition().walls) {
                deepest = std::max(deepest, -approach_to(wall, puck).gap);
            }
            for (const Body& body : std::span(field.bodies).subspan(1)) {
                deepest = std::max(deepest, puck.radius + body.puck.radius -
                                                surface().distance(puck.place, body.puck.place));
            }
        }
        return deepest;
    }

    int hits_on_the_bar() const {
        return static_cast<int>(std::ranges::count_if(field.impacts, [](const Impact& impact) {
            return impact.second.value_or(impact.first).kind == Kind::bar;
        }));
    }

    Dice dice;
    Field field{surface()};
};

INSTANTIATE_TEST_SUITE_P(, TheBar, testing::ValuesIn(named(spaces())), name_of);

TEST_P(TheBar, HasTheInertiaOfItsSlices) {
    Body bar = new_bar(geometry().origin());
    bar.puck.velocity = {3, -2};
    bar.spin = 0.7;
    double sum = 0;
    for (int slice = -1000; slice < 1000; ++slice) {
        sum += std::pow(
            glm::length(slice_of(geometry(), bar, (slice + 0.5) / 1000 * bar.half_length).velocity), 2);
    }
    EXPECT_NEAR(kinetic_energy(geometry(), bar), bar.mass * sum / 2000 / 2, 1e-5);
}

TEST(TheBarsInertia, FollowsTheFormulaAndTendsToATwelfth) {
    const Body bar = new_bar({});
    const auto about_its_middle = [&](Curvature k, Metres radius) { return inertia_of({k, radius}, bar).z; };
    const double alpha = bar.half_length / 20;
    EXPECT_NEAR(about_its_middle(Curvature::spherical, 20),
                bar.mass * 400 * (0.5 - std::sin(2 * alpha) / (4 * alpha)), 1e-12);
    const double flat = bar.mass * std::pow(2 * bar.half_length, 2) / 12;
    EXPECT_NEAR(about_its_middle(Curvature::flat, 1), flat, 1e-12);
    EXPECT_NEAR(about_its_middle(Curvature::spherical, 1e4), flat, 1e-4);
    EXPECT_NEAR(about_its_middle(Curvature::hyperbolic, 1e4), flat, 1e-4);
}

TEST_P(TheBar, WithFrictionOffItsCollisionsKeepWhatTheReadOutSaysTheyDo) {
    crowd(70);
    const std::vector<Reading> before = readings(field);
    for (int hits = 0; hits < 150; hits += hits_on_the_bar()) {
        field.step(frictionless, 1.0 / 30);
        ASSERT_LT(deepest_overlap(), 1e-5);
    }
    const std::vector<Reading> after = readings(field);
    for (std::size_t i = 0; i < before.size(); ++i) {
        EXPECT_EQ(std::abs(after[i].value / before[i].value - 1) < 1e-8, before[i].is_conserved)
            << before[i].name;
    }
}

TEST_P(TheBar, WithFrictionOnEnergyNeverRises) {
    crowd(70);
    int hits = 0;
    double energy = readings(field)[0].value;
    for (int step = 0; step < 900; ++step) {
        field.step({.drag = step < 300 ? Drag::off : Drag::simple}, 1.0 / 30);
        hits += hits_on_the_bar();
        const double before = std::exchange(energy, readings(field)[0].value);
        ASSERT_LE(energy, before * (1 + 1e-11)) << step;
    }
    EXPECT_GT(hits, 5);
    EXPECT_EQ(kinetic_energy(geometry(), field.bodies.front()), 0);
}

TEST_P(TheBar, AFastShotAtItsEndSpinsItAndComesOff) {
    field.add(new_bar(geometry().origin()));
    Body shot{.kind = Kind::shot,
              .puck = {surface().go(surface().place(XY{.y = 10, .heading = 90}), {0, 0, -20}), {0, 3000}}};
    shot.set_mass(shot_mass);
    field.add(shot);
    field.step(frictionless, 0.007);
    ASSERT_EQ(field.bounces, 1);
    EXPECT_LT(field.bodies[1].puck.velocity.y, 0);
    EXPECT_GT(field.bodies[0].spin, 10) << "clockwise";
    EXPECT_EQ(field.bodies[0].mass, new_bar({}).mass);
}

TEST_P(TheBar, AloneItGoesOnAlikeWhateverTheStep) {
    Body bar = new_bar(surface().place(XY{.x = -30}));
    bar.puck.velocity = {25, 5};
    bar.spin = 3;
    Body finely = bar;
    coast_bar(surface(), bar, 2);
    for (int step = 0; step < 2000; ++step) coast_bar(surface(), finely, 0.001);
    EXPECT_LT(surface().distance(bar.puck.place, finely.puck.place), 0.03);
}

TEST_P(TheBar, WhatAppearsInsideItIsPushedOut) {
    field.add(new_bar(surface().place(XY{.y = 44})));
    for (const Metres along : {0, 6, -11}) field.add({.puck = {surface().place(XY{.y = 40 + along}), {}, 3}});
    for (int step = 0; step < 5; ++step) field.step(frictionless, 1.0 / 60);
    EXPECT_LT(deepest_overlap(), 1e-5);
}

TEST_P(TheBar, OnlyABlackHoleDestroysItAndThenItComesBack) {
    Match match(surface(), {.drivers = {}, .bar = true}, 1);
    const auto has_bar = [&] { return std::ranges::count(match.field.bodies, Kind::bar, &Body::kind) == 1; };
    ASSERT_TRUE(has_bar());
    match.options.laws.gravity = Gravity::arc;
    match.options.laws.drag = Drag::off;
    while (has_bar() && match.time < 20) match.step({}, 1.0 / 60);
    ASSERT_FALSE(has_bar());
    EXPECT_EQ(match.field.hole()->mass, first_hole_mass + new_bar({}).mass);
    for (int step = 0; step < 190; ++step) match.step({}, 1.0 / 60);
    EXPECT_TRUE(has_bar());
}

TEST(TheBarAtAWall, DroppedFlatItComesBackWithAllItsEnergy) {
    Field field(spaces().back());
    field.add(new_bar(field.surface.place(XY{.x = 45}))).puck.velocity = {20, 0};
    const double energy = readings(field)[0].value;
    for (int step = 0; step < 60; ++step) field.step(frictionless, 1.0 / 60);
    EXPECT_LT(field.surface.xy(field.bodies[0].puck.place).x, 42);
    EXPECT_NEAR(readings(field)[0].value, energy, 1e-9);
}

TEST(SpacewarBalls, ShotsAndSaucersStrikeThem) {
    for (const bool fires : {true, false}) {
        Match match(spaces().front(), {.drivers = {Driver::human}, .balls = true}, 1);
        const Body apex = *std::ranges::find(match.field.bodies, Kind::ball, &Body::kind);
        match.saucer(0)->puck.place = match.field.surface.go(apex.puck.place, {0, 0, -12});
        for (int step = 0; step < 90; ++step) {
            match.step({Controls{.thrust = {0, fires ? 0 : 1}, .fire = fires && step == 0}}, 1.0 / 60);
        }
        EXPECT_GT(match.field.bounces, 2);
        EXPECT_NE(match.field.find(apex.id)->markings, apex.markings);
    }
}

} // namespace
} // namespace antipode::test::kicking
