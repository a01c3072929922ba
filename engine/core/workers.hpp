#pragma once

#include <antipode/workers.hpp>

#include <algorithm>
#include <functional>
#include <span>
#include <vector>

namespace antipode {

/// Calls `work` once for each part, on this thread and on those of the pool that are free, and waits. What a
/// part throws is thrown here.
void share_out(std::size_t parts, const std::function<void(std::size_t part)>& work);

/// Shares out a list in runs, and returns what `work` gives for each, in order. The usual run is long enough
/// to be worth waking a thread for, if each item takes under a microsecond.
template <class Item, class Work>
auto share_runs(std::span<const Item> list, const Work& work, std::size_t run = 1024) {
    std::vector<decltype(work(list))> results((list.size() + run - 1) / run);
    share_out(results.size(), [&](std::size_t part) {
        results[part] = work(list.subspan(part * run, std::min(run, list.size() - part * run)));
    });
    return results;
}

} // namespace antipode
