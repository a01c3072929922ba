#include "support/support.hpp"

#include "arcade/arenas.hpp"
#include "mechanics/collisions.hpp"
#include "mechanics/forces.hpp"
#include "spacewar/gauge.hpp"
#include "spacewar/match.hpp"

namespace antipode::test::duel {
namespace {

using namespace demos::spacewar;
using demos::mechanics::Body;
using demos::mechanics::Field;

constexpr Laws bare{
    .spin_between_saucers = false, .spin_from_shots = false, .spin_at_walls = false, .drag = Drag::off};

Body saucer_at(const Place& place, const Vec2& velocity = {}, double mass = 1) {
    return {.puck = {place, velocity, radius_per_mass * mass}, .mass = mass};
}

class SpacewarPhysics : public OnSurface {
protected:
    static const Geometry& geometry() { return surface().geometry(); }

    Body any_body(const Place& place) {
        Body body = saucer_at(place, {dice.between(-30, 30), dice.between(-30, 30)}, dice.between(0.2, 1.8));
        body.spin = dice.between(-9, 9);
        return body;
    }

    /// Some lie across a seam, and some are mirrored.
    std::pair<Body, Body> touching_pair() {
        const Body a = any_body(dice.place(surface()));
        Body b = any_body(a.puck.place);
        b.puck.place =
            surface()
                .go(a.puck.place.turned(dice.between(0, 360)), {0, 0, a.puck.radius + b.puck.radius})
                .turned(50);
        return {a, b};
    }

    /// In the axes of `viewer`, and of the images nearest to it.
    static Momentum total(const Body& viewer, std::initializer_list<Body> bodies) {
        Momentum sum(0);
        for (const Body& body : bodies) {
            sum += carried(seen_from(surface(), viewer, body), momentum_of(geometry(), body));
        }
        return sum;
    }

    static double energy(const Body& a, const Body& b) {
        return kinetic_energy(geometry(), a) + kinetic_energy(geometry(), b);
    }

    /// Of any two bodies, or of a body and a wall.
    Metres deepest_overlap() const {
        Metres deepest = 0;
        for (const Body& a : field.bodies) {
            for (const Wall& wall : surface().definition().walls) {
                const Vec2 past = Vec2(a.puck.place.frame.position()) - wall.nearest_point;
                deepest =
                    std::max(deepest, glm::dot(past, glm::normalize(wall.nearest_point)) + a.puck.radius);
            }
            for (const Body& b : field.bodies) {
                if (a.id < b.id) {
                    deepest = std::max(deepest, a.puck.radius + b.puck.radius -
                                                    surface().distance(a.puck.place, b.puck.place));
                }
            }
        }
        return deepest;
    }

    Dice dice;
    Field field{surface()};
};

INSTANTIATE_TEST_SUITE_P(, SpacewarPhysics, testing::ValuesIn(named(spaces())), name_of);

TEST_P(SpacewarPhysics, AThousandBouncesKeepWhatTheReadOutSaysTheyDo) {
    for (int i = 0; i < 8; ++i) {
        const Place place = surface().go(geometry().origin().turned(45 * i), {0, 0, 26});
        field.add(saucer_at(place, {dice.between(-99, 99), dice.between(-99, 99)}, dice.between(1, 2)));
    }
    const std::vector<Reading> before = readings(field);
    while (field.bounces < 1000) {
        field.step(bare, 1.0 / 30);
        ASSERT_LT(deepest_overlap(), 1e-5);
    }
    const std::vector<Reading> after = readings(field);
    for (std::size_t i = 0; i < before.size(); ++i) {
        EXPECT_EQ(std::abs(after[i].value / before[i].value - 1) < 1e-9, before[i].is_conserved)
            << before[i].name;
    }
    const std::map<std::string, int> conserved{{"sphere", 4}, {"projective_plane", 4}, {"torus", 3},
                                               {"klein", 2},  {"genus2", 1},           {"walled", 1}};
    EXPECT_EQ(std::ranges::count(before, true, &Reading::is_conserved), conserved.at(GetParam().name));
}

TEST_P(SpacewarPhysics, ABounceWithSpinKeepsMomentumAndAddsNoEnergy) {
    int spun = 0;
    for (int i = 0; i < 300; ++i) {
        const auto [a, b] = touching_pair();
        auto [a2, b2] = std::pair(a, b);
        bounce(surface(), a2, b2, rim_friction);
        EXPECT_LT(glm::distance(total(a, {a, b}), total(a, {a2, b2})), 1e-8);
        EXPECT_LE(energy(a2, b2), energy(a, b) * (1 + 1e-12));
        EXPECT_NE(experimental::time_to_touch(surface(), a2.puck, b2.puck, 1e-4), 0.0) << "they part";
        spun += std::abs(a2.spin - a.spin) > 1e-3 ? 1 : 0;
    }
    EXPECT_GT(spun, 100);
}

TEST_P(SpacewarPhysics, FiringAbsorbingAndSplittingKeepMomentum) {
    for (int i = 0; i < 100; ++i) {
        const auto [a, b] = touching_pair();
        Body changed = a;
        const Body shot = fired_from(geometry(), changed, shot_mass, muzzle_speed);
        EXPECT_LT(glm::distance(total(a, {a}), total(a, {changed, shot})), 1e-8);
        EXPECT_NEAR(shot.puck.velocity.y, a.puck.velocity.y + muzzle_speed, 1e-12);

        changed = a;
        absorb(surface(), changed, b);
        EXPECT_LT(glm::distance(total(a, {a, b}), total(a, {changed})), 1e-8);
        EXPECT_NEAR(changed.puck.radius, radius_per_mass * (a.mass + b.mass), 1e-12);

        const auto [first, second] = halves_of(surface(), a, demos::toward(i), 4);
        EXPECT_LT(glm::distance(total(a, {a}), total(a, {first, second})), 1e-8);
    }
}

TEST_P(SpacewarPhysics, NothingTunnelsAtSpeed) {
    field.add(saucer_at(surface().place(XY{.y = -15}), {0, 5000}));
    field.add(saucer_at(geometry().origin()));
    field.step(bare, 0.005);
    EXPECT_EQ(field.bounces, 1);
    EXPECT_NEAR(glm::length(field.bodies[0].puck.velocity), 0, 1e-6);
    EXPECT_NEAR(field.bodies[1].puck.velocity.y, 5000, 1e-6);
}

TEST_P(SpacewarPhysics, BodiesAtOnePointArePushedApart) {
    for (int i = 0; i < 3; ++i) field.add(saucer_at(surface().place(XY{48, 48})));
    field.step(bare, 1.0 / 60);
    EXPECT_LT(deepest_overlap(), 1e-5);
}

TEST_P(SpacewarPhysics, FrictionStopsASaucerAndIntegratedItSparesOneThatSpins) {
    const auto slowed = [&](Drag drag, Seconds duration) {
        Body body = saucer_at(geometry().origin(), {0, 6});
        body.spin = 8;
        for (int i = 0; i < 60 * duration; ++i) slow_down(geometry(), body, drag, 1.0 / 60);
        return Vec2(body.puck.velocity.y, body.spin);
    };
    EXPECT_EQ(slowed(Drag::off, 1), Vec2(6, 8));
    EXPECT_NEAR(slowed(Drag::simple, 1).x, 6 - drag_deceleration, 0.05);
    EXPECT_GT(slowed(Drag::integrated, 1).x, 4.5);
    EXPECT_EQ(slowed(Drag::simple, 6), Vec2(0));
    EXPECT_EQ(slowed(Drag::integrated, 7), Vec2(0));
}

TEST_P(SpacewarPhysics, TheHolePullsIsPulledAndSwallows) {
    field.add(new_hole(geometry()));
    field.add(saucer_at(surface().place(XY{.y = 15})));
    Laws laws = bare;
    laws.gravity = Gravity::arc;
    field.step(laws, 0.01);
    EXPECT_NEAR(field.bodies[1].puck.velocity.y, -0.01 * 1458 / 225, 1e-3);
    EXPECT_GT(field.bodies[0].puck.velocity.y, 0);
    for (int i = 0; i < 120; ++i) field.step(laws, 1.0 / 60);
    ASSERT_EQ(field.bodies.size(), 1);
    EXPECT_NEAR(field.hole()->puck.radius, inner_radius(first_hole_mass + 1), 1e-12);
    EXPECT_NEAR(glm::length(field.hole()->puck.velocity), 0, 1e-6);
}

TEST_P(SpacewarPhysics, ThePullFadesToNothingWhereTwoImagesTie) {
    if (!surface().definition().walls.empty()) return;
    for (const Gravity law : {Gravity::arc, Gravity::chord}) {
        Body hole = new_hole(geometry());
        Body body = saucer_at(surface().place(XY{.x = surface().lap() / 2}));
        attract(surface(), hole, body, law, 1);
        EXPECT_LT(glm::length(body.puck.velocity), 1e-12);
    }
}

TEST(SpacewarGravity, ThroughTheSphereItFollowsTheChord) {
    const Surface globe = sphere(30);
    Body hole = new_hole(globe.geometry());
    Body body = saucer_at(globe.place(XY{.y = 30 * 2.0}));
    attract(globe, hole, body, Gravity::chord, 1);
    EXPECT_NEAR(momentum_of(globe.geometry(), body).x / 30,
                1458 * std::cos(1) / std::pow(60 * std::sin(1), 2), 1e-12);
}

TEST(SpacewarGravity, AFlatOrbitClosesAndKeepsItsEnergyForAHundredTurns) {
    for (const double share_of_circular_speed : {1.0, 0.8}) {
        Field field(torus(100, 100));
        const double mu = gravitational_constant * (first_hole_mass + 1);
        const double speed = share_of_circular_speed * std::sqrt(mu / 25);
        field.add(new_hole(field.surface.geometry())).puck.velocity.y = -speed / (first_hole_mass + 1);
        field.add(saucer_at(field.surface.place(XY{.x = 25}),
                            {0, speed * first_hole_mass / (first_hole_mass + 1)}));
        const auto way = [&] {
            return seen_from(field.surface, field.bodies.at(0), field.bodies.at(1)).log();
        };
        const auto energy = [&] {
            return readings(field)[0].value - gravitational_constant * first_hole_mass / glm::length(way());
        };
        const double first_energy = energy();
        const Seconds period = 2 * pi * std::sqrt(std::pow(1 / (2.0 / 25 - speed * speed / mu), 3) / mu);
        const int steps = static_cast<int>(60 * period);
        Laws laws = bare;
        laws.gravity = Gravity::arc;
        for (int i = 1; i <= 100 * steps; ++i) {
            field.step(laws, period / steps);
            ASSERT_TRUE(i != steps || glm::distance(way(), Vec2(25, 0)) < 0.01) << "it closes";
            ASSERT_TRUE(i % 20 != 0 || std::abs(energy() / first_energy - 1) < 1e-3) << i;
        }
        EXPECT_LT(glm::distance(way(), Vec2(25, 0)), 1);
    }
}

TEST(SpacewarWalls, SpinASaucerThatGrazesThem) {
    Field field(spaces().back());
    field.add(saucer_at(field.surface.place(XY{.x = 46}), {10, 20}));
    field.step({.drag = Drag::off}, 0.2);
    // The normal impulse is 20, so friction's is 2, and it acts 3 m from the centre.
    EXPECT_NEAR(field.bodies[0].spin, 2 * 3 / 4.5, 1e-9);
    EXPECT_NEAR(readings(field)[1].value, -10, 1e-9);
    EXPECT_NEAR(readings(field)[2].value, 18, 1e-9);
}

TEST(SpacewarMethods, EachErrsAsItShould) {
    const Surface globe = spaces().front();
    EXPECT_LT(error_in_a_lap(globe, {Trajectory::parametric, Bearing::velocity}), 1e-9);
    EXPECT_LT(error_in_a_lap(globe, {Trajectory::course_run, Bearing::velocity}), 1e-9);
    const auto between = [](double low, double high) {
        return testing::AllOf(testing::Gt(low), testing::Lt(high));
    };
    EXPECT_THAT(error_in_a_lap(globe, {Trajectory::exact, Bearing::course_angle}), between(1e-11, 1e-3));
    EXPECT_THAT(error_in_a_lap(globe, {Trajectory::centripetal, Bearing::exact}), between(1e-3, 0.1));
    EXPECT_GT(error_in_a_lap(globe, {Trajectory::exact, Bearing::clairaut}), 10) << "it sticks at the apex";
}

} // namespace
} // namespace antipode::test::duel
