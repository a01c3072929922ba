#pragma once

#include <filesystem>
#include <string>
#include <string_view>

namespace antipode {

/// Throws an InputError that names the file if it is missing, unreadable or past limits::file_bytes.
std::string read_file(const std::filesystem::path& path);
/// Throws in the same way.
std::uintmax_t checked_file_size(const std::filesystem::path& path);
/// Such as ".png".
std::string lower_case_extension(const std::filesystem::path& path);

/// Where a name that a user wrote leads from a folder, past any links. It is absolute, and need not exist.
std::filesystem::path resolved_path(const std::filesystem::path& folder, std::string name);
/// Both are resolved. A folder lies in itself.
bool lies_in(const std::filesystem::path& path, const std::filesystem::path& folder);

/// Throws InputError unless it has a name, and is absent or empty.
void require_new_folder(const std::filesystem::path& folder);
/// With those above it. Throws an InputError that names the cause if it cannot be made.
void make_folder(const std::filesystem::path& folder);

/// For a library that does not say why it failed: set errno to 0, call it, and on failure call this, so that
/// a good file is not blamed. Throws std::bad_alloc if memory ran out.
void check_memory_sufficed();

} // namespace antipode
