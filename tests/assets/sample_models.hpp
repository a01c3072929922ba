// Small models that use much of each format. The tests check how they are read, and the fuzzer starts from
// them.
#pragma once

#include "assets/gltf_maker.hpp"

#include <draco/compression/encode.h>
#include <meshoptimizer.h>

namespace antipode::test {

/// Positions and colours interleaved in one view, and the last position replaced by (0, 5, 0).
inline GltfMaker sparse_sample() {
    GltfMaker file;
    const std::size_t view =
        file.view(raw_bytes<float>({0, 0, 0, 1, 0, 0, 1, 0, 0, 0, 1, 0, 0, 1, 0, 0, 0, 1}));
    file.at("/bufferViews")[view]["byteStride"] = 24;
    const Json positions{{"bufferView", view}, {"componentType", 5126}, {"count", 3}, {"type", "VEC3"}};
    file.at("/accessors/0") = positions;
    file.attribute("COLOR_0", file.add("/accessors", positions)).set("/accessors/1/byteOffset", "12");
    const Json indices{{"bufferView", file.view(raw_bytes<std::uint16_t>({9, 2}))},
                       {"byteOffset", 2},
                       {"componentType", 5123}};
    const Json values{{"bufferView", file.view(raw_bytes<float>({0, 5, 0}))}};
    file.at("/accessors/0/sparse") = {{"count", 1}, {"indices", indices}, {"values", values}};
    return file;
}

/// A unit square from four vertices, as a strip (5) or a fan (6).
inline GltfMaker square_sample(int mode) {
    GltfMaker file;
    file.attribute("POSITION", file.floats("VEC3", {0, 0, 0, 1, 0, 0, 1, 1, 0, 0, 1, 0}));
    const std::size_t indices = file.accessor("SCALAR", mode == 5 ? std::vector<std::uint8_t>{0, 1, 3, 2}
                                                                  : std::vector<std::uint8_t>{0, 1, 2, 3});
    file.at("/primitive/indices") = indices;
    file.at("/primitive/mode") = mode;
    return file;
}

/// The first vertex follows the hip, the second the knee, and the third both. At rest nothing moves them. The
/// clips lift the knee by 2 m, turn it a quarter about Z, and double the hip's size.
inline GltfMaker skinned_sample() {
    GltfMaker file;
    file.set("/scenes/0/nodes", "[0, 1]").set("/nodes", R"([{"mesh": 0, "skin": 0, "translation": [0, 0, 50]},
        {"name": "hip", "children": [2]}, {"name": "knee", "translation": [0, 1, 0]}])");
    file.attribute("NORMAL", file.floats("VEC3", {0, 0, 1, 0, 0, 1, 0, 0, 1}));
    file.attribute("JOINTS_0", file.accessor<std::uint8_t>("VEC4", {0, 0, 0, 0, 1, 0, 0, 0, 0, 1, 0, 0}));
    file.attribute("WEIGHTS_0",
                   file.accessor<std::uint8_t>("VEC4", {255, 0, 0, 0, 255, 0, 0, 0, 51, 204, 0, 0}, true));
    const std::size_t matrices = file.floats("MAT4", {1, 0, 0, 0, 0, 1, 0, 0, 0, 0, 1, 0, 0, 0,  0, 1,
                                                      1, 0, 0, 0, 0, 1, 0, 0, 0, 0, 1, 0, 0, -1, 0, 1});
    file.add("/skins", {{"joints", {1, 2}}, {"inverseBindMatrices", matrices}});
    file.clip(2, "translation", file.floats("VEC3", {0, 1, 0, 0, 3, 0}));
    file.clip(2, "rotation", file.accessor<std::int16_t>("VEC4", {0, 0, 0, 32767, 0, 0, 23170, 23170}, true));
    file.clip(1, "scale", file.floats("VEC3", {1, 1, 1, 2, 2, 2}), "STEP");
    return file;
}

/// One target lifts the third vertex by 2 m, and has a weight of 0.5. The other moves it 1 m along Z. The
/// clip goes from the first to the second.
inline GltfMaker morphed_sample() {
    GltfMaker file;
    file.add("/primitive/targets", {{"POSITION", file.floats("VEC3", {0, 0, 0, 0, 0, 0, 0, 2, 0})}});
    file.add("/primitive/targets", {{"POSITION", file.floats("VEC3", {0, 0, 0, 0, 0, 0, 0, 0, 1})}});
    file.set("/meshes/0/weights", "[0.5, 0]");
    file.clip(0, "weights", file.floats("SCALAR", {0, 0, 1, 0, 0, 0, 0, 0, 0, 1, 0, 0}), "CUBICSPLINE");
    return file;
}

/// Three copies: plain; moved 5 m along X and turned a half about Y; lifted 5 m and mirrored in X.
inline GltfMaker instanced_sample() {
    GltfMaker file;
    const Json attributes{
        {"TRANSLATION", file.floats("VEC3", {0, 0, 0, 5, 0, 0, 0, 5, 0})},
        {"ROTATION", file.accessor<std::int8_t>("VEC4", {0, 0, 0, 127, 0, 127, 0, 0, 0, 0, 0, 127}, true)},
        {"SCALE", file.floats("VEC3", {1, 1, 1, 1, 1, 1, -2, 1, 1})}};
    file.at("/nodes/0/extensions/EXT_mesh_gpu_instancing/attributes") = attributes;
    file.set("/extensionsRequired", R"(["EXT_mesh_gpu_instancing"])");
    return file;
}

/// Every property of a material. The red of each texture is its index.
inline GltfMaker painted_sample() {
    GltfMaker file;
    for (std::uint8_t red = 0; red < 4; ++red) file.texture({red, 0, 0, 255});
    file.attribute("TEXCOORD_0", file.floats("VEC2", {0, 0, 1, 0, 0, 1}));
    file.attribute("TEXCOORD_1", file.accessor<std::uint16_t>("VEC2", {0, 65535, 0, 0, 13107, 0}, true));
    file.set("/samplers", R"([{"magFilter": 9728, "wrapS": 33071, "wrapT": 33648}])")
        .set("/textures/0/sampler", "0");
    file.material(R"({"name": "paint", "doubleSided": true, "alphaMode": "MASK", "alphaCutoff": 0.25,
        "pbrMetallicRoughness": {"baseColorFactor": [1, 0.2158605, 0, 0.75], "metallicFactor": 0.5,
            "roughnessFactor": 0.125, "metallicRoughnessTexture": {"index": 1}, "baseColorTexture": {"index": 0,
            "extensions": {"KHR_texture_transform": {"offset": [0.5, 0], "scale": [2, 3], "rotation": 1.5707963268, "texCoord": 1}}}},
        "normalTexture": {"index": 2, "scale": 2}, "occlusionTexture": {"index": 1, "strength": 0.5, "texCoord": 1},
        "emissiveTexture": {"index": 3}, "emissiveFactor": [0, 0, 1],
        "extensions": {"KHR_materials_emissive_strength": {"emissiveStrength": 4}}})");
    return file;
}

inline GltfMaker glossy_sample() {
    GltfMaker file;
    file.texture({9, 9, 9, 200});
    file.material(R"({"extensions": {"KHR_materials_pbrSpecularGlossiness": {"diffuseFactor": [0, 1, 0, 1],
        "diffuseTexture": {"index": 0}, "glossinessFactor": 0.5, "specularGlossinessTexture": {"index": 0}}}})");
    return file;
}

/// Compresses the view of an accessor, whose elements are `stride` bytes apart, and leaves a buffer with no
/// data.
inline void pack_with_meshopt(GltfMaker& file, std::size_t accessor, const std::string& bytes,
                              std::size_t stride, const std::string& mode,
                              const std::string& filter = "NONE") {
    const std::size_t count = bytes.size() / stride;
    std::vector<unsigned char> packed(4096);
    std::vector<std::uint32_t> indices(bytes.size() / 4);
    std::memcpy(indices.data(), bytes.data(), bytes.size());
    meshopt_encodeIndexVersion(1);
    meshopt_encodeVertexVersion(0);
    if (mode == "ATTRIBUTES") {
        packed.resize(meshopt_encodeVertexBuffer(packed.data(), packed.size(), bytes.data(), count, stride));
    } else if (mode == "TRIANGLES") {
        packed.resize(meshopt_encodeIndexBuffer(packed.data(), packed.size(), indices.data(), count));
    } else {
        packed.resize(meshopt_encodeIndexSequence(packed.data(), packed.size(), indices.data(), count));
    }
    const std::size_t view = file.view(raw_bytes(packed));
    Json packing = file.at("/bufferViews")[view];
    packing.update({{"byteStride", stride}, {"count", count}, {"mode", mode}, {"filter", filter}});
    const std::size_t fallback =
        file.add("/buffers", {{"byteLength", bytes.size()},
                              {"extensions", {{"EXT_meshopt_compression", {{"fallback", true}}}}}});
    file.at("/bufferViews")[view] = {{"buffer", fallback},
                                     {"byteLength", bytes.size()},
                                     {"byteStride", stride},
                                     {"extensions", {{"EXT_meshopt_compression", packing}}}};
    file.at("/accessors")[accessor]["bufferView"] = view;
}

/// The plain triangle with normals of (0.6, 0, 0.8), and a clip that turns it a half about Y. It uses each
/// filter.
inline GltfMaker meshopt_sample(const std::string& index_mode) {
    GltfMaker file;
    file.set("/extensionsRequired", R"(["EXT_meshopt_compression", "KHR_mesh_quantization"])");
    constexpr std::uint32_t one = 0xFE000004; // 4 times 2 to the power of -2
    std::string bytes = raw_bytes<std::uint32_t>({0, 0, 0, one, 0, 0, 0, one, 0});
    pack_with_meshopt(file, 0, bytes, 12, "ATTRIBUTES", "EXPONENTIAL");

    const std::size_t normals = file.accessor("VEC3", std::vector<std::int16_t>(9), true);
    bytes.resize(24);
    meshopt_encodeFilterOct(
        bytes.data(), 3, 8, 16,
        std::array<float, 12>{0.6F, 0, 0.8F, 0, 0.6F, 0, 0.8F, 0, 0.6F, 0, 0.8F, 0}.data());
    pack_with_meshopt(file.attribute("NORMAL", normals), normals, bytes, 8, "ATTRIBUTES", "OCTAHEDRAL");

    const std::size_t turns = file.accessor("VEC4", std::vector<std::int16_t>(8), true);
    bytes.resize(16);
    meshopt_encodeFilterQuat(bytes.data(), 2, 8, 16, std::array<float, 8>{0, 0, 0, 1, 0, 1, 0, 0}.data());
    pack_with_meshopt(file.clip(0, "rotation", turns), turns, bytes, 8, "ATTRIBUTES", "QUATERNION");

    const std::size_t indices = file.accessor("SCALAR", std::vector<std::uint32_t>(3));
    file.at("/primitive/indices") = indices;
    pack_with_meshopt(file, indices, raw_bytes<std::uint32_t>({0, 1, 2}), 4, index_mode);
    return file;
}

/// A red unit square that faces +Z. `method` is a draco::MeshEncoderMethod.
inline GltfMaker draco_sample(int method) {
    draco::Mesh mesh;
    mesh.set_num_points(4);
    const auto add = [&](draco::GeometryAttribute::Type kind, draco::DataType type,
                         const std::string& bytes) {
        draco::GeometryAttribute attribute;
        attribute.Init(kind, nullptr, 3, type, false, std::ssize(bytes) / 4, 0);
        mesh.attribute(mesh.AddAttribute(attribute, true, 4))->buffer()->Write(0, bytes.data(), bytes.size());
    };
    add(draco::GeometryAttribute::POSITION, draco::DT_FLOAT32,
        raw_bytes<float>({0, 0, 0, 1, 0, 0, 1, 1, 0, 0, 1, 0}));
    add(draco::GeometryAttribute::COLOR, draco::DT_UINT8,
        raw_bytes<std::uint8_t>({128, 0, 0, 128, 0, 0, 128, 0, 0, 128, 0, 0}));
    for (const std::uint32_t second : {1U, 2U}) {
        mesh.AddFace({draco::PointIndex(0), draco::PointIndex(second), draco::PointIndex(second + 1)});
    }
    draco::Encoder encoder;
    encoder.SetEncodingMethod(method);
    draco::EncoderBuffer packed;
    if (!encoder.EncodeMeshToBuffer(mesh, &packed).ok()) {
        throw std::logic_error("Draco cannot encode the sample");
    }

    GltfMaker file;
    const std::size_t view = file.view({packed.data(), packed.size()});
    file.set("/extensionsRequired", R"(["KHR_draco_mesh_compression"])");
    file.set("/accessors", R"([{"componentType": 5126, "count": 4, "type": "VEC3"},
        {"componentType": 5121, "normalized": true, "count": 4, "type": "VEC3"}, {"componentType": 5123, "count": 6, "type": "SCALAR"}])");
    file.attribute("COLOR_0", 1).set("/primitive/indices", "2");
    file.at("/primitive/extensions/KHR_draco_mesh_compression") = {
        {"bufferView", view}, {"attributes", {{"POSITION", 0}, {"COLOR_0", 1}}}};
    return file;
}

/// A concave face and a painted one. Saved as "sample.obj", it is its own MTL file.
inline constexpr std::string_view obj_sample = R"(mtllib sample.obj
newmtl brass
Kd 1 0.5 0
Ks 1
Ke 0 0 1
Ns 250
Pm 1
d 0.5
v 0 0 0
v 4 0 0
v 1 1 0
v 0 4 0
v 0 0 1 1 0 0
vt 0.25 0.25
vn 0 0 1
usemtl brass
f 1/1/1 2/1/1 3/1/1 \
  4/1/1
f -1 1 2
)";

/// The bytes of each glTF sample.
inline std::vector<std::string> gltf_samples() {
    return {sparse_sample().text(),
            square_sample(5).text(),
            square_sample(6).text(),
            skinned_sample().text(),
            skinned_sample().glb(),
            morphed_sample().text(),
            instanced_sample().text(),
            painted_sample().text(),
            glossy_sample().text(),
            meshopt_sample("TRIANGLES").text(),
            meshopt_sample("INDICES").text(),
            draco_sample(draco::MESH_SEQUENTIAL_ENCODING).text(),
            draco_sample(draco::MESH_EDGEBREAKER_ENCODING).text()};
}

} // namespace antipode::test
