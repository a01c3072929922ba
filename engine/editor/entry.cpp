#include "editor/entry.hpp"

#include "assets/channels.hpp"
#include "core/color_text.hpp"
#include "editor/buttons.hpp"
#include "ui/theme.hpp"

#include <fmt/format.h>

#include <algorithm>

namespace antipode {
namespace {

Range range_of(const Json& rule) {
    const Json& number = rule.contains("items") ? rule["items"] : rule;
    const double least = number.value("minimum", -1e12);
    // A file gets six decimals.
    return {std::max(least, least > 0 ? 1e-6 : -1e12), std::min(number.value("maximum", 1e30), 1e30)};
}

/// The change for a point of dragging.
double drag_step(const Json& hints, Range range, double value) {
    if (hints.contains("step")) return hints["step"];
    if (text_in(hints, "unit").starts_with("degrees")) return 0.5;
    if (range.max <= 1) return 0.005;
    return std::max(range.min > 0 ? 0.002 : 0.02, std::min(std::abs(value), 1e4) / 100);
}

/// A list has no room for a long unit.
std::string format_for(const std::string& unit, bool is_list, bool is_whole) {
    std::string format = is_whole ? "%.0f" : "%.6g";
    if (is_list) format = "%.4g";
    if (unit == "degrees") return format + "°";
    const bool fits = is_list ? unit == "m" : !unit.empty() && unit.find(" or ") == std::string::npos;
    return fits ? format + " " + (unit == "1/s" ? "a second" : unit) : format;
}

bool unset_button() {
    ImGui::PushStyleColor(ImGuiCol_Button, ImGui::GetStyleColorVec4(ImGuiCol_FrameBg));
    ImGui::PushStyleColor(ImGuiCol_Text, ImGui::GetStyleColorVec4(ImGuiCol_TextDisabled));
    const bool is_clicked = ImGui::Button("not set", {ImGui::CalcItemWidth(), 0});
    ImGui::PopStyleColor(2);
    return is_clicked;
}

} // namespace

const Json* Entry::value() const {
    const Json* const own = sheet.find(key);
    return own != nullptr ? own : member_of(hints, "usual");
}

double Entry::first_number() const {
    return std::clamp(1.0, range_of(rule).min, range_of(rule).max);
}

void Entry::explain() const {
    if (!ImGui::IsItemHovered()) return;
    const bool may_reset = sheet.has(key) && !is_required;
    const std::string unit = text_in(hints, "unit");
    std::string help = text_in(hints, "help");
    if (!unit.empty()) help += fmt::format(" Its unit is {}.", unit);
    if (may_reset) help += help.empty() ? "Right-click for the default." : "\nRight-click for the default.";
    tooltip(help);
    if (may_reset && ImGui::IsMouseClicked(ImGuiMouseButton_Right)) reset ? reset() : sheet.erase(key);
}

/// A value that the scene does not set has a dim label.
void Entry::finish() const {
    ImGui::SameLine(0, ImGui::GetStyle().ItemInnerSpacing.x);
    sheet.has(key) ? ImGui::TextUnformatted(label.c_str()) : ImGui::TextDisabled("%s", label.c_str());
    ImGui::EndGroup();
    explain();
}

void Entry::flag() const {
    ImGui::BeginGroup();
    if (bool is_on = value() != nullptr && *value() == true; ImGui::Checkbox("##flag", &is_on)) set(is_on);
    finish();
}

void Entry::set_numbers(const std::vector<double>& before, const std::vector<double>& wanted) const {
    const Range range = range_of(rule);
    Json list = Json::array();
    std::vector<std::size_t> changed;
    for (const double part : wanted) {
        if (std::isnan(part)) return;
        if (before.empty() || part != before[list.size()]) changed.push_back(list.size());
        list.push_back(rounded_number(std::clamp(part, range.min, range.max),
                                      text_in(rule, "type") == "integer" ? 1 : 1e6));
    }
    if (!changed.empty()) rule.contains("items") ? sheet.set_parts(key, list, changed) : set(list[0]);
}

void Entry::numbers() const {
    const bool is_list = rule.contains("items");
    const bool is_whole = text_in(rule, "type") == "integer";
    const Range range = range_of(rule);
    std::vector<double> parts(rule.value("minItems", std::size_t{1}),
                              is_list && range.contains(0) ? 0 : first_number());
    ImGui::BeginGroup();
    if (value() == nullptr) {
        if (unset_button()) set_numbers({}, parts);
        finish();
        return;
    }
    for (std::size_t i = 0; i < parts.size(); ++i) {
        const Json* const part = is_list ? member_of(*value(), std::to_string(i)) : value();
        if (part != nullptr && part->is_number()) parts[i] = *part;
    }
    // What is typed counts only once it is complete, or 500 would pass through 5 and 50.
    static std::pair<ImGuiID, std::vector<double>> typed;
    const ImGuiID id = ImGui::GetID("##numbers");
    std::vector<double> wanted =
        typed.first == id && typed.second.size() == parts.size() ? typed.second : parts;
    const std::string format = format_for(text_in(hints, "unit"), is_list, is_whole);
    const auto step = static_cast<float>(is_whole ? 0.2 : drag_step(hints, range, is_list ? 2 : parts[0]));
    with_decimal_comma([&] {
        return ImGui::DragScalarN("##numbers", ImGuiDataType_Double, wanted.data(),
                                  static_cast<int>(wanted.size()), step, &range.min, &range.max,
                                  format.c_str());
    });
    if (ImGui::IsItemActive() && ImGui::GetIO().WantTextInput) {
        typed = {id, wanted};
    } else {
        if (typed.first == id) typed.first = 0;
        set_numbers(parts, wanted);
    }
    finish();
}

void Entry::color() const {
    const std::string text = value() != nullptr && value()->is_string() ? value()->get<std::string>() : "";
    constexpr Color grey = rgb(0xc8c8c8);
    glm::vec3 parts(unit_channels(color_in(text).value_or(grey)));
    ImGui::BeginGroup();
    const bool is_an_entitys = key == "color" && sheet.path().size() == 2 && sheet.path()[0] == "entities";
    if (text.empty() && !is_an_entitys) {
        if (unset_button()) set(color_text(grey));
    } else if (ImGui::ColorEdit3("##color", &parts.x,
                                 ImGuiColorEditFlags_DisplayHex | ImGuiColorEditFlags_NoOptions |
                                     ImGuiColorEditFlags_NoTooltip)) {
        set(color_text(color_from_channels(parts)));
    }
    finish();
}

std::optional<std::string> Entry::word(const std::vector<std::string>& words,
                                       const std::string& current) const {
    std::optional<std::string> chosen;
    ImGui::BeginGroup();
    if (ImGui::BeginCombo("##word", current.empty() ? "not set" : current.c_str(),
                          ImGuiComboFlags_HeightLarge)) {
        chosen = list_rows(words, current);
        ImGui::EndCombo();
    }
    finish();
    return chosen != current ? chosen : std::nullopt;
}

void Entry::text(const std::string& current, const char* hint,
                 const std::function<bool(const std::string&)>& take,
                 const std::function<std::vector<std::string>()>& choices) const {
    ImGui::BeginGroup();
    ImGui::SetNextItemWidth(ImGui::CalcItemWidth() - (choices ? ImGui::GetFrameHeight() : 0));
    settled_text_field("##text", current, hint, take);
    if (choices) {
        ImGui::SameLine(0, 0);
        ImGui::SetNextWindowSizeConstraints({em(14), 0}, {em(14), em(18)});
        if (ImGui::BeginCombo("##choices", nullptr,
                              ImGuiComboFlags_NoPreview | ImGuiComboFlags_PopupAlignLeft)) {
            const std::vector<std::string> all = choices();
            if (!current.empty() && !is_required && list_row("(none)", false)) take("");
            if (all.empty()) note("There are none yet.");
            if (const std::optional<std::string> chosen = list_rows(all, current)) take(*chosen);
            ImGui::EndCombo();
        }
    }
    finish();
}

bool Entry::option(const std::function<Json()>& first) const {
    ImGui::BeginGroup();
    if (bool is_on = sheet.has(key); ImGui::Checkbox("##option", &is_on)) {
        is_on ? set(first()) : sheet.erase(key);
    }
    finish();
    return sheet.has(key);
}

bool Entry::fold(const std::string& summary) const {
    ImGui::PushStyleColor(ImGuiCol_Text,
                          ImGui::GetStyleColorVec4(sheet.has(key) ? ImGuiCol_Text : ImGuiCol_TextDisabled));
    const bool is_open =
        ImGui::TreeNode("##fold", "%s%s%s", label.c_str(), summary.empty() ? "" : ": ", summary.c_str());
    ImGui::PopStyleColor();
    explain();
    return is_open;
}

} // namespace antipode
