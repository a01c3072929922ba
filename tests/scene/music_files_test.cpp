#include "scene/samples.hpp"

namespace antipode::test {
namespace {

World scene_with_music(const std::string& music) {
    return parse_scene(R"({"surface": {"type": "sphere", "radius": 5}, "music": )" + music + "}",
                       source_file("tests/formats"));
}

TEST(MusicFiles, TheSampleOpensWholeAndSoDoesItsSave) {
    check_sample_and_its_save("music_v1.json", [](const World& world) {
        const MusicDef music = world.music().value();
        EXPECT_TRUE(fs::equivalent(music.file.file(), source_file("tests/formats/siren.ogg")));
        EXPECT_EQ(music, (MusicDef{music.file, 0.5, 3, false, 0.125}));
    });
}

TEST(MusicFiles, AFileNameIsEnoughAndTheWorldUsesThatFile) {
    const fs::path siren = source_file("tests/formats/siren.ogg");
    EXPECT_EQ(scene_with_music(R"("siren.ogg")").music(), MusicDef{MusicFile(siren)});
    EXPECT_TRUE(uses_file(scene_with_music(R"("siren.ogg")"), siren));
    World made(sphere(5));
    EXPECT_FALSE(uses_file(made, siren));
    made.set_music(MusicDef{MusicFile(siren)});
    EXPECT_TRUE(uses_file(made, siren));
}

TEST(MusicFiles, AMistakeIsNamedByItsKey) {
    const auto answer = [](const std::string& music) { return complaint([&] { scene_with_music(music); }); };
    EXPECT_THAT(answer(R"("absent.ogg")"), testing::AllOf(HasSubstr("music: "), HasSubstr("absent.ogg")));
    EXPECT_THAT(answer(R"("sky_v1.json")"), HasSubstr("expected a WAV or Ogg Vorbis file"));
    EXPECT_THAT(answer("3"), HasSubstr("music"));
    EXPECT_THAT(answer("{}"), HasSubstr("music.file"));
    EXPECT_THAT(answer(R"({"file": "siren.ogg", "gain": -1})"), HasSubstr("music.gain"));
    EXPECT_THAT(answer(R"({"file": "siren.ogg", "loop_start": 999})"), HasSubstr("music: loop_start"));
    EXPECT_THAT(complaint([] { World(sphere(5)).set_music(MusicDef{}); }), HasSubstr("music.file"));
}

} // namespace
} // namespace antipode::test
