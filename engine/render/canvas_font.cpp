#include "render/canvas_font.hpp"

#include "core/embedded.hpp"

#include <antipode/limits.hpp>

#define STBTT_STATIC
#define STB_TRUETYPE_IMPLEMENTATION
#include <stb_truetype.h>

#include <algorithm>
#include <bit>
#include <list>

namespace antipode {
namespace {

const stbtt_fontinfo& embedded_font() {
    static const stbtt_fontinfo font = [] {
        stbtt_fontinfo read{};
        stbtt_InitFont(&read, reinterpret_cast<const unsigned char*>(embedded_file("font.ttf").data()), 0);
        return read;
    }();
    return font;
}

int glyph_index(char32_t letter) {
    const int index = stbtt_FindGlyphIndex(&embedded_font(), letter < U' ' ? ' ' : static_cast<int>(letter));
    return index != 0 ? index : stbtt_FindGlyphIndex(&embedded_font(), '?');
}

} // namespace

std::u32string letters_of(std::string_view text) {
    std::u32string letters;
    for (std::size_t at = 0; at < text.size() && text[at] != 0;) {
        const auto first = static_cast<unsigned char>(text[at++]);
        const int length = std::countl_one(first);
        char32_t letter = first & (0x7fU >> static_cast<unsigned>(length));
        int read = 1;
        for (;
             read < length && at < text.size() && std::countl_one(static_cast<unsigned char>(text[at])) == 1;
             ++read) {
            letter = letter << 6U | (static_cast<unsigned char>(text[at++]) & 0x3fU);
        }
        letters += length == 0 || (read == length && length >= 2 && length <= 4) ? letter : U'\ufffd';
    }
    return letters;
}

double letter_width(char32_t letter) {
    int advance = 0;
    stbtt_GetGlyphHMetrics(&embedded_font(), glyph_index(letter), &advance, nullptr);
    return advance * double{stbtt_ScaleForPixelHeight(&embedded_font(), 1)};
}

double text_width(std::string_view text) {
    double width = 0;
    for (const char32_t letter : letters_of(text)) width += letter_width(letter);
    return width;
}

GlyphAtlas& GlyphAtlas::of_height(int pixels) {
    constexpr std::size_t most_heights = 32;
    static thread_local std::list<GlyphAtlas> atlases; // the last used first
    std::erase_if(atlases, [](const GlyphAtlas& atlas) { return atlas.shelf_top_ > limits::image_side / 2; });
    const auto known = std::ranges::find(atlases, pixels, &GlyphAtlas::pixels_);
    if (known != atlases.end()) {
        atlases.splice(atlases.begin(), atlases, known);
    } else {
        atlases.emplace_front(pixels);
    }
    if (atlases.size() > most_heights) atlases.pop_back();
    return atlases.front();
}

GlyphAtlas::GlyphAtlas(int pixels) : pixels_(pixels), width_(std::max(6 * pixels, 256)) {}

GlyphAtlas::Glyph GlyphAtlas::glyph(char32_t letter, double fraction) {
    // Small text needs glyphs between the pixels, or its spacing would be uneven.
    const int third = pixels_ < 40 ? static_cast<int>(3 * fraction) : 1;
    if (const auto known = glyphs_.find({letter, third}); known != glyphs_.end()) return known->second;

    const stbtt_fontinfo& font = embedded_font();
    const float scale = stbtt_ScaleForPixelHeight(&font, static_cast<float>(pixels_));
    const float shift = (static_cast<float>(third) + 0.5F) / 3;
    const int index = glyph_index(letter);
    int ascent = 0;
    glm::ivec2 low(0);
    glm::ivec2 high(0);
    stbtt_GetFontVMetrics(&font, &ascent, nullptr, nullptr);
    stbtt_GetGlyphBitmapBoxSubpixel(&font, index, scale, scale, shift, 0, &low.x, &low.y, &high.x, &high.y);
    const int shelf_height = pixels_ + pixels_ / 4 + 3;
    const glm::ivec2 size(std::min(high.x - low.x, width_ - 2), std::min(high.y - low.y, shelf_height - 2));
    if (shelf_end_ + size.x + 2 > width_) {
        if (shelf_top_ + 2 * shelf_height > limits::image_side) return {}; // one text has filled it
        shelf_top_ += shelf_height;
        shelf_end_ = 0;
    }
    const glm::ivec2 at(shelf_end_ + 1, shelf_top_ + 1);
    shelf_end_ += size.x + 1;
    coverage_.resize(static_cast<std::size_t>(width_) * static_cast<std::size_t>(shelf_top_ + shelf_height));
    stbtt_MakeGlyphBitmapSubpixel(&font, coverage_.data() + std::ptrdiff_t{at.y} * width_ + at.x, size.x,
                                  size.y, width_, scale, scale, shift, 0, index);
    image_.reset();
    return glyphs_[{letter, third}] = {Vec2(low) + Vec2(0, std::round(double{scale} * ascent)), size, at};
}

const Image& GlyphAtlas::image() {
    if (image_) return *image_;
    std::vector<std::uint8_t> rgba(4 * coverage_.size(), 255);
    for (std::size_t i = 0; i < coverage_.size(); ++i) rgba[4 * i + 3] = coverage_[i];
    return image_.emplace(Size{width_, static_cast<int>(coverage_.size()) / width_}, std::move(rgba));
}

} // namespace antipode
