#include "tools/gallery.hpp"

#include "ui/hud_view.hpp"
#include "ui/theme.hpp"
#include "world/capture.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <bit>

namespace antipode {
namespace {

constexpr Size picture_size{600, 300};
constexpr float card_margin = 0.6F; // in ems

void push_page_spacing() {
    ImGui::PushStyleVar(ImGuiStyleVar_WindowPadding, {em(1.5F), em(1.2F)});
    ImGui::PushStyleVar(ImGuiStyleVar_ItemSpacing, {em(1), em(0.9F)});
}

} // namespace

/// All the words come before any picture, since the first pictures wait for shaders to compile.
void Gallery::fill_in(Painter& painter) {
    if (cards_.size() < exhibits_.size()) {
        auto sitter = std::make_unique<Sitter>();
        sitter->world.emplace(exhibits_[cards_.size()].make(sitter->game));
        cards_.push_back({sitter->game.title, sitter->game.summary, {}, std::move(sitter)});
        return;
    }
    Card& card = *std::ranges::find_if(cards_, [](const Card& each) { return each.sitter != nullptr; });
    const World& world = *card.sitter->world;
    Orbit orbit;
    const RenderOptions options{.size = picture_size};
    painter.paint(capture(world, framing_of(world)), options, 0.5, orbit,
                  game_screen(world, card.sitter->game, Viewports(options, 0.5), window_viewpoint(world)));
    gl::bind(gl::Unit::scratch, GL_TEXTURE_2D, card.picture);
    gl::upload(painter.picture().read({0, 0, picture_size}));
    card.sitter.reset();
}

float Gallery::card_height(float width) const {
    float text = em(3);
    for (const Card& card : cards_) {
        text = std::max(
            text, ImGui::CalcTextSize(card.summary.c_str(), nullptr, false, width - em(2 * card_margin)).y);
    }
    return width * picture_size.height / picture_size.width + em(2.6F) + text;
}

bool Gallery::show_card(std::size_t index, float width) const {
    const Card& card = cards_[index];
    const float margin = em(card_margin);
    const float picture_height = width * picture_size.height / picture_size.width;
    const ImVec2 corner = ImGui::GetCursorScreenPos();
    ImGui::PushStyleColor(ImGuiCol_Button, ImGui::GetColorU32(ImGuiCol_FrameBg));
    const bool clicked = ImGui::Button(fmt::format("##{}", index).c_str(), {width, card_height(width)});
    ImGui::PopStyleColor();

    ImDrawList& page = *ImGui::GetWindowDrawList();
    // Dear ImGui takes a texture's name as a pointer, and from 1.91.4 on as a number.
    if (!card.sitter) {
        page.AddImageRounded(std::bit_cast<ImTextureID>(std::uintptr_t{card.picture}), corner,
                             {corner.x + width, corner.y + picture_height}, {0, 0}, {1, 1}, IM_COL32_WHITE,
                             ImGui::GetStyle().FrameRounding, ImDrawFlags_RoundCornersTop);
    }
    const ImVec2 text(corner.x + margin, corner.y + picture_height + margin / 2);
    const std::string title = fmt::format("{}   {}", index + 1, card.title);
    page.AddText(heading_font(), em(1.3F), text, IM_COL32_WHITE, title.c_str());
    page.AddText(ImGui::GetFont(), em(1), {text.x, text.y + em(1.6F)},
                 ImGui::GetColorU32(ImGuiCol_Text, 0.75F), card.summary.c_str(), nullptr, width - 2 * margin);
    return clicked;
}

const Exhibit* Gallery::show_page(bool is_touched) const {
    ImGui::SetNextWindowPos({0, 0});
    ImGui::SetNextWindowSize(ImGui::GetIO().DisplaySize);
    push_page_spacing();
    ImGui::Begin("Gallery", nullptr,
                 ImGuiWindowFlags_NoTitleBar | ImGuiWindowFlags_NoResize | ImGuiWindowFlags_NoMove);
    heading("Antipode");
    if (show_buttons && !is_touched) {
        const ImVec2 below = ImGui::GetCursorPos();
        ImGui::PopStyleVar(2);
        // After SameLine, newer versions of Dear ImGui would lower only the first button.
        ImGui::SetCursorScreenPos(
            {ImGui::GetItemRectMax().x + em(1.5F), ImGui::GetItemRectMin().y + em(0.2F)});
        show_buttons();
        push_page_spacing();
        ImGui::SetCursorPos(below);
    }
    ImGui::PushTextWrapPos();
    ImGui::TextDisabled("Worlds whose shape is the space itself, in the order of a tour. %s",
                        is_touched ? "Tap one." : "Click one, press 1 to 9, or drop a scene file here.");
    if (!problem.empty()) ImGui::TextColored({1, 0.61F, 0.56F, 1}, "%s", problem.c_str());
    ImGui::PopTextWrapPos();

    const float room = ImGui::GetContentRegionAvail().x + em(1);
    const auto width_with = [&](std::size_t count) {
        return std::max(room / static_cast<float>(count) - em(1), em(4));
    };
    const auto fitting = [&](float ems) { return static_cast<std::size_t>(std::max(room / em(ems), 1.0F)); };
    // The widest cards that all show at once, or else a page that scrolls.
    std::size_t columns = fitting(13);
    for (std::size_t tried = fitting(10); tried >= fitting(24); --tried) {
        const std::size_t rows = (exhibits_.size() + tried - 1) / tried;
        if (static_cast<float>(rows) * (card_height(width_with(tried)) + em(0.9F)) <
            ImGui::GetContentRegionAvail().y) {
            columns = tried;
        }
    }
    const Exhibit* chosen = nullptr;
    for (std::size_t i = 0; i < cards_.size(); ++i) {
        if (i % columns != 0) ImGui::SameLine();
        if (show_card(i, width_with(columns))) chosen = &exhibits_[i];
    }
    ImGui::End();
    ImGui::PopStyleVar(2);
    return chosen;
}

const Exhibit* Gallery::frame(Window& window, Painter& painter) {
    const Exhibit* chosen = show_page(window.is_touched());
    const bool has_dialog = ImGui::IsPopupOpen("", ImGuiPopupFlags_AnyPopup);
    for (const KeyEvent& event : window.events()) {
        const auto digit = static_cast<std::size_t>(event.button.value_or(Button::a)) -
                           static_cast<std::size_t>(Button::digit_0);
        const std::size_t index = (digit + 9) % 10; // 0 is the tenth
        if (event.down && !has_dialog && digit < 10 && index < exhibits_.size()) chosen = &exhibits_[index];
    }
    window.end_frame(nullptr);
    if (chosen == nullptr && !is_complete() && !has_dialog) {
        unless_graphics_are_lost([&] { fill_in(painter); });
    }
    return chosen;
}

} // namespace antipode
