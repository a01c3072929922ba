#include <antipode/platform/unpack.hpp>

#include "core/checks.hpp"
#include "core/files.hpp"
#include "core/safe_write.hpp"
#include "core/system.hpp"
#include "core/temporary_folder.hpp"
#include "platform/data_folder.hpp"

#include <antipode/error.hpp>

#include <algorithm>

namespace antipode {
namespace {

namespace fs = std::filesystem;

/// For a new folder in the system's temporary one. `trouble` says why the cache would not do.
fs::path temporary_path(const std::string& trouble) {
    std::error_code error;
    const fs::path temporary = fs::temp_directory_path(error);
    if (error) throw SystemError("files cannot be unpacked: there is no temporary folder, and " + trouble);
    return temporary / new_draft_name().stem();
}

void check_packed_name(const std::string& name) {
    const fs::path path(name);
    if (!path.has_filename() || path.has_root_path() || std::ranges::count(path, fs::path("..")) > 0) {
        refuse("a packed file", in_quotes(name), "a path within its folder");
    }
}

fs::path unpack_into(const fs::path& folder, const std::vector<PackedFile>& files) {
    for (const auto& [name, bytes] : files) {
        const fs::path file = folder / name;
        std::error_code reported_by_writing;
        if (fs::file_size(file, reported_by_writing) == bytes.size() && read_file(file) == bytes) continue;
        fs::create_directories(file.parent_path(), reported_by_writing);
        write_file_atomically(file, bytes); // another run may be reading it
    }
    return folder;
}

} // namespace

fs::path unpack_folder(const std::string& name, const std::vector<PackedFile>& files) {
    check_data_name("name", name);
    for (const PackedFile& file : files) check_packed_name(file.name);
    std::string trouble = "there is no cache folder";
    try {
        const fs::path cache = system_cache_folder();
        if (!cache.empty()) return unpack_into(cache / "antipode" / "unpacked" / name, files);
    } catch (const Error& error) {
        trouble = error.what();
    }
    static const TemporaryFolder temporary(temporary_path(trouble));
    return unpack_into(temporary.path() / name, files);
}

} // namespace antipode
