#pragma once

#include <filesystem>
#include <memory>
#include <string_view>

// What the standard library cannot do with files. Each of platform/posix and platform/windows defines it.
namespace antipode {

/// The earliest time there is, if the file is missing. It is only for comparing with another such time.
std::filesystem::file_time_type written_at(const std::filesystem::path& path);

/// The file that a write should replace, so that a link keeps pointing at it. The result has a folder.
std::filesystem::path past_links(const std::filesystem::path& path);

bool is_writing_denied(const std::filesystem::path& file);

/// Why no file could be made in the folder, if that is so.
std::error_code trouble_adding_to(const std::filesystem::path& folder);

// A file is written under a hidden name, as a draft, and then renamed. Its writer locks it meanwhile, so a
// draft with no lock was left by a program that was killed.

/// The draft is named by `new_draft_name`.
std::error_code replace_through_draft(const std::filesystem::path& target, std::string_view bytes);

void remove_unless_locked(const std::filesystem::path& draft);

/// Waits until no other program or thread holds one for the same folder.
class FolderLock {
public:
    explicit FolderLock(const std::filesystem::path& folder);
    FolderLock(const FolderLock&) = delete;
    FolderLock& operator=(const FolderLock&) = delete;
    ~FolderLock();

private:
    struct Held;
    std::unique_ptr<Held> held_;
};

} // namespace antipode
