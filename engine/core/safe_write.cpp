#include "core/safe_write.hpp"

#include "core/checks.hpp"
#include "core/file_system.hpp"

#include <antipode/limits.hpp>

#include <fmt/format.h>

#include <mutex>
#include <random>
#include <set>

namespace antipode {
namespace {

namespace fs = std::filesystem;

[[noreturn]] void fail_to_write(const fs::path& path, const std::error_code& cause) {
    const std::string message = fmt::format("{}: cannot be written: {}", path.string(), cause.message());
    if (cause == std::errc::no_such_file_or_directory || cause == std::errc::not_a_directory ||
        cause == std::errc::filename_too_long || cause == std::errc::too_many_symbolic_link_levels) {
        throw InputError(message);
    }
    throw SystemError(message);
}

/// Once for each folder in a run, since a folder may be large.
void remove_abandoned_drafts(const fs::path& folder) {
    static std::mutex mutex;
    static std::set<fs::path> swept;
    if (const std::scoped_lock lock(mutex); !swept.insert(fs::absolute(folder)).second) return;
    const std::size_t length = new_draft_name().native().size();
    const fs::path start = ".antipode-";
    std::error_code error;
    for (fs::directory_iterator entry(folder, error); !error && entry != fs::directory_iterator();
         entry.increment(error)) {
        const fs::path::string_type name = entry->path().filename();
        if (name.size() == length && name.starts_with(start.native()) &&
            entry->path().extension() == ".tmp") {
            remove_unless_locked(entry->path());
        }
    }
}

} // namespace

fs::path new_draft_name() {
    return fmt::format(".antipode-{:08x}.tmp", std::random_device()());
}

void check_writable(const fs::path& file) {
    if (file.empty()) refuse("the file's name", "nothing", "a file to write");
    std::error_code error;
    const fs::file_status old = fs::status(file, error);
    if (error && error != std::errc::no_such_file_or_directory) fail_to_write(file, error);
    if (fs::exists(old)) {
        if (!fs::is_regular_file(old)) {
            refuse(file.string(), fs::is_directory(old) ? "a folder" : "a device or pipe", "a file to write");
        }
        // Renaming would replace it whatever its permissions, and root may write to anything.
        constexpr fs::perms writing =
            fs::perms::owner_write | fs::perms::group_write | fs::perms::others_write;
        if ((old.permissions() & writing) == fs::perms::none || is_writing_denied(file)) {
            refuse(file.string(), "a read-only file", "one that may be replaced");
        }
    }
    if (const std::error_code trouble = trouble_adding_to(past_links(file).parent_path())) {
        fail_to_write(file, trouble);
    }
}

void check_size_to_write(const fs::path& path, std::size_t bytes) {
    if (bytes <= limits::file_bytes) return;
    throw InputError(
        fmt::format("{}: cannot be written: it would be over {} MiB, and so could not be opened again",
                    path.string(), limits::file_bytes >> 20U));
}

void write_file_atomically(const fs::path& path, std::string_view bytes) {
    check_writable(path);
    check_size_to_write(path, bytes.size());
    const fs::path target = past_links(path);
    remove_abandoned_drafts(target.parent_path());
    if (const std::error_code error = replace_through_draft(target, bytes)) fail_to_write(path, error);
}

} // namespace antipode
