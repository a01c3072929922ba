#include "physics/stage.hpp"

#include "assets/prepared_mesh.hpp"

namespace antipode::test {
namespace {

/// A slab 1 m high, on the file's +X side.
const std::string slab = R"(v 0 0 -1
v 2 0 -1
v 2 0 1
v 0 0 1
v 0 1 -1
v 2 1 -1
v 2 1 1
v 0 1 1
f 1 2 3 4
f 8 7 6 5
f 1 5 6 2
f 2 6 7 3
f 3 7 8 4
f 4 8 5 1
)";

/// A square that faces +Z, whose left half has a clear texture.
fs::path write_leaf(const Scratch& folder, const std::string& material, const std::string& more = "",
                    const std::string& nodes = R"([{"mesh": 0}])") {
    const std::array<float, 30> numbers{-1, -1, 0, 1, -1, 0, 1, 1, 0, -1, -1, 0, 1, 1, 0,
                                        -1, 1,  0, 0, 1,  1, 1, 1, 0, 0,  1,  1, 0, 0, 0};
    folder.write("a b.bin", {reinterpret_cast<const char*>(numbers.data()), sizeof numbers});
    Image({2, 1}, {255, 0, 0, 0, 255, 0, 0, 255}).save(folder / "a b.png");
    return folder.write("leaf.gltf",
                        R"({"asset": {"version": "2.0"}, "scene": 0, "scenes": [{"nodes": [0]}], "nodes": )" +
                            nodes + R"(,
        "meshes": [{"primitives": [{"attributes": {"POSITION": 0, "TEXCOORD_0": 1}, "material": 0}]}],
        "buffers": [{"uri": "a%20b.bin", "byteLength": 120}], "bufferViews": [{"buffer": 0, "byteLength": 120}],
        "accessors": [{"bufferView": 0, "componentType": 5126, "count": 6, "type": "VEC3"},
                      {"bufferView": 0, "byteOffset": 72, "componentType": 5126, "count": 6, "type": "VEC2"}],
        "images": [{"uri": "a%20b.png"}], "textures": [{"source": 0}],
        "materials": [{"pbrMetallicRoughness": {"baseColorTexture": {"index": 0}})" +
                            material + "}]" + more + "}");
}

TEST(Model, HasItsPlusXOnTheLeftAndCollidesAtItsScale) {
    const Scratch folder;
    Stage stage;
    stage.add({}, {.shape = model(folder.write("slab.obj", slab), 2)});
    const Entity left = stage.add_crate({-3, 4, 0});
    const Entity right = stage.add_crate({3, 4, 0});
    const Entity loose =
        stage.add({20, 1, 0}, {.shape = model(folder / "slab.obj", 0.5), .body = Body::dynamic});
    stage.world.simulate(3);
    EXPECT_TRUE(is_about(stage.where(left), {-3, 2, 0}, 0.02));
    EXPECT_TRUE(is_about(stage.where(right), {3, 0, 0}, 0.02));
    EXPECT_NEAR(stage.where(loose).y, 0, 0.02);
    EXPECT_GT(
        stage.world.find_path(stage.origin.offset({-2, 0, -5}), stage.origin.offset({-2, 0, 5}))->length, 11);
}

TEST(Model, AFileAsPeopleSaveItIsTheSameAsACleanOne) {
    const Scratch folder;
    std::string messy = "\xEF\xBB\xBF";
    for (const char letter : slab) messy += letter == '\n' ? "\r\n" : std::string(1, letter);
    messy.resize(messy.size() - 2);
    EXPECT_EQ(model(folder.write("My Slab é.OBJ", messy)).mesh()->positions,
              model(folder.write("slab.obj", slab)).mesh()->positions);
}

TEST(Model, AMaskCutsItAwayInBothRenderersAndOnlyTwoSidedBacksShow) {
    const Scratch folder;
    Offscreen screen;
    const auto red_at = [&](const std::string& material, Degrees heading, int x, Renderer renderer) {
        World world(torus(100, 100));
        world.set_camera({.at = world.place(XY{.y = -3, .height = 5})});
        world.spawn(
            {.at = XY{.height = 5, .heading = heading}, .shape = model(write_leaf(folder, material))});
        screen.draw(world, {{100, 100}, Views::intrinsic, renderer, Quality::low});
        return screen.image().pixel(x, 40).g < 40;
    };
    for (const Renderer renderer : {Renderer::raster, Renderer::raymarch}) {
        EXPECT_TRUE(red_at("", 180, 35, renderer));
        EXPECT_FALSE(red_at(R"(, "alphaMode": "MASK")", 180, 35, renderer));
        EXPECT_TRUE(red_at(R"(, "alphaMode": "MASK")", 180, 65, renderer));
        EXPECT_FALSE(red_at("", 0, 35, renderer));
        EXPECT_TRUE(red_at(R"(, "doubleSided": true)", 0, 35, renderer));
    }
}

TEST(Model, IsLensedLikeTheBoxThatItEquals) {
    const Scratch folder;
    Offscreen screen;
    const auto ids = [&](const Shape& shape, Metres aside, Renderer renderer) {
        World world(sphere(60));
        world.set_view({.distance = 400});
        const Entity antipode = world.origin(LatLon{0.2, 180, 3});
        world.spawn({.at = antipode.offset({aside, 0, 0}), .shape = shape});
        screen.draw(world,
                    {.size = {400, 400}, .views = Views::intrinsic, .renderer = renderer, .pass = Pass::id});
        return screen.image();
    };
    const Image expected = ids(box({4, 2, 4}), 0, Renderer::raymarch);
    for (const Renderer renderer : {Renderer::raster, Renderer::raymarch}) {
        EXPECT_GT(id_agreement(expected, ids(model(folder.write("slab.obj", slab), 2), 2, renderer)), 0.99);
    }
}

/// A triangle on one bone, which rises 2 m in a second. Its skin has no matrices, and its nodes share a name.
fs::path write_puppet(const Scratch& folder, const std::string& interpolation) {
    const std::array<float, 32> numbers{0, 0, 0, 1, 0, 0, 0, 1, 0, 1, 0, 0, 0, 1, 0,
                                        0, 0, 1, 0, 0, 0, 0, 1, 0, 0, 0, 0, 2, 0};
    folder.write("puppet.bin", {reinterpret_cast<const char*>(numbers.data()), sizeof numbers});
    return folder.write("puppet.gltf",
                        R"({"asset": {"version": "2.0"}, "scene": 0, "scenes": [{"nodes": [0, 1, 2]}],
        "nodes": [{"name": "a", "translation": [0, 50, 0]}, {"name": "a"}, {"name": "a", "mesh": 0, "skin": 0}],
        "skins": [{"joints": [1]}],
        "meshes": [{"primitives": [{"attributes": {"POSITION": 0, "WEIGHTS_0": 1, "JOINTS_0": 4}}]}],
        "buffers": [{"uri": "puppet.bin", "byteLength": 128}], "bufferViews": [{"buffer": 0, "byteLength": 128}],
        "accessors": [{"bufferView": 0, "componentType": 5126, "count": 3, "type": "VEC3"},
                      {"bufferView": 0, "byteOffset": 36, "componentType": 5126, "count": 3, "type": "VEC4"},
                      {"bufferView": 0, "byteOffset": 84, "componentType": 5126, "count": 2, "type": "SCALAR"},
                      {"bufferView": 0, "byteOffset": 92, "componentType": 5126, "count": 2, "type": "VEC3"},
                      {"bufferView": 0, "byteOffset": 116, "componentType": 5121, "count": 3, "type": "VEC4"}],
        "animations": [{"channels": [{"sampler": 0, "target": {"node": 1, "path": "translation"}}],
                        "samplers": [{"input": 2, "output": 3, "interpolation": ")" +
                            interpolation + R"("}]}]})");
}

TEST(Model, ABoneCarriesItsSkinByBlendedOrSteppedKeys) {
    const Scratch folder;
    const auto rise = [&](const std::string& interpolation, Seconds time) {
        const Shape shape = model(write_puppet(folder, interpolation));
        EXPECT_NEAR(shape.middle(), 0.5, 1e-6);
        const PreparedMesh& mesh = *prepared_mesh(shape);
        Mesh posed = mesh.unit;
        mesh.set_pose(mesh.rig.pose({{0, time}}), posed);
        return mesh.size.y * (posed.vertices[0].position.y - mesh.unit.vertices[0].position.y);
    };
    EXPECT_NEAR(rise("LINEAR", 0.75), 1.5, 1e-5);
    EXPECT_NEAR(rise("STEP", 0.75), 0, 1e-5);
    EXPECT_NEAR(rise("STEP", 1), 2, 1e-5);
}

TEST(Model, TroubleNamesTheFileAndTheCause) {
    const Scratch folder;
    const auto refuses = [&](const fs::path& file, const std::string& cause) {
        EXPECT_THAT(complaint([&] { model(file); }),
                    testing::AllOf(HasSubstr(file.filename().string()), HasSubstr(cause)));
    };
    refuses(folder / "absent.glb", "No such file");
    refuses(folder.write("scene.blend", "BLENDER"), ".gltf, .glb or .obj");
    refuses(folder.write("cut.glb", "glTF\2"), "cut short");
    refuses(
        folder.write("sparse.gltf",
                     R"({"asset": {"version": "2.0"}, "accessors": [{"count": 3, "sparse": {"count": 1}}]})"),
        "accessors[0].sparse.indices: found nothing");
    refuses(folder.write("empty.obj", ""), "damaged");
    refuses(folder.write("wild.obj", slab + "f 1 2 99\n"), "damaged");
    refuses(write_leaf(folder, "", R"(, "extensionsRequired": ["KHR_texture_basisu"])"),
            "KHR_texture_basisu");
    refuses(write_leaf(folder, "", "", R"([{"mesh": 0, "children": [1]}, {"children": [0]}])"), "cycle");
    refuses(
        folder.write("vast.gltf", R"({"asset": {"version": "2.0"}, "accessors": [{"count": 2000000000}]})"),
        "count: found 2000000000");

    const fs::path leaf = write_leaf(folder, "");
    folder.write("a b.png", "junk");
    refuses(leaf, "a b.png");
    write_leaf(folder, "");
    folder.write("a b.bin", "short");
    refuses(leaf, "damaged");
    fs::remove(folder / "a b.bin");
    refuses(leaf, "a b.bin");
}

} // namespace
} // namespace antipode::test
