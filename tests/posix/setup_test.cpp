// What the first command does on a system that differs from this one.
#include "support/support.hpp"

namespace antipode::test {
namespace {

class FirstCommand : public testing::Test {
protected:
    /// Puts a shell script first on the PATH of `run`.
    void fake(const std::string& program, const std::string& script) const {
        fs::permissions(folder.write("bin/" + program, "#!/bin/sh\n" + script), fs::perms::owner_all);
    }

    Outcome run(const std::string& command) const {
        return shell("PATH=$PWD/bin:$PATH ANTIPODE_BUILD_DIR=$PWD/build " + command, folder.path());
    }

    /// Configures a project that holds only `lines`, after the helpers for dependencies.
    Outcome configure(const std::string& lines) const {
        folder.write("CMakeLists.txt",
                     fmt::format("cmake_minimum_required(VERSION 3.25)\nproject(game C)\n"
                                 "set(ours \"{}\")\ninclude(${{ours}}/dependency.cmake)\n{}\n",
                                 source_file("third_party").string(), lines));
        return run("cmake -S . -B build -G Ninja --fresh -DCMAKE_PREFIX_PATH=$PWD "
                   "-DFETCHCONTENT_SOURCE_DIR_GLAD=$PWD");
    }

    Scratch folder;
};

TEST_F(FirstCommand, OnAnOldSystemSaysSoInOneLineAndInstallsNothing) {
    fake("cmake", "echo cmake version 3.22.1");
    fake("dpkg-query", "exit 1");
    for (const char* installer : {"apt-get", "sudo"}) fake(installer, "touch installed");
    const Outcome outcome = run(fmt::format("'{}'", source_file("scripts/play").string()));
    EXPECT_THAT(outcome, testing::FieldsAre(
                             1, "", testing::MatchesRegex("[^\n]*too old[^\n]*3.22.1[^\n]*3.25[^\n]*\n")));
    EXPECT_FALSE(fs::exists(folder / "installed"));
}

TEST_F(FirstCommand, ForTheWebSaysHowToGetEmscripten) {
    fake("emcc", "echo 'emcc (Emscripten) 3.1.6'");
    const Outcome outcome = shell(
        fmt::format(
            "for tool in bash dirname grep sed; do ln -s \"$(command -v $tool)\" bin; done && PATH=$PWD/bin "
            "ANTIPODE_BUILD_DIR=$PWD/build '{}'",
            source_file("scripts/build-web").string()),
        folder.path());
    EXPECT_THAT(outcome, testing::FieldsAre(
                             1, "", testing::AllOf(HasSubstr("Emscripten 4"), HasSubstr("micromamba"))));
    EXPECT_FALSE(fs::exists(folder / "build"));
}

TEST_F(FirstCommand, AGamesAssetsAreCopiedBesideItOrRefusedByName) {
    folder.write("main.c", "int main(void) { return 0; }");
    folder.write("my art/deep/level.json", "{}");
    const auto with_assets = [&](const std::string& name) {
        return configure(fmt::format("include(${{ours}}/../cmake/game.cmake)\nadd_executable(game main.c)\n"
                                     "add_library(antipode::antipode INTERFACE IMPORTED)\n"
                                     "antipode_game(game ASSETS \"{}\")",
                                     name));
    };
    EXPECT_THAT(with_assets("missing").err, HasSubstr("found nothing"));
    EXPECT_THAT(with_assets(".").err, testing::ContainsRegex("holds[ \n]+the[ \n]+build"));
    ASSERT_EQ(with_assets("my art/").status + run("cmake --build build").status, 0);
    EXPECT_EQ(contents(folder / "build/my art/deep/level.json"), "{}");
}

TEST_F(FirstCommand, TakesAnInstalledPackageOnlyWithinItsRange) {
    folder.write("lib/cmake/thing/thing-config.cmake", "");
    for (const auto& [installed, usable] : std::map<std::string, std::string>{
             {"1.1.9", "OFF"}, {"1.2", "ON"}, {"2.4.17", "ON"}, {"2.5.0", "OFF"}}) {
        folder.write(
            "lib/cmake/thing/thing-config-version.cmake",
            fmt::format("set(PACKAGE_VERSION {})\nif(PACKAGE_FIND_VERSION VERSION_EQUAL PACKAGE_VERSION)\n"
                        "set(PACKAGE_VERSION_EXACT ON)\nendif()\n",
                        installed));
        EXPECT_THAT(
            configure("antipode_find_package(thing 1.2 2.4)\nmessage(STATUS \"usable ${usable}\")").out,
            HasSubstr("usable " + usable))
            << installed;
    }
}

TEST_F(FirstCommand, PassesOverGladOneAndAsksForJinja) {
    fake("glad", "echo 'usage: glad [--generator c] [--spec gl]'");
    fake("python3", "exit 1");
    const Outcome outcome =
        configure("set(CMAKE_FIND_ROOT_PATH ${CMAKE_SOURCE_DIR})\n"
                  "set(CMAKE_FIND_ROOT_PATH_MODE_PROGRAM ONLY)\ninclude(${ours}/glad.cmake)");
    EXPECT_THAT(outcome, testing::FieldsAre(1, testing::_, HasSubstr("Jinja2")));
}

} // namespace
} // namespace antipode::test
