#pragma once

#include <cstdint>
#include <filesystem>
#include <string>
#include <vector>

namespace antipode {

enum class ExportTarget : std::uint8_t { linux_desktop, windows, web };

struct ExportOptions {
    std::filesystem::path scene{}; ///< The one that the game starts with.
    ExportTarget target = ExportTarget::linux_desktop;
    std::filesystem::path output{}; ///< A folder that is new, empty, or an earlier export.

    /// More files and folders, named from the game's folder. A `*` stands for any text.
    std::vector<std::string> include{};

    /// The folder of the target's runtime. By default, the one that was built or installed with this program.
    std::filesystem::path runtime{};
};

struct ExportReport {
    std::string title;
    std::filesystem::path start;    ///< The program or the page that a player opens.
    std::vector<std::string> files; ///< The game's own, by their paths in the output.
    std::uintmax_t bytes = 0;       ///< Of the whole output.
    std::vector<std::string> warnings;
};

/// Writes a folder that plays a scene: a runtime, and the scenes, scripts and assets that the game names.
/// Throws InputError for a fault in the game or the options, and SystemError if the runtime is missing or the
/// folder cannot be written. The output is then as it was.
ExportReport export_game(const ExportOptions& options);

} // namespace antipode
