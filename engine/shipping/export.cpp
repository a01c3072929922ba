#include <antipode/shipping/export.hpp>

#include "core/checks.hpp"
#include "core/files.hpp"
#include "shipping/export_folder.hpp"
#include "shipping/file_search.hpp"
#include "shipping/game_name.hpp"
#include "shipping/gathering.hpp"
#include "shipping/runtimes.hpp"
#include "shipping/web_site.hpp"
#include "shipping/windows_program.hpp"

#include <antipode/game/scripts.hpp>
#include <antipode/scene/scene.hpp>

#include <fmt/format.h>

#include <fstream>

namespace antipode {
namespace shipping {

namespace fs = std::filesystem;

namespace {

constexpr const char* data_prefix = "data/";

/// An export replaces its folder whole, so nothing that it is made from may lie there.
void check_apart(const fs::path& output, const GameDef& game, const Contents& contents) {
    constexpr const char* expected = "a folder for the export alone";
    if (common_folder(game.folder, output) == output) {
        refuse(output.string(), "the game's own folder", expected);
    }
    for (const auto& [name, content] : contents) {
        if (!content.source.empty() && lies_in(resolved_path({}, content.source.string()), output)) {
            refuse(output.string(), in_quotes(content.source.filename().string()) + ", which the game uses",
                   expected);
        }
    }
}

void check_names_for_windows(const Contents& contents) {
    std::map<std::string, std::string> by_lower_case;
    for (const auto& [name, content] : contents) {
        check_name_for_windows(name);
        const auto [other, is_new] = by_lower_case.emplace(with_lower_case(name), name);
        if (!is_new) {
            refuse(name, in_quotes(other->second) + " too",
                   "names that differ in more than case, for Windows");
        }
    }
}

/// Saves are kept under a name that comes from the title. Empty if it is that of the export in `output`, or
/// there is none.
std::string warning_of_lost_saves(const fs::path& output, const std::string& title) {
    std::ifstream launch(output / launch_file);
    std::string scene;
    std::string earlier;
    if (!std::getline(launch, scene) || !std::getline(launch, earlier) ||
        file_name_for(earlier) == file_name_for(title)) {
        return "";
    }
    return fmt::format(
        "the title was {} in the last export, and players' saves from that will not be found under {}",
        in_quotes(earlier), in_quotes(title));
}

/// Returns the file that a player opens.
std::string add_runtime(ExportTarget target, const fs::path& folder, const GameDef& game,
                        Contents& contents) {
    std::string name = file_name_for(game.title);
    Contents runtime = contents_of_runtime(folder);
    if (target == ExportTarget::web) {
        runtime = web_site(std::move(runtime), game, name, contents);
        name = "index.html";
    } else if (target == ExportTarget::windows) {
        check_names_for_windows(contents);
        runtime.erase("runtime.exe");
        runtime.erase("windows.manifest");
        name += ".exe";
        runtime[name] = {.bytes = windows_program(folder, game), .is_program = true};
    } else {
        runtime.erase("runtime");
        runtime[name] = {.source = folder / "runtime", .is_program = true};
    }
    contents.merge(runtime);
    return name;
}

ExportReport export_to(const fs::path& output, const ExportOptions& options) {
    const GatheredFiles files = gather_game(options.scene, options.include);
    GameDef game = files.game();
    game.title = game_title(game.title, resolved_path({}, options.scene.string()));
    ExportReport report{.title = game.title, .start = {}, .files = {}, .warnings = files.warnings};

    Contents contents;
    for (const auto& [name, content] : files.contents()) {
        contents[report.files.emplace_back(data_prefix + name)] = content;
    }
    check_apart(output, game, contents);
    check_replaceable(output);
    if (std::string warning = warning_of_lost_saves(output, game.title); !warning.empty()) {
        report.warnings.push_back(std::move(warning));
    }

    const std::string scene = data_prefix + files.first_scene();
    contents[launch_file].bytes = fmt::format("{}\n{}\n{}\n", scene, game.title, file_name_for(game.title));
    const fs::path runtime = find_runtime(options.target, options.runtime);
    report.start = options.output / add_runtime(options.target, runtime, game, contents);
    report.bytes = write_export(output, std::move(contents), [&](const fs::path& draft) {
        check_scripts(
            prefix_errors("the exported game would not open: ", [&] { return load_scene(draft / scene); }));
    });
    return report;
}

} // namespace
} // namespace shipping

ExportReport export_game(const ExportOptions& options) {
    if (options.output.empty()) refuse("the output", "no name", "a folder to export into");
    try {
        return shipping::export_to(resolved_path({}, options.output.string()), options);
    } catch (const std::filesystem::filesystem_error& error) {
        throw SystemError(fmt::format("{}: cannot be written: {}: {}", options.output.string(),
                                      error.path1().string(), error.code().message()));
    }
}

} // namespace antipode
