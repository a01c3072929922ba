// Hulls, and the volume, inertia and immersion of shapes.
#include "physics/stage.hpp"

#include "assets/immersion.hpp"
#include "assets/prepared_mesh.hpp"
#include "physics/convex.hpp"

#include <glm/gtc/quaternion.hpp>

namespace antipode::test {
namespace {

const Mat3 askew = glm::mat3_cast(glm::angleAxis(0.7, glm::normalize(Vec3(1, 2, 3))));

Shape cloud_of(std::vector<Vec3> points) {
    return mesh({.positions = std::move(points), .indices = {0, 0, 0}});
}

/// Points all through a box, which is turned askew.
Shape lattice_of(const Vec3& size, int steps = 6) {
    std::vector<Vec3> points;
    for (int i = 0; i < steps * steps * steps; ++i) {
        const glm::ivec3 cell(i % steps, i / steps % steps, i / steps / steps);
        points.push_back(askew * (size * (Vec3(cell) / (steps - 1.0) - 0.5)));
    }
    return cloud_of(points);
}

Vec3 point_in_cube(Dice& dice) {
    return {dice.between(-1, 1), dice.between(-1, 1), dice.between(-1, 1)};
}

Shape pebble_of(int count, Dice& dice) {
    std::vector<Vec3> points(static_cast<std::size_t>(count));
    for (Vec3& point : points) {
        point = Vec3(0.2, 1, 0) + Vec3(1, 0.5, 2) * glm::normalize(point_in_cube(dice));
    }
    return cloud_of(points);
}

std::vector<Shape> assorted_solids() {
    Dice dice;
    return {box({1, 2, 3}),
            wedge({1, 2, 3}),
            ball(0.7),
            cylinder(0.5, 2),
            cone(0.8, 2),
            capsule(0.5, 2.5),
            pebble_of(12, dice).scaled(0.5)};
}

Mat3 diagonal_of(const Vec3& moments) {
    return {moments.x, 0, 0, 0, moments.y, 0, 0, 0, moments.z};
}

void expect_bulk(const Shape& shape, const Bulk& right, double tolerance = 1e-12) {
    SCOPED_TRACE(shape.kind());
    const Bulk bulk = bulk_of(shape);
    EXPECT_NEAR(bulk.volume, right.volume, tolerance);
    EXPECT_TRUE(is_about(bulk.centroid, right.centroid, tolerance));
    for (int i = 0; i < 3; ++i) EXPECT_TRUE(is_about(bulk.inertia[i], right.inertia[i], tolerance));
    EXPECT_NEAR(bulk.inner_radius, right.inner_radius, tolerance);
}

TEST(Hulls, JoinWhatLiesInOnePlaneAndKeepThePointsGiven) {
    for (const Vec3& size : {Vec3(1, 2, 3), Vec3(5, 1e-4, 5), Vec3(1e-3, 1e-3, 10), Vec3(1e6)}) {
        for (const int steps : {2, 6, 25}) {
            const Shape shape = lattice_of(size, steps);
            const Hull& hull = hull_of(*prepared_mesh(shape));
            EXPECT_EQ(&hull, &hull_of(*prepared_mesh(shape.scaled(2))));
            EXPECT_EQ(hull.points.size(), 8U);
            EXPECT_THAT(hull.points, testing::IsSubsetOf(prepared_mesh(shape)->points));
            EXPECT_EQ(hull.faces.size(), 6U);
            for (const auto& [corners, normal] : hull.faces) {
                ASSERT_EQ(corners.size(), 4U);
                EXPECT_GT(glm::dot(normal, corners[0]), 0);
                EXPECT_GT(glm::dot(glm::cross(corners[1] - corners[0], corners[2] - corners[1]), normal), 0);
            }
            EXPECT_NEAR(bulk_of(shape).volume / (size.x * size.y * size.z), 1, 1e-6);
        }
    }
}

TEST(Hulls, AreClosedAndHoldEveryPoint) {
    Dice dice;
    for (const int count : {4, 30, 300, 2000}) {
        const Shape shape = pebble_of(count, dice);
        Vec3 area(0);
        Metres outside = 0;
        for (const auto& [corners, normal] : hull_of(*prepared_mesh(shape)).faces) {
            for (std::size_t i = 0; i < corners.size(); ++i) {
                area += glm::cross(corners[i], corners[(i + 1) % corners.size()]);
            }
            for (const Vec3& point : prepared_mesh(shape)->points) {
                outside = std::max(outside, glm::dot(point - corners[0], normal));
            }
        }
        EXPECT_TRUE(is_about(area, Vec3(0), 1e-12));
        EXPECT_LT(outside, 1e-3 * shape.size().z) << count;
    }
}

TEST(Hulls, OfSheetsLinesAndPointsStillHaveBulk) {
    for (const auto& [size, points, faces] :
         {std::tuple{Vec3(2, 0, 3), 4U, 2U}, {Vec3(0, 0, 3), 2U, 0U}, {Vec3(0), 1U, 0U}}) {
        const Shape shape = lattice_of(size);
        EXPECT_EQ(hull_of(*prepared_mesh(shape)).points.size(), points);
        EXPECT_EQ(hull_of(*prepared_mesh(shape)).faces.size(), faces);
        const Bulk bulk = bulk_of(shape);
        const Vec3 square = size * size;
        const Mat3 own = diagonal_of((square.x + square.y + square.z - square) / 12.0);
        expect_bulk(shape, {0, Vec3(0), askew * own * glm::transpose(askew), 0}, 5e-3);
        EXPECT_GT(bulk.volume, 0);
        EXPECT_GT(bulk.inner_radius, 0);
        for (int i = 0; i < 3; ++i) EXPECT_GT(glm::dot(askew[i], bulk.inertia * askew[i]), 0);
        EXPECT_NEAR(immersion_of(shape, {0, 1, 0}, 0).volume / bulk.volume, 0.5, 1e-6);
    }
}

TEST(Bulks, FollowTheFormulas) {
    const Mat3 of_box = diagonal_of(Vec3(13, 10, 5) / 12.0);
    expect_bulk(box({1, 2, 3}), {6, Vec3(0), of_box, 0.5});
    expect_bulk(lattice_of({2, 4, 6}).scaled(0.5), {6, Vec3(0), askew * of_box * glm::transpose(askew), 0.5});
    expect_bulk(ball(2), {32 * pi / 3, Vec3(0), Mat3(1.6), 2});
    expect_bulk(capsule(2, 4), bulk_of(ball(2)));
    expect_bulk(capsule(1, 4), {10 * pi / 3, Vec3(0), diagonal_of({1.21, 0.46, 1.21}), 1});
    expect_bulk(cylinder(2, 3), {12 * pi, Vec3(0), diagonal_of({1.75, 2, 1.75}), 1.5});
    expect_bulk(cone(3, 4), {12 * pi, {0, -1, 0}, diagonal_of({1.95, 2.7, 1.95}), 1});
    EXPECT_NEAR(bulk_of(cone(5, 24)).inner_radius, 18 * 5 / std::hypot(5, 24), 1e-12);
    expect_bulk(wedge({6, 3, 4}),
                {36, {0, -0.5, 2.0 / 3}, {25.0 / 18, 0, 0, 0, 35.0 / 9, -1.0 / 3, 0, -1.0 / 3, 3.5}, 0.8});
}

TEST(Immersions, AgreeWithSampling) {
    Dice dice;
    for (const Shape& shape : assorted_solids()) {
        SCOPED_TRACE(shape.kind());
        constexpr int samples = 40'000;
        const Convex solid = convex_of(shape);
        const auto is_inside = [&](const Vec3& point) {
            if (Primitive::of(shape) != nullptr) {
                return separation({.centre = solid.centre + point}, solid).gap <= 0;
            }
            return std::ranges::all_of(hull_of(*prepared_mesh(shape)).faces, [&](const Hull::Face& face) {
                return glm::dot(point - shape.scale() * face.corners[0], face.normal) <= 0;
            });
        };
        std::vector<Vec3> inside;
        for (int i = 0; i < samples; ++i) {
            const Vec3 point = solid.half * point_in_cube(dice);
            if (is_inside(point)) inside.push_back(point);
        }
        const double each = 8 * solid.half.x * solid.half.y * solid.half.z / samples;
        for (int trial = 0; trial < 20; ++trial) {
            const Vec3 up = trial < 3 ? Mat3(1)[trial] : glm::normalize(point_in_cube(dice));
            const Metres level = glm::dot(bulk_of(shape).centroid, up) + dice.between(-0.1, 1);
            Vec3 sum(0);
            double count = 0;
            for (const Vec3& point : inside) {
                if (glm::dot(point, up) >= level) continue;
                sum += point;
                ++count;
            }
            const Immersion wet = immersion_of(shape, up, level);
            EXPECT_NEAR(wet.volume, count * each, 4 * std::sqrt(count) * each);
            EXPECT_TRUE(is_about(wet.centre, sum / count, 4 / std::sqrt(count)));
        }
    }
}

TEST(Immersions, GrowSmoothlyByTheirWaterlinesUpToTheBulk) {
    Dice dice;
    for (const Shape& shape : assorted_solids()) {
        SCOPED_TRACE(shape.kind());
        const Bulk bulk = bulk_of(shape);
        for (int trial = 0; trial < 500; ++trial) {
            const double lean = std::pow(10, -(trial % 12));
            const Vec3 up = glm::normalize(point_in_cube(dice) * Vec3(lean, 1, lean));
            const Metres level = dice.between(-1.5, 1.5);
            const Immersion wet = immersion_of(shape, up, level);
            const Immersion dry = immersion_of(shape, -up, -level);
            ASSERT_NEAR(wet.volume + dry.volume, bulk.volume, 1e-7);
            ASSERT_TRUE(is_about(wet.volume * wet.centre + dry.volume * dry.centre,
                                 bulk.volume * bulk.centroid, 1e-7));
            constexpr Metres rise = 1e-5;
            const double growth =
                immersion_of(shape, up, level + rise).volume - immersion_of(shape, up, level - rise).volume;
            ASSERT_NEAR(growth / (2 * rise), wet.waterline_area, 2e-3) << trial;
        }
        EXPECT_EQ(immersion_of(shape, askew[0], 9).volume, bulk.volume);
        EXPECT_EQ(immersion_of(shape, askew[0], -9).volume, 0);
    }
}

TEST(Immersions, OfRoundShapesFollowTheFormulas) {
    const Immersion cap = immersion_of(ball(2), askew[1], -1);
    EXPECT_NEAR(cap.volume, 5 * pi / 3, 1e-12);
    EXPECT_TRUE(is_about(cap.centre, -1.35 * askew[1], 1e-12));
    EXPECT_NEAR(cap.waterline_area, 3 * pi, 1e-12);

    // Archimedes' hoof, whose plane goes through a diameter of the base.
    const Vec3 up = glm::normalize(Vec3(-1, 1, 0));
    EXPECT_NEAR(immersion_of(cylinder(1, 4), up, -2 * up.y).volume, 2.0 / 3, 1e-5);
    EXPECT_NEAR(immersion_of(cylinder(1, 4), {1, 0, 0}, -0.5).volume, 4 * pi / 3 - std::sqrt(3), 1e-12);
    EXPECT_NEAR(immersion_of(cone(1, 2), {0, -1, 0}, 0).volume, pi / 12, 1e-12);
    for (const Shape& shape : {cylinder(1, 3), cone(1, 3), capsule(1, 3), ball(1)}) {
        const Vec3 centre = immersion_of(shape, {0, 1, 0}, 0.3).centre;
        EXPECT_EQ(Vec2(centre.x, centre.z), Vec2(0));
    }
}

} // namespace
} // namespace antipode::test
