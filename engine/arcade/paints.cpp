#include "arcade/paints.hpp"

#include "core/embedded.hpp"

namespace antipode::experimental {

std::vector<Figure> figures_of(const Sketch& sketch, const ChartStyle& style) {
    std::vector<Figure> figures;
    const auto add = [&](Figure figure) {
        std::optional<Material>& material = figure.paint.material;
        if (!material) material = {"vec4 paint(vec2 at) { return vec4(1.0); }"};
        material->glsl.insert(0, embedded_file("disc.glsl"));
        figures.push_back(std::move(figure));
    };
    const Material picture{"uniform sampler2D sprite; "
                           "vec4 paint(vec2 at) { return texture(sprite, 0.5 + vec2(0.5, -0.5) * at); }"};
    for (const auto& [frame, radius, ink, image] : sketch.sprites()) {
        add({frame, radius, {ink.color, ink.opacity, picture, {{"sprite", *image}}}, style.rigid_sprites});
    }
    for (const auto& [frame, radius, paint] : sketch.discs()) add({frame, radius, paint, false});
    return figures;
}

void draw_rigid_sprite(Canvas& canvas, const Paint& paint, const Vec2& centre, const Vec2& right,
                       const Vec2& forward) {
    const auto corner = [&](double x, double y) {
        return sprite_vertex(centre + x * right + y * forward, {x, y}, 1);
    };
    canvas.triangles(
        {corner(-1, -1), corner(1, -1), corner(1, 1), corner(-1, -1), corner(1, 1), corner(-1, 1)}, paint);
}

} // namespace antipode::experimental
