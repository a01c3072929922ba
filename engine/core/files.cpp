#include "core/files.hpp"

#include "core/checks.hpp"

#include <antipode/limits.hpp>

#include <fmt/format.h>

#include <cerrno>
#include <cstdio>
#include <fstream>
#include <random>

#include <unistd.h>

namespace antipode {
namespace {

namespace fs = std::filesystem;

std::error_code last_error() {
    return {errno, std::generic_category()};
}

InputError unreadable(const fs::path& path, const std::error_code& cause) {
    return InputError{fmt::format("{}: cannot be read: {}", path.string(), cause.message())};
}

std::error_code write_new_file(const fs::path& path, std::string_view bytes) {
    std::FILE* file = std::fopen(path.c_str(), "wbx");
    if (file == nullptr) return last_error();
    const bool written = std::fwrite(bytes.data(), 1, bytes.size(), file) == bytes.size() &&
                         std::fflush(file) == 0 && fsync(fileno(file)) == 0;
    const std::error_code error = written ? std::error_code() : last_error();
    return std::fclose(file) == 0 ? error : last_error();
}

} // namespace

std::string lower_case_extension(const fs::path& path) {
    std::string extension = path.extension().string();
    for (char& letter : extension) letter = std::tolower(letter, std::locale::classic());
    return extension;
}

fs::file_time_type written_at(const fs::path& path) {
    std::error_code missing;
    return fs::last_write_time(path, missing);
}

std::uintmax_t checked_file_size(const fs::path& path) {
    std::error_code error;
    const std::uintmax_t size = fs::file_size(path, error);
    if (error) throw unreadable(path, error);
    if (size > limits::file_bytes) {
        refuse(path.string(), fmt::format("{} bytes", size),
               fmt::format("at most {} MiB", limits::file_bytes >> 20U));
    }
    return size;
}

std::string read_file(const fs::path& path) {
    const std::uintmax_t size = checked_file_size(path);
    std::string bytes(size, '\0');
    std::ifstream file(path, std::ios::binary);
    if (!file.read(bytes.data(), static_cast<std::streamsize>(size))) throw unreadable(path, last_error());
    return bytes;
}

void write_file_atomically(const fs::path& path, std::string_view bytes) {
    std::error_code ignored;
    const fs::file_status old = fs::status(path, ignored);
    if (fs::exists(old) && !fs::is_regular_file(old)) {
        refuse(path.string(), fs::is_directory(old) ? "a folder" : "a device or pipe", "a file to write");
    }
    // A link keeps pointing at the file, and the file keeps its permissions.
    const fs::path target = fs::exists(old) ? fs::canonical(path) : path;
    const fs::path draft = target.parent_path() / fmt::format(".antipode-{:08x}.tmp", std::random_device()());
    std::error_code error = write_new_file(draft, bytes);
    if (!error && fs::exists(old)) fs::permissions(draft, old.permissions(), ignored);
    if (!error) fs::rename(draft, target, error);
    if (!error) return;

    fs::remove(draft, ignored);
    const std::string message = fmt::format("{}: cannot be written: {}", path.string(), error.message());
    if (error == std::errc::no_such_file_or_directory || error == std::errc::not_a_directory) {
        throw InputError(message);
    }
    throw SystemError(message);
}

} // namespace antipode
