#include "core/safe_write.hpp"

#include "core/checks.hpp"

#include <antipode/limits.hpp>

#include <fmt/format.h>

#include <cerrno>
#include <mutex>
#include <random>
#include <set>
#include <tuple>

#include <fcntl.h>
#include <sys/file.h>
#include <sys/stat.h>
#include <unistd.h>

namespace antipode {
namespace {

namespace fs = std::filesystem;

std::error_code last_error() {
    return {errno, std::generic_category()};
}

[[noreturn]] void fail_to_write(const fs::path& path, const std::error_code& cause) {
    const std::string message = fmt::format("{}: cannot be written: {}", path.string(), cause.message());
    if (cause == std::errc::no_such_file_or_directory || cause == std::errc::not_a_directory ||
        cause == std::errc::filename_too_long || cause == std::errc::too_many_symbolic_link_levels) {
        throw InputError(message);
    }
    throw SystemError(message);
}

/// A link is to keep pointing at its file, even one that is not there yet. The result has a folder.
fs::path past_links(const fs::path& path) {
    std::error_code not_a_link;
    fs::path target = "." / path;
    while (fs::is_symlink(target, not_a_link)) target = target.parent_path() / fs::read_symlink(target);
    return target;
}

// A file is written under a hidden name, as a draft, and then renamed. Its writer locks it meanwhile, so a
// draft with no lock was left by a program that was killed.

fs::path new_draft_name() {
    return fmt::format(".antipode-{:08x}.tmp", std::random_device()());
}

/// Once for each folder in a run, since a folder may be large.
void remove_abandoned_drafts(const fs::path& folder) {
    static std::mutex mutex;
    static std::set<fs::path> swept;
    if (const std::scoped_lock lock(mutex); !swept.insert(fs::absolute(folder)).second) return;
    const std::size_t length = new_draft_name().native().size();
    std::error_code error;
    for (fs::directory_iterator entry(folder, error); !error && entry != fs::directory_iterator();
         entry.increment(error)) {
        const std::string name = entry->path().filename();
        if (name.size() != length || !name.starts_with(".antipode-") || !name.ends_with(".tmp")) continue;
        const OpenFile draft(entry->path(), O_RDONLY | O_NOFOLLOW | O_NONBLOCK);
        if (draft && flock(draft.descriptor(), LOCK_SH | LOCK_NB) == 0) unlink(entry->path().c_str());
    }
}

bool write_all(const OpenFile& file, std::string_view bytes) {
    while (!bytes.empty()) {
        const ssize_t written = write(file.descriptor(), bytes.data(), bytes.size());
        if (written < 0 && errno != EINTR) return false;
        if (written > 0) bytes.remove_prefix(static_cast<std::size_t>(written));
    }
    return fsync(file.descriptor()) == 0;
}

std::error_code replace_through_draft(const fs::path& target, std::string_view bytes) {
    for (;;) {
        const fs::path name = target.parent_path() / new_draft_name();
        const OpenFile draft(name, O_WRONLY | O_CREAT | O_EXCL);
        if (!draft) return last_error();
        flock(draft.descriptor(), LOCK_EX);
        if (access(name.c_str(), F_OK) != 0) continue; // another program removed it before it was locked

        // First, so that a private file's bytes are never open to others. Only root may keep another's owner.
        if (struct stat old{}; stat(target.c_str(), &old) == 0) {
            std::ignore = fchown(draft.descriptor(), old.st_uid, old.st_gid);
            fchmod(draft.descriptor(), old.st_mode & ACCESSPERMS);
        }
        if (write_all(draft, bytes) && rename(name.c_str(), target.c_str()) == 0) return {};
        const std::error_code error = last_error();
        unlink(name.c_str());
        return error;
    }
}

} // namespace

OpenFile::OpenFile(const fs::path& path, int flags)
    : descriptor_(open(path.c_str(), flags | O_CLOEXEC, DEFFILEMODE)) {}

OpenFile::~OpenFile() {
    if (*this) close(descriptor_);
}

FolderLock::FolderLock(const fs::path& folder) : folder_(folder, O_RDONLY | O_DIRECTORY) {
    while (flock(folder_.descriptor(), LOCK_EX) != 0 && errno == EINTR) {
    }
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
        if ((old.permissions() & writing) == fs::perms::none ||
            (access(file.c_str(), W_OK) != 0 && errno == EACCES)) {
            refuse(file.string(), "a read-only file", "one that may be replaced");
        }
    }
    if (access(past_links(file).parent_path().c_str(), W_OK | X_OK) != 0) fail_to_write(file, last_error());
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
    fsync(OpenFile(target.parent_path(), O_RDONLY | O_DIRECTORY).descriptor()); // makes the new name last
}

} // namespace antipode
