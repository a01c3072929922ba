#include "support/support.hpp"

#include <rapidcheck.h>

namespace antipode::test {
namespace {

double any_between(double low, double high) {
    constexpr int steps = 1 << 30;
    return std::lerp(low, high, 1.0 * *rc::gen::resize(100, rc::gen::inRange(0, steps)) / steps);
}

Curvature any_curvature() {
    return static_cast<Curvature>(*rc::gen::element(-1, 0, 1));
}
Vec2 any_step(double most) {
    return {any_between(-most, most), any_between(-most, most)};
}

Frame any_frame(Curvature k) {
    const Frame frame = Frame::exp(k, any_step(1.5)).turned(any_between(-pi, pi));
    return *rc::gen::arbitrary<bool>() ? frame.mirrored() : frame;
}

double apart(const Mat3& a, const Mat3& b) {
    return std::max({glm::distance(a[0], b[0]), glm::distance(a[1], b[1]), glm::distance(a[2], b[2])});
}

bool alike(const Frame& a, const Frame& b) {
    return apart(a.matrix(), b.matrix()) < 1e-11;
}

TEST(Frames, FormAGroup) {
    EXPECT_TRUE(rc::check([] {
        const Curvature k = any_curvature();
        const Frame a = any_frame(k);
        const Frame b = any_frame(k);
        const Frame c = any_frame(k);
        RC_ASSERT(alike((a * b) * c, a * (b * c)));
        RC_ASSERT(alike(a * Frame(k), a));
        RC_ASSERT(alike(a * a.inverse(), Frame(k)));
        RC_ASSERT(alike((a * b).inverse(), b.inverse() * a.inverse()));
        RC_ASSERT((a * b).is_mirrored() == (a.is_mirrored() != b.is_mirrored()));
    }));
}

TEST(Frames, LogUndoesExp) {
    EXPECT_TRUE(rc::check([] {
        const Curvature k = any_curvature();
        const Vec2 step = any_step(2.2) * std::pow(10, -*rc::gen::element(0, 0, 4, 12));
        RC_ASSERT(glm::distance(Frame::exp(k, step).log(), step) <= 1e-13 * glm::length(step));
        RC_ASSERT(alike(Frame::exp(k, 0.3 * step) * Frame::exp(k, 0.7 * step), Frame::exp(k, step)));
    }));
}

TEST(Frames, AreAStepAndATwist) {
    EXPECT_TRUE(rc::check([] {
        const Frame frame = any_frame(any_curvature());
        const Frame rebuilt = Frame::exp(frame.curvature(), frame.log()).turned(frame.twist());
        RC_ASSERT(alike(frame.is_mirrored() ? rebuilt.mirrored() : rebuilt, frame));
    }));
}

TEST(Frames, ALoopTurnsTheHeadingByItsArea) {
    EXPECT_TRUE(rc::check([] {
        const Geometry geometry{any_curvature(), any_between(10, 1e6)};
        const Curvature k = geometry.curvature;
        const double a = any_between(0.01, 1.5);
        const double b = any_between(0.01, 1.5);
        const Radians between = any_between(0.1, 3);
        const Place start{any_frame(k)};
        Place carried = start;
        for (const Place& corner :
             {geometry.exp(start, {0, 0, a * geometry.scale}),
              geometry.exp(start.turned(degrees(between)), {0, 0, b * geometry.scale}), start}) {
            carried = geometry.exp(carried, geometry.log(carried, corner));
        }
        // The area of a triangle from two sides and the angle between them, over the radius squared.
        const double product = sin_k(k, a / 2) / cos_k(k, a / 2) * sin_k(k, b / 2) / cos_k(k, b / 2);
        const double area =
            2 * std::atan2(product * std::sin(between), 1 + sign(k) * product * std::cos(between));
        RC_ASSERT(std::abs((start.inverse() * carried).frame.twist() - sign(k) * area) < 1e-10);
    }));
}

TEST(Frames, TransportKeepsLengthsAndComesBack) {
    EXPECT_TRUE(rc::check([] {
        const Curvature k = any_curvature();
        const Place a{any_frame(k), any_between(-9, 9), *rc::gen::arbitrary<bool>()};
        const Place b{any_frame(k), any_between(-9, 9), *rc::gen::arbitrary<bool>()};
        const Vec3 vector = with_height(any_step(5), 2);
        const Vec3 carried = Geometry::transport(a, b, vector);
        RC_ASSERT(std::abs(glm::length(carried) - glm::length(vector)) < 1e-10);
        RC_ASSERT(glm::distance(Geometry::transport(b, a, carried), vector) < 1e-10);
    }));
}

TEST(Frames, StayOrthonormalForAMillionSteps) {
    World world(sphere(100));
    const Entity walker =
        world.spawn({.at = LatLon{10, 20, 0, 30}, .velocity = {1, 0, 7}, .angular_velocity = {0, 3, 0}});
    for (int step = 0; step < 1'000'000; ++step) world.step();
    const Mat3 frame = walker.place().frame.matrix();
    EXPECT_LT(apart(glm::transpose(frame) * frame, Mat3(1)), 1e-12);
}

TEST(Coordinates, AWalkOverThePoleComesDownTheOtherSide) {
    const Surface planet = sphere(100);
    const LatLon end = planet.lat_lon(planet.go(planet.place(LatLon{80, 30}), {0, 0, radians(25) * 100}));
    EXPECT_NEAR(end.lat, 75, 1e-12);
    EXPECT_NEAR(end.lon, -150, 1e-12);
    EXPECT_NEAR(end.heading, 180, 1e-12);
}

TEST(Coordinates, ComeBackFromAPlaceEvenAtAPole) {
    const Surface planet = sphere(100);
    for (const Degrees lat : {-90.0, -89.9999999, 0.0, 41.5, 90.0}) {
        const Place place = planet.place(LatLon{lat, 725, -300, 33, true, true});
        EXPECT_TRUE(same_place(planet, place, planet.place(planet.lat_lon(place))));
        EXPECT_TRUE(same_place(planet, place, planet.place(planet.xy(place))));
    }
}

} // namespace
} // namespace antipode::test
