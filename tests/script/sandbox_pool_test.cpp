#include "script/sandbox_pool.hpp"

#include <gtest/gtest.h>

#include <algorithm>
#include <cstring>
#include <span>
#include <vector>

namespace antipode::sandboxed {
namespace {

TEST(SandboxPool, BlocksKeepTheirBytesAsTheyGrowAndShrinkEvenOnceItIsFull) {
    Pool pool;
    std::vector<std::span<char>> blocks(50'000); // at 256 bytes each, more than the pool holds
    const auto mark_of = [](std::size_t number) { return static_cast<char>(number % 101); };
    std::size_t damaged = 0;
    for (const std::size_t size : {9U, 16U, 17U, 256U, 257U, 40U}) {
        for (std::size_t number = 0; number < blocks.size(); ++number) {
            std::span<char>& block = blocks[number];
            const std::size_t kept = std::min(size, block.size());
            block = {static_cast<char*>(pool.resize(block.data(), block.size(), size)), size};
            const bool is_whole =
                kept == 0 || (block[0] == mark_of(number) && block[kept - 1] == mark_of(number));
            damaged += is_whole ? 0U : 1U;
            std::memset(block.data(), mark_of(number), size);
        }
    }
    EXPECT_EQ(damaged, 0U);
    for (const std::span<char> block : blocks) pool.release(block.data(), block.size());
}

} // namespace
} // namespace antipode::sandboxed
