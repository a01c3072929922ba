#include "support/support.hpp"

#include "assets/simplify.hpp"

#include <numeric>

namespace antipode::test {
namespace {

float area_of(const Mesh& mesh) {
    float area = 0;
    for (std::size_t i = 0; i < mesh.indices.size(); i += 3) {
        const auto at = [&](std::size_t k) { return mesh.vertices[mesh.indices[i + k]].position; };
        area += glm::length(glm::cross(at(1) - at(0), at(2) - at(0))) / 2;
    }
    return area;
}

Mesh within(float error, const Mesh& mesh, const Rig& rig = {}) {
    return simplified(mesh, glm::vec3(1), error, rig);
}

TEST(Simplify, AFlatShadedBallLosesMostOfItsTrianglesAndKeepsItsShapeAndNormals) {
    const Mesh smooth = unit_mesh(ShapeType::ball, 64);
    Mesh flat;
    for (std::uint32_t i = 0; i < smooth.indices.size(); ++i) {
        const auto at = [&](std::size_t k) {
            return smooth.vertices[smooth.indices[i - i % 3 + k]].position;
        };
        flat.vertices.push_back({at(i % 3), glm::normalize(glm::cross(at(1) - at(0), at(2) - at(0)))});
        flat.indices.push_back(i);
    }
    const Mesh coarse = within(0.02F, flat);
    EXPECT_LT(8 * coarse.indices.size(), flat.indices.size());
    EXPECT_NEAR(area_of(coarse), pi, 0.12 * pi);
    for (const MeshVertex& vertex : coarse.vertices) {
        EXPECT_GT(glm::dot(vertex.normal, vertex.position), 0.49);
    }
}

/// A flat sheet in the plane z = 0, of `cells` by `cells` quads.
Mesh sheet_of(int cells, float width) {
    const Mesh box = gridded_box({cells, cells, 1});
    std::vector<std::uint32_t> front = box.indices;
    std::erase_if(front, [&](std::uint32_t index) { return box.vertices[index].normal.z != 1; });
    Mesh sheet = part_of(box, front);
    for (MeshVertex& vertex : sheet.vertices) vertex.position *= glm::vec3(width, 1, 0);
    return sheet;
}

TEST(Simplify, ASheetKeepsItsCornersThroughEveryLevel) {
    for (const int cells : {7, 20, 40, 50, 64}) {
        for (const float width : {1.0F, 0.6F, 0.15F}) {
            Mesh sheet = sheet_of(cells, width);
            for (int level = 11; level >= 6; --level) sheet = within(std::ldexp(0.6F, -level), sheet);
            EXPECT_NEAR(area_of(sheet), width, 0.01) << cells << " " << width;
            EXPECT_LE(sheet.indices.size(), 3 * 8) << cells << " " << width;
        }
    }
}

TEST(Simplify, ABarThatIsThinnerThanTheErrorStays) {
    Mesh bar = unit_mesh(ShapeType::cylinder, 16);
    for (MeshVertex& vertex : bar.vertices) vertex.position *= glm::vec3(0.01, 1, 0.01);
    EXPECT_GT(area_of(within(0.05F, bar)), 0.7 * area_of(bar));
}

TEST(Simplify, AFlatWallKeepsAPatchOfPaint) {
    Mesh wall = gridded_box(glm::ivec3(16));
    EXPECT_LE(within(0.01F, wall).indices.size(), 3 * 48);
    const auto is_dark = [](const MeshVertex& vertex) { return vertex.color.g == 0; };
    for (MeshVertex& vertex : wall.vertices) {
        if (glm::distance(vertex.position, {0, 0, 0.5}) < 0.2) vertex.color = {200, 0, 0, 255};
    }
    const Mesh coarse = within(0.01F, wall);
    EXPECT_GE(std::ranges::count_if(coarse.vertices, is_dark), 4);
    EXPECT_LT(4 * coarse.indices.size(), wall.indices.size());
}

/// An open one along y, with 24 sides and 32 rows.
Mesh long_tube() {
    constexpr std::uint32_t sides = 24;
    Mesh tube;
    for (std::uint32_t i = 0; i < 33 * sides; ++i) {
        const std::uint32_t row = i / sides;
        const Vec3 out(std::sin(2 * pi * (i % sides) / sides), 0, std::cos(2 * pi * (i % sides) / sides));
        tube.vertices.push_back({0.5 * out + Vec3(0, row / 32.0 - 0.5, 0), out});
        const std::uint32_t next = row * sides + (i + 1) % sides;
        if (row > 0) {
            tube.indices.insert(tube.indices.end(), {i - sides, next - sides, next, i - sides, next, i});
        }
    }
    return tube;
}

TEST(Simplify, AStraightLimbKeepsItsKneeThroughEveryLevel) {
    for (Mesh limb : {gridded_box({1, 32, 1}), sheet_of(32, 1), long_tube()}) {
        Rig rig;
        for (MeshVertex& vertex : limb.vertices) {
            vertex.position *= glm::vec3(0.15, 1, 0.15);
            const float upper = std::clamp(0.5F + 8 * vertex.position.y, 0.0F, 1.0F);
            const int leader = upper > 0.5F ? 1 : 0;
            const float most = std::max(upper, 1 - upper);
            rig.bindings.push_back({.joints = {leader, 1 - leader, 0, 0}, .weights = {most, 1 - most, 0, 0}});
        }
        limb.origins.resize(limb.vertices.size());
        std::iota(limb.origins.begin(), limb.origins.end(), 0);
        Mesh coarse = limb;
        for (int level = 11; level >= 6; --level) coarse = within(std::ldexp(0.6F, -level), coarse, rig);
        EXPECT_LT(2 * coarse.indices.size(), limb.indices.size());
        for (std::size_t i = 0; i < coarse.indices.size();
             i += 3) { // no triangle runs from the hip to the foot
            const auto y = [&](std::size_t k) { return coarse.vertices[coarse.indices[i + k]].position.y; };
            EXPECT_LT(std::max({y(0), y(1), y(2)}) - std::min({y(0), y(1), y(2)}), 0.6);
        }
    }
}

TEST(Simplify, ItsPoseShowsWhatOnlyAClipOrAMorphDoes) {
    Rig rig;
    rig.nodes = {{.rest = {.scale = glm::vec3(0)}}};
    rig.joints.resize(1);
    rig.morphs.resize(2);
    rig.clips = {{{.target = Rig::Track::Target::scale,
                   .times = {0, 1, 2},
                   .values = {glm::vec4(0), glm::vec4(3), glm::vec4(1)}}}};
    const RigPose pose = fullest_pose(rig);
    EXPECT_FLOAT_EQ(pose.joints.at(0)[1].y, 3);
    EXPECT_THAT(pose.morphs, testing::ElementsAre(testing::Gt(0.2), testing::Gt(0.2)));
    EXPECT_NE(pose.morphs[0], pose.morphs[1]);
}

TEST(Simplify, ThousandsOfLeavesCoverAsMuchAtEveryLevel) {
    Dice dice;
    Mesh tree;
    for (std::uint32_t leaf = 0; leaf < 5000; ++leaf) {
        const Vec3 at(dice.between(-0.5, 0.5), dice.between(-0.5, 0.5), dice.between(-0.5, 0.5));
        for (const Vec3 corner : {Vec3(0, 0, 0), Vec3(1, 0, 0), Vec3(1, 1, 0), Vec3(0, 1, 0)}) {
            tree.vertices.push_back({at + 0.01 * corner, {0, 0, 1}});
        }
        for (const std::uint32_t corner : {0U, 1U, 2U, 0U, 2U, 3U}) tree.indices.push_back(4 * leaf + corner);
    }
    for (const float error : {0.002F, 0.004F, 0.008F, 0.016F, 0.032F}) {
        tree = within(error, tree);
        EXPECT_NEAR(area_of(tree), 0.5, 0.03) << error;
    }
    EXPECT_LT(tree.indices.size(), 6 * 200);
}

} // namespace
} // namespace antipode::test
