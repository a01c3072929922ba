// The program, short of what a POSIX system can take away from it.
#include "demos/program.hpp"

namespace antipode::test {
namespace {

TEST_F(Program, AFailedWriteExitsOneAndKeepsTheOldFile) {
    folder.write("kept", "precious");
    const Outcome outcome =
        shell(fmt::format("trap '' XFSZ; ulimit -f 1; '{}' simulate '{}' --seconds 0 -o kept",
                          ANTIPODE_PROGRAM, source_file("tests/scenes/torus.json").string()),
              folder.path());
    EXPECT_THAT(outcome, testing::FieldsAre(1, "", HasSubstr("cannot be written")));
    EXPECT_EQ(contents(folder / "kept"), "precious");
    EXPECT_EQ(std::distance(fs::directory_iterator(folder.path()), {}), 2);
}

TEST_F(Program, WithNoDisplayRunPointsToRender) {
    EXPECT_THAT(antipode("run planet"), testing::FieldsAre(1, "", HasSubstr("antipode render")));
    EXPECT_THAT(antipode(""), testing::FieldsAre(1, "", HasSubstr("no display")));
}

TEST_F(Program, RefusesToDrawOverASymbolicLinkToTheScene) {
    fs::create_symlink("scene.json", folder / "link.png");
    const std::string before = contents(scene);
    EXPECT_THAT(antipode("render scene.json -o link.png"),
                testing::FieldsAre(2, "", HasSubstr("the scene itself")));
    EXPECT_EQ(contents(scene), before);
}

TEST_F(Program, AFullStandardOutputExitsOne) {
    for (const std::string command : {"bench scene.json --size 8x8 --frames 1", "check scene.json", "--help",
                                      "path scene.json --from plane --to plane", "--version"}) {
        EXPECT_THAT(antipode(command + " >/dev/full"),
                    testing::FieldsAre(1, "", HasSubstr("standard output")))
            << command;
    }
}

#if !defined(__SANITIZE_ADDRESS__) && !defined(__SANITIZE_THREAD__) // they need terabytes of addresses
TEST_F(Program, RunningOutOfMemoryExitsOneAndBlamesNoFile) {
    constexpr int rate = 48'000;
    folder.write("long.wav", Sound(rate, std::vector<float>(std::size_t{500} * rate)).encode_wav());
    constexpr Size large{4096, 4096};
    Image(large, std::vector<std::uint8_t>(std::size_t{4} * large.width * large.height))
        .save(folder / "large.png");
    for (const char* key : {R"("voice": {"file": "long.wav"})", R"("texture": "large.png")"}) {
        folder.write(
            "heavy.json",
            fmt::format(R"({{"surface": {{"type": "sphere", "radius": 9}}, "entities": [{{{}}}]}})", key));
        int refusals = 0;
        for (int megabytes = 20; megabytes < 1000; megabytes += 20) {
            const Outcome outcome =
                shell(fmt::format("ulimit -d {}; '{}' check heavy.json", megabytes << 10, ANTIPODE_PROGRAM),
                      folder.path());
            if (outcome.status == 0) break;
            EXPECT_THAT(outcome, testing::FieldsAre(1, "", "antipode: out of memory\n")) << key << megabytes;
            ++refusals;
        }
        EXPECT_THAT(refusals, testing::AllOf(testing::Gt(1), testing::Lt(40))) << key;
    }
}
#endif

} // namespace
} // namespace antipode::test
