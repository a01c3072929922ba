#pragma once

#include "entities/store.hpp"

namespace antipode {

inline constexpr Seconds time_to_sleep = 0.49;

/// Whether `watcher` can be stopped by `seen`, or as a trigger can sense it.
bool cares_about(const Record& watcher, const Record& seen);

/// Brings every ContactState::nearby up to date.
void refresh_neighbours(Store& store);

/// Wakes each sleeping body that something has come near to, or has left.
void wake_disturbed(Store& store);

} // namespace antipode
