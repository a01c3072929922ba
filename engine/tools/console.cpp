#include "tools/console.hpp"

#include "game/scripting.hpp"
#include "ui/theme.hpp"

#include <utility>

namespace antipode {

int Console::on_typing(ImGuiInputTextCallbackData* typing) {
    Console& console = *static_cast<Console*>(typing->UserData);
    if (typing->EventFlag == ImGuiInputTextFlags_CallbackCharFilter) {
        if (typing->EventChar == '`') console.is_open_ = false; // Lua has no use for it
        return console.is_open_ ? 0 : 1;
    }
    std::size_t& recalled = console.recalled_;
    if (typing->EventKey == ImGuiKey_UpArrow && recalled > 0) --recalled;
    if (typing->EventKey == ImGuiKey_DownArrow && recalled < console.history_.size()) ++recalled;
    typing->DeleteChars(0, typing->BufTextLen);
    if (recalled < console.history_.size()) typing->InsertChars(0, console.history_[recalled].c_str());
    return 0;
}

void Console::run_line(World& world, Game& game) {
    const std::string line = std::exchange(line_, {}).data();
    if (line.empty()) return;
    if (history_.empty() || history_.back() != line) history_.push_back(line);
    recalled_ = history_.size();
    ScriptHost& host = *script_host(game);
    host.add_to_log("> " + line);
    try {
        if (std::string answer = evaluate_script(world, game, line); !answer.empty()) {
            host.add_to_log(std::move(answer));
        }
    } catch (const ScriptError& error) {
        host.add_to_log(error.reason());
    } catch (const InputError& error) {
        host.add_to_log(error.what());
    }
}

void Console::show(World& world, Game& game, float panel_width) {
    if (!is_open_) return;
    const ImVec2 display = ImGui::GetIO().DisplaySize;
    ImGui::SetNextWindowPos({0, display.y}, ImGuiCond_Always, {0, 1});
    ImGui::SetNextWindowSize({display.x - panel_width, std::min(em(13), display.y / 2)});
    ImGui::SetNextWindowBgAlpha(0.92F);
    ImGui::Begin("Console", nullptr,
                 ImGuiWindowFlags_NoDecoration | ImGuiWindowFlags_NoMove | ImGuiWindowFlags_NoNav);
    ImGui::BeginChild("Log", {0, -ImGui::GetFrameHeightWithSpacing()});
    ImGui::PushTextWrapPos();
    for (const std::string& line : script_host(game)->log) {
        line.starts_with("> ") ? ImGui::TextDisabled("%s", line.c_str())
                               : ImGui::TextUnformatted(line.c_str());
    }
    ImGui::PopTextWrapPos();
    if (ImGui::GetScrollY() >= ImGui::GetScrollMaxY()) ImGui::SetScrollHereY(1);
    ImGui::EndChild();
    if (std::exchange(wants_keys_, false)) ImGui::SetKeyboardFocusHere();
    ImGui::SetNextItemWidth(-1);
    constexpr ImGuiInputTextFlags flags = ImGuiInputTextFlags_EnterReturnsTrue |
                                          ImGuiInputTextFlags_CallbackHistory |
                                          ImGuiInputTextFlags_CallbackCharFilter;
    const bool is_entered =
        ImGui::InputTextWithHint("##line", "Lua, such as world:player():xy()      Esc closes", line_.data(),
                                 line_.size(), flags, on_typing, this);
    ImGui::End();
    if (!is_entered) return;
    run_line(world, game);
    wants_keys_ = true;
}

} // namespace antipode
