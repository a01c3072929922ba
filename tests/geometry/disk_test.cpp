// The disk chart's closed forms, against the frames that the rest of the engine uses.
#include "support/support.hpp"

namespace antipode::test {
namespace {

using disk::Point;

class Disk : public testing::TestWithParam<Curvature> {
protected:
    static constexpr int tries = 200;

    Point any_point() {
        const double out = dice.between(0.01, 0.9);
        return std::polar(out, dice.between(-pi, pi));
    }
    Frame frame_at(Point z) const { return disk::frame(k, z, pi / 2); }
    double apart(Point a, Point b) const { return (frame_at(a).inverse() * frame_at(b)).length(); }
    static double gap(Point z, const Frame& frame) { return std::abs(z - disk::point(frame)); }

    const Curvature k = GetParam();
    Dice dice;
};

INSTANTIATE_TEST_SUITE_P(, Disk,
                         testing::Values(Curvature::hyperbolic, Curvature::flat, Curvature::spherical));

TEST_P(Disk, TheMetricAndTheDistanceAreThoseOfFrames) {
    for (int i = 0; i < tries; ++i) {
        const Point a = any_point();
        const Point b = any_point();
        EXPECT_NEAR(disk::distance(k, a, b), apart(a, b), 1e-11);
        EXPECT_NEAR(2 * arctan_k(k, std::abs(disk::translate(k, a, b))), apart(a, b), 1e-11);
        EXPECT_NEAR(apart(a - 1e-5 * b, a + 1e-5 * b) / std::abs(2e-5 * b) / disk::metric(k, a), 1, 1e-6);
    }
}

TEST_P(Disk, ItsIsometriesAreThoseOfFrames) {
    for (int i = 0; i < tries; ++i) {
        const Point a = any_point();
        const Point z = any_point();
        EXPECT_LT(gap(disk::translate(k, a, z), frame_at(a).inverse() * frame_at(z)), 1e-9);
        EXPECT_LT(gap(disk::rotate(0.7, z), Frame(k).turned(-0.7) * frame_at(z)), 1e-12);
        EXPECT_LT(gap(disk::half_turn(z), Frame(k).turned(pi) * frame_at(z)), 1e-12);
        const Frame on_mirror = disk::frame(k, disk::midpoint(k, 0, a), std::arg(a) + pi / 2);
        EXPECT_LT(gap(disk::mirror(k, a, z), on_mirror.mirrored() * on_mirror.inverse() * frame_at(z)), 1e-9);
    }
    EXPECT_THAT(complaint([&] { disk::mirror(k, 0, 0.5); }), HasSubstr("another point"));
}

TEST_P(Disk, TheBisectorRunsSquarelyThroughTheMidpoint) {
    for (int i = 0; i < tries; ++i) {
        const Point a = any_point();
        const Point b = any_point();
        const Vec2 half = (frame_at(a).inverse() * frame_at(b)).log() / 2.0;
        const Frame middle = frame_at(a) * Frame::exp(k, half);
        EXPECT_LT(gap(disk::midpoint(k, a, b), middle), 1e-9);
        const disk::Circle bisector = disk::bisector(k, a, b);
        const Point on = disk::point(middle * Frame::exp(k, 0.4 * Vec2(half.y, -half.x)));
        EXPECT_NEAR(bisector.side(on) / (1 + std::norm(on)), 0, 1e-10);
        EXPECT_LT(bisector.side(a), 0);
        EXPECT_GT(bisector.side(b), 0);
    }
}

TEST_P(Disk, AGeodesicCircleIsACircleOfTheChart) {
    for (int i = 0; i < tries; ++i) {
        const Point centre = any_point();
        const double radius = dice.between(0.01, 1);
        const disk::Circle circle = disk::geodesic_circle(k, centre, radius);
        const Point on = disk::point(frame_at(centre).turned(i) * Frame::exp(k, {0, radius}));
        EXPECT_NEAR(std::abs(on - circle.centre()), circle.radius(), 1e-10);
        EXPECT_LT(circle.side(centre), 0);
    }
}

// With L(q0, q1) = metric(q0)^2 |q1 - q0|^2 / h, they are p0 = -dL/dq0 and p1 = dL/dq1.
TEST_P(Disk, TheVariationalStepSolvesTheDiscreteEquations) {
    constexpr Seconds h = 1.0 / 60;
    for (int i = 0; i < tries; ++i) {
        const Point q = any_point();
        const double metric = disk::metric(k, q);
        const disk::Phase from{q, 2 * metric * any_point()};
        const disk::Phase to = disk::variational_step(k, from, h).value();
        const Point by_end = 2 * metric * metric * (to.q - q) / h;
        const Point by_start = -by_end - 2 * sign(k) * std::pow(metric, 3) * q * std::norm(to.q - q) / h;
        EXPECT_LT(std::abs(from.p + by_start), 1e-12 * metric * metric);
        EXPECT_LT(std::abs(to.p - by_end), 1e-12 * metric * metric);
    }
}

TEST_P(Disk, TheVariationalStepConvergesAtFirstOrder) {
    const Point start(0.3, -0.2);
    const Point exact = disk::point(disk::frame(k, start, 1.1) * Frame::exp(k, {0, 1}));
    const auto error = [&](int steps) {
        disk::Phase phase{start, std::polar(2 * disk::metric(k, start), 1.1)};
        for (int i = 0; i < steps; ++i) phase = disk::variational_step(k, phase, 1.0 / steps).value();
        return disk::distance(k, phase.q, exact);
    };
    if (k == Curvature::flat) {
        EXPECT_LT(error(100), 1e-13);
        return;
    }
    for (const int steps : {100, 400, 1600}) EXPECT_NEAR(error(steps) / error(2 * steps), 2, 0.03);
}

TEST_P(Disk, AVariationalStepWithNoRootIsEmpty) {
    int refused = 0;
    for (int i = 0; i < tries; ++i) {
        const Point q = any_point();
        const auto next = disk::variational_step(k, {q, 1000.0 * any_point()}, 1);
        refused += next ? 0 : 1;
        EXPECT_TRUE(!next || std::isfinite(std::abs(next->q) + std::abs(next->p)));
    }
    EXPECT_EQ(refused > 0, k != Curvature::flat);
}

} // namespace
} // namespace antipode::test
