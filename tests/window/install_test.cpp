#include "window/desktop.hpp"

namespace antipode::test {
namespace {

using Install = Desktop;

TEST_F(Install, AMovedCopyRunsFromAnywhereAndBuildsTheStarter) {
    const Outcome built = shell(
        fmt::format("cmake --install '{}' --prefix first && mv first 'moved here' && cp -r '{}' starter && "
                    "CXXFLAGS='" ANTIPODE_CXX_FLAGS
                    "' cmake -S starter -B build -G Ninja -DCMAKE_PREFIX_PATH=\"$PWD/moved here\" && cmake "
                    "--build build",
                    fs::path(ANTIPODE_PROGRAM).parent_path().string(), source_file("demos/starter").string()),
        folder.path());
    ASSERT_EQ(built.status, 0) << built.out << built.err;
    EXPECT_EQ(
        shell(fmt::format("'{0}/moved here/bin/antipode' render planet -o '{0}/planet.png' --size 64x48",
                          folder.path().string()))
            .status,
        0);
    EXPECT_EQ(shell("grep -rlE '#include *[<\"](bt|Bullet|Linear|tiny_|draco|meshopt|glad|GL|EGL|nlohmann|"
                    "fmt)' 'moved here/include'",
                    folder.path())
                  .status,
              1);

    const World saved = saved_from(
        "build/starter", "saved && xdotool keydown s sleep 1 keyup s sleep 1 && rm save.json", "save.json");
    EXPECT_EQ(saved.entities().size(), 5U);
    EXPECT_LT(saved.player().lat_lon().lat, 43);
}

TEST_F(Install, ThePackagesRunFromAnyFolder) {
    const Outcome outcome = shell(fmt::format(R"(set -e
        cpack --config '{}/CPackConfig.cmake' -B "$PWD"
        tar -xf antipode-*.tar.gz --one-top-level=tar --strip-components=1
        dpkg-deb --extract antipode_*.deb deb
        dpkg-deb --field antipode_*.deb Depends
        tar/bin/antipode render courier --size 64x48 -o courier.png
        deb/usr/bin/antipode check deb/usr/share/doc/antipode/examples/island.json)",
                                              fs::path(ANTIPODE_PROGRAM).parent_path().string()),
                                  folder.path());
    ASSERT_EQ(outcome.status, 0) << outcome.out << outcome.err;
    EXPECT_THAT(outcome.out, testing::AllOf(HasSubstr("libstdc++"), HasSubstr("warnings: 0")));
}

TEST_F(Install, WithNoAudioDeviceAGameRunsSilently) {
    folder.write("no-cards.conf", "");
    const std::string command = fmt::format("env -u XDG_SESSION_TYPE -u XDG_RUNTIME_DIR ALSOFT_DRIVERS=alsa "
                                            "ALSA_CONFIG_PATH=$PWD/no-cards.conf '{}' "
                                            "run courier --size 320x240 2>errors",
                                            ANTIPODE_PROGRAM);
    EXPECT_GT(saved_from(command,
                         "xdotool sleep 3 key Return && saved && sleep 2 && rm antipode/courier-save.json",
                         "antipode/courier-save.json")
                  .time(),
              0.1);
    EXPECT_EQ(contents(folder / "errors"), "");
}

TEST(Starter, IsShort) {
    const auto lines_in = [](const std::string& file) {
        return std::stoi(shell("grep -c . " + file, source_file("demos/starter")).out);
    };
    EXPECT_LE(lines_in("main.cpp"), 15);
    EXPECT_LE(lines_in("CMakeLists.txt"), 6);
}

TEST_F(Install, TheDocsExamplesPlay) {
    for (const std::string name : {"cylinder", "tutorial"}) {
        const fs::path program = fs::path(ANTIPODE_PROGRAM).parent_path() / "examples" / ("example_" + name);
        fs::remove(folder / "save.json");
        EXPECT_TRUE(
            saved_from(fmt::format("'{}'", program.string()), "xdotool key space click 1", "save.json")
                .player())
            << name;
    }
}

} // namespace
} // namespace antipode::test
