#include "support/support.hpp"

#include "core/workers.hpp"

#include <atomic>
#include <latch>
#include <mutex>
#include <thread>

namespace antipode::test {
namespace {

TEST(Workers, WithNoneTheCallerDoesEveryPart) {
    set_worker_threads(0);
    std::vector<std::thread::id> doers(20);
    share_out(doers.size(), [&](std::size_t part) { doers[part] = std::this_thread::get_id(); });
    EXPECT_THAT(doers, testing::Each(std::this_thread::get_id()));
    EXPECT_THAT(complaint([] { set_worker_threads(1000); }), HasSubstr("0 to 256"));
    EXPECT_EQ(worker_threads(), 0);
}

TEST(Workers, TheSameThreadsServeJobAfterJob) {
    set_worker_threads(3);
    std::atomic<int> newcomers = 0;
    for (int job = 0; job < 20; ++job) {
        std::latch all_at_once(4);
        share_out(4, [&](std::size_t /*part*/) {
            thread_local bool is_known = false;
            if (!std::exchange(is_known, true)) ++newcomers;
            all_at_once.arrive_and_wait();
        });
    }
    EXPECT_EQ(newcomers, 4);
}

TEST(Workers, AFailureReachesItsOwnCallerWhileOthersGoOn) {
    set_worker_threads(2);
    std::atomic<std::size_t> sum = 0;
    std::thread other([&] {
        for (int job = 0; job < 100; ++job) share_out(10, [&](std::size_t part) { sum += part; });
    });
    const auto fail_once = [](std::size_t part) {
        if (part == 7) throw InputError("part 7");
    };
    for (int job = 0; job < 100; ++job) EXPECT_EQ(complaint([&] { share_out(10, fail_once); }), "part 7");
    other.join();
    EXPECT_EQ(sum, 4500);
}

} // namespace
} // namespace antipode::test
