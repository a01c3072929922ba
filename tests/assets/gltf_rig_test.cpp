#include "assets/model_checks.hpp"
#include "assets/prepared_mesh.hpp"

namespace antipode::test {
namespace {

TEST(GltfRig, ASkinIgnoresItsNodeAndFollowsItsJoints) {
    const ModelData data = skinned_sample().read();
    EXPECT_TRUE(has_corners(data.mesh, plain_corners));
    EXPECT_TRUE(all_face(data.mesh, {0, 0, 1}));
    EXPECT_TRUE(has_corners(mesh_in_clip(data, 0, 1), {{0, 0, 0}, {1, 1, 0}, {0, 1.8, 0}}));
    EXPECT_TRUE(has_corners(mesh_in_clip(data, 1, 2), {{0, 0, 0}, {1, 2, 0}, {0, 1, 0}}));
    EXPECT_TRUE(all_face(mesh_in_clip(data, 0, 1), {0, 0, 1}));
    EXPECT_EQ(data.rig.nodes[data.rig.joints[data.rig.bindings[2].joints.x].node].name, "knee");
}

TEST(GltfRig, JointsOutsideTheSceneStillCarryASkin) {
    const ModelData data = skinned_sample().set("/scenes/0/nodes", "[0]").read();
    EXPECT_TRUE(has_corners(mesh_in_clip(data, 0, 1), {{0, 0, 0}, {1, 1, 0}, {0, 1.8, 0}}));
}

TEST(GltfRig, AMirroredSkeletonLeavesItsSkinFacingOut) {
    EXPECT_TRUE(all_face(skinned_sample().set("/nodes/1/scale", "[-1, 1, 1]").read().mesh, {0, 0, 1}));
}

TEST(GltfRig, TheFourStrongestJointsOfAllSetsAreKept) {
    GltfMaker file = skinned_sample();
    file.set("/skins/0", R"({"joints": [1, 2, 3, 4, 5, 6]})");
    for (int i = 0; i < 4; ++i) file.add("/nodes", {{"name", "more"}});
    const auto for_all = [](const auto& four) {
        auto all = four;
        for (int i = 0; i < 2; ++i) all.insert(all.end(), four.begin(), four.end());
        return all;
    };
    file.attribute("JOINTS_0", file.accessor("VEC4", for_all(std::vector<std::uint16_t>{0, 1, 2, 3})));
    file.attribute("JOINTS_1", file.accessor("VEC4", for_all(std::vector<std::uint8_t>{4, 5, 99, 99})));
    file.attribute("WEIGHTS_0", file.floats("VEC4", for_all(std::vector<float>{0.125, 0.01F, 0.25, 0.02F})));
    file.attribute("WEIGHTS_1", file.floats("VEC4", for_all(std::vector<float>{0.0625, 0.0625, 0, 0})));
    const Rig::Binding binding = file.read().rig.bindings[0];
    EXPECT_EQ(binding.weights, glm::vec4(0.5, 0.25, 0.125, 0.125));
    EXPECT_EQ(glm::ivec4(binding.joints) - int{binding.joints.y}, glm::ivec4(2, 0, 4, 5));
}

TEST(GltfRig, StepKeysHoldUntilTheNext) {
    const ModelData data = skinned_sample().read();
    EXPECT_TRUE(has_corners(mesh_in_clip(data, 2, 1.99), plain_corners));
    EXPECT_TRUE(has_corners(mesh_in_clip(data, 2, 2), {{0, 0, 0}, {2, 0, 0}, {0, 2, 0}}));
    EXPECT_EQ(data.clips[2].duration, 2);
}

TEST(GltfRig, CubicKeysKeepTheirTangents) {
    GltfMaker file;
    file.clip(0, "translation", file.floats("VEC3", {9, 9, 9, 0, 0, 0, 0, 0, 4, 0, 4, 0, 0, 0, 0, 9, 9, 9}),
              "CUBICSPLINE");
    // Half-way through 2 s, each tangent counts for a quarter: the one out ahead, and the one in behind.
    EXPECT_TRUE(has_corners(mesh_in_clip(file.read(), 0, 1), {{0, -1, 1}, {1, -1, 1}, {0, 0, 1}}));
}

TEST(GltfRig, MorphsHaveTheWeightsOfTheirNodeOrElseTheirMesh) {
    GltfMaker file = morphed_sample();
    EXPECT_TRUE(has_corners(file.read().mesh, {{0, 0, 0}, {1, 0, 0}, {0, 2, 0}}));
    const ModelData still = file.set("/nodes/0/weights", "[0, 1]").set("/animations", "[]").read();
    EXPECT_TRUE(has_corners(still.mesh, {{0, 0, 0}, {1, 0, 0}, {0, 1, 1}}));
    EXPECT_TRUE(all_face(still.mesh, {0, -1, 1}));
    EXPECT_THAT(still.rig.morphs, IsEmpty());
}

TEST(GltfRig, AClipMovesEachMorphAndItsNormals) {
    GltfMaker file = morphed_sample();
    EXPECT_TRUE(has_corners(mesh_in_clip(file.read(), 0, 0), {{0, 0, 0}, {1, 0, 0}, {0, 3, 0}}));
    EXPECT_TRUE(has_corners(mesh_in_clip(file.read(), 0, 1), {{0, 0, 0}, {1, 0, 0}, {0, 2, 0.5}}));
    EXPECT_TRUE(all_face(mesh_in_clip(file.read(), 0, 2), {0, -1, 1}));

    file.attribute("NORMAL", file.floats("VEC3", {0, 0, 1, 0, 0, 1, 0, 0, 1}));
    const std::size_t normals = file.floats("VEC3", {0, -1, 0, 0, -1, 0, 0, -1, 0});
    file.at("/primitive/targets/1/NORMAL") = normals;
    EXPECT_TRUE(all_face(mesh_in_clip(file.read(), 0, 2), {0, -1, 1}));
    EXPECT_EQ(file.read().rig.morphs[0].shifts.size(), 1);
}

TEST(GltfRig, ANodeThatGrowsFromNothingFacesOut) {
    GltfMaker file;
    const ModelData data = file.set("/nodes/0/scale", "[0, 0, 0]")
                               .clip(0, "scale", file.floats("VEC3", {0, 0, 0, 1, 1, 1}))
                               .read();
    EXPECT_TRUE(all_face(mesh_in_clip(data, 0, 2), {0, 0, 1}));
    EXPECT_FALSE(data.materials[0].two_sided);
    const Shape shape = model_shape(data);
    EXPECT_GE(prepared_mesh(shape)->sweep.y * shape.size().y, 2);
}

TEST(GltfRig, OnlyWhatAClipCanTurnInsideOutBecomesTwoSided) {
    GltfMaker file;
    file.set("/scenes/0/nodes", "[0, 1]").set("/nodes", R"([{"mesh": 0}, {"children": [2]}, {"mesh": 0}])");
    const ModelData data = file.clip(1, "scale", file.floats("VEC3", {1, 1, 1, -1, 1, 1})).read();
    EXPECT_FALSE(data.materials.at(data.mesh.vertices.front().material).two_sided);
    EXPECT_TRUE(data.materials.at(data.mesh.vertices.back().material).two_sided);
}

TEST(GltfRig, ANodeWithAMatrixCanStillBeMoved) {
    GltfMaker file;
    file.set("/nodes/0/matrix", "[0, 2, 0, 0, -2, 0, 0, 0, 0, 0, 2, 0, 0, 0, 9, 1]");
    const ModelData data = file.clip(0, "translation", file.floats("VEC3", {0, 0, 0, 0, 0, 2})).read();
    EXPECT_TRUE(has_corners(data.mesh, {{0, 0, 9}, {0, 2, 9}, {-2, 0, 9}}));
    EXPECT_TRUE(has_corners(mesh_in_clip(data, 0, 1), {{0, 0, 1}, {0, 2, 1}, {-2, 0, 1}}));
}

TEST(GltfRig, EveryClipHasANameOfItsOwn) {
    GltfMaker file;
    for (const char* const name : {"Walk", "Walk", "", "Run", "", "clip 5"}) {
        file.add("/animations", {{"name", name}});
    }
    std::vector<std::string> names;
    std::ranges::transform(file.read().clips, std::back_inserter(names), &Clip::name);
    EXPECT_THAT(names, testing::ElementsAre("Walk", "clip 2", "clip 3", "Run", "clip 5 (2)", "clip 5"));
}

TEST(GltfRig, TheSweepHoldsASmallPartOfALargeModel) {
    GltfMaker file;
    std::vector<float> many(std::size_t{9} * 4000);
    std::ranges::generate(many, [i = 0.0F]() mutable { return std::sin(++i); });
    file.add("/meshes", {{"primitives", {{{"attributes", {{"POSITION", file.floats("VEC3", many)}}}}}}});
    file.set("/scenes/0/nodes", "[0, 1, 2]").set("/nodes", R"([{"mesh": 1}, {"mesh": 0}, {"mesh": 1}])");
    const Shape shape =
        model_shape(file.clip(1, "translation", file.floats("VEC3", {0, 0, 0, 0, 0, 30})).read());
    EXPECT_GE(prepared_mesh(shape)->sweep.z * shape.size().z, 60);
}

} // namespace
} // namespace antipode::test
