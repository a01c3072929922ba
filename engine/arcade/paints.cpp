#include "arcade/paints.hpp"

#include "core/embedded.hpp"

namespace antipode::experimental {

Paint sprite_paint(const Sketch::Mark& sprite) {
    return {sprite.ink.color,
            sprite.ink.opacity,
            Material{std::string(embedded_file("sprite.glsl"))},
            {{"sprite", *sprite.image}}};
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
