#include "program/export_command.hpp"

#include "program/output.hpp"

#include <fmt/format.h>

namespace demos {

int export_command(const antipode::ExportOptions& options) {
    const antipode::ExportReport report = export_game(options);
    for (const std::string& warning : report.warnings) print_warning("antipode: warning: " + warning);
    print_line(fmt::format("Exported {} to {}: {:.1f} MB, with {} of the game's files.", report.title,
                           options.output.string(), static_cast<double>(report.bytes) / 1e6,
                           report.files.size()));
    if (options.target == antipode::ExportTarget::web) {
        print_line(fmt::format("Upload that folder, or try it with: python3 -m http.server --directory {:?}",
                               options.output.string()));
    } else {
        print_line(fmt::format("Hand on the whole folder. Players open {}", report.start.string()));
    }
    return 0;
}

} // namespace demos
