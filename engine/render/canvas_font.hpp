#pragma once

#include <antipode/assets/image.hpp>

#include <map>
#include <optional>

/// The embedded font. A text's height is that of its line, from the top of an accent to the foot of a "g".
namespace antipode {

/// The letters of UTF-8 text, with U+FFFD for each byte that is not part of one.
std::u32string letters_of(std::string_view text);

/// How far a letter or a line of text moves the pen, in heights.
double letter_width(char32_t letter);
double text_width(std::string_view text);

/// The glyphs of one height in pixels, each drawn into an atlas when it is first needed.
class GlyphAtlas {
public:
    static constexpr int tallest = 512;

    /// In pixels, right and down.
    struct Glyph {
        Vec2 from_pen; ///< To its top left, from the whole pixel before the pen at the top of the line.
        Vec2 size;
        Vec2 in_atlas;
    };

    /// This thread's. The reference lasts until the next call.
    static GlyphAtlas& of_height(int pixels);

    explicit GlyphAtlas(int pixels);

    /// For a pen that is `fraction` of a pixel past a whole one.
    Glyph glyph(char32_t letter, double fraction);

    /// White, with each glyph in its opacity. Glyphs keep their places as it grows.
    const Image& image();

private:
    int pixels_;
    int width_;
    int shelf_top_ = 0;
    int shelf_end_ = 0;
    std::vector<std::uint8_t> coverage_;
    std::map<std::pair<char32_t, int>, Glyph> glyphs_; ///< By letter and third of a pixel.
    std::optional<Image> image_;
};

} // namespace antipode
