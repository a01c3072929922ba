#include "arcade/menu.hpp"

#include <imgui.h>

namespace demos {
namespace {

void centre_next(const std::string& text, float scale = 1) {
    ImGui::SetCursorPosX((ImGui::GetWindowWidth() - scale * ImGui::CalcTextSize(text.c_str()).x) / 2);
}

void show_note(std::string_view text) {
    while (!text.empty()) {
        const std::string line(text.substr(0, text.find('\n')));
        centre_next(line);
        ImGui::TextDisabled("%s", line.c_str());
        text.remove_prefix(std::min(line.size() + 1, text.size()));
    }
}

} // namespace

void Menu::bind(Input& input) {
    input.bind("menu", {Button::escape, 'P', Button::pad_start});
    input.bind("menu_up", {Button::up, Button::w, Button::pad_up, Button::left_stick_up});
    input.bind("menu_down", {Button::down, Button::s, Button::pad_down, Button::left_stick_down});
    input.bind("menu_left", {Button::left, Button::a, Button::pad_left, Button::left_stick_left});
    input.bind("menu_right", {Button::right, Button::d, Button::pad_right, Button::left_stick_right});
    input.bind("menu_accept", {Button::enter, Button::space, Button::pad_a});
}

std::size_t Menu::selected_in(const MenuPage& page) const {
    return static_cast<std::size_t>(std::ranges::find(page.items, selected_, &MenuItem::label) -
                                    page.items.begin()) %
           page.items.size();
}

void Menu::drive(const MenuPage& page, const Input& input) {
    std::size_t row = selected_in(page);
    if (input.pressed("menu_up")) row = cycled(row, -1, page.items.size());
    if (input.pressed("menu_down")) row = cycled(row, 1, page.items.size());
    const MenuItem& item = page.items[row];
    selected_ = item.label;
    if (input.pressed("menu_accept") || (input.pressed("menu_right") && !item.value.empty())) {
        item.act(1);
    } else if (input.pressed("menu_left") && !item.value.empty()) {
        item.act(-1);
    }
}

void Menu::show(const MenuPage& page) {
    const ImGuiIO& io = ImGui::GetIO();
    const float em = ImGui::GetFontSize();
    ImGui::SetNextWindowPos({io.DisplaySize.x * 0.56F, io.DisplaySize.y / 2}, ImGuiCond_Always, {0.5F, 0.5F});
    ImGui::SetNextWindowSize({21 * em, 0});
    ImGui::SetNextWindowBgAlpha(0.92F);
    ImGui::PushStyleVar(ImGuiStyleVar_WindowPadding, {1.4F * em, em});
    ImGui::PushStyleVar(ImGuiStyleVar_WindowRounding, 0.6F * em);
    ImGui::Begin("Menu", nullptr,
                 ImGuiWindowFlags_NoDecoration | ImGuiWindowFlags_NoMove | ImGuiWindowFlags_NoNav);
    centre_next(page.title, 1.53F);
    heading(page.title);
    show_note(page.note);
    ImGui::Dummy({0, em / 4});
    for (std::size_t i = 0; i < page.items.size(); ++i) {
        const MenuItem& item = page.items[i];
        const std::string label =
            item.value.empty() ? item.label : "‹   " + item.label + ": " + item.value + "   ›";
        const ImU32 color =
            ImGui::GetColorU32(i == selected_in(page) ? ImGuiCol_ButtonActive : ImGuiCol_FrameBg);
        ImGui::PushStyleColor(ImGuiCol_Button, color);
        ImGui::PushStyleColor(ImGuiCol_ButtonHovered, color);
        const bool clicked = ImGui::Button((label + "###" + item.label).c_str(), {-1, 1.9F * em});
        ImGui::PopStyleColor(2);
        if (ImGui::IsItemHovered() && (io.MouseDelta.x != 0 || io.MouseDelta.y != 0)) selected_ = item.label;
        if (clicked) {
            item.act(io.MousePos.x < ImGui::GetItemRectMin().x + ImGui::GetItemRectSize().x / 2 ? -1 : 1);
        }
    }
    ImGui::Dummy({0, em / 4});
    show_note(page.footer);
    ImGui::End();
    ImGui::PopStyleVar(2);
}

} // namespace demos
