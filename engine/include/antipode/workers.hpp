#pragma once

namespace antipode {

/// How many threads may help the calling one with long jobs, such as listing a large world's images or
/// stepping a crowd. It may be 0. By default it is one fewer than the machine has cores, and at most 7.
/// Results never depend on it.
///
/// Throws InputError for more than 256.
void set_worker_threads(unsigned count);
unsigned worker_threads();

} // namespace antipode
