#include "core/workers.hpp"

#include <algorithm>
#include <atomic>
#include <future>
#include <vector>

namespace antipode {

void share_out(std::size_t parts, unsigned threads, const std::function<void(std::size_t part)>& work) {
    std::atomic<std::size_t> next = 0;
    const auto take_parts = [&] {
        for (std::size_t part = next++; part < parts; part = next++) work(part);
    };
    std::vector<std::future<void>> helpers;
    while (helpers.size() + 1 < std::min<std::size_t>(parts, threads)) {
        helpers.push_back(std::async(take_parts)); // with no memory for a thread, it waits for `get`
    }
    take_parts();
    for (std::future<void>& helper : helpers) helper.get();
}

unsigned useful_threads() {
    static const unsigned count = std::clamp(std::thread::hardware_concurrency(), 1U, 8U);
    return count;
}

} // namespace antipode
