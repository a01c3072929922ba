#pragma once

#include "shipping/contents.hpp"

#include <functional>

/// The folder that an export is written to. Each lists its own files, so a later export knows what it may
/// replace. Folders here are resolved.
namespace antipode::shipping {

/// Every export has one, which demos/runtime reads.
inline constexpr const char* launch_file = "launch.txt";

bool is_export(const std::filesystem::path& folder);

/// Throws InputError unless it is absent, empty, or an earlier export to which nothing has been added.
void check_replaceable(const std::filesystem::path& folder);

/// Writes a draft, shows it to `check`, and only then renames it. If that or anything else throws, `folder`
/// is as it was. Returns the number of bytes written.
std::uintmax_t write_export(const std::filesystem::path& folder, Contents contents,
                            const std::function<void(const std::filesystem::path& draft)>& check);

} // namespace antipode::shipping
