#include "scene/samples.hpp"

namespace antipode::test {
namespace {

void expect_the_samples_materials(const World& world) {
    const MaterialDef all = world.find("everything").def().material.value();
    const TextureMap smiley = all.normal_map.value();
    EXPECT_EQ(smiley.image.file().filename(), "smiley.png");
    EXPECT_EQ(all.color_map.value().image.file().filename(), "sign.png");
    const MaterialDef expected{.color = rgb(0x102030),
                               .color_map = TextureMap{all.color_map->image,
                                                       {2, 3},
                                                       {0.25, 0.5},
                                                       30,
                                                       TextureWrap::clamp,
                                                       TextureWrap::mirror,
                                                       true,
                                                       1},
                               .metallic = 0.75,
                               .roughness = 0.25,
                               .metallic_roughness_map = smiley,
                               .normal_scale = 2,
                               .normal_map = TextureMap{smiley.image},
                               .occlusion_strength = 0.5,
                               .occlusion_map = smiley,
                               .emissive = rgb(0x405060),
                               .emissive_strength = 3,
                               .emissive_map = smiley,
                               .opacity = 0.875,
                               .alpha_mode = AlphaMode::mask,
                               .alpha_cutoff = 0.125,
                               .two_sided = true,
                               .unlit = true};
    EXPECT_EQ(all, expected);
    EXPECT_EQ(world.find("glass").def().material,
              (MaterialDef{.opacity = 0.5, .alpha_mode = AlphaMode::blend}));
    EXPECT_EQ(world.find("lantern").children().at(0).def().material.value().emissive_map, smiley);
}

TEST(MaterialFiles, TheSampleOpensWholeAndSoDoesItsSaveInAnotherFolder) {
    check_sample_and_its_save("materials_v1.json", expect_the_samples_materials);
}

TEST(MaterialFiles, AMistakeIsNamedByItsKey) {
    const auto answer = [](const std::string& keys) {
        return complaint([&] {
            parse_scene(R"({"surface": {"type": "sphere", "radius": 5}, "entities": [{"material": {)" + keys +
                        "}}]}");
        });
    };
    EXPECT_THAT(answer(R"("roughness": 2)"), HasSubstr("material.roughness"));
    EXPECT_THAT(answer(R"("alpha_mode": "clip")"), HasSubstr("\"mask\""));
    EXPECT_THAT(answer(R"("normal_map": "absent.png")"), HasSubstr("material.normal_map"));
    EXPECT_THAT(answer(R"("color_map": {"scale": [1, 1]})"), HasSubstr("material.color_map.file"));
}

} // namespace
} // namespace antipode::test
