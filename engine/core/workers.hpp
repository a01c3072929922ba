#pragma once

#include <functional>

namespace antipode {

/// Calls `work` once for each part, on up to `threads` threads, and waits. What a part throws is thrown here.
void share_out(std::size_t parts, unsigned threads, const std::function<void(std::size_t part)>& work);

/// How many threads are worth sharing work among.
unsigned useful_threads();

} // namespace antipode
