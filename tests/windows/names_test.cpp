// Names that no single code page holds. scripts/test-windows also gives the user such a name, and so every
// test's scratch folder has one.
#include "support/support.hpp"

#include "windows/child.hpp"

#include <fstream>

namespace antipode::test {
namespace {

const std::string odd_name = "Zoë-日本-😀";
constexpr const wchar_t* wide_odd_name = L"Zo\u00EB-\u65E5\u672C-\U0001F600";

fs::path folder_in_variable(const wchar_t* name) {
    const wchar_t* const value = _wgetenv(name);
    return value != nullptr ? value : L"";
}

TEST(WindowsNames, APathTakesAndGivesUtf8) {
    EXPECT_EQ(fs::path(odd_name).native(), wide_odd_name);
    EXPECT_EQ(fs::path(wide_odd_name).string(), odd_name);
}

TEST(WindowsNames, TheProgramReadsAndWritesThemWithForwardSlashes) {
    const Scratch folder;
    const std::string art = "art/" + odd_name + "/" + odd_name;
    folder.write(art + ".obj", "v 0 0 0\nv 1 0 0\nv 0 1 0\nf 1 2 3\n");
    folder.write(art + ".png", Image({1, 1}, {1, 2, 3, 255}).encode_png());
    folder.write(art + ".wav", Sound(8000, std::vector<float>(800, 0.5F)).encode_wav());
    folder.write(
        odd_name + ".json",
        fmt::format(R"({{"surface": {{"type": "sphere", "radius": 9}}, "entities": [{{"texture": "{0}.png",
                     "shape": {{"type": "model", "file": "{0}.obj"}}, "voice": {{"file": "{0}.wav"}}}}]}})",
                    art));
    fs::create_directory(folder / "saves");
    EXPECT_THAT(
        run_antipode(fmt::format("simulate {0}.json --seconds 0 -o saves\\{0}", odd_name), folder.path()),
        testing::FieldsAre(0, "", ""));
    const std::string saved = contents(folder / "saves" / wide_odd_name);
    for (const char* extension : {"obj", "png", "wav"}) {
        EXPECT_THAT(saved, HasSubstr(fmt::format(R"("../{}.{}")", art, extension)));
    }
    EXPECT_THAT(saved, testing::Not(testing::AnyOf(HasSubstr("\\"), HasSubstr("\r"))));
    EXPECT_THAT(run_antipode("check " + art + ".json", folder.path()),
                testing::FieldsAre(2, "", HasSubstr(art + ".json: cannot be read")));
}

TEST(WindowsNames, OneThatIsNotUtf8IsReportedAsAMissingFile) {
    const Scratch folder;
    folder.write("tree.mtl", "newmtl bark\nmap_Kd \xE9t\xE9.png\n");
    folder.write("tree.obj",
                 "mtllib tree.mtl\nusemtl bark\nv 0 0 0\nv 1 0 0\nv 0 1 0\nvt 0 0\nf 1/1 2/1 3/1\n");
    EXPECT_THAT(complaint([&] { model(folder / "tree.obj"); }), HasSubstr(".png: cannot be read"));
}

TEST(WindowsNames, AGamesDataGoesToTheUsersRoamingFolder) {
    const fs::path roaming = folder_in_variable(L"APPDATA");
    ASSERT_THAT(roaming.string(), HasSubstr(odd_name)) << "scripts/test-windows names the user";
    const fs::path file = roaming / "antipode/probe.json";
    fs::remove(file);
    EXPECT_EQ(Child(ANTIPODE_PROBE, "keep " + odd_name).status(), 0);
    EXPECT_THAT(contents(file), HasSubstr(odd_name));
}

} // namespace
} // namespace antipode::test
