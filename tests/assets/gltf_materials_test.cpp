#include "assets/model_checks.hpp"

namespace antipode::test {
namespace {

TEST(GltfMaterials, ReadsEachFactorAndMap) {
    const ModelData data = painted_sample().read();
    const MaterialDef& read = data.materials.at(0);
    MaterialDef plain = read;
    std::vector<int> reds;
    for (std::optional<TextureMap>* const map :
         {&plain.color_map, &plain.metallic_roughness_map, &plain.normal_map, &plain.occlusion_map,
          &plain.emissive_map}) {
        reds.push_back(std::exchange(*map, {}).value().image.pixel(0, 0).r);
    }
    EXPECT_THAT(reds, testing::ElementsAre(0, 1, 2, 1, 3));
    EXPECT_EQ(plain, (MaterialDef{.color = rgb(0xff8000),
                                  .metallic = 0.5,
                                  .roughness = 0.125,
                                  .normal_scale = 2,
                                  .occlusion_strength = 0.5,
                                  .emissive = rgb(0x0000ff),
                                  .emissive_strength = 4,
                                  .opacity = 0.75,
                                  .alpha_mode = AlphaMode::mask,
                                  .alpha_cutoff = 0.25,
                                  .two_sided = true}));
    EXPECT_EQ(read.occlusion_map->image, read.metallic_roughness_map->image);
    EXPECT_EQ(data.material_names, std::vector<std::string>{"paint"});
    EXPECT_EQ(data.mesh.indices.size(), 3);
    EXPECT_THAT(data.warnings, IsEmpty());
}

TEST(GltfMaterials, ReadsSamplersTransformsAndBothSetsOfCoordinates) {
    const ModelData data = painted_sample().read();
    TextureMap map = data.materials[0].color_map.value();
    EXPECT_NEAR(std::exchange(map.rotation, 0), 90, 1e-6);
    EXPECT_EQ(map,
              (TextureMap{map.image, {2, 3}, {0.5, 0}, 0, TextureWrap::clamp, TextureWrap::mirror, true, 1}));
    const TextureMap& normals = data.materials[0].normal_map.value();
    EXPECT_EQ(normals, TextureMap{normals.image});
    EXPECT_EQ(data.materials[0].occlusion_map->uv_set, 1);
    EXPECT_EQ(data.mesh.vertices[1].uv, glm::vec2(1, 0));
    EXPECT_EQ(data.mesh.vertices[0].second_uv, glm::vec2(0, 1));
}

TEST(GltfMaterials, AnyTwoSetsOfCoordinatesServeAndAThirdIsLeftOut) {
    GltfMaker file = painted_sample();
    file.attribute("TEXCOORD_2", file.floats("VEC2", {7, 7, 7, 7, 7, 7}));
    const ModelData data =
        file.set("/materials/0/pbrMetallicRoughness/baseColorTexture", R"({"index": 0, "texCoord": 2})")
            .read();
    EXPECT_EQ(data.materials[0].color_map->uv_set, 0);
    EXPECT_EQ(data.mesh.vertices[1].uv, glm::vec2(7));
    EXPECT_EQ(data.materials[0].normal_map->uv_set, 1);
    EXPECT_EQ(data.mesh.vertices[1].second_uv, glm::vec2(1, 0));
    EXPECT_FALSE(data.materials[0].occlusion_map);
    EXPECT_THAT(data.warnings, one_warning("third set"));
}

TEST(GltfMaterials, HasTheDefaultsOfTheSpecification) {
    EXPECT_EQ(GltfMaker().read().materials, std::vector{MaterialDef{.metallic = 1}});
    EXPECT_EQ(GltfMaker().material("{}").read().materials, std::vector{MaterialDef{.metallic = 1}});
    EXPECT_EQ(GltfMaker().material(R"({"alphaMode": "BLEND"})").read().materials[0].alpha_mode,
              AlphaMode::blend);
}

TEST(GltfMaterials, AnUnlitOneHasOnlyItsColour) {
    const MaterialDef read =
        painted_sample().set("/materials/0/extensions/KHR_materials_unlit", "{}").read().materials[0];
    EXPECT_TRUE(read.unlit && read.color_map);
    EXPECT_FALSE(read.normal_map || read.emissive_map || read.metallic_roughness_map);
}

TEST(GltfMaterials, GlossinessBecomesRoughness) {
    const MaterialDef read = glossy_sample().read().materials[0];
    EXPECT_EQ(read.color, rgb(0x00ff00));
    EXPECT_EQ(read.color_map->image.pixel(0, 0).r, 9);
    EXPECT_EQ(read.metallic, 0);
    EXPECT_EQ(read.roughness * read.metallic_roughness_map->image.pixel(0, 0).g, 155);
}

TEST(GltfMaterials, AnImageMayLieInABufferAndWhatIsUnusedIsNotRead) {
    GltfMaker file = painted_sample();
    const std::size_t view = file.view(Image({1, 1}, {77, 0, 0, 255}).encode_png());
    file.at("/images/0") = {{"bufferView", view}};
    const std::size_t lost = file.add("/textures", {{"source", file.add("/images", {{"uri", "lost.png"}})}});
    file.add("/materials", {{"pbrMetallicRoughness", {{"baseColorTexture", {{"index", lost}}}}}});
    const ModelData data = file.read();
    EXPECT_EQ(data.materials.size(), 1);
    EXPECT_EQ(data.materials[0].color_map->image.pixel(0, 0).r, 77);
    EXPECT_THAT(data.warnings, IsEmpty());
}

TEST(GltfMaterials, OnlyADamagedColourMapRefusesAModel) {
    GltfMaker file = painted_sample();
    file.at("/images/3/uri") = data_uri("junk");
    const ModelData data = file.read();
    EXPECT_FALSE(data.materials[0].emissive_map);
    EXPECT_EQ(data.materials[0].emissive, rgb(0x000000));
    EXPECT_THAT(data.warnings, one_warning("images[3]: cannot be decoded"));
    file.at("/images/0/uri") = data_uri("junk");
    EXPECT_THAT(complaint([&] { file.read(); }), HasSubstr("images[0]: cannot be decoded"));
}

TEST(GltfMaterials, ASceneWarnsOnceOfAnExtensionThatIsIgnored) {
    const Scratch folder;
    GltfMaker file;
    file.set("/extensionsUsed", R"(["KHR_materials_sheen", "KHR_texture_transform"])");
    const Shape shape = model(folder.write("silk.gltf", file.text()));
    World world(torus(100, 100));
    world.spawn({.shape = shape});
    world.spawn({.shape = shape.scaled(2)});
    EXPECT_THAT(scene_warnings(world),
                one_warning(R"(model "silk.gltf": the extension "KHR_materials_sheen" is ignored)"));
}

} // namespace
} // namespace antipode::test
