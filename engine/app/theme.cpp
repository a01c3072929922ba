#include "app/theme.hpp"

#include "core/embedded.hpp"

#include <array>
#include <cmath>

namespace antipode {
namespace {

void add_font(float pixels) {
    // Latin, Greek, Cyrillic, and common punctuation.
    static constexpr std::array<ImWchar, 7> ranges{0x20, 0x17f, 0x370, 0x45f, 0x2010, 0x203a, 0};
    const std::string_view file = embedded_file("font.ttf");
    ImFontConfig config;
    config.FontDataOwnedByAtlas = false;
    ImGui::GetIO().Fonts->AddFontFromMemoryTTF(const_cast<char*>(file.data()), static_cast<int>(file.size()),
                                               std::round(pixels), &config, ranges.data());
}

void set_colors(ImGuiStyle& style) {
    const auto paint = [&](std::initializer_list<ImGuiCol> parts, std::uint32_t hex) {
        for (const ImGuiCol part : parts) style.Colors[part] = ImGui::ColorConvertU32ToFloat4(ink(rgb(hex)));
    };
    paint({ImGuiCol_Text}, 0xe8ecf4);
    paint({ImGuiCol_TextDisabled}, 0x97a3b8);
    paint({ImGuiCol_WindowBg, ImGuiCol_PopupBg, ImGuiCol_ScrollbarBg, ImGuiCol_TitleBg}, 0x161b28);
    paint({ImGuiCol_FrameBg, ImGuiCol_Header, ImGuiCol_Separator}, 0x242c40);
    paint({ImGuiCol_Button, ImGuiCol_FrameBgHovered, ImGuiCol_HeaderHovered, ImGuiCol_TitleBgActive,
           ImGuiCol_ScrollbarGrab},
          0x323e5c);
    paint({ImGuiCol_ButtonHovered, ImGuiCol_FrameBgActive, ImGuiCol_HeaderActive}, 0x41537d);
    paint({ImGuiCol_SliderGrab, ImGuiCol_PlotHistogram, ImGuiCol_ButtonActive}, 0x4f7fd0);
    paint({ImGuiCol_CheckMark, ImGuiCol_SliderGrabActive}, 0x7fb0ff);
    style.Colors[ImGuiCol_ModalWindowDimBg] = {0, 0, 0, 0.55F};
}

} // namespace

void apply_theme(float display_scale, float pixels_per_point) {
    ImGuiIO& io = ImGui::GetIO();
    io.Fonts->Clear();
    add_font(17 * display_scale);
    add_font(26 * display_scale);
    io.FontGlobalScale = 1 / pixels_per_point;

    ImGuiStyle& style = ImGui::GetStyle() = {};
    style.WindowPadding = {10, 8};
    style.WindowBorderSize = 0;
    style.FramePadding = {6, 2};
    style.ItemSpacing = {6, 4};
    style.FrameRounding = style.GrabRounding = style.PopupRounding = 4;
    style.ScrollbarSize = 10;
    style.ScaleAllSizes(display_scale / pixels_per_point);
    set_colors(style);
}

ImFont* heading_font() {
    return ImGui::GetIO().Fonts->Fonts[1];
}

void heading(const std::string& text) {
    ImGui::PushFont(heading_font());
    ImGui::TextUnformatted(text.c_str());
    ImGui::PopFont();
}

} // namespace antipode
