#include "tools/panel.hpp"

#include "editor/editor_panel.hpp"
#include "ui/overlay.hpp"
#include "ui/theme.hpp"
#include "world/capture.hpp"

#include <antipode/app/widgets.hpp>

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <numeric>
#include <utility>

namespace antipode {
namespace {

constexpr float panel_ems = 17.5F;
constexpr float label_ems = 5.4F;

/// True if it was clicked.
bool tick_box(const char* label, bool ticked) {
    return ImGui::Checkbox(label, &ticked);
}

void second_column() {
    ImGui::SameLine(em(panel_ems / 2));
}

void show_surface_fields(Session& session) {
    const Surface surface = session.world.surface();
    for (const SurfaceField& field : surface.type().fields) {
        if (!field.choices.empty()) {
            const auto current =
                std::ranges::find(field.choices, surface.values().choice(field.name)) - field.choices.begin();
            if (const auto clicked = choice(field.name, field.choices, static_cast<std::size_t>(current))) {
                session.change_surface(field.name, field.choices[*clicked]);
            }
            continue;
        }
        Metres length = surface.values().length(field.name);
        // The slider reaches back to the size that the scene came with.
        const Surface& first =
            session.first_surface.type().name == surface.type().name ? session.first_surface : surface;
        const Metres authored = first.values().length(field.name);
        if (slider(field.name, length,
                   {std::min(field.slider.min, authored), std::max(field.slider.max, authored)})) {
            session.change_surface(field.name, length);
        }
    }
}

void show_commands(Session& session) {
    const std::vector<Command> commands = session.game.commands;
    for (const Command& command : commands) {
        const std::string label =
            command.key != 0 ? fmt::format("{} ({})", command.label, command.key) : command.label;
        if (ImGui::Button(label.c_str(), {-1, 0}) && command.action) {
            session.attempt([&] { command.action(session.world); });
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

void show_quality(Session& session) {
    RenderOptions& render = session.render;
    const std::vector<std::string> names{"low", "high", "auto"};
    constexpr std::size_t automatic = 2;
    const auto quality = static_cast<std::size_t>(render.quality);
    if (const auto clicked = choice("quality", names, session.governor ? automatic : quality)) {
        session.governor = clicked == automatic ? std::optional(QualityGovernor()) : std::nullopt;
        render.quality = clicked == automatic ? Quality::high : static_cast<Quality>(*clicked);
        render.resolution = 1;
    }
    if (session.governor) {
        ImGui::TextDisabled("auto chose %s, at %.0f%% resolution", names[quality].c_str(),
                            100 * render.resolution);
    }
}

void show_view(Session& session) {
    World& world = session.world;
    const Surface& surface = world.surface();
    View view = world.view();
    bool changed = show_view_distance(view.distance, surface.lap());
    choose("views", {"inside", "outside", "both"}, session.render.views);
    if (!surface.definition().side_on) choose("renderer", {"raster", "raymarch"}, session.render.renderer);
    if (surface.geometry().curvature == Curvature::spherical) {
        changed = choose("optics", {"exact", "flat"}, view.optics) || changed;
    }
    show_quality(session);
    if (tick_box("own repeats", shows_player_repeats(world))) {
        view.player_repeats = !shows_player_repeats(world);
        changed = true;
    }
    second_column();
    ImGui::Checkbox("outside follows", &session.orbit.following);
    if (tick_box("minimap (K)", session.game.hud.minimap.has_value())) session.toggle_minimap();
    second_column();
    ImGui::Checkbox("mute (F9)", &session.is_muted);
    if (changed) session.attempt([&] { world.set_view(view); });
}

void show_geometry_tools(Session& session) {
    if (tick_box("trails (L)", session.trails.has_value())) session.toggle_trails();
    if (!session.world.surface().definition().gluings.empty()) {
        second_column();
        if (tick_box("glued edges (G)", session.world.view().seams)) session.toggle_seams();
    }
    if (session.world.surface().definition().side_on) return;
    if (tick_box("carry arrow (H)", session.arrow.has_value())) session.toggle_arrow();
    second_column();
    constexpr std::array labels{"start triangle (T)", "next corner (T)", "last corner (T)",
                                "clear triangle (T)"};
    if (ImGui::Button(labels.at(session.triangle.corners()), {-1, 0})) {
        session.triangle.add_corner(viewer_place(session.world));
    }
}

void show_time_and_saving(Session& session) {
    ImGui::Checkbox("pause (P)", &session.paused);
    second_column();
    if (ImGui::Button("step (N)", {-1, 0})) {
        session.paused = true;
        session.step();
    }
    std::array<char, 4096> path{};
    session.save_file.copy(path.data(), path.size() - 1);
    if (ImGui::InputText("##save file", path.data(), path.size())) session.save_file = path.data();
    ImGui::SameLine();
    if (ImGui::Button("save", {-1, 0})) session.save();
}

void show_frame(const Session& session) {
    const auto& parts = session.times.parts;
    const Seconds whole = std::reduce(parts.begin(), parts.end(), 1e-9);
    for (std::size_t i = 0; i < parts.size(); ++i) {
        ImGui::ProgressBar(static_cast<float>(parts.at(i) / whole), {ImGui::CalcItemWidth(), em(1)},
                           fmt::format("{:.1f} ms", 1000 * parts.at(i)).c_str());
        ImGui::SameLine(0, ImGui::GetStyle().ItemInnerSpacing.x);
        ImGui::TextUnformatted(FrameTimes::names.at(i));
    }
    const FrameReport& report = session.report;
    ImGui::TextWrapped("%zu images, %zu triangles, %zu draw calls", report.images, report.triangles,
                       report.draw_calls);
}

void show_keys(const Session& session) {
    for (const auto& [keys, effect] : key_help(session)) {
        ImGui::TextUnformatted(keys.c_str());
        ImGui::SameLine(em(6.2F));
        ImGui::TextDisabled("%s", effect.c_str());
    }
}

void show_controls(Session& session) {
    KeySettings& keys = *session.keys;
    for (const auto& [action, label] : session.game.arcade->controls) {
        const std::string key =
            keys.awaited == action ? "press a key" : key_label(session.game.input, action);
        if (ImGui::Button(fmt::format("{}###{}", key, action).c_str(), {em(5.6F), 0})) keys.awaited = action;
        ImGui::SameLine();
        ImGui::TextUnformatted(label.c_str());
    }
    if (ImGui::Button("restore the default keys", {-1, 0})) keys.restore_defaults();
}

void show_arcade_sections(Session& session) {
    choose("views", {"first", "second", "both"}, session.render.views);
    if (session.game.panel) session.game.panel(session.world);
    show_commands(session);
    ImGui::Checkbox("mute (F9)", &session.is_muted);
    if (section("Keys: click one to change it")) show_controls(session);
}

void show_world_sections(Session& session) {
    if (session.is_editing()) {
        show_editor(session, [&] {
            if (section("Surface")) show_surface_fields(session);
            if (section("View")) show_view(session);
            if (section("Keys")) show_keys(session);
        });
        return;
    }
    if (session.editor != nullptr && ImGui::Button("edit the scene (Ctrl+E)", {-1, 0})) {
        session.editor->set_editing(true);
    }
    const bool has_tools = session.game.has_tools;
    if (!has_tools || section("World")) {
        if (has_tools) show_surface_fields(session);
        if (session.game.panel) session.game.panel(session.world);
        show_commands(session);
    }
    if (section("View")) show_view(session);
    if (has_tools && section("Geometry")) show_geometry_tools(session);
    if (has_tools && section("Time")) show_time_and_saving(session);
    if (section("Frame time", false)) show_frame(session);
    if (section("Keys")) show_keys(session);
}

void show_contents(Session& session) {
    Game& game = session.game;
    const float right_edge = ImGui::GetCursorPosX() + ImGui::GetContentRegionAvail().x;
    heading(game.title);
    ImGui::SameLine(right_edge - em(session.has_gallery ? 6.6F : 2.6F));
    if (session.has_gallery) {
        game.finished = ImGui::Button("gallery", {em(3.6F), 0}) || game.finished;
        ImGui::SameLine();
    }
    session.panel_open = !ImGui::Button("hide", {-1, 0});
    ImGui::PushTextWrapPos();
    if (!game.summary.empty()) ImGui::TextDisabled("%s", game.summary.c_str());
    ImGui::PopTextWrapPos();

    ImGui::PushItemWidth(-em(label_ems));
    (game.arcade ? show_arcade_sections : show_world_sections)(session);
    ImGui::PopItemWidth();
}

/// A narrow window has no room for the panel beside the views, so it closes. Opened there, it covers them.
void follow_width(Session& session, bool is_narrow) {
    const bool insists = std::exchange(session.panel_insists, false);
    if (is_narrow && !session.panel_open_when_wide) {
        session.panel_open_when_wide = std::exchange(session.panel_open, insists);
    } else if (!is_narrow && session.panel_open_when_wide) {
        session.panel_open = *std::exchange(session.panel_open_when_wide, std::nullopt) || session.panel_open;
    }
}

} // namespace

float show_panel(Session& session) {
    const ImVec2 display = ImGui::GetIO().DisplaySize;
    const bool is_narrow = display.x < em(2.5F * panel_ems);
    if (display.x > 0) follow_width(session, is_narrow);
    constexpr ImGuiWindowFlags pinned = ImGuiWindowFlags_NoTitleBar | ImGuiWindowFlags_NoResize |
                                        ImGuiWindowFlags_NoMove | ImGuiWindowFlags_NoBringToFrontOnFocus |
                                        ImGuiWindowFlags_NoNav;
    ImGui::SetNextWindowPos({display.x, 0}, ImGuiCond_Always, {1, 0});
    if (!session.panel_open) {
        ImGui::Begin("Panel button", nullptr,
                     pinned | ImGuiWindowFlags_AlwaysAutoResize | ImGuiWindowFlags_NoBackground);
        session.panel_open = ImGui::Button("panel (Tab)");
        ImGui::End();
        return 0;
    }
    const float width = std::floor(em(panel_ems));
    ImGui::SetNextWindowSize({width, display.y});
    ImGui::Begin("Panel", nullptr, pinned);
    show_contents(session);
    ImGui::End();
    return is_narrow ? 0 : width;
}

} // namespace antipode
