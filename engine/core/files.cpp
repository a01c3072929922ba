#include "core/files.hpp"

#include "core/checks.hpp"

#include <antipode/limits.hpp>

#include <fmt/format.h>

#include <algorithm>
#include <cerrno>
#include <fstream>

namespace antipode {
namespace {

namespace fs = std::filesystem;

InputError unreadable(const fs::path& path, const std::error_code& cause) {
    return InputError{fmt::format("{}: cannot be read: {}", path.string(), cause.message())};
}

} // namespace

std::string lower_case_extension(const fs::path& path) {
    return with_lower_case(path.extension().string());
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
    std::string bytes(static_cast<std::size_t>(size), '\0');
    std::ifstream file(path, std::ios::binary);
    if (!file.read(bytes.data(), static_cast<std::streamsize>(size))) {
        throw unreadable(path, {errno, std::generic_category()});
    }
    return bytes;
}

std::filesystem::path resolved_path(const std::filesystem::path& folder, std::string name) {
    // The system would stop reading there.
    if (name.find('\0') != std::string::npos) {
        refuse(in_quotes(name), "a null character", "the name of a file");
    }
    std::ranges::replace(name, '\\', '/'); // as Windows tools write it
    std::error_code reported_by_reading;
    const std::filesystem::path whole = std::filesystem::absolute(folder / "." / name, reported_by_reading);
    std::filesystem::path path = std::filesystem::weakly_canonical(whole, reported_by_reading);
    if (reported_by_reading) path = whole.lexically_normal();
    return path.has_filename() ? path : path.parent_path();
}

bool lies_in(const std::filesystem::path& path, const std::filesystem::path& folder) {
    return std::ranges::mismatch(folder, path).in1 == folder.end();
}

void require_new_folder(const fs::path& folder) {
    std::error_code error;
    const bool is_taken =
        fs::exists(folder, error) && !(is_directory(folder, error) && is_empty(folder, error));
    if (folder.empty() || is_taken) {
        refuse(folder.string(), is_taken ? "that something is there already" : "no name",
               "a new or empty folder");
    }
}

void make_folder(const fs::path& folder) {
    std::error_code error;
    fs::create_directories(folder, error);
    if (error) {
        refuse(folder.string(), "that it cannot be made: " + error.message(), "a folder that can be written");
    }
}

void check_memory_sufficed() {
    if (errno == ENOMEM) throw std::bad_alloc();
}

} // namespace antipode
