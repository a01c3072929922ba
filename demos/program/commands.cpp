#include "program/commands.hpp"

#include "demos.hpp"
#include "program/output.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <chrono>
#include <cmath>

namespace demos {
namespace {

namespace fs = std::filesystem;

/// Empty for a demo.
fs::path scene_file(const Request& request) {
    return std::ranges::count(exhibits(), request.world, &Exhibit::name) > 0 ? "" : request.world;
}

/// A demo by its name, or else a scene file.
World find_world(const Request& request, Game& game) {
    const std::string& name = request.world;
    std::vector<std::string> names;
    for (const Exhibit& exhibit : exhibits(request.surface)) {
        if (exhibit.name == name) return exhibit.make(game);
        names.push_back(exhibit.name);
    }
    std::error_code unreadable;
    if (!fs::exists(name, unreadable) && name.find_first_of("./") == std::string::npos) {
        throw InputError(fmt::format("{}: found no such demo or file; expected a scene file, or one of {}",
                                     name, fmt::join(names, ", ")));
    }
    game.title = fs::path(name).stem().string();
    return load_scene(name);
}

World open_world(const Request& request, Game& game) {
    World world = find_world(request, game);
    if (request.surface && !game.arcade && request.world != "playground") {
        throw InputError(fmt::format("{}: found --surface; expected that only with a 2D game or playground",
                                     request.world));
    }
    if (request.render.pass == Pass::id && game.arcade) {
        throw InputError(
            fmt::format("{}: --pass: found \"id\"; expected color, for a 2D game", request.world));
    }
    return world;
}

/// For the commands that work on entities.
World open_scene(const Request& request, Game& game) {
    World world = open_world(request, game);
    if (game.arcade) {
        throw InputError(
            fmt::format("{}: found a 2D game; expected a scene file or a 3D demo", request.world));
    }
    return world;
}

void print_notes(const FrameReport& report) {
    for (const std::string& note : report.notes) print_warning("antipode: note: " + note);
}

int print_file(std::string text) {
    text.pop_back(); // its newline
    print_line(text);
    return 0;
}

void turn_camera(World& world, Degrees clockwise) {
    Camera camera = world.camera();
    if (!camera.at && world.player()) {
        world.player().turn(clockwise);
        return;
    }
    camera.at = camera.at.value_or(world.place(XY{.height = 2})).turned(clockwise);
    world.set_camera(camera);
}

/// As a scene file has it.
std::string place_json(const Surface& surface, const Place& place) {
    const auto with_stance = [](const std::string& position, const auto& at) {
        return fmt::format(R"({{{}, "height": {}, "heading": {}{}{}}})", position, at.height + 0.0,
                           at.heading, at.mirrored ? R"(, "mirrored": true)" : "",
                           at.flipped ? R"(, "flipped": true)" : "");
    };
    if (surface.has_poles()) {
        const LatLon at = surface.lat_lon(place);
        return with_stance(fmt::format(R"("lat": {}, "lon": {})", at.lat, at.lon), at);
    }
    const XY at = surface.xy(place);
    return with_stance(fmt::format(R"("x": {}, "y": {})", at.x, at.y), at);
}

/// The least of `sorted` that `share` of them do not exceed.
double percentile(const std::vector<double>& sorted, double share) {
    return sorted[static_cast<std::size_t>(std::ceil(share * static_cast<double>(sorted.size()))) - 1];
}

} // namespace

int gallery_command() {
    return run_gallery(exhibits(), {.auto_quality = true});
}

int run_command(const Request& request) {
    Game game;
    game.title = fs::path(request.world).stem().string();
    const RunOptions options{.render = request.render,
                             .vsync = !request.no_vsync,
                             .save_file = game.title + "-save.json",
                             .auto_quality = request.quality == QualityChoice::automatic,
                             .starts_editing = request.edits};
    std::error_code reported_by_opening;
    if (!request.surface && fs::exists(scene_file(request), reported_by_opening)) {
        game.opened = [&](World& world) { bind_riding(world, game.input); };
        return run_scene(request.world, game, options);
    }
    World world = open_world(request, game);
    if (request.edits) {
        throw InputError(fmt::format("{}: found a demo; expected a scene file, with --edit", request.world));
    }
    return run(world, game, options);
}

int render_command(const Request& request) {
    Game game;
    World world = open_world(request, game);
    check_output(request.output, Format::picture, scene_file(request), world);
    Offscreen screen;
    simulate(world, game, request.seconds);
    const FrameReport report = screen.draw(world, request.render, screen_of(world, game, request.render));
    screen.image().save(request.output);
    print_notes(report);
    return 0;
}

int simulate_command(const Request& request) {
    Game game;
    World world = open_scene(request, game);
    check_output(request.output, Format::scene, scene_file(request), world);
    simulate(world, game, request.seconds);
    save_scene(world, request.output);
    return 0;
}

int path_command(const Request& request) {
    Game game;
    const World world = open_scene(request, game);
    const auto named = [&](const char* option, const std::string& name) {
        Entity entity = world.find(name);
        if (!entity) {
            throw InputError(fmt::format("{}: {}: found {:?}; expected the name of one of its entities",
                                         request.world, option, name));
        }
        return entity;
    };
    const Entity from = named("--from", request.from);
    const std::optional<Path> path = world.find_path(from, named("--to", request.to), request.walker);
    if (!path) {
        print_warning(fmt::format("antipode: there is no way from {:?} to {:?} for a walker of radius {} m",
                                  request.from, request.to, request.walker.radius));
        return 1;
    }
    std::vector<std::string> waypoints(path->waypoints.size());
    std::ranges::transform(path->waypoints, waypoints.begin(),
                           [&](const Place& place) { return place_json(world.surface(), place); });
    print_line(fmt::format("{{\"length\": {}, \"waypoints\": [\n  {}\n]}}", path->length,
                           fmt::join(waypoints, ",\n  ")));
    return 0;
}

int check_command(const Request& request) {
    Game game;
    const World world = open_scene(request, game);
    check_scripts(world);
    const std::vector<std::string> warnings = scene_warnings(world);
    for (const std::string& warning : warnings) {
        print_warning(fmt::format("{}: warning: {}", request.world, warning));
    }
    print_line(fmt::format("{}: valid; entities: {}, warnings: {}", request.world, world.entities().size(),
                           warnings.size()));
    return 0;
}

int schema_command() {
    return print_file(scene_schema());
}

int annotations_command(const Request& request) {
    return print_file(request.as_markdown ? script_reference() : script_annotations());
}

int new_command(const Request& request) {
    const std::string scene = new_game(request.output).generic_string();
    print_line(fmt::format("Wrote {0}, with its scripts. Play it with:\n    antipode run \"{0}\"", scene));
    return 0;
}

int bench_command(const Request& request) {
    using Clock = std::chrono::steady_clock;
    const auto milliseconds_since = [](Clock::time_point start) {
        return std::chrono::duration<double, std::milli>(Clock::now() - start).count();
    };
    Game game;
    const Clock::time_point opened = Clock::now();
    World world = open_world(request, game);
    const double load_ms = milliseconds_since(opened);

    Offscreen screen;
    RenderOptions options = request.render;
    options.is_live = true;
    const auto draw = [&] { return screen.draw(world, options, screen_of(world, game, options)); };
    // A 2D game is timed once its autopilot has filled the board.
    if (game.arcade) simulate(world, game, 14);
    FrameReport report = draw(); // not timed: it compiles the shaders
    std::vector<double> times;
    std::size_t triangles = 0;
    std::size_t images = 0;
    for (int frame = 0; frame < request.frames; ++frame) {
        const Clock::time_point start = Clock::now();
        turn_camera(world, 360.0 / request.frames);
        simulate(world, game);
        report = draw();
        times.push_back(milliseconds_since(start));
        triangles += report.triangles;
        images += report.images;
    }
    std::ranges::sort(times);
    print_notes(report);
    print_line(fmt::format(
        R"({{"median_ms": {:.3f}, "p99_ms": {:.3f}, "frames": {}, "load_ms": {:.1f}, "mean_images": {}, "mean_triangles": {}, "device": {:?}}})",
        percentile(times, 0.5), percentile(times, 0.99), times.size(), load_ms, images / times.size(),
        triangles / times.size(), screen.device()));
    return 0;
}

} // namespace demos
