#pragma once

#include <antipode/workers.hpp>

#include <functional>

namespace antipode {

/// Calls `work` once for each part, on this thread and on those of the pool that are free, and waits. What a
/// part throws is thrown here.
void share_out(std::size_t parts, const std::function<void(std::size_t part)>& work);

} // namespace antipode
