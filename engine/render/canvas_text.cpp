#include <antipode/render/canvas.hpp>

#include "core/checks.hpp"
#include "render/canvas_font.hpp"

#include <antipode/limits.hpp>

#include <glm/common.hpp>

#include <algorithm>

namespace antipode::experimental {

double Canvas::width_of(std::string_view text, double height) {
    return height * text_width(text);
}

void Canvas::text(std::string_view text, const Vec2& at, double height, Color color, const Vec2& pivot,
                  double opacity) {
    static const Material lettering{"uniform sampler2D glyphs; vec4 paint(vec2 at) { "
                                    "return textureLod(glyphs, at / vec2(textureSize(glyphs, 0)), 0.0); }"};
    require_in("height", height, {0, limits::coordinate.max});
    require_in("position", Vec3(at, 0), limits::coordinate);
    require_in("pivot", Vec3(pivot, 0), limits::coordinate);
    const std::u32string letters = letters_of(text);
    const double wanted = height / pixel();
    if (letters.empty() || !Range{0.5, 1e9}.contains(wanted)) return;

    // Glyphs are drawn at the size that they show at, and laid on whole pixels.
    const double line = std::min<double>(std::round(wanted), GlyphAtlas::tallest);
    const double texel = pixel() * std::max(wanted / GlyphAtlas::tallest, 1.0);
    const Vec2 origin = frame.centre() - pixel() * Vec2(pixels_.width, pixels_.height) / 2.0;
    const Vec2 top_left = at + line * texel * Vec2(-pivot.x * text_width(text), 1 - pivot.y);
    const Vec2 start = origin + pixel() * glm::round((top_left - origin) / pixel());

    GlyphAtlas& atlas = GlyphAtlas::of_height(static_cast<int>(line));
    std::vector<CanvasVertex> vertices;
    double pen = 0;
    for (const char32_t letter : letters) {
        const GlyphAtlas::Glyph glyph = atlas.glyph(letter, pen - std::floor(pen));
        for (const Vec2 corner : {Vec2(0, 0), Vec2(1, 0), Vec2(1, 1), Vec2(0, 0), Vec2(1, 1), Vec2(0, 1)}) {
            const Vec2 along = Vec2(std::floor(pen), 0) + glyph.from_pen + corner * glyph.size;
            vertices.push_back(
                {start + texel * Vec2(along.x, -along.y), glyph.in_atlas + corner * glyph.size});
        }
        pen += line * letter_width(letter);
    }
    triangles(vertices, {color, opacity, lettering, {{"glyphs", atlas.image()}}});
}

} // namespace antipode::experimental
