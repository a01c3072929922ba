#include "assets/model_checks.hpp"

namespace antipode::test {
namespace {

std::string refusal_of(const GltfMaker& file) {
    return complaint([&] { model_shape(file.read()); });
}

struct Damage {
    std::string pointer;
    std::string value;
    std::string message;
};

void expect_refusals(const GltfMaker& whole, const std::vector<Damage>& damages) {
    for (const auto& [pointer, value, message] : damages) {
        EXPECT_THAT(refusal_of(GltfMaker(whole).set(pointer, value)), HasSubstr(message)) << pointer;
    }
}

TEST(GltfDamage, InTheTablesIsNamedWithItsPlace) {
    expect_refusals(
        GltfMaker(),
        {
            {"/asset/version", R"("1.0")", "expected glTF 2.0"},
            {"/extensionsRequired", R"(["KHR_texture_basisu"])", "the unsupported \"KHR_texture_basisu\""},
            {"/scene", "3", "scene: found 3; expected 0 to 0"},
            {"/scenes/0/nodes", "[4]", "scenes[0].nodes: found 4"},
            {"/nodes/0/mesh", "1", "nodes[0].mesh: found 1"},
            {"/nodes/0/mesh", "-1", "nodes[0].mesh: found -1"},
            {"/nodes/0/children", "[0]", "nodes[0]: found a cycle"},
            {"/nodes/0/rotation", "[0, 0, 1]", "nodes[0].rotation: found a list of 3"},
            {"/nodes/0/scale", "[1e20, 1, 1]", "positions"},
            {"/primitive/mode", "7", "meshes[0].primitives[0].mode: found 7"},
            {"/primitive/material", "0", "meshes[0].primitives[0].material: found 0"},
            {"/primitive/attributes", "null", "meshes[0].primitives[0].attributes: found nothing"},
            {"/accessors/0/count", "6", "accessors[0] ends at byte 72"},
            {"/accessors/0/byteOffset", "4", "accessors[0] ends at byte 40"},
            {"/accessors/0/type", R"("VEC2")", "accessors[0].type: found VEC2; expected VEC3"},
            {"/accessors/0/type", R"("VEC5")", "accessors[0].type"},
            {"/accessors/0/componentType", "5130", "accessors[0].componentType"},
            {"/accessors/0/bufferView", "1", "accessors[0].bufferView: found 1"},
            {"/bufferViews/0/byteStride", "8", "byteStride: found 8; expected at least 12"},
            {"/bufferViews/0/byteStride", "13", "bufferViews[0].byteStride"},
            {"/bufferViews/0/byteOffset", "4", "bufferViews[0] ends at byte 40"},
            {"/buffers/0/uri", "null", "buffers[0]: found no data"},
            {"/buffers/0/uri", R"("data:,")", "buffers[0].uri"},
            {"/buffers/0/uri", R"("other.bin")", "expected data inside the model"},
        });
    expect_refusals(
        sparse_sample(),
        {
            {"/accessors/0/sparse/indices/byteOffset", "0", "accessors[0].sparse.indices: found 9"},
            {"/accessors/0/sparse/indices/componentType", "5126",
             "accessors[0].sparse.indices.componentType"},
            {"/accessors/0/sparse/values/byteOffset", "4", "accessors[0].sparse.values ends at"},
            {"/accessors/1/count", "2", "accessors[1].count: found 2; expected 3, for its vertices"},
        });
}

TEST(GltfDamage, AnotherKindOfFileIsShownByHowItBegins) {
    EXPECT_THAT(complaint([] { read_gltf("version of a large file, which is kept elsewhere"); }),
                HasSubstr("first bytes: found \"version of"));
    EXPECT_THAT(complaint([] { read_gltf(""); }), HasSubstr("expected glTF's JSON, or a GLB's header"));
}

TEST(GltfDamage, InSkinsAndClipsIsNamedWithItsPlace) {
    expect_refusals(
        skinned_sample(),
        {
            {"/skins/0/joints", "[1]", "accessors[2]: found joint 1"},
            {"/skins/0/joints", "[1, 9]", "skins[0].joints: found 9"},
            {"/skins/0/joints", "[0, 1, 2]", "accessors[4].count: found 2; expected 3, for its joints"},
            {"/animations/0/channels/0/sampler", "1", "animations[0]: a channel's sampler: found 1"},
            {"/animations/0/channels/0/target/node", "3", "animations[0]: a channel's node: found 3"},
            {"/animations/0/samplers/0/interpolation", R"("CUBICSPLINE")", "expected 6, for its keys"},
            {"/animations/0/samplers/0/interpolation", R"("SMOOTH")",
             "animations[0].samplers[0].interpolation"},
        });
    GltfMaker file = skinned_sample();
    const auto with_times = [&](float first, float second) {
        const std::size_t times = file.floats("SCALAR", {first, second});
        file.at("/animations/0/samplers/0/input") = times;
        return refusal_of(file);
    };
    EXPECT_THAT(with_times(2, 1), HasSubstr("1 s after 2 s"));
    EXPECT_THAT(with_times(NAN, 1), HasSubstr("element 0: found nan"));
    EXPECT_THAT(with_times(0, 4000), HasSubstr("its seconds: found 4000"));
}

TEST(GltfDamage, InVerticesIsRefusedOnlyWhereItLeavesNoShape) {
    GltfMaker file;
    file.attribute("NORMAL", file.floats("VEC3", std::vector<float>(9, NAN)));
    EXPECT_EQ(file.read().mesh.vertices[0].normal, glm::vec3(0));
    file.attribute("POSITION", 1);
    EXPECT_THAT(refusal_of(file), HasSubstr("accessors[1], element 0: found nan"));
    EXPECT_THAT(refusal_of(square_sample(5).attribute("POSITION", 0)),
                HasSubstr("an index of a vertex: found 3; expected 0 to 2"));
}

TEST(GltfDamage, InCompressedDataIsNamed) {
    const std::string packing = "/bufferViews/1/extensions/EXT_meshopt_compression/";
    expect_refusals(meshopt_sample("TRIANGLES"),
                    {
                        {packing + "byteLength", "20", "bufferViews[1]: its meshopt data is damaged"},
                        {packing + "byteStride", "6", "bufferViews[1]: byteStride: found 6"},
                        {packing + "count", "50000000", "bufferViews[1]: count: found 50000000"},
                        {packing + "filter", R"("QUATERNION")", "expected 8, for this filter"},
                    });
    expect_refusals(
        draco_sample(draco::MESH_EDGEBREAKER_ENCODING),
        {
            {"/bufferViews/1/byteLength", "30", "meshes[0].primitives[0]: its Draco data is damaged"},
            {"/primitive/extensions/KHR_draco_mesh_compression/attributes/COLOR_0", "5",
             "it lacks \"COLOR_0\""},
        });
}

TEST(GltfDamage, EveryPrefixOfAGlbIsRefused) {
    const std::string whole = GltfMaker().glb();
    for (std::size_t size = 4; size < whole.size(); ++size) {
        EXPECT_THAT(complaint([&] { read_gltf(whole.substr(0, size)); }), HasSubstr("cut short")) << size;
    }
}

// The data that these counts promise is not there, so any other message would show that it was looked for.
TEST(GltfLimits, TooManyTrianglesAreRefusedBeforeAnyIsRead) {
    const std::string too_many = "triangles: found 1000002 or more; expected at most 1000000";
    EXPECT_THAT(refusal_of(GltfMaker().set("/accessors/0/count", "3000006")), HasSubstr(too_many));
    GltfMaker twice;
    twice.set("/accessors/0/count", "1500003").set("/nodes/1/mesh", "0").set("/scenes/0/nodes", "[0, 1]");
    EXPECT_THAT(refusal_of(twice), HasSubstr(too_many));
    EXPECT_THAT(refusal_of(instanced_sample().set("/accessors/0/count", "1000002")), HasSubstr(too_many));

    GltfMaker packed = draco_sample(draco::MESH_SEQUENTIAL_ENCODING);
    const std::size_t header = packed.view({"DRACO\2\2\1\0\0\0\xC2\x84\x3D\3", 15});
    packed.at("/primitive/extensions/KHR_draco_mesh_compression/bufferView") = header;
    EXPECT_THAT(refusal_of(packed), HasSubstr(too_many));
}

TEST(GltfLimits, ASmallFileCannotAskForEndlessKeysOrClips) {
    GltfMaker file = skinned_sample();
    const std::size_t zeros =
        file.add("/accessors", {{"componentType", 5126}, {"count", 900'000'000}, {"type", "SCALAR"}});
    file.at("/animations/0/samplers/0/input") = zeros;
    EXPECT_THAT(refusal_of(file), HasSubstr("keys in clips: found 900000000 or more"));
    file.at("/animations") = std::vector(limits::model_clips + 1, Json::object());
    EXPECT_THAT(refusal_of(file), HasSubstr("clips: found 4097 or more"));
}

TEST(GltfLimits, VastTablesAreRefusedBeforeTheyAreParsed) {
    GltfMaker file;
    file.at("/materials") = std::vector(limits::model_nodes + 1, Json::object());
    EXPECT_THAT(refusal_of(file), HasSubstr("materials: found 65536 or more"));
    EXPECT_THAT(complaint([] { read_gltf('[' + std::string(limits::model_values, ',')); }),
                HasSubstr("values in its JSON"));
}

} // namespace
} // namespace antipode::test
