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

TEST(Simplify, AStraightLimbKeepsItsKnee) {
    Mesh limb = gridded_box({1, 16, 1});
    Rig rig;
    for (const MeshVertex& vertex : limb.vertices) {
        rig.bindings.push_back({.joints = {vertex.position.y > 0 ? 1 : 2, 0, 0, 0}, .weights = {1, 0, 0, 0}});
    }
    limb.origins.resize(limb.vertices.size());
    std::iota(limb.origins.begin(), limb.origins.end(), 0);
    const Mesh coarse = within(0.01F, limb, rig);
    EXPECT_LT(2 * coarse.indices.size(), limb.indices.size());
    EXPECT_TRUE(std::ranges::any_of(coarse.origins, [&](std::uint32_t origin) {
        return std::abs(limb.vertices[origin].position.y) < 0.1;
    }));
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
