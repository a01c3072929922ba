#include "support/support.hpp"

namespace antipode::test {
namespace {

TEST(DiscInertia, IsTheSumOverRingsAtEveryCurvature) {
    for (const Curvature k : {Curvature::hyperbolic, Curvature::flat, Curvature::spherical}) {
        constexpr int rings = 4000;
        double area = 0;
        DiscInertia sum;
        for (int ring = 0; ring < rings; ++ring) {
            const double arm = sin_k(k, 0.9 * (ring + 0.5) / rings);
            area += arm;
            sum.spin += arm * arm * arm;
            sum.travel += arm * (1 - sign(k) * arm * arm / 2);
            sum.mean_arm += arm * arm;
        }
        const DiscInertia disc = disc_inertia({k, 10}, 9);
        EXPECT_NEAR(disc.spin, 100 * sum.spin / area, 1e-5);
        EXPECT_NEAR(disc.travel, sum.travel / area, 1e-7);
        EXPECT_NEAR(disc.mean_arm, 10 * sum.mean_arm / area, 1e-6);
    }
}

TEST(DiscFriction, IsSharedBetweenTravelAndSpin) {
    const Geometry plane;
    EXPECT_LT(glm::distance(disc_friction(plane, 2, {3, 4}, 0).force, Vec2(-0.6, -0.8)), 1e-12);
    EXPECT_NEAR(disc_friction(plane, 2, {}, 5).torque, -4.0 / 3, 1e-3);
    // When the rim spins as fast as the disc travels, the integrals are 8 / 3 pi and 8 / 9 pi.
    EXPECT_NEAR(disc_friction(plane, 1, {0, 1}, 1).force.y, -8 / (3 * pi), 2e-3);
    EXPECT_NEAR(disc_friction(plane, 1, {0, 1}, 1).torque, -8 / (9 * pi), 2e-3);
    const Geometry globe{Curvature::spherical, 10};
    EXPECT_NEAR(disc_friction(globe, 9, {}, 1).torque / disc_inertia(globe, 9).mean_arm, -1, 1e-3);
    EXPECT_EQ(disc_friction(globe, 9, {}, 0).force, Vec2(0));
}

} // namespace
} // namespace antipode::test
