#include "editor/sheet.hpp"

#include "assets/channels.hpp"
#include "core/color_text.hpp"
#include "ui/theme.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <map>
#include <span>

namespace antipode {
namespace {

std::string label_of(const About& about) {
    std::string label = about.key;
    std::ranges::replace(label, '_', ' ');
    return label;
}

bool drag_numbers(const About& about, std::span<double> values, double step, const std::string& format) {
    constexpr double least_shown = 1e-6;
    const Range range{about.range.min > 0 ? std::max(about.range.min, least_shown)
                                          : std::max(about.range.min, -1e12),
                      std::min(about.range.max, 1e30)};
    return ImGui::DragScalarN(label_of(about).c_str(), ImGuiDataType_Double, values.data(),
                              static_cast<int>(values.size()), static_cast<float>(step), &range.min,
                              &range.max, format.c_str()) &&
           std::ranges::all_of(values, [&](double value) { return range.contains(value); });
}

} // namespace

const Json* Sheet::find(const std::string& key) const {
    const auto at = [&](const std::string& path) {
        const Json::json_pointer pointer(path);
        return document_.json().contains(pointer) ? &document_.json().at(pointer) : nullptr;
    };
    const Json* const whole = key == short_key_ ? at(path_) : nullptr;
    return whole != nullptr && whole->is_string() ? whole : at(path_ + "/" + key);
}

void Sheet::set(const std::string& key, const Json& value) const {
    Json& object = document_.edit()[Json::json_pointer(path_)];
    if (object.is_string()) object = {{short_key_, object}};
    object[key] = value;
}

void Sheet::erase(const std::string& key) const {
    if (has(key)) document_.edit()[Json::json_pointer(path_)].erase(key);
}

void Sheet::explain(const About& about) const {
    if (!ImGui::IsItemHovered() || ImGui::IsAnyItemActive()) return;
    const bool may_reset = has(about.key) && about.presence != Presence::required;
    ImGui::BeginTooltip();
    ImGui::PushTextWrapPos(em(17));
    ImGui::TextUnformatted(about.help);
    if (*about.unit != 0) ImGui::TextDisabled("In %s.", about.unit);
    if (may_reset) ImGui::TextDisabled("Right-click for the default.");
    ImGui::PopTextWrapPos();
    ImGui::EndTooltip();
    if (may_reset && ImGui::IsMouseClicked(ImGuiMouseButton_Right)) erase(about.key);
}

void Sheet::number(const About& about, double usual, double step) const {
    double value = get(about.key, usual);
    const std::string unit = about.unit == std::string("degrees") ? "°" : std::string(" ") + about.unit;
    if (drag_numbers(about, {&value, 1}, step, (step >= 1 ? "%.0f" : "%.6g") + unit)) {
        set(about.key, rounded_number(value, step >= 1 ? 1 : 1e6));
    }
    explain(about);
}

void Sheet::numbers(const About& about, const std::vector<double>& usual) const {
    std::vector<double> values = get(about.key, usual);
    if (drag_numbers(about, values, 0.05, "%.4g")) {
        Json list;
        for (const double value : values) list.push_back(rounded_number(value, 1e6));
        set(about.key, list);
    }
    explain(about);
}

void Sheet::flag(const About& about, bool usual) const {
    if (bool value = get(about.key, usual); ImGui::Checkbox(label_of(about).c_str(), &value)) {
        set(about.key, value);
    }
    explain(about);
}

void Sheet::color(const About& about, Color usual) const {
    glm::vec3 parts(unit_channels(color_in(get<std::string>(about.key, "")).value_or(usual)));
    if (ImGui::ColorEdit3(label_of(about).c_str(), &parts.x,
                          ImGuiColorEditFlags_DisplayHex | ImGuiColorEditFlags_NoOptions |
                              ImGuiColorEditFlags_NoTooltip)) {
        const glm::u8vec3 bytes(glm::clamp(parts, 0.0F, 1.0F) * 255.0F + 0.5F);
        set(about.key, color_text({bytes.r, bytes.g, bytes.b}));
    }
    explain(about);
}

std::optional<std::string> Sheet::word(const About& about, const std::vector<std::string>& words,
                                       const std::string& current) const {
    ImGui::BeginGroup();
    const auto clicked = choice(label_of(about), words,
                                static_cast<std::size_t>(std::ranges::find(words, current) - words.begin()));
    ImGui::EndGroup();
    explain(about);
    return clicked ? std::optional(words[*clicked]) : std::nullopt;
}

void Sheet::text(const About& about, const std::string& current, const char* hint,
                 const std::function<bool(const std::string&)>& take) const {
    static std::map<ImGuiID, std::string> drafts; // what has been typed, and not yet taken
    const std::string label = label_of(about);
    const ImGuiID field = ImGui::GetID(label.c_str());
    constexpr std::size_t room_to_type = 4096;
    std::string shown = drafts.contains(field) ? drafts[field] : current;
    shown.resize(shown.size() + room_to_type);
    ImGui::InputTextWithHint(label.c_str(), hint, shown.data(), shown.size());
    shown.resize(shown.find('\0'));
    if (ImGui::IsItemActive()) drafts[field] = shown;
    const bool is_left = ImGui::IsItemDeactivated();
    const bool is_refused = drafts.contains(field) && !is_left && !ImGui::IsItemActive();
    if (is_refused) {
        const ImVec2 corner(ImGui::GetItemRectMin().x + ImGui::CalcItemWidth(), ImGui::GetItemRectMax().y);
        ImGui::GetWindowDrawList()->AddRect(ImGui::GetItemRectMin(), corner, ink(rgb(0xff9c8f)));
    }
    explain(about);
    if (is_left && (shown == current || take(shown))) drafts.erase(field);
}

void Sheet::option(const About& about, const Json& first) const {
    if (bool is_on = has(about.key); ImGui::Checkbox(label_of(about).c_str(), &is_on)) {
        is_on ? set(about.key, first) : erase(about.key);
    }
    explain(about);
}

} // namespace antipode
