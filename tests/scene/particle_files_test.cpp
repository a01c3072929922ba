#include "render/airborne.hpp"

namespace antipode::test {
namespace {

fs::path particle_sample() {
    return source_file("tests/formats/particles_v1.json");
}

TEST(ParticleFiles, TheSampleOpensWhole) {
    const World world = load_scene(particle_sample());
    EXPECT_EQ(world.find("fire").def().particles, ParticlesDef{});
    EXPECT_EQ(world.find("rocket").def().particles,
              (ParticlesDef{ParticlesType::smoke, 0.5, 30, 3, 0.4, 2, rgb(0xffffff), rgb(0x808090), 0.7, 0.1,
                            Vec3(0, 0, -1), 8, 4, -0.2, 2, Vec3(0.5, 0, 0)}));
    const std::vector<Plume> plumes = capture(world, 1, false).plumes;
    ASSERT_EQ(plumes.size(), 6);
    EXPECT_EQ(plumes.front().seed, 9);
    EXPECT_EQ(plumes.back().burst, 25);
}

TEST(ParticleFiles, ASaveGoesOnAsTheWorldDoes) {
    const Scratch folder;
    World world = load_scene(particle_sample());
    world.simulate(1.5); // the rocket crosses a seam
    world.find("fire").destroy();
    world.burst(XY{.height = 2}, {.type = ParticlesType::dust});
    world.spawn({.at = XY{.x = 5}, .particles = ParticlesDef{.type = ParticlesType::sparks}});
    save_scene(world, folder / "save.json");
    World loaded = load_scene(folder / "save.json");
    expect_same_particles(world, loaded);
    world.simulate(0.5);
    loaded.simulate(0.5);
    expect_same_particles(world, loaded);
}

TEST(ParticleFiles, MistakesAreNamed) {
    const auto answer = [](const std::string& members) {
        return complaint(
            [&] { parse_scene(R"({"surface": {"type": "sphere", "radius": 50}, )" + members + "}", "."); });
    };
    EXPECT_THAT(answer(R"("entities": [{"particles": {"type": "hail"}}])"), HasSubstr("particles.type"));
    EXPECT_THAT(answer(R"("entities": [{"particles": {"rate": -1}}])"),
                HasSubstr("entities[0].particles.rate"));
    EXPECT_THAT(answer(R"("plumes": [{"seed": 1, "path": []}])"), HasSubstr("plumes[0].path"));
}

} // namespace
} // namespace antipode::test
