#pragma once

#include <filesystem>
#include <utility>

namespace antipode {

/// A path that is cleared now, of whatever a killed run left there, and again when this goes. The caller
/// makes the folder.
class TemporaryFolder {
public:
    explicit TemporaryFolder(std::filesystem::path path) : path_(std::move(path)) {
        std::filesystem::remove_all(path_);
    }
    TemporaryFolder(const TemporaryFolder&) = delete;
    TemporaryFolder& operator=(const TemporaryFolder&) = delete;
    ~TemporaryFolder() {
        std::error_code left_behind;
        std::filesystem::remove_all(path_, left_behind);
    }

    const std::filesystem::path& path() const { return path_; }

private:
    std::filesystem::path path_;
};

} // namespace antipode
