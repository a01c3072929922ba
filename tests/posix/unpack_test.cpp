#include "support/support.hpp"

#include <antipode/platform/unpack.hpp>

#include <cstdlib>

namespace antipode::test {
namespace {

class Unpacking : public testing::Test {
protected:
    Unpacking() { setenv("XDG_CACHE_HOME", cache.path().c_str(), 1); }
    void TearDown() override { unsetenv("XDG_CACHE_HOME"); }

    Scratch cache;
    std::vector<PackedFile> files{{"game.json", "{}"}, {"sounds/deep/hush.wav", {"a\0\r\n", 4}}};
};

TEST_F(Unpacking, WritesOnlyWhatIsMissingOrDiffers) {
    const fs::path folder = unpack_folder("yard", files);
    EXPECT_EQ(folder, cache / "antipode/unpacked/yard");
    EXPECT_EQ(contents(folder / "sounds/deep/hush.wav"), files[1].bytes);

    const auto long_ago = fs::last_write_time(folder / "game.json") - std::chrono::hours(24);
    fs::last_write_time(folder / "sounds/deep/hush.wav", long_ago);
    cache.write("antipode/unpacked/yard/game.json", "[]");
    EXPECT_EQ(unpack_folder("yard", files), folder);
    EXPECT_EQ(contents(folder / "game.json"), "{}");
    EXPECT_EQ(fs::last_write_time(folder / "sounds/deep/hush.wav"), long_ago);
}

TEST_F(Unpacking, WithNoCacheToWriteItUsesATemporaryFolder) {
    cache.write("antipode", "a file in the way");
    const fs::path folder = unpack_folder("yard", files);
    EXPECT_TRUE(fs::equivalent(folder.parent_path().parent_path(), fs::temp_directory_path()));
    EXPECT_EQ(contents(folder / "game.json"), "{}");
}

TEST_F(Unpacking, RefusesNamesThatLeaveTheFolder) {
    EXPECT_THAT(complaint([&] { unpack_folder("../yard", files); }), HasSubstr("letters, digits"));
    for (const std::string& name : std::vector<std::string>{"../x", "a/../../x", cache / "x", ""}) {
        EXPECT_THAT(complaint([&] { unpack_folder("yard", {files[0], {name, ""}}); }),
                    HasSubstr("within its folder"));
    }
    EXPECT_TRUE(fs::is_empty(cache.path()));
}

} // namespace
} // namespace antipode::test
