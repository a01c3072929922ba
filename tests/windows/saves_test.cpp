// Atomic saves and locks, where they rest on Windows. tests/posix has their like.
#include "support/support.hpp"

#include "core/file_system.hpp"
#include "core/safe_write.hpp"
#include "windows/child.hpp"
#include "windows/waiting.hpp"

#include <fstream>
#include <future>

namespace antipode::test {
namespace {

using namespace std::chrono_literals;

class WindowsSaves : public testing::Test {
protected:
    std::ptrdiff_t files() const { return std::distance(fs::directory_iterator(folder.path()), {}); }

    Scratch folder;
    fs::path save = folder.write("save.json", "earlier");
};

TEST_F(WindowsSaves, BeingKilledDuringASaveLeavesTheOldFileOrTheNew) {
    const std::set whole{std::string(300'000, 'a'), std::string(200'000, 'b')};
    for (int attempt = 0; attempt < 12; ++attempt) {
        fs::remove(save);
        {
            const Child saver(ANTIPODE_PROBE, "save-for-ever save.json", folder.path());
            ASSERT_TRUE(comes_true([&] { return fs::exists(save); }));
            std::this_thread::sleep_for(attempt * 1ms);
        }
        ASSERT_TRUE(whole.contains(contents(save)));
    }
    write_file_atomically(save, "later");
    EXPECT_EQ(files(), 1);
}

TEST_F(WindowsSaves, RemoveTheDraftsOfKilledSavesButNotOneThatIsBeingWritten) {
    folder.write(".antipode-0123abcd.tmp", "half");
    const std::ofstream writer(folder / ".antipode-4567abcd.tmp");
    folder.write(".antipode-notes.tmp", "mine");
    write_file_atomically(save, "later");
    EXPECT_FALSE(fs::exists(folder / ".antipode-0123abcd.tmp"));
    EXPECT_EQ(files(), 3);
}

TEST_F(WindowsSaves, WaitForAReaderThatSoonLetsGo) {
    std::ifstream reader(save);
    const std::jthread scanner([&] {
        std::this_thread::sleep_for(50ms);
        reader.close();
    });
    write_file_atomically(save, "later");
    EXPECT_EQ(contents(save), "later");
}

TEST_F(WindowsSaves, AFileThatStaysInUseIsKeptAndReported) {
    const std::ifstream reader(save);
    EXPECT_THAT([&] { write_file_atomically(save, "later"); },
                testing::ThrowsMessage<SystemError>(HasSubstr("save.json: cannot be written")));
    EXPECT_EQ(contents(save), "earlier");
    EXPECT_EQ(files(), 1);
}

TEST_F(WindowsSaves, ANameThatWindowsForbidsIsBadInput) {
    EXPECT_THAT(complaint([&] { write_file_atomically(folder / "what?.json", ""); }),
                HasSubstr("what?.json: cannot be written"));
    EXPECT_EQ(files(), 1);
}

TEST_F(WindowsSaves, ALockHoldsUntilItsProgramIsKilled) {
    std::future<void> locked;
    {
        const Child holder(ANTIPODE_PROBE, "hold-lock .", folder.path());
        ASSERT_TRUE(comes_true([&] { return fs::exists(folder / "held"); }));
        locked = std::async(std::launch::async, [&] { const FolderLock lock(folder.path()); });
        const Scratch other;
        const FolderLock elsewhere(other.path());
        EXPECT_EQ(locked.wait_for(300ms), std::future_status::timeout);
    }
    EXPECT_EQ(locked.wait_for(1min), std::future_status::ready);
}

TEST_F(WindowsSaves, TwoWritesInOneSecondAreToldApart) {
    for (int attempt = 0; attempt < 3; ++attempt) {
        const fs::file_time_type earlier = written_at(save);
        std::this_thread::sleep_for(30ms);
        write_file_atomically(save, "later");
        EXPECT_GT(written_at(save), earlier);
    }
    EXPECT_EQ(written_at(folder / "missing"), fs::file_time_type::min());
}

} // namespace
} // namespace antipode::test
