#include <antipode/render/canvas.hpp>

#include "core/checks.hpp"
#include "core/embedded.hpp"

#include <antipode/limits.hpp>

#include <imgui.h>
#include <imgui_internal.h>

namespace antipode::experimental {
namespace {

constexpr float glyph_pixels = 48;

/// The glyphs of the embedded font in one image. It needs no Dear ImGui context.
struct Typeface {
    ImFontAtlas atlas;
#if IMGUI_VERSION_NUM >= 19200
    ImFontBaked* font = nullptr;
#else
    ImFont* font = nullptr;
#endif
    Paint paint;

    Typeface() {
        const std::string_view file = embedded_file("font.ttf");
        ImFontConfig config;
        config.FontDataOwnedByAtlas = false;
        config.OversampleH = 1;
        atlas.TexGlyphPadding = 6; // keeps neighbours out of the mipmaps
        atlas.AddFontFromMemoryTTF(const_cast<char*>(file.data()), static_cast<int>(file.size()),
                                   glyph_pixels, &config);
        unsigned char* rgba = nullptr;
        Size size;
        atlas.GetTexDataAsRGBA32(&rgba, &size.width, &size.height);
#if IMGUI_VERSION_NUM >= 19200
        atlas.Fonts[0]->Flags |= ImFontFlags_NoLoadGlyphs; // a new one would not be in our copy of the image
        font = atlas.Fonts[0]->GetFontBaked(glyph_pixels);
#else
        font = atlas.Fonts[0];
#endif
        paint.uniforms.emplace("glyphs",
                               Image(size, {rgba, rgba + std::ptrdiff_t{4} * size.width * size.height}));
        paint.material = {
            "uniform sampler2D glyphs; vec4 paint(vec2 at) { vec2 a = 0.3 * dFdx(at), b = 0.3 * dFdy(at); "
            "return 0.25 * (texture(glyphs, at + a, -1.0) + texture(glyphs, at - a, -1.0) + "
            "texture(glyphs, at + b, -1.0) + texture(glyphs, at - b, -1.0)); }"};
    }
};

} // namespace

void Canvas::text(std::string_view text, const Vec2& at, double height, Color color, const Vec2& pivot,
                  double opacity) {
    require_in("height", height, {0, limits::coordinate.max});
    static const Typeface typeface;
    std::vector<CanvasVertex> vertices;
    double pen = 0;
    for (const char* next = text.data(); next < text.data() + text.size() && *next != 0;) {
        unsigned letter = 0;
        next += std::max(ImTextCharFromUtf8(&letter, next, text.data() + text.size()), 1);
        const ImFontGlyph& glyph = *typeface.font->FindGlyph(static_cast<ImWchar>(letter));
        const auto corner = [&](bool right, bool low) {
            return CanvasVertex{
                {pen + (right ? glyph.X1 : glyph.X0), glyph_pixels - (low ? glyph.Y1 : glyph.Y0)},
                {right ? glyph.U1 : glyph.U0, low ? glyph.V1 : glyph.V0}};
        };
        vertices.insert(vertices.end(), {corner(false, false), corner(true, false), corner(true, true),
                                         corner(false, false), corner(true, true), corner(false, true)});
        pen += glyph.AdvanceX;
    }
    for (CanvasVertex& vertex : vertices) {
        vertex.position = at + height / glyph_pixels * (vertex.position - pivot * Vec2(pen, glyph_pixels));
    }
    triangles(vertices, {color, opacity, typeface.paint.material, typeface.paint.uniforms});
}

} // namespace antipode::experimental
