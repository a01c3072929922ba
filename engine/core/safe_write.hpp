#pragma once

#include <antipode/files.hpp>

#include <string_view>

namespace antipode {

/// Whatever goes wrong, even a power cut, `path` holds its old bytes or all of the new. It refuses what
/// `check_writable` does, and more bytes than could be read back.
void write_file_atomically(const std::filesystem::path& path, std::string_view bytes);

/// Throws InputError if a file of this size could not be read back.
void check_size_to_write(const std::filesystem::path& path, std::size_t bytes);

/// A file or folder that is open while this lives.
class OpenFile {
public:
    /// `flags` are those of POSIX's `open`. On failure it is false, and errno says why.
    OpenFile(const std::filesystem::path& path, int flags);
    OpenFile(const OpenFile&) = delete;
    OpenFile& operator=(const OpenFile&) = delete;
    ~OpenFile();

    explicit operator bool() const { return descriptor_ >= 0; }
    int descriptor() const { return descriptor_; }

private:
    int descriptor_;
};

/// Waits until no other program or thread holds one for the same folder.
class FolderLock {
public:
    explicit FolderLock(const std::filesystem::path& folder);

private:
    OpenFile folder_;
};

} // namespace antipode
