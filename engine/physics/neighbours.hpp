#pragma once

#include "entities/store.hpp"

namespace antipode {

inline constexpr Seconds time_to_sleep = 0.49;

/// Metres a second. A force that cannot give a body this in that time is too slight to keep it awake.
inline constexpr double slightest_speed = 1e-5;

/// Whether `watcher` can be stopped by `seen`, or as a trigger can sense it.
bool cares_about(const Record& watcher, const Record& seen);

/// Brings every ContactState::nearby up to date.
void refresh_neighbours(Store& store);

/// Wakes each sleeping body that something has come near to, or has left.
void wake_disturbed(Store& store);

} // namespace antipode
