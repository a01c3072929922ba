#include "shipping/export_folder.hpp"

#include "core/checks.hpp"
#include "core/file_system.hpp"
#include "core/files.hpp"
#include "core/temporary_folder.hpp"

#include <fmt/format.h>

#include <cerrno>
#include <fstream>
#include <set>

namespace antipode::shipping {

namespace fs = std::filesystem;

namespace {

constexpr const char* list_name = "contents.txt";
constexpr const char* list_heading = "Exported by Antipode, with these files:";

/// With the folders that lead to them. Empty if it is no export.
std::set<fs::path> listed_in(const fs::path& folder) {
    std::ifstream list(folder / list_name);
    std::string line;
    if (!std::getline(list, line) || line != list_heading) return {};
    std::set<fs::path> listed{list_name};
    while (std::getline(list, line)) {
        for (fs::path path = line; path.has_relative_path(); path = path.parent_path()) listed.insert(path);
    }
    return listed;
}

void write_content(const fs::path& file, const Content& content) {
    fs::create_directories(file.parent_path());
    if (content.bytes.empty()) {
        fs::copy_file(content.source, file);
    } else {
        std::ofstream out(file, std::ios::binary);
        out << content.bytes;
        out.close();
        if (!out) throw fs::filesystem_error("write", file, {errno, std::generic_category()});
    }
    // Whatever the originals allow, a web server or another user must be able to read these.
    fs::permissions(file, static_cast<fs::perms>(content.is_program ? 0755 : 0644));
}

/// Whatever the umask, a web server or another user must be able to reach the files.
void open_folders(const fs::path& top) {
    constexpr auto open_to_all = static_cast<fs::perms>(0755);
    fs::permissions(top, open_to_all, fs::perm_options::add);
    for (const fs::directory_entry& entry : fs::recursive_directory_iterator(top)) {
        if (entry.is_directory()) fs::permissions(entry, open_to_all, fs::perm_options::add);
    }
}

void put_in_place(const fs::path& draft, const fs::path& folder) {
    fs::create_directories(folder.parent_path());
    const TemporaryFolder earlier(draft.parent_path() / ".antipode-export.old");
    const bool has_earlier = fs::exists(folder);
    if (has_earlier) fs::rename(folder, earlier.path());
    std::error_code error;
    fs::rename(draft, folder, error);
    if (!error) return;
    if (has_earlier) fs::rename(earlier.path(), folder);
    throw fs::filesystem_error("rename", folder, error);
}

} // namespace

bool is_export(const fs::path& folder) {
    return !listed_in(folder).empty();
}

void check_replaceable(const fs::path& folder) {
    constexpr const char* expected = "a folder that is new, empty, or an earlier export with nothing added";
    if (!fs::exists(fs::symlink_status(folder))) return;
    if (!fs::is_directory(folder)) refuse(folder.string(), "a file", expected);
    const std::set<fs::path> listed = listed_in(folder);
    for (const fs::directory_entry& entry : fs::recursive_directory_iterator(folder)) {
        const fs::path name = entry.path().lexically_relative(folder);
        if (!listed.contains(name)) {
            refuse(folder.string(), in_quotes(name.generic_string()) + " in it", expected);
        }
    }
}

std::uintmax_t write_export(const fs::path& folder, Contents contents,
                            const std::function<void(const fs::path& draft)>& check) {
    std::string list = fmt::format("{}\n", list_heading);
    for (const auto& [name, content] : contents) list += name + '\n';
    contents[list_name].bytes = list;

    fs::path beside = folder.parent_path();
    while (!fs::exists(beside) && beside.has_relative_path()) beside = beside.parent_path();
    if (!fs::is_directory(beside)) refuse(beside.string(), "a file", "a folder to export into");
    const FolderLock lock(beside);
    const TemporaryFolder draft(beside / ".antipode-export.new");
    std::uintmax_t bytes = 0;
    for (const auto& [name, content] : contents) {
        write_content(draft.path() / name, content);
        bytes += content.size();
    }
    open_folders(draft.path());
    check(draft.path());
    check_replaceable(folder);
    put_in_place(draft.path(), folder);
    return bytes;
}

} // namespace antipode::shipping
