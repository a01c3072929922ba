// Atomic saves, where they rest on POSIX. tests/windows has their like.
#include "support/support.hpp"

#include "core/safe_write.hpp"
#include "platform/posix/open_file.hpp"

#include <csignal>
#include <thread>

#include <sys/file.h>
#include <sys/resource.h>
#include <sys/wait.h>

namespace antipode::test {
namespace {

class PosixSaves : public testing::Test {
protected:
    Scratch folder;
    fs::path save = folder.write("save.json", "earlier");
    World world{torus(400, 400)};
};

TEST_F(PosixSaves, KeepAPrivateFilePrivate) {
    constexpr fs::perms private_file = fs::perms::owner_read | fs::perms::owner_write;
    fs::permissions(save, private_file);
    save_scene(world, save);
    EXPECT_EQ(fs::status(save).permissions(), private_file);
}

TEST_F(PosixSaves, FollowALinkToAFileThatIsNotThereYet) {
    fs::create_symlink("real.json", folder / "link.json");
    save_scene(world, folder / "link.json");
    EXPECT_TRUE(fs::is_symlink(folder / "link.json"));
    EXPECT_THAT(contents(folder / "real.json"), HasSubstr("torus"));
}

TEST_F(PosixSaves, RemoveTheDraftsOfKilledSavesButNotOneThatIsBeingWritten) {
    const fs::path abandoned = folder.write(".antipode-0123abcd.tmp", "half");
    const fs::path in_use = folder.write(".antipode-4567abcd.tmp", "half");
    const fs::path users = folder.write(".antipode-notes.tmp", "mine");
    const OpenFile writer(in_use, O_WRONLY);
    ASSERT_EQ(flock(writer.descriptor(), LOCK_EX), 0);
    save_scene(world, save);
    EXPECT_FALSE(fs::exists(abandoned));
    EXPECT_TRUE(fs::exists(in_use));
    EXPECT_TRUE(fs::exists(users));
}

TEST_F(PosixSaves, BeingKilledDuringASaveLeavesTheOldFileOrTheNew) {
    const std::array texts{R"({"data": ")" + std::string(300'000, 'a') + "\"}",
                           R"({"data": ")" + std::string(200'000, 'b') + "\"}"};
    write_file_atomically(save, texts[0]);
    const std::set whole(texts.begin(), texts.end());
    for (int attempt = 0; attempt < 25; ++attempt) {
        const pid_t saver = fork();
        for (std::size_t turn = 0; saver == 0 && turn < 100'000; ++turn) {
            write_file_atomically(save, texts.at(turn % 2));
        }
        if (saver == 0) _exit(0);
        std::this_thread::sleep_for(std::chrono::microseconds(700 * attempt));
        kill(saver, SIGKILL);
        waitpid(saver, nullptr, 0);
        ASSERT_TRUE(whole.contains(contents(save)));
    }
}

TEST_F(PosixSaves, ABestScoreOutlivesAFailedWrite) {
    keep_data_under(folder.path());
    UserData data("game");
    data.raise("best", 100);
    rlimit usual{};
    getrlimit(RLIMIT_FSIZE, &usual);
    const rlimit full_disk{0, usual.rlim_max};
    const auto on_too_large = std::signal(SIGXFSZ, SIG_IGN);
    setrlimit(RLIMIT_FSIZE, &full_disk);
    data.raise("best", 900);
    setrlimit(RLIMIT_FSIZE, &usual);
    EXPECT_EQ(std::signal(SIGXFSZ, on_too_large), SIG_IGN);

    EXPECT_THAT(data.take_notice(), HasSubstr("cannot be written"));
    data.set("name", "Ada");
    EXPECT_EQ(data.number("best"), 900);
    EXPECT_EQ(UserData("game").number("best"), 900);
}

} // namespace
} // namespace antipode::test
