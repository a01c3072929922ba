#include "tools/shortcuts.hpp"

#include "game/scripting.hpp"

#include <fmt/format.h>

namespace antipode {
namespace {

void run_letter(const Workbench& bench, char letter) {
    const auto& [world, game, clock, display, tools] = bench;
    if (game.arcade || (!game.has_tools && letter != 'K' && letter != 'M' && letter != 'V')) return;
    const bool is_captured = display.cursor == CursorMode::captured;
    switch (letter) {
    case 'F': tools.explorer.toggle_flying(world); break;
    case 'G': Teaching::toggle_seams(world); break;
    case 'H': tools.teaching.toggle_arrow(world); break;
    case 'K': bench.toggle_minimap(); break;
    case 'L': tools.teaching.toggle_trails(); break;
    case 'M': display.cursor = is_captured ? CursorMode::normal : CursorMode::captured; break;
    case 'N': clock.take_single_step(); break;
    case 'P': clock.paused = !clock.paused; break;
    case 'R': tools.explorer.go_home(world); break;
    case 'T': tools.teaching.triangle.add_corner(viewer_place(world)); break;
    case 'V': tools.explorer.toggle_first_person(world); break;
    default: break;
    }
}

std::string key_of(const Workbench& bench, const std::string& action) {
    return bench.game.input.has(action) ? key_label(bench.game.input, action) : "none";
}

} // namespace

void run_shortcut(const Workbench& bench, const KeyEvent& event) {
    const auto& [world, game, clock, display, tools] = bench;
    run_letter(bench, event.letter);
    if (event.button == Button::tab) tools.panel.is_open = !tools.panel.is_open;
    if (event.button == Button::grave && is_scripted(world)) tools.console.open();
    if (event.button == Button::f9) tools.is_muted = !tools.is_muted;
    if (event.button == Button::f12) tools.wants_screenshot = true;
    if (event.button == Button::enter && game.steers) Explorer::drop_walker(world);
    if (event.button != Button::escape) return;
    if (display.cursor == CursorMode::captured) {
        display.cursor = CursorMode::normal;
    } else {
        game.finished = game.finished || (tools.has_gallery && !game.selected);
        game.selected = {};
    }
}

std::string walking_keys(const Workbench& bench) {
    const auto key = [&](const char* action) { return key_of(bench, action); };
    if (framing_of(bench.world).is_side_on) return fmt::format("{} {}", key("left"), key("right"));
    return fmt::format("{} {} {} {}", key("forward"), key("left"), key("back"), key("right"));
}

std::string climbing_keys(const Workbench& bench) {
    return fmt::format("{} {}", key_of(bench, "sink"), key_of(bench, "rise"));
}

KeyHelp key_help(const Workbench& bench) {
    const Framing framing = framing_of(bench.world);
    const std::string climb = climbing_keys(bench);
    KeyHelp help{{walking_keys(bench), "move"}};
    if (framing.looks()) help.emplace_back("drag", "look");
    if (framing.follows()) {
        if (bench.game.input.has("ride")) help.emplace_back(key_of(bench, "ride"), "get in or out");
        const char* const jump = bench.world.player().vehicle() ? "brake" : "jump";
        help.insert(
            help.end(),
            {{key_of(bench, "jump"), jump}, {"wheel", "zoom"}, {"F", "fly; " + climb + ": down, up"}});
        if (framing.looks()) help.emplace_back("V", "first person");
    } else {
        help.emplace_back(climb, "down, up");
    }
    if (!bench.world.player()) help.emplace_back("Enter", "drop a walker");
    help.insert(help.end(), {{key_of(bench, "run"), "run"}, {"R", "back to the start"}, {"click", "select"}});
    if (framing.looks()) help.insert(help.end(), {{"arrows", "look"}, {"M", "look without dragging"}});
    help.insert(help.end(), {{"drag outside", "orbit; right button pans"},
                             {"Ctrl+click", "type into a slider"},
                             {"Ctrl+S", "save"},
                             {"F12", "screenshot"},
                             {"Tab", "hide the panel"}});
    std::erase_if(help, [&](const auto& entry) {
        const std::string& keys = entry.first;
        return !bench.game.has_tools && (keys == "F" || keys == "R" || keys == "click");
    });
    if (is_scripted(bench.world)) help.emplace_back(bench.game.input.label(Button::grave), "Lua console");
    if (bench.tools.has_gallery && !bench.game.input.is_bound(Button::escape)) {
        help.emplace_back("Esc", "back to the gallery");
    }
    return help;
}

} // namespace antipode
