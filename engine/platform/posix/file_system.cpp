#include "core/file_system.hpp"

#include "core/safe_write.hpp"
#include "platform/posix/open_file.hpp"

#include <cerrno>
#include <tuple>

#include <sys/file.h>

namespace antipode {
namespace {

namespace fs = std::filesystem;

std::error_code last_error() {
    return {errno, std::generic_category()};
}

bool write_all(const OpenFile& file, std::string_view bytes) {
    while (!bytes.empty()) {
        const ssize_t written = write(file.descriptor(), bytes.data(), bytes.size());
        if (written < 0 && errno != EINTR) return false;
        if (written > 0) bytes.remove_prefix(static_cast<std::size_t>(written));
    }
    return fsync(file.descriptor()) == 0;
}

std::error_code write_and_rename(const fs::path& target, std::string_view bytes) {
    for (;;) {
        const fs::path name = target.parent_path() / new_draft_name();
        const OpenFile draft(name, O_WRONLY | O_CREAT | O_EXCL);
        if (!draft) return last_error();
        flock(draft.descriptor(), LOCK_EX);
        if (access(name.c_str(), F_OK) != 0) continue; // another program removed it before it was locked

        // First, so that a private file's bytes are never open to others. Only root may keep another's owner.
        if (struct stat old{}; stat(target.c_str(), &old) == 0) {
            std::ignore = fchown(draft.descriptor(), old.st_uid, old.st_gid);
            fchmod(draft.descriptor(), old.st_mode & (S_IRWXU | S_IRWXG | S_IRWXO));
        }
        if (write_all(draft, bytes) && rename(name.c_str(), target.c_str()) == 0) return {};
        const std::error_code error = last_error();
        unlink(name.c_str());
        return error;
    }
}

} // namespace

fs::file_time_type written_at(const fs::path& path) {
    std::error_code missing;
    return fs::last_write_time(path, missing);
}

// The link's file need not be there yet.
fs::path past_links(const fs::path& path) {
    std::error_code not_a_link;
    fs::path target = "." / path;
    while (fs::is_symlink(target, not_a_link)) target = target.parent_path() / fs::read_symlink(target);
    return target;
}

bool is_writing_denied(const fs::path& file) {
    return access(file.c_str(), W_OK) != 0 && errno == EACCES;
}

std::error_code trouble_adding_to(const fs::path& folder) {
    return access(folder.c_str(), W_OK | X_OK) != 0 ? last_error() : std::error_code();
}

std::error_code replace_through_draft(const fs::path& target, std::string_view bytes) {
    if (const std::error_code error = write_and_rename(target, bytes)) return error;
    fsync(OpenFile(target.parent_path(), O_RDONLY | O_DIRECTORY).descriptor()); // makes the new name last
    return {};
}

void remove_unless_locked(const fs::path& draft) {
    const OpenFile file(draft, O_RDONLY | O_NOFOLLOW | O_NONBLOCK);
    if (file && flock(file.descriptor(), LOCK_SH | LOCK_NB) == 0) unlink(draft.c_str());
}

struct FolderLock::Held : OpenFile {
    using OpenFile::OpenFile;
};

FolderLock::FolderLock(const fs::path& folder)
    : held_(std::make_unique<Held>(folder, O_RDONLY | O_DIRECTORY)) {
    while (flock(held_->descriptor(), LOCK_EX) != 0 && errno == EINTR) {
    }
}

FolderLock::~FolderLock() = default;

} // namespace antipode
