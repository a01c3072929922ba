#include <antipode/ui/widgets.hpp>

#include "ui/theme.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>

namespace antipode {
namespace {

std::optional<std::size_t> choice_from_list(const std::string& label, const std::vector<std::string>& names,
                                            std::size_t current) {
    std::optional<std::size_t> clicked;
    if (ImGui::BeginCombo(label.empty() ? "##choice" : label.c_str(),
                          current < names.size() ? names[current].c_str() : "",
                          ImGuiComboFlags_HeightLarge)) {
        for (std::size_t i = 0; i < names.size(); ++i) {
            if (ImGui::Selectable(names[i].c_str(), i == current)) clicked = i;
        }
        ImGui::EndCombo();
    }
    return clicked;
}

} // namespace

// Dear ImGui before 1.88 drops the comma, and so reads 1,5 as 15.
bool with_decimal_comma(const std::function<bool()>& widget) {
    ImVector<ImWchar>& typed = ImGui::GetIO().InputQueueCharacters;
    const std::vector<ImWchar> original(typed.begin(), typed.end());
    std::ranges::replace(typed, ImWchar{','}, ImWchar{'.'});
    const bool result = widget();
    const bool were_for_another_field = std::ssize(original) == typed.size();
    if (were_for_another_field) std::ranges::copy(original, typed.begin());
    return result;
}

bool section(const std::string& title, bool starts_open) {
    ImGui::Spacing();
    return ImGui::CollapsingHeader(title.c_str(), starts_open ? ImGuiTreeNodeFlags_DefaultOpen : 0);
}

std::optional<std::size_t> choice(const std::string& label, const std::vector<std::string>& names,
                                  std::size_t current) {
    const auto count = static_cast<float>(names.size());
    const float gap = ImGui::GetStyle().ItemInnerSpacing.x;
    const float width = (ImGui::CalcItemWidth() + gap) / count - gap;
    const auto fits = [&](const std::string& name) { return ImGui::CalcTextSize(name.c_str()).x <= width; };
    if (!std::ranges::all_of(names, fits)) return choice_from_list(label, names, current);
    std::optional<std::size_t> clicked;
    ImGui::PushStyleVar(ImGuiStyleVar_FramePadding, {0, ImGui::GetStyle().FramePadding.y});
    ImGui::PushID(label.c_str());
    for (std::size_t i = 0; i < names.size(); ++i) {
        ImGui::PushStyleColor(ImGuiCol_Button,
                              ImGui::GetColorU32(i == current ? ImGuiCol_ButtonActive : ImGuiCol_FrameBg));
        if (ImGui::Button(names[i].c_str(), {width, 0})) clicked = i;
        ImGui::PopStyleColor();
        ImGui::SameLine(0, gap);
    }
    ImGui::PopID();
    ImGui::PopStyleVar();
    ImGui::TextUnformatted(label.c_str());
    return clicked;
}

bool slider(const std::string& label, double& value, Range range, const std::string& unit) {
    std::string format = std::abs(value) >= 100 ? "%.0f " : "%.2f ";
    for (const char letter : unit) format += letter == '%' ? "%%" : std::string(1, letter);
    const ImGuiSliderFlags flags =
        ImGuiSliderFlags_AlwaysClamp | (range.min > 0 ? ImGuiSliderFlags_Logarithmic : 0);
    double changed = value;
    const bool is_changed = with_decimal_comma([&] {
        return ImGui::SliderScalar(label.c_str(), ImGuiDataType_Double, &changed, &range.min, &range.max,
                                   format.c_str(), flags);
    });
    if (!is_changed || std::isnan(changed)) return false;
    value = std::fmin(std::fmax(changed, range.min), range.max);
    return true;
}

} // namespace antipode
