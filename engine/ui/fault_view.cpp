#include "ui/fault_view.hpp"

#include "game/scripting.hpp"
#include "game/step.hpp"
#include "ui/theme.hpp"

namespace antipode {

void show_script_fault(World& world, Game& game, bool is_watched, float panel_width) {
    const ScriptError* const fault = script_fault(world);
    if (fault == nullptr) return;
    const ImVec2 display{ImGui::GetIO().DisplaySize.x - panel_width, ImGui::GetIO().DisplaySize.y};
    const float width = std::min(em(34), display.x - em(1));
    ImGui::SetNextWindowPos({display.x / 2, display.y / 8}, ImGuiCond_Always, {0.5F, 0});
    ImGui::SetNextWindowSizeConstraints({width, 0}, {width, 0.75F * display.y});
    ImGui::Begin("Script error", nullptr,
                 ImGuiWindowFlags_NoTitleBar | ImGuiWindowFlags_AlwaysAutoResize | ImGuiWindowFlags_NoMove |
                     ImGuiWindowFlags_NoFocusOnAppearing | ImGuiWindowFlags_NoNav);
    heading("A script has stopped the game");
    ImGui::PushTextWrapPos();
    ImGui::PushStyleColor(ImGuiCol_Text, ink(rgb(0xff9d8f)));
    ImGui::TextUnformatted(fault->reason().c_str());
    ImGui::PopStyleColor();
    for (const auto& [file, line, function] : fault->stack()) {
        ImGui::TextDisabled("    at %s:%d%s%s", file.c_str(), line, function.empty() ? "" : " in ",
                            function.c_str());
    }
    ImGui::Spacing();
    if (is_watched) ImGui::TextUnformatted("Mend the file and save it, and the game goes on from here.");
    ImGui::PopTextWrapPos();
    if (ImGui::Button("copy")) ImGui::SetClipboardText(fault->what());
    ImGui::SameLine();
    const bool retries = ImGui::Button("try again");
    ImGui::SameLine();
    const bool skips = ImGui::Button("skip that call");
    ImGui::SameLine();
    const bool restarts = ImGui::Button("start again");
    ImGui::End();
    if (retries) retry_script_fault(world);
    if (skips) skip_script_fault(world, game);
    if (restarts) attempt(game, [&] { restart_scene(world, game); });
}

} // namespace antipode
