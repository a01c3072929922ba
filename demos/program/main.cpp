#include "demos.hpp"
#include "program/commands.hpp"
#include "program/export_command.hpp"
#include "program/output.hpp"

#include <CLI/CLI.hpp>
#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <new>
#include <sstream>

namespace demos {
namespace {

[[noreturn]] void refuse(const std::string& option, const std::string& found, const std::string& expected) {
    throw InputError(fmt::format("{}: found {:?}; expected {}", option, found, expected));
}

template <class Number>
std::optional<Number> number_in(const std::string& text, Range allowed) {
    Number number{};
    std::istringstream stream(text); // libc++ has no std::from_chars for floating point
    const bool is_number = stream >> std::noskipws >> number && stream.eof();
    return is_number && allowed.contains(number) ? std::optional(number) : std::nullopt;
}

template <class Number>
CLI::Option* add_number(CLI::App& command, const std::string& name, Number& value, Range allowed,
                        const std::string& help) {
    const auto read = [name, &value, allowed](const std::string& text) {
        const std::optional<Number> number = number_in<Number>(text, allowed);
        if (!number) {
            refuse(name, text,
                   fmt::format("a {}number from {} to {}", std::integral<Number> ? "whole " : "", allowed.min,
                               allowed.max));
        }
        value = *number;
    };
    return command.add_option_function<std::string>(name, read, help)->type_name("NUMBER");
}

/// `words` are in the order of the enumeration's values.
template <class Enum>
CLI::Option* add_choice(CLI::App& command, const std::string& name, Enum& value,
                        const std::vector<std::string>& words, const std::string& help) {
    const auto read = [name, &value, words](const std::string& word) {
        const auto match = std::ranges::find(words, word);
        if (match == words.end()) refuse(name, word, fmt::format("{}", fmt::join(words, " or ")));
        value = static_cast<Enum>(match - words.begin());
    };
    return command
        .add_option_function<std::string>(
            name, read, fmt::format("{} [{}]", help, words[static_cast<std::size_t>(value)]))
        ->type_name(fmt::format("{}", fmt::join(words, "|")));
}

Size size_in(const std::string& text) {
    constexpr Range side{1, limits::image_side};
    const std::size_t cross = text.find_first_of("xX");
    const std::optional<int> width = number_in<int>(text.substr(0, cross), side);
    const std::optional<int> height = number_in<int>(text.substr(cross + 1), side);
    if (cross == std::string::npos || !width || !height) {
        refuse("--size", text, fmt::format("WIDTHxHEIGHT, each from 1 to {}", side.max));
    }
    return {*width, *height};
}

void add_render_options(CLI::App& command, Request& request) {
    RenderOptions& render = request.render;
    command
        .add_option_function<std::string>(
            "--surface", [&request](const std::string& type) { request.surface = type; },
            "For asteroids, spacewar, billiards and playground, such as torus, projective_plane or genus2")
        ->type_name("TYPE");
    command
        .add_option_function<std::string>(
            "--size", [&render](const std::string& text) { render.size = size_in(text); },
            "In pixels [1280x720]")
        ->type_name("WxH");
    add_choice(command, "--view", render.views, {"intrinsic", "extrinsic", "both"},
               "From inside, outside, or side by side");
    add_choice(command, "--renderer", render.renderer, {"raster", "raymarch"}, "For the intrinsic view");
    add_choice(
        command, "--quality", request.quality, {"low", "high", "auto"},
        "Low drops anti-aliasing and shadows. Auto is the best that plays smoothly, and high with no window");
}

void add_export_options(CLI::App& command, ExportOptions& options) {
    const auto add_path = [&](const char* name, std::filesystem::path& path, const char* help) {
        return command.add_option_function<std::string>(
            name, [&path](const std::string& text) { path = text; }, help);
    };
    add_path("SCENE", options.scene, "The scene file that the game starts with")->required();
    add_choice(command, "--to", options.target, {"linux", "windows", "web"}, "")
        ->description("Where it is to be played")
        ->required();
    add_path("-o,--output", options.output, "The folder to write, or an earlier export to replace")
        ->required();
    command
        .add_option("--include", options.include, "A file, folder or pattern to add, in the game's folder")
        ->allow_extra_args(false)
        ->take_all();
    add_path("--runtime", options.runtime, "The runtime's folder, if it is not the one beside this program");
}

int run_program(int argc, char** argv) {
    std::vector<std::string> names;
    for (const Exhibit& exhibit : exhibits()) names.push_back(exhibit.name);
    CLI::App program(
        "Antipode: worlds whose shape is the space itself. With no command, opens a gallery of the demos.",
        "antipode");
    program.footer(fmt::format("WORLD is a scene file, or a demo: {}.", fmt::join(names, ", ")));
    program.set_version_flag("--version", fmt::format("antipode {}", version));
    program.require_subcommand(0, 1);
    program.option_defaults()->take_last();

    Request request;
    std::function<int()> chosen = gallery_command;
    const auto add_command = [&](const char* name, const char* help,
                                 int (*perform)(const Request&)) -> CLI::App& {
        CLI::App& command = *program.add_subcommand(name, help);
        command.add_option("WORLD", request.world, "A scene file, or a demo's name")->required();
        command.callback([&, perform] { chosen = [&, perform] { return perform(request); }; });
        return command;
    };

    CLI::App& run = add_command("run", "Open a world in a window", run_command);
    add_render_options(run, request);
    run.add_flag("--no-vsync", request.no_vsync, "Draw as fast as possible");
    run.add_flag("--edit", request.edits, "Start in the editor, for a scene file");

    CLI::App& render = add_command("render", "Draw one frame, with no display", render_command);
    render.add_option("-o,--output", request.output, "The PNG file to write")->required();
    add_render_options(render, request);
    add_choice(render, "--pass", request.render.pass, {"color", "id"},
               "With id, each pixel holds its entity's number");
    add_number(render, "--time", request.seconds, limits::duration, "Seconds to simulate first [0]");

    CLI::App& simulate =
        add_command("simulate", "Step a world with no display, and save it", simulate_command);
    add_number(simulate, "--seconds", request.seconds, limits::duration, "How long to simulate")->required();
    simulate.add_option("-o,--output", request.output, "The scene file to write")->required();

    CLI::App& path = add_command("path", "Find a way on foot, and print it as JSON", path_command);
    path.add_option("--from", request.from, "An entity's name")->required();
    path.add_option("--to", request.to, "Another's")->required();
    add_number(path, "--radius", request.walker.radius, {0, limits::shape_size.max},
               "The walker's, in metres [0.4]");

    add_command("check", "Validate a scene, and warn of what will not work well", check_command);

    program.add_subcommand("schema", "Print the JSON schema of scene files")->callback([&] {
        chosen = schema_command;
    });

    CLI::App& bench = add_command("bench", "Time frames with no display, and print JSON", bench_command);
    add_render_options(bench, request);
    add_number(bench, "--frames", request.frames, {1, 1e6}, "Frames in one turn of the camera [120]");

    CLI::App& creator = *program.add_subcommand("new", "Write a small game to start from");
    creator.add_option("DIR", request.output, "A new or empty folder")->required();
    creator.callback([&] { chosen = [&] { return new_command(request); }; });

    CLI::App& annotations =
        *program.add_subcommand("annotations", "Print what scripts can call, for the Lua language server");
    annotations.add_flag("--markdown", request.as_markdown, "Print it as a reference page");
    annotations.callback([&] { chosen = [&] { return annotations_command(request); }; });

    ExportOptions exported;
    CLI::App& exporter = *program.add_subcommand("export", "Write a folder that plays a game by itself");
    exporter.footer("");
    add_export_options(exporter, exported);
    exporter.callback([&] { chosen = [&] { return export_command(exported); }; });

    // This is what a desktop passes when a scene is dragged onto the program.
    if (argc == 2 && std::filesystem::path(argv[1]).extension().string().starts_with(".json")) {
        request.world = argv[1];
        return run_command(request);
    }
    try {
        program.parse(argc, argv);
    } catch (const CLI::Success& help_or_version) {
        return program.exit(help_or_version);
    } catch (const CLI::ParseError& error) {
        throw InputError(fmt::format("{}; see antipode --help", error.what()));
    }
    if (request.quality == QualityChoice::low) request.render.quality = Quality::low;
    return chosen();
}

} // namespace
} // namespace demos

int main(int argc, char** argv) {
    // Libraries make poor use of std::bad_alloc: some abort, and some blame their input.
    std::set_new_handler([] {
        static_cast<void>(std::fputs("antipode: out of memory\n", stderr));
        std::_Exit(1);
    });
    int status = 0;
    const int failure = antipode::report_errors([&] {
        status = demos::run_program(argc, argv);
        demos::finish_printing();
    });
    return failure != 0 ? failure : status;
}
