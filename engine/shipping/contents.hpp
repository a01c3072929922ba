#pragma once

#include <filesystem>
#include <map>
#include <string>

namespace antipode::shipping {

/// What a file of an export is to hold.
struct Content {
    std::filesystem::path source{}; ///< Is copied, unless there are `bytes`.
    std::string bytes{};
    bool is_program = false;

    std::uintmax_t size() const { return bytes.empty() ? std::filesystem::file_size(source) : bytes.size(); }
};

/// By their paths in the export, with forward slashes.
using Contents = std::map<std::string, Content>;

} // namespace antipode::shipping
