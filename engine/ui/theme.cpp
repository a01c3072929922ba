#include "ui/theme.hpp"

#include "core/embedded.hpp"

#include <imgui_impl_opengl3.h>

#include <array>
#include <cmath>

namespace antipode {
namespace {

constexpr float text_pixels = 17;
constexpr float heading_pixels = 26;

void add_font(float pixels) {
    // Latin, Greek, Cyrillic, and common punctuation.
    static constexpr std::array<ImWchar, 7> ranges{0x20, 0x17f, 0x370, 0x45f, 0x2010, 0x203a, 0};
    const std::string_view file = embedded_file("font.ttf");
    ImFontConfig config;
    config.FontDataOwnedByAtlas = false;
    ImGui::GetIO().Fonts->AddFontFromMemoryTTF(const_cast<char*>(file.data()), static_cast<int>(file.size()),
                                               std::round(pixels), &config, ranges.data());
}

#if IMGUI_VERSION_NUM >= 19200 // it draws glyphs when they are needed, at any size

void set_fonts(float display_scale, float pixels_per_point) {
    if (ImGui::GetIO().Fonts->Fonts.empty()) add_font(text_pixels);
    ImGui::GetStyle().FontSizeBase = std::round(text_pixels * display_scale) / pixels_per_point;
}

void push_heading_font() {
    ImGui::PushFont(nullptr, ImGui::GetStyle().FontSizeBase * heading_pixels / text_pixels);
}

#else

void set_fonts(float display_scale, float pixels_per_point) {
    ImGui::GetIO().Fonts->Clear();
    add_font(text_pixels * display_scale);
    add_font(heading_pixels * display_scale);
    ImGui::GetIO().FontGlobalScale = 1 / pixels_per_point;
    // The texture alone: if its buffers are made anew, the backend of 1.86 takes them to have their old size.
    ImGui_ImplOpenGL3_DestroyFontsTexture();
    ImGui_ImplOpenGL3_CreateFontsTexture();
}

void push_heading_font() {
    ImGui::PushFont(heading_font());
}

#endif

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
    paint({ImGuiCol_Tab}, 0x242c40);
    paint({ImGuiCol_CheckMark, ImGuiCol_SliderGrabActive}, 0x7fb0ff);
    style.Colors[ImGuiCol_ModalWindowDimBg] = {0, 0, 0, 0.55F};
}

} // namespace

void apply_theme(float display_scale, float pixels_per_point) {
    ImGuiStyle& style = ImGui::GetStyle() = {};
    style.WindowPadding = {10, 8};
    style.WindowBorderSize = 0;
    style.FramePadding = {6, 2};
    style.ItemSpacing = {6, 4};
    style.FrameRounding = style.GrabRounding = style.PopupRounding = 4;
    style.ScrollbarSize = 10;
    style.ScaleAllSizes(display_scale / pixels_per_point);
    set_colors(style);
    set_fonts(display_scale, pixels_per_point);
}

ImFont* heading_font() {
    return ImGui::GetIO().Fonts->Fonts[IMGUI_VERSION_NUM >= 19200 ? 0 : 1];
}

void heading(const std::string& text) {
    push_heading_font();
    ImGui::TextUnformatted(text.c_str());
    ImGui::PopFont();
}

} // namespace antipode
