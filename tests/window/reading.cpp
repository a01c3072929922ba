// Finds widgets by the words on the screen.
#include "window/desktop.hpp"

#include <imgui.h>
#include <imgui_internal.h>

#include <ranges>

namespace antipode::test {
namespace {

using Corner = std::pair<float, float>;

/// Of ASCII, by where each lies in the font's texture.
std::map<Corner, char> letters_by_corner() {
#if IMGUI_VERSION_NUM >= 19200
    const ImVector<ImFontGlyph>& glyphs = ImGui::GetFontBaked()->Glyphs;
#else
    const ImVector<ImFontGlyph>& glyphs = ImGui::GetFont()->Glyphs;
#endif
    std::map<Corner, char> letters;
    for (const ImFontGlyph& glyph : glyphs) {
        if (glyph.Codepoint > ' ' && glyph.Codepoint < 127) {
            letters[{glyph.U0, glyph.V0}] = static_cast<char>(glyph.Codepoint);
        }
    }
    return letters;
}

std::optional<Vec2> words_in(const ImGuiWindow& window, const std::string& wanted,
                             const std::map<Corner, char>& letters) {
    const ImVector<ImDrawVert>& vertices = window.DrawList->VtxBuffer;
    const float line = ImGui::GetFontSize();
    std::string run;
    ImRect box;
    const auto is_found = [&] { return run == wanted && window.InnerClipRect.Contains(box); };
    for (int i = 0; i + 3 < vertices.Size; ++i) {
        const auto letter = letters.find({vertices[i].uv.x, vertices[i].uv.y});
        if (letter == letters.end()) continue;
        const ImRect glyph(vertices[i].pos, vertices[i + 2].pos);
        if (std::abs(glyph.Min.x - box.Max.x) > 0.5F * line ||
            std::abs(glyph.GetCenter().y - box.GetCenter().y) > 0.5F * line) {
            if (is_found()) break;
            run.clear();
            box = glyph;
        }
        run += letter->second;
        box.Add(glyph);
        i += 3;
    }
    return is_found() ? std::optional(Vec2(box.GetCenter().x, box.GetCenter().y)) : std::nullopt;
}

} // namespace

std::optional<Vec2> Desktop::find_words(const std::string& words) {
    std::string wanted = words;
    std::erase(wanted, ' ');
    return ask([&]() -> std::optional<Vec2> {
        const std::map<Corner, char> letters = letters_by_corner();
        for (const ImGuiWindow* window : std::views::reverse(ImGui::GetCurrentContext()->Windows)) {
            const bool shows = (window->Active || window->WasActive) && !window->Hidden;
            if (const auto found = shows ? words_in(*window, wanted, letters) : std::nullopt) return found;
        }
        return std::nullopt;
    });
}

void Desktop::click_words(const std::string& words, double ems_aside) {
    const double line = ask([] { return ImGui::GetFontSize(); });
    std::optional<Vec2> at = find_words(words);
    for (int notch = 0; !at && notch < 30; ++notch) {
        move_mouse(options.render.size.width - 2 * line, options.render.size.height - 2 * line);
        xdotool(notch == 0 ? "click --repeat 30 --delay 1 4" : "click 5");
        wait_frames(2);
        at = find_words(words);
    }
    if (!at) throw Error("the window does not show " + words);
    click_at(at->x + ems_aside * line, at->y);
}

void Desktop::enter_text(const std::string& text) {
    EXPECT_TRUE(eventually([] { return ImGui::GetIO().WantTextInput; }));
    xdotool(fmt::format("type -- '{}'", text));
    xdotool("key Return");
    EXPECT_TRUE(eventually([] { return !ImGui::GetIO().WantTextInput; }));
    wait_frames(3);
}

} // namespace antipode::test
