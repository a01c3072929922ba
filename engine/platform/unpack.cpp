#include <antipode/platform/unpack.hpp>

#include "core/checks.hpp"
#include "core/files.hpp"
#include "core/safe_write.hpp"
#include "core/system.hpp"
#include "platform/data_folder.hpp"

#include <antipode/error.hpp>

#include <algorithm>

namespace antipode {
namespace {

namespace fs = std::filesystem;

/// A new folder in the system's temporary one, which goes when this does.
class PassingFolder {
public:
    PassingFolder() {
        std::error_code error;
        const fs::path temporary = fs::temp_directory_path(error);
        path_ = temporary / new_draft_name().stem();
        if (error || !fs::create_directory(path_, error)) {
            throw SystemError("files cannot be unpacked: there is neither a cache nor a temporary folder");
        }
    }
    PassingFolder(const PassingFolder&) = delete;
    PassingFolder& operator=(const PassingFolder&) = delete;
    ~PassingFolder() {
        std::error_code left_behind;
        fs::remove_all(path_, left_behind);
    }

    const fs::path& path() const { return path_; }

private:
    fs::path path_;
};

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
    const auto in_passing = [&] {
        static const PassingFolder passing;
        return unpack_into(passing.path() / name, files);
    };
    const fs::path cache = system_cache_folder();
    if (cache.empty()) return in_passing();
    try {
        return unpack_into(cache / "antipode" / "unpacked" / name, files);
    } catch (const Error&) {
        return in_passing();
    }
}

} // namespace antipode
