#include "tools/sections.hpp"

#include "tools/panel.hpp"
#include "ui/theme.hpp"
#include "world/capture.hpp"
#include "world/state.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <numeric>

namespace antipode {
namespace {

/// True if it was clicked.
bool tick_box(const char* label, bool ticked) {
    return ImGui::Checkbox(label, &ticked);
}

void show_commands(const Workbench& bench) {
    const std::vector<Command> commands = bench.game.commands;
    for (const Command& command : commands) {
        const std::string label =
            command.key != 0 ? fmt::format("{} ({})", command.label, command.key) : command.label;
        if (ImGui::Button(label.c_str(), {-1, 0}) && command.action) {
            attempt(bench.game, [&] { command.action(bench.world); });
        }
    }
}

bool show_view_distance(Metres& distance, Metres lap) {
    const Range allowed{std::min(1.0, lap / 20), 20 * lap};
    double laps = distance / lap;
    bool changed = slider("view distance", distance, allowed);
    if (slider("in laps", laps, {allowed.min / lap, allowed.max / lap}, "laps")) {
        distance = laps * lap;
        changed = true;
    }
    const std::array<double, 3> presets{0.5, 1, 3};
    const auto current =
        std::ranges::find_if(presets, [&](double preset) { return std::abs(preset - laps) < 1e-9; }) -
        presets.begin();
    if (const auto clicked =
            choice("", {"half lap", "one lap", "three"}, static_cast<std::size_t>(current))) {
        distance = presets[*clicked] * lap;
        changed = true;
    }
    return changed;
}

void show_quality(const Workbench& bench) {
    RenderOptions& render = bench.display.render;
    const std::vector<std::string> names{"low", "high", "auto"};
    constexpr std::size_t automatic = 2;
    const auto quality = static_cast<std::size_t>(render.quality);
    if (const auto clicked = choice("quality", names, bench.display.governor ? automatic : quality)) {
        bench.display.governor = clicked == automatic ? std::optional(QualityGovernor()) : std::nullopt;
        render.quality = clicked == automatic ? Quality::high : static_cast<Quality>(*clicked);
        render.resolution = 1;
    }
    if (bench.display.governor) {
        ImGui::TextDisabled("auto chose %s, at %.0f%% resolution", names[quality].c_str(),
                            100 * render.resolution);
    }
}

void show_walks(const Workbench& bench) {
    if (tick_box("paths and walkable floor", bench.tools.teaching.walks.has_value())) {
        bench.tools.teaching.toggle_walks();
    }
    if (!bench.tools.teaching.walks) return;
    std::map<WalkState, int> counts;
    for (const auto& [generation, route] : state_of(bench.world).navigator.routes()) {
        ++counts[route.progress.state];
    }
    if (counts.empty()) ImGui::TextDisabled("Nobody has been sent anywhere.");
    for (const auto& [state, count] : counts) {
        std::string word = word_for(state);
        std::ranges::replace(word, '_', ' ');
        ImGui::TextColored(ImColor(ink(color_of(state))), "%d %s", count, word.c_str());
    }
}

void show_geometry_tools(const Workbench& bench) {
    if (tick_box("trails (L)", bench.tools.teaching.trails.has_value())) bench.tools.teaching.toggle_trails();
    if (!bench.world.surface().definition().gluings.empty()) {
        second_column();
        if (tick_box("glued edges (G)", bench.world.view().seams)) Teaching::toggle_seams(bench.world);
    }
    if (framing_of(bench.world).is_side_on) return;
    if (tick_box("carry arrow (H)", bench.tools.teaching.arrow.has_value())) {
        bench.tools.teaching.toggle_arrow(bench.world);
    }
    second_column();
    constexpr std::array labels{"start triangle (T)", "next corner (T)", "last corner (T)",
                                "clear triangle (T)"};
    if (ImGui::Button(labels.at(bench.tools.teaching.triangle.corners()), {-1, 0})) {
        bench.tools.teaching.triangle.add_corner(viewer_place(bench.world));
    }
}

void show_time_and_saving(const Workbench& bench) {
    ImGui::Checkbox("pause (P)", &bench.clock.paused);
    second_column();
    if (ImGui::Button("step (N)", {-1, 0})) bench.clock.take_single_step();
    std::array<char, 4096> path{};
    bench.tools.quick_save.file.copy(path.data(), path.size() - 1);
    if (ImGui::InputText("##save file", path.data(), path.size())) bench.tools.quick_save.file = path.data();
    ImGui::SameLine();
    if (ImGui::Button("save", {-1, 0})) bench.tools.quick_save.save(bench.world, bench.game);
}

void show_frame(const Workbench& bench) {
    const auto& parts = bench.tools.times.parts;
    const Seconds whole = std::reduce(parts.begin(), parts.end(), 1e-9);
    for (std::size_t i = 0; i < parts.size(); ++i) {
        ImGui::ProgressBar(static_cast<float>(parts.at(i) / whole), {ImGui::CalcItemWidth(), em(1)},
                           fmt::format("{:.1f} ms", 1000 * parts.at(i)).c_str());
        ImGui::SameLine(0, ImGui::GetStyle().ItemInnerSpacing.x);
        ImGui::TextUnformatted(FrameTimes::names.at(i));
    }
    const FrameReport& report = bench.tools.times.last;
    ImGui::TextWrapped("%zu images, %zu triangles, %zu draw calls", report.images, report.triangles,
                       report.draw_calls);
}

void show_controls(Game& game) {
    PlayerSettings& settings = game.settings;
    for (const auto& [action, label] : settings.controls) {
        const std::string key = settings.awaited == action ? "press a key" : key_label(game.input, action);
        if (ImGui::Button(fmt::format("{}###{}", key, action).c_str(), {em(5.6F), 0})) {
            settings.awaited = action;
        }
        ImGui::SameLine();
        ImGui::TextUnformatted(label.c_str());
    }
    if (ImGui::Button("restore the default keys", {-1, 0})) settings.restore_keys(game.input);
}

void show_arcade_sections(const Workbench& bench) {
    choose("views", {"first", "second", "both"}, bench.display.render.views);
    if (bench.game.panel) bench.game.panel(bench.world);
    show_commands(bench);
    ImGui::Checkbox("mute (F9)", &bench.tools.is_muted);
    if (section("Keys: click one to change it")) show_controls(bench.game);
}

} // namespace

void show_surface_fields(const Workbench& bench) {
    const Surface surface = bench.world.surface();
    for (const SurfaceField& field : surface.type().fields) {
        if (!field.choices.empty()) {
            const auto current =
                std::ranges::find(field.choices, surface.values().choice(field.name)) - field.choices.begin();
            if (const auto clicked = choice(field.name, field.choices, static_cast<std::size_t>(current))) {
                bench.change_surface(field.name, field.choices[*clicked]);
            }
            continue;
        }
        Metres length = surface.values().length(field.name);
        // The slider reaches back to the size that the scene came with.
        const Surface& first = bench.tools.explorer.first_surface().type().name == surface.type().name
                                   ? bench.tools.explorer.first_surface()
                                   : surface;
        const Metres authored = first.values().length(field.name);
        if (slider(field.name, length,
                   {std::min(field.slider.min, authored), std::max(field.slider.max, authored)})) {
            bench.change_surface(field.name, length);
        }
    }
}

void show_view(const Workbench& bench) {
    World& world = bench.world;
    const Surface& surface = world.surface();
    View view = world.view();
    bool changed = show_view_distance(view.distance, surface.lap());
    choose("views", {"inside", "outside", "both"}, bench.display.render.views);
    if (!framing_of(world).is_side_on) {
        choose("renderer", {"raster", "raymarch"}, bench.display.render.renderer);
    }
    if (surface.geometry().curvature == Curvature::spherical) {
        changed = choose("optics", {"exact", "flat"}, view.optics) || changed;
    }
    show_quality(bench);
    if (tick_box("own repeats", shows_player_repeats(world))) {
        view.player_repeats = !shows_player_repeats(world);
        changed = true;
    }
    second_column();
    ImGui::Checkbox("outside follows", &bench.display.orbit.following);
    if (tick_box("minimap (K)", bench.game.hud.minimap.has_value())) bench.toggle_minimap();
    second_column();
    ImGui::Checkbox("mute (F9)", &bench.tools.is_muted);
    if (changed) attempt(bench.game, [&] { world.set_view(view); });
}

void show_keys(const KeyHelp& help) {
    for (const auto& [keys, effect] : help) {
        ImGui::TextUnformatted(keys.c_str());
        ImGui::SameLine(em(6.2F));
        ImGui::TextDisabled("%s", effect.c_str());
    }
}

void show_play_sections(const Workbench& bench) {
    if (bench.game.arcade) {
        show_arcade_sections(bench);
        return;
    }
    const bool has_tools = bench.game.has_tools;
    if (!has_tools || section("World")) {
        if (has_tools) show_surface_fields(bench);
        if (bench.game.panel) bench.game.panel(bench.world);
        show_commands(bench);
    }
    if (section("View")) show_view(bench);
    if (has_tools && section("Geometry")) show_geometry_tools(bench);
    if (has_tools && section("Time")) show_time_and_saving(bench);
    if (has_tools && section("Walkers")) show_walks(bench);
    if (section("Frame time", false)) show_frame(bench);
    if (section("Keys")) show_keys(key_help(bench));
}

} // namespace antipode
