// Frozen: see main.cpp.
#include "check.hpp"

#include <antipode/app/game.hpp>
#include <antipode/app/run.hpp>
#include <antipode/app/user_data.hpp>
#include <antipode/app/widgets.hpp>
#include <antipode/input/input.hpp>
#include <antipode/render/offscreen.hpp>

#include <set>

namespace released {
namespace {

static_assert(
    are_copyable<Game, Hud, Input, Command, RunOptions, RenderOptions, FrameReport, Exhibit, UserData>);

int number_of(Views views) {
    switch (views) {
    case Views::intrinsic: return 0;
    case Views::extrinsic: return 1;
    case Views::both: return 2;
    }
    return -1;
}

int number_of(Renderer renderer) {
    switch (renderer) {
    case Renderer::raster: return 0;
    case Renderer::raymarch: return 1;
    }
    return -1;
}

int number_of(Quality quality) {
    switch (quality) {
    case Quality::low: return 0;
    case Quality::high: return 1;
    }
    return -1;
}

int number_of(Pass pass) {
    switch (pass) {
    case Pass::color: return 0;
    case Pass::id: return 1;
    }
    return -1;
}

void buttons() {
    using enum Button;
    const std::set all{
        // clang-format off
        a, b, c, d, e, f, g, h, i, j, k, l, m, n, o, p, q, r, s, t, u, v, w, x, y, z,
        digit_0, digit_1, digit_2, digit_3, digit_4, digit_5, digit_6, digit_7, digit_8, digit_9,
        space, enter, escape, tab, backspace, shift, control, alt, up, down, left, right,
        minus, equals, left_bracket, right_bracket, backslash, semicolon, apostrophe, grave, comma, period, slash,
        keypad_0, keypad_1, keypad_2, keypad_3, keypad_4, keypad_5, keypad_6, keypad_7, keypad_8, keypad_9,
        f1, f2, f3, f4, f5, f6, f7, f8, f9, f10, f11, f12, del,
        mouse_left, mouse_right, mouse_middle,
        pad_a, pad_b, pad_x, pad_y, pad_left_bumper, pad_right_bumper, pad_back, pad_start,
        pad_up, pad_down, pad_left, pad_right, pad_left_trigger, pad_right_trigger,
        left_stick_left, left_stick_right, left_stick_up, left_stick_down,
        right_stick_left, right_stick_right, right_stick_up, right_stick_down,
        // clang-format on
    };
    check(all.size() == 107);
}

void actions() {
    Input input;
    for (const char* action : {"forward", "back", "left", "right", "jump", "run", "rise", "sink", "turn_left",
                               "turn_right", "look_up", "look_down"}) {
        check(!input.bindings(action).empty());
    }
    input.bind("throw", {'B', Button::mouse_right});
    check(std::visit(PositionAmong<Button, char>{}, input.bindings("throw").at(0)) == 1 &&
          input.is_bound(Binding('B')));
    input.feed('B', 1);
    input.feed(Button::w, 1);
    check(input.pressed("throw") && input.held("throw") && input.axis("back", "forward") == 1);
    input.end_step();
    check(!input.pressed("throw") && input.amount("throw") == 1);
    input.release_all();
    check(!input.held("throw"));
    copy_and_move(input);
    input.unbind_all();
    check(is_refused([&] { input.held("jump"); }));
    take_addresses(&Input::bind, &Input::unbind_all, &Input::bindings, &Input::is_bound, &Input::amount,
                   &Input::axis, &Input::held, &Input::pressed, &Input::feed, &Input::release_all,
                   &Input::end_step);
}

Hud filled_hud(const World& world) {
    const auto [at, label, color, map_only] = Marker{world.place(XY{}), "home", rgb(0xff0000), false};
    const Minimap minimap{.projection = {MapKind::mercator}, .width = 0.3};
    const Hud hud{.lines = {"old"},
                  .markers = {{.at = at, .label = label, .color = color, .map_only = map_only}},
                  .message = "Go!",
                  .minimap = Minimap{minimap.projection, minimap.width},
                  .read_out = false};
    return {hud.lines, hud.markers, hud.message, hud.minimap, hud.read_out};
}

void games() {
    World world(sphere(100));
    const auto [walk, run, jump] = Pace{};
    check(walk == 6 && run == 18 && jump == 1.7 && Game{}.title == "Antipode");

    int updates = 0;
    const auto nothing = [](World& /*world*/) {};
    Game game{.title = "Frozen",
              .summary = "It never changes.",
              .update = [&](World&, Seconds) { ++updates; },
              .panel = nothing,
              .windows = nothing,
              .draw = {},
              .save = nothing,
              .commands = {{.label = "Wait", .key = 'J', .action = nothing}, Command{"Rest", 0, nothing}},
              .arcade = {},
              .input = {},
              .hud = filled_hud(world),
              .cues = {},
              .selected = world.spawn({}),
              .steers = true,
              .pace = {.walk = walk, .run = run, .jump = jump},
              .has_tools = false,
              .frozen = false,
              .finished = false};
    simulate(world, game, 0.5);
    check(updates == 30 && about(world.time(), 0.5) && game.hud.lines.empty() && game.hud.markers.empty());
    game.frozen = true;
    simulate(world, game);
    check(updates == 31 && about(world.time(), 0.5));
    copy_and_move(game);

    Game in_order{"Frozen", "", game.update, nothing, nothing, {},        nothing, game.commands, {},
                  {},       {}, {},          {},      false,   {3, 9, 1}, true,    false,         false};
    in_order.input.bind("fire", {Button::f});
    int shots = 0;
    in_order.update = [&](World&, Seconds) { shots += in_order.input.pressed("fire") ? 1 : 0; };
    in_order.input.feed(Button::f, 1);
    simulate(world, in_order, 0.5);
    check(shots == 1 && !in_order.steers && in_order.pace.run == 9);
}

void pictures() {
    World world(sphere(100));
    world.spawn({.at = XY{0, 6}, .shape = box({2, 4, 2})});
    world.set_camera({.at = world.place(XY{.height = 2})});
    const RenderOptions options{.size = {32, 32},
                                .views = Views::intrinsic,
                                .renderer = Renderer::raster,
                                .quality = Quality::low,
                                .pass = Pass::id};
    check(number_of(options.views) + number_of(options.renderer) + number_of(options.quality) == 0 &&
          number_of(options.pass) == 1);

    Offscreen offscreen;
    const FrameReport report = offscreen.draw(world, options);
    check(offscreen.image().size() == options.size && offscreen.image().pixel(16, 16) == Color{2, 0, 0});
    check(report.view_distance > 0 && report.images > 0 && report.triangles > 0 && report.draw_calls > 0);
    check(report.capturing + report.listing + report.submitting >= 0 && report.notes.empty() &&
          !offscreen.device().empty());
    take_addresses(&Offscreen::draw, &Offscreen::image, &Offscreen::device);
}

void kept_values() {
    UserData data("frozen-program");
    data.set("best", 5.0);
    data.raise("best", 3);
    data.set("name", "Ada");
    const UserData again("frozen-program");
    check(again.number("best") == 5 && again.text("name") == "Ada" && !again.text("best") &&
          data.take_notice().empty());
    check(std::visit(PositionAmong<double, std::string>{}, UserData::Value(1.0)) == 0);
    check(data.file().filename() == "frozen-program.json" && is_refused([] { return UserData("a/b"); }));
    std::filesystem::remove(data.file());
    take_addresses(&UserData::number, &UserData::text, &UserData::set, &UserData::raise,
                   &UserData::take_notice, &UserData::file);
}

/// Compiled and linked, and never called: all of it needs a window.
int open_windows(World& world, Game& game) {
    game.panel = [speed = 3.0, optics = Optics::exact, &game](World&) mutable {
        heading(key_label(game.input, "jump"));
        if (section("Open") && section("Closed", false)) slider("speed", speed, {1, 10}, "m/s");
        if (slider("size", speed, {1, 10}) || choice("side", {"left", "right"}, 0)) {
            choose("optics", {"exact", "flat"}, optics);
        }
    };
    const RunOptions options{
        .render = {.size = {640, 480}}, .vsync = false, .panel = true, .save_file = "a.json"};
    const RunOptions in_order{
        {{640, 480}, Views::both, Renderer::raymarch, Quality::high, Pass::color}, true, {}, "b.json"};
    const auto make = [](Game&) { return World(sphere(50)); };
    Offscreen().draw(world);
    return run(world) + run(world, game) + run(world, game, options) + run(world, [](Seconds) {}) +
           run(world, {}, {.vsync = false}) + run_scene("a.json", game) +
           run_scene("a.json", game, in_order, Catalogue()) +
           run_gallery({{"one", make}, Exhibit{.name = "two", .make = make}});
}

void window_functions() {
    link_to(open_windows);
    link_to<int(World&, Game&, const RunOptions&)>(run);
    link_to<int(World&, const std::function<void(Seconds)>&, const RunOptions&)>(run);
    link_to<int(const std::filesystem::path&, Game&, const RunOptions&, const Catalogue&)>(run_scene);
    link_to<int(const std::vector<Exhibit>&, const RunOptions&)>(run_gallery);
    link_to<void(const std::string&)>(heading);
    link_to<bool(const std::string&, bool)>(section);
    link_to<bool(const std::string&, double&, Range, const std::string&)>(slider);
    link_to<std::optional<std::size_t>(const std::string&, const std::vector<std::string>&, std::size_t)>(
        choice);
    link_to<std::string(const Input&, const std::string&)>(key_label);

    check(report_errors([] {}) == 0);
    check(report_errors([] { throw InputError("this error is expected"); }) == 2);
    check(report_errors([] { throw SystemError("this error is expected"); }) == 1);
}

} // namespace

void use_app() {
    buttons();
    actions();
    games();
    pictures();
    kept_values();
    window_functions();
}

} // namespace released
