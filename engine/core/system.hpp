#pragma once

#include <cstddef>
#include <filesystem>
#include <functional>
#include <string>

// What the engine asks of the system. Each of platform/unix, platform/windows and platform/web defines it.
namespace antipode {

/// Under which programs keep their data for this user. Empty if the user has none.
std::filesystem::path system_data_folder();
/// The same for files that can be made again.
std::filesystem::path system_cache_folder();

/// Tells the user why the program is ending, wherever they will see it.
void show_fatal_error(const std::string& message);

/// Runs `work`, and drops what it writes to standard error.
void with_standard_error_shut(const std::function<void()>& work);

/// The most memory that the program has held at once, in bytes.
std::size_t peak_memory();

/// False in a browser.
bool has_threads();

/// False in a browser, until the user has clicked or pressed a key.
bool may_play_sound();

} // namespace antipode
