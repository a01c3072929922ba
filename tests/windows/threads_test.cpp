#include "support/support.hpp"

#include <thread>

namespace antipode::test {
namespace {

struct Witness {
    std::array<int, 8> numbers{};
    std::array<int, 8>* last_seen = nullptr;

    ~Witness() { *last_seen = numbers; }
};

// The physics keeps such objects.
TEST(WindowsThreads, AThreadLocalIsWholeWhenItIsDestroyed) {
    constexpr std::array numbers{1, 2, 3, 4, 5, 6, 7, 8};
    std::array<int, 8> seen{};
    std::thread([&] { static thread_local const Witness witness{numbers, &seen}; }).join();
    EXPECT_EQ(seen, numbers);
}

} // namespace
} // namespace antipode::test
