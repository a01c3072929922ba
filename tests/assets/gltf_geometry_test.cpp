#include "assets/model_checks.hpp"

namespace antipode::test {
namespace {

template <class Number>
float quantized_x(Number x, bool is_normalized) {
    GltfMaker file;
    file.attribute("POSITION", file.accessor<Number>("VEC3", {x, 0, 0, 0, 1, 0, 0, 0, 1}, is_normalized));
    return file_corners(file.set("/extensionsRequired", R"(["KHR_mesh_quantization"])").read().mesh)[0].x;
}

TEST(GltfGeometry, ATriangleKeepsItsFrontInMirroredAxes) {
    const ModelData data = GltfMaker().read();
    EXPECT_TRUE(has_corners(data.mesh, plain_corners));
    EXPECT_TRUE(all_face(data.mesh, {0, 0, 1}));
    EXPECT_THAT(data.warnings, IsEmpty());
    EXPECT_THAT(data.rig.bindings, IsEmpty());
    EXPECT_EQ(data.rig.nodes.size(), 1);
}

TEST(GltfGeometry, ReadsEachTypeOfComponentPlainOrNormalized) {
    EXPECT_EQ(quantized_x<std::int8_t>(-100, false), -100);
    EXPECT_EQ(quantized_x<std::uint8_t>(200, false), 200);
    EXPECT_EQ(quantized_x<std::int16_t>(-30'000, false), -30'000);
    EXPECT_EQ(quantized_x<std::uint16_t>(60'000, false), 60'000);
    EXPECT_EQ(quantized_x<std::uint32_t>(100'000, false), 100'000);
    EXPECT_EQ(quantized_x<std::int8_t>(-128, true), -1);
    EXPECT_EQ(quantized_x<std::int8_t>(127, true), 1);
    EXPECT_FLOAT_EQ(quantized_x<std::uint8_t>(51, true), 0.2F);
    EXPECT_EQ(quantized_x<std::int16_t>(-32'767, true), -1);
    EXPECT_FLOAT_EQ(quantized_x<std::uint16_t>(13'107, true), 0.2F);
}

TEST(GltfGeometry, ReadsIndicesOfEachSize) {
    GltfMaker file;
    for (const std::size_t indices :
         {file.accessor<std::uint8_t>("SCALAR", {2, 0, 1}), file.accessor<std::uint16_t>("SCALAR", {2, 0, 1}),
          file.accessor<std::uint32_t>("SCALAR", {2, 0, 1})}) {
        file.at("/primitive/indices") = indices;
        EXPECT_TRUE(has_corners(file.read().mesh, {{0, 1, 0}, {0, 0, 0}, {1, 0, 0}}));
    }
}

TEST(GltfGeometry, ReadsInterleavedAndSparseData) {
    GltfMaker file = sparse_sample();
    const Mesh mesh = file.read().mesh;
    EXPECT_TRUE(has_corners(mesh, {{0, 0, 0}, {1, 0, 0}, {0, 5, 0}}));
    EXPECT_EQ(mesh.vertices[1].color, glm::u8vec4(0, 255, 0, 255));
    file.at("/accessors/0").erase("bufferView");
    EXPECT_TRUE(has_corners(file.read().mesh, {{0, 0, 0}, {0, 0, 0}, {0, 5, 0}}));
}

TEST(GltfGeometry, StripsAndFansKeepTheirWinding) {
    const Mesh strip = square_sample(5).read().mesh;
    const Mesh fan = square_sample(6).read().mesh;
    EXPECT_TRUE(has_corners(strip, {{0, 0, 0}, {1, 0, 0}, {0, 1, 0}, {1, 0, 0}, {1, 1, 0}, {0, 1, 0}}));
    EXPECT_TRUE(has_corners(fan, {{1, 0, 0}, {1, 1, 0}, {0, 0, 0}, {1, 1, 0}, {0, 1, 0}, {0, 0, 0}}));
    EXPECT_EQ(fan.vertices.size(), 4);
}

TEST(GltfGeometry, PointsAndLinesAreLeftOutWithAWarning) {
    for (int mode = 0; mode < 4; ++mode) {
        GltfMaker file;
        file.add("/meshes/0/primitives", {{"attributes", {{"POSITION", 0}}}, {"mode", mode}});
        const ModelData data = file.read();
        EXPECT_TRUE(has_corners(data.mesh, plain_corners));
        EXPECT_THAT(data.warnings, one_warning("meshes[0].primitives[1]: points and lines"));
    }
}

TEST(GltfGeometry, WithNoNormalsAFoldIsSharpButCollidesAsOnePiece) {
    GltfMaker file = square_sample(6);
    const ModelData data =
        file.attribute("POSITION", file.floats("VEC3", {0, 0, 0, 1, 0, 0, 0, 1, 0, 0, 0, 1})).read();
    ASSERT_EQ(data.mesh.vertices.size(), 6);
    EXPECT_TRUE(all_face({data.mesh.vertices, {data.mesh.indices.begin(), data.mesh.indices.begin() + 3}},
                         {0, 0, 1}));
    EXPECT_TRUE(
        all_face({data.mesh.vertices, {data.mesh.indices.begin() + 3, data.mesh.indices.end()}}, {-1, 0, 0}));
    EXPECT_EQ(model_shape(data).mesh()->positions.size(), 4);
}

TEST(GltfGeometry, OnlyVerticesThatAgreeInEverythingAreWelded) {
    GltfMaker file;
    file.attribute("POSITION", file.floats("VEC3", {0, 0, 0, 1, 0, 0, 0, 1, 0, 0, 1, 0, 1, 0, 0, 1, 1, 0}));
    EXPECT_EQ(file.read().mesh.vertices.size(), 4);
    file.attribute("TEXCOORD_1", file.floats("VEC2", {0, 0, 0, 0, 0, 0, 0, 0, 1, 0, 0, 0}));
    EXPECT_EQ(file.read().mesh.vertices.size(), 5);
}

TEST(GltfGeometry, VertexColoursBecomeSrgbAndKeepTheirAlpha) {
    GltfMaker file;
    file.attribute("COLOR_0", file.accessor("VEC4", std::vector<std::uint16_t>(12, 13'107), true));
    EXPECT_EQ(file.read().mesh.vertices[0].color, glm::u8vec4(124, 124, 124, 51));
}

TEST(GltfGeometry, NodesApplyScaleRotationTranslationAndThenTheirParents) {
    GltfMaker file;
    file.set("/nodes", R"([{"children": [1], "matrix": [1, 0, 0, 0, 0, 1, 0, 0, 0, 0, 1, 0, 0, 0, 7, 1]},
        {"mesh": 0, "translation": [5, 0, 0], "rotation": [0, 0, 0.7071068, 0.7071068], "scale": [2, 3, 1]}])");
    EXPECT_TRUE(has_corners(file.read().mesh, {{5, 0, 7}, {5, 2, 7}, {2, 0, 7}}));
}

TEST(GltfGeometry, ANegativeScaleMirrorsItAndLeavesItsFrontOutside) {
    const auto scaled = [](std::string_view scale) {
        return GltfMaker().set("/nodes/0/scale", scale).read().mesh;
    };
    EXPECT_TRUE(all_face(scaled("[-1, 1, 1]"), {0, 0, 1}));
    EXPECT_TRUE(all_face(scaled("[1, 1, -1]"), {0, 0, -1}));
    EXPECT_TRUE(all_face(scaled("[-1, -1, 1]"), {0, 0, 1}));
    EXPECT_TRUE(all_face(scaled("[1, 1, 0]"), {0, 0, 1}));
}

TEST(GltfGeometry, ShowsTheDefaultSceneOrElseTheFirst) {
    GltfMaker file;
    file.set("/nodes/1", R"({"mesh": 0, "translation": [0, 0, 4]})").set("/scenes/1/nodes", "[1]");
    EXPECT_TRUE(has_corners(file.read().mesh, plain_corners));
    const ModelData second = file.set("/scene", "1.0").read();
    EXPECT_TRUE(has_corners(second.mesh, {{0, 0, 4}, {1, 0, 4}, {0, 1, 4}}));
    EXPECT_THAT(second.warnings, one_warning("only scenes[1]"));
    EXPECT_EQ(file.set("/scenes", "[]").read().mesh.indices.size(), 6);
}

TEST(GltfGeometry, EachInstanceHasItsOwnPlaceInsideItsNode) {
    const Mesh mesh = instanced_sample().set("/nodes/0/translation", "[0, 0, 1]").read().mesh;
    EXPECT_TRUE(has_corners(mesh, {{0, 0, 1},
                                   {1, 0, 1},
                                   {0, 1, 1},
                                   {5, 0, 1},
                                   {4, 0, 1},
                                   {5, 1, 1},
                                   {0, 5, 1},
                                   {0, 6, 1},
                                   {-2, 5, 1}}));
    EXPECT_LT(mesh.vertices[3].normal.z, 0);
    EXPECT_GT(mesh.vertices[6].normal.z, 0);
}

TEST(GltfGeometry, DecodesMeshoptWithEachModeAndFilter) {
    for (const char* const mode : {"TRIANGLES", "INDICES"}) {
        const ModelData data = meshopt_sample(mode).read();
        EXPECT_TRUE(has_corners(data.mesh, plain_corners));
        EXPECT_LT(glm::distance(data.mesh.vertices[0].normal, {-0.6F, 0, 0.8F}), 1e-3);
        EXPECT_TRUE(has_corners(mesh_in_clip(data, 0, 2), {{0, 0, 0}, {-1, 0, 0}, {0, 1, 0}}));
    }
}

TEST(GltfGeometry, DecodesDracoWithEachMethod) {
    for (const int method : {draco::MESH_SEQUENTIAL_ENCODING, draco::MESH_EDGEBREAKER_ENCODING}) {
        const ModelData data = draco_sample(method).read();
        EXPECT_EQ(data.mesh.indices.size(), 6);
        EXPECT_TRUE(all_face(data.mesh, {0, 0, 1}));
        EXPECT_EQ(data.mesh.vertices[0].color, glm::u8vec4(188, 0, 0, 255));
        EXPECT_THAT(model_shape(data).mesh()->positions,
                    testing::UnorderedElementsAre(Vec3(0), Vec3(-1, 0, 0), Vec3(-1, 1, 0), Vec3(0, 1, 0)));
    }
}

TEST(GltfGeometry, ReadsAGlbAndTextWithAByteOrderMark) {
    EXPECT_TRUE(has_corners(read_gltf(GltfMaker().glb()).mesh, plain_corners));
    EXPECT_TRUE(has_corners(read_gltf("\xEF\xBB\xBF" + GltfMaker().text() + "\r\n").mesh, plain_corners));
}

TEST(GltfGeometry, FindsAndReportsItsOtherFilesHoweverTheyAreSpelled) {
    const Scratch folder;
    fs::create_directory(folder / "sub");
    const fs::path part = folder.write("sub/a b+c.bin", raw_bytes<float>({0, 0, 0, 1, 0, 0, 0, 1, 0}));
    for (const char* const uri : {"sub/a b+c.bin", "sub/a%20b+c.bin", "sub\\a%20b%2Bc.bin"}) {
        GltfMaker file;
        file.at("/buffers/0/uri") = uri;
        std::vector<fs::path> heard;
        const ModelData data = read_model_data(folder.write("m.gltf", file.text()),
                                               [&](const fs::path& each) { heard.push_back(each); });
        EXPECT_TRUE(has_corners(data.mesh, plain_corners));
        EXPECT_EQ(heard, std::vector{part});
    }
}

} // namespace
} // namespace antipode::test
