#include "core/file_system.hpp"

#include "core/safe_write.hpp"
#include "platform/windows/win32.hpp"

#include <fmt/format.h>

#include <vector>

namespace antipode {
namespace {

namespace fs = std::filesystem;

std::error_code last_error() {
    const DWORD code = GetLastError();
    if (code == ERROR_INVALID_NAME) return std::make_error_code(std::errc::no_such_file_or_directory);
    return {static_cast<int>(code), std::system_category()};
}

/// A file or folder that is there, without shutting others out of it.
Handle open_shared(const fs::path& path, DWORD access = 0) {
    return Handle(CreateFileW(path.c_str(), access, FILE_SHARE_READ | FILE_SHARE_WRITE | FILE_SHARE_DELETE,
                              nullptr, OPEN_EXISTING, FILE_FLAG_BACKUP_SEMANTICS, nullptr));
}

/// Who may use a file. Empty if it is missing.
std::vector<std::byte> permissions_of(const fs::path& file) {
    DWORD size = 0;
    GetFileSecurityW(file.c_str(), DACL_SECURITY_INFORMATION, nullptr, 0, &size);
    std::vector<std::byte> list(size);
    if (GetFileSecurityW(file.c_str(), DACL_SECURITY_INFORMATION, list.data(), size, &size) == 0) {
        list.clear();
    }
    return list;
}

bool write_all(const Handle& file, std::string_view bytes) {
    DWORD written = 0;
    return WriteFile(file.get(), bytes.data(), static_cast<DWORD>(bytes.size()), &written, nullptr) != 0 &&
           FlushFileBuffers(file.get()) != 0;
}

/// Windows does not replace a file that is open, and virus scanners open each new one for a moment.
bool rename_patiently(const fs::path& from, const fs::path& to) {
    constexpr DWORD longest_wait_ms = 512;
    for (DWORD wait_ms = 1;; wait_ms *= 2) {
        if (MoveFileExW(from.c_str(), to.c_str(), MOVEFILE_REPLACE_EXISTING | MOVEFILE_WRITE_THROUGH) != 0) {
            return true;
        }
        if (GetLastError() != ERROR_ACCESS_DENIED && GetLastError() != ERROR_SHARING_VIOLATION) return false;
        if (wait_ms > longest_wait_ms) break;
        Sleep(wait_ms);
    }
    SetLastError(ERROR_SHARING_VIOLATION); // `check_writable` has ruled out a lack of permission
    return false;
}

/// The same for every path to the folder.
std::wstring lock_name(const fs::path& folder) {
    BY_HANDLE_FILE_INFORMATION about{};
    GetFileInformationByHandle(open_shared(folder).get(), &about);
    return widened(fmt::format("Global\\antipode-{:x}-{:x}-{:x}", about.dwVolumeSerialNumber,
                               about.nFileIndexHigh, about.nFileIndexLow));
}

} // namespace

fs::file_time_type written_at(const fs::path& path) {
    FILE_BASIC_INFO about{};
    if (GetFileInformationByHandleEx(open_shared(path).get(), FileBasicInfo, &about, sizeof about) == 0) {
        return fs::file_time_type::min();
    }
    return fs::file_time_type(fs::file_time_type::duration(about.LastWriteTime.QuadPart));
}

fs::path past_links(const fs::path& path) {
    const Handle file = open_shared(path);
    std::wstring target(GetFinalPathNameByHandleW(file.get(), nullptr, 0, 0), L'\0');
    target.resize(GetFinalPathNameByHandleW(file.get(), target.data(), static_cast<DWORD>(target.size()), 0));
    return target.empty() ? fs::absolute(path) : fs::path(target);
}

bool is_writing_denied(const fs::path& file) {
    return !open_shared(file, FILE_WRITE_DATA) && GetLastError() == ERROR_ACCESS_DENIED;
}

std::error_code trouble_adding_to(const fs::path& folder) {
    const DWORD attributes = GetFileAttributesW(folder.c_str());
    if (attributes == INVALID_FILE_ATTRIBUTES) return last_error();
    if ((attributes & FILE_ATTRIBUTE_DIRECTORY) == 0) return std::make_error_code(std::errc::not_a_directory);
    return open_shared(folder, FILE_ADD_FILE) ? std::error_code() : last_error();
}

// The draft's lock is that it stays open until it has been renamed.
std::error_code replace_through_draft(const fs::path& target, std::string_view bytes) {
    std::vector<std::byte> permissions = permissions_of(target); // a private file stays private
    SECURITY_ATTRIBUTES security{sizeof security, permissions.empty() ? nullptr : permissions.data(), FALSE};
    const fs::path name = target.parent_path() / new_draft_name();
    const Handle draft(CreateFileW(name.c_str(), GENERIC_WRITE, FILE_SHARE_READ | FILE_SHARE_DELETE,
                                   &security, CREATE_NEW, FILE_ATTRIBUTE_NORMAL, nullptr));
    if (!draft) return last_error();
    if (write_all(draft, bytes) && rename_patiently(name, target)) return {};
    const std::error_code error = last_error();
    DeleteFileW(name.c_str());
    return error;
}

void remove_unless_locked(const fs::path& draft) {
    const Handle unshared(CreateFileW(draft.c_str(), DELETE, 0, nullptr, OPEN_EXISTING,
                                      FILE_FLAG_DELETE_ON_CLOSE | FILE_FLAG_OPEN_REPARSE_POINT, nullptr));
}

struct FolderLock::Held : Handle {
    using Handle::Handle;
};

// A folder itself cannot be locked. Windows frees a mutex whose holder is killed.
FolderLock::FolderLock(const fs::path& folder)
    : held_(std::make_unique<Held>(CreateMutexW(nullptr, FALSE, lock_name(folder).c_str()))) {
    WaitForSingleObject(held_->get(), INFINITE);
}

FolderLock::~FolderLock() {
    ReleaseMutex(held_->get());
}

} // namespace antipode
