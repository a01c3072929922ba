#pragma once

#include <antipode/files.hpp>

#include <string_view>

namespace antipode {

/// Whatever goes wrong, even a power cut, `path` holds its old bytes or all of the new. It refuses what
/// `check_writable` does, and more bytes than could be read back.
void write_file_atomically(const std::filesystem::path& path, std::string_view bytes);

/// Throws InputError if a file of this size could not be read back.
void check_size_to_write(const std::filesystem::path& path, std::size_t bytes);

/// Hidden, and another each time.
std::filesystem::path new_draft_name();

} // namespace antipode
