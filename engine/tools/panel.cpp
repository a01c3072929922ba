#include "tools/panel.hpp"

#include "ui/theme.hpp"

#include <utility>

namespace antipode {
namespace {

constexpr float label_ems = 5.4F;

void show_contents(const Workbench& bench, const std::function<void()>& show_sections) {
    Game& game = bench.game;
    const float right_edge = ImGui::GetCursorPosX() + ImGui::GetContentRegionAvail().x;
    heading(game.title);
    ImGui::SameLine(right_edge - em(bench.tools.has_gallery ? 6.6F : 2.6F));
    if (bench.tools.has_gallery) {
        game.finished = ImGui::Button("gallery", {em(3.6F), 0}) || game.finished;
        ImGui::SameLine();
    }
    bench.tools.panel.is_open = !ImGui::Button("hide", {-1, 0});
    ImGui::PushTextWrapPos();
    if (!game.summary.empty()) ImGui::TextDisabled("%s", game.summary.c_str());
    ImGui::PopTextWrapPos();

    ImGui::PushItemWidth(-em(label_ems));
    show_sections();
    ImGui::PopItemWidth();
}

/// A narrow window has no room for the panel beside the views, so it closes. Opened there, it covers them.
void follow_width(PanelState& panel, bool is_narrow) {
    const bool insists = std::exchange(panel.insists, false);
    if (is_narrow && !panel.is_open_when_wide) {
        panel.is_open_when_wide = std::exchange(panel.is_open, insists);
    } else if (!is_narrow && panel.is_open_when_wide) {
        panel.is_open = *std::exchange(panel.is_open_when_wide, std::nullopt) || panel.is_open;
    }
}

} // namespace

float panel_width() {
    return std::floor(em(panel_ems));
}

void second_column() {
    ImGui::SameLine(em(panel_ems / 2));
}

float show_panel(const Workbench& bench, const std::function<void()>& show_sections, float ems) {
    PanelState& panel = bench.tools.panel;
    const ImVec2 display = ImGui::GetIO().DisplaySize;
    const bool is_narrow = display.x < em(2.5F * panel_ems);
    if (display.x > 0) follow_width(panel, is_narrow);
    constexpr ImGuiWindowFlags pinned = ImGuiWindowFlags_NoTitleBar | ImGuiWindowFlags_NoResize |
                                        ImGuiWindowFlags_NoMove | ImGuiWindowFlags_NoBringToFrontOnFocus |
                                        ImGuiWindowFlags_NoNav;
    // On a phone the top of the screen is all that a game's HUD has.
    const bool is_by_thumb = !panel.is_open && bench.game.input.is_touched();
    const ImVec2 corner = is_by_thumb ? ImVec2(0, 1) : ImVec2(1, 0);
    ImGui::SetNextWindowPos({corner.x * display.x, corner.y * display.y}, ImGuiCond_Always, corner);
    if (!panel.is_open) {
        ImGui::Begin("Panel button", nullptr,
                     pinned | ImGuiWindowFlags_AlwaysAutoResize | ImGuiWindowFlags_NoBackground);
        panel.is_open = ImGui::Button(is_by_thumb ? "panel" : "panel (Tab)");
        ImGui::End();
        return 0;
    }
    const float width = std::floor(em(ems));
    ImGui::SetNextWindowSize({width, display.y});
    ImGui::Begin("Panel", nullptr, pinned);
    show_contents(bench, show_sections);
    ImGui::End();
    return is_narrow ? 0 : width;
}

} // namespace antipode
