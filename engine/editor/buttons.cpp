#include "editor/buttons.hpp"

#include "ui/theme.hpp"

#include <algorithm>
#include <map>

namespace antipode {
namespace {

/// Over the last widget. `pivot` is 0 for its left, and 0.5 for its middle.
void write_over(const std::string& text, float pivot) {
    const ImVec2 low = ImGui::GetItemRectMin();
    const ImVec2 high = ImGui::GetItemRectMax();
    const float width = ImGui::GetFont()->CalcTextSizeA(em(1), FLT_MAX, 0, text.c_str()).x;
    const ImVec2 at(low.x + std::max(pivot * (high.x - low.x - width), em(0.15F)),
                    (low.y + high.y - em(1)) / 2);
    const ImVec4 clip(low.x, low.y, high.x, high.y);
    ImGui::GetWindowDrawList()->AddText(nullptr, 0, at, ImGui::GetColorU32(ImGuiCol_Text), text.c_str(),
                                        nullptr, 0, &clip);
}

} // namespace

bool row_button(const std::string& text, int index, int count, bool is_enabled, bool is_lit) {
    const float gap = ImGui::GetStyle().ItemInnerSpacing.x;
    if (index > 0) ImGui::SameLine(0, gap);
    const float width = (ImGui::GetContentRegionAvail().x + gap) / static_cast<float>(count - index) - gap;
    ImGui::PushID(text.data(), text.data() + text.size());
    ImGui::BeginDisabled(!is_enabled);
    ImGui::PushStyleColor(ImGuiCol_Button,
                          ImGui::GetStyleColorVec4(is_lit ? ImGuiCol_ButtonActive : ImGuiCol_Button));
    ImGui::PushStyleColor(ImGuiCol_ButtonHovered,
                          ImGui::GetStyleColorVec4(is_lit ? ImGuiCol_ButtonActive : ImGuiCol_ButtonHovered));
    const bool is_clicked = ImGui::Button("##button", {width, 0});
    write_over(text, 0.5F);
    ImGui::PopStyleColor(2);
    ImGui::EndDisabled();
    ImGui::PopID();
    return is_clicked;
}

bool list_row(const std::string& text, bool is_selected) {
    ImGui::PushID(text.data(), text.data() + text.size());
    const bool is_clicked = ImGui::Selectable("##row", is_selected);
    write_over(text, 0);
    ImGui::PopID();
    return is_clicked;
}

std::optional<std::string> list_rows(const std::vector<std::string>& texts, const std::string& current) {
    std::optional<std::string> clicked;
    ImGuiListClipper clipper;
    clipper.Begin(static_cast<int>(texts.size()));
    while (clipper.Step()) {
        for (int row = clipper.DisplayStart; row < clipper.DisplayEnd; ++row) {
            const std::string& text = texts[static_cast<std::size_t>(row)];
            if (list_row(text, text == current)) clicked = text;
        }
    }
    return clicked;
}

void tooltip(const std::string& text) {
    if (text.empty() || !ImGui::IsItemHovered() || ImGui::IsAnyItemActive()) return;
    ImGui::BeginTooltip();
    ImGui::PushTextWrapPos(em(19));
    ImGui::TextUnformatted(text.c_str());
    ImGui::PopTextWrapPos();
    ImGui::EndTooltip();
}

void note(const std::string& text) {
    ImGui::PushTextWrapPos();
    ImGui::TextDisabled("%s", text.c_str());
    ImGui::PopTextWrapPos();
}

bool text_field(const char* id, std::string& text, const char* hint) {
    constexpr std::size_t room_to_type = 4096;
    text.resize(text.size() + room_to_type);
    const bool is_changed =
        ImGui::InputTextWithHint(id, hint, text.data(), text.size(),
                                 ImGuiInputTextFlags_AutoSelectAll | ImGuiInputTextFlags_EnterReturnsTrue);
    text.resize(text.find('\0'));
    return is_changed;
}

void settled_text_field(const char* id, const std::string& current, const char* hint,
                        const std::function<bool(const std::string&)>& take) {
    static std::map<ImGuiID, std::string> drafts; // what has been typed, and not yet taken
    static std::map<ImGuiID, int> last_frames;
    const ImGuiID field = ImGui::GetID(id);
    if (drafts.contains(field) && last_frames[field] + 1 < ImGui::GetFrameCount()) {
        drafts.erase(field); // it was out of sight
    }
    std::string shown = drafts.contains(field) ? drafts[field] : current;
    text_field(id, shown, hint);
    if (ImGui::IsItemActive()) drafts[field] = shown;
    if (drafts.contains(field)) last_frames[field] = ImGui::GetFrameCount();
    const bool is_left = ImGui::IsItemDeactivated();
    const bool is_refused = drafts.contains(field) && !is_left && !ImGui::IsItemActive();
    if (is_refused) {
        ImGui::GetWindowDrawList()->AddRect(ImGui::GetItemRectMin(), ImGui::GetItemRectMax(),
                                            ink(rgb(0xff9c8f)));
    }
    if (is_left && (shown == current || take(shown))) drafts.erase(field);
}

} // namespace antipode
