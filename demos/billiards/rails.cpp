#include "billiards/rails.hpp"

#include "arcade/arenas.hpp"
#include "arcade/page.hpp"
#include "mechanics/layout.hpp"

#include <glm/common.hpp>

namespace demos::billiards {
namespace {

constexpr Metres rail_width = 7.5;

// In metres from the table's middle. Its four quarters are alike.
constexpr const char* rails_glsl = R"(
uniform vec2 middle, corner;
uniform float zoom, width;
uniform vec3 corner_pocket, side_pocket; // x, y and radius
uniform vec3 window; // the circle of the canvas that shows the table
uniform vec3 rim, page;

vec4 paint(vec2 at) {
    vec2 p = abs(at - middle) / zoom, past = p - corner;
    float pixel = fwidth(at.x) / zoom;
    float out_from = length(max(past, 0.0));
    float grain = 0.94 + 0.06 * sin(5.0 * out_from + sin(0.13 * (at.x + at.y) / zoom));
    vec3 wood = vec3(0.47, 0.26, 0.13) * grain * (1.1 - 0.4 * smoothstep(0.6 * width, width, out_from));
    vec3 color = mix(1.45 * rim, wood, clamp(0.5 + (out_from - 1.8) / pixel, 0.0, 1.0));
    vec2 from_sight = abs(fract(p / (corner.x / 4.0) + 0.5) - 0.5) * corner.x / 4.0;
    float sight = length(vec2(past.x > past.y ? from_sight.y : from_sight.x, out_from - 0.6 * width));
    color = mix(vec3(0.95, 0.9, 0.78), color, clamp(0.5 + (sight - 0.45) / pixel, 0.0, 1.0));

    vec3 pocket = p.x > corner.x / 2.0 ? corner_pocket : side_pocket;
    float share = distance(p, pocket.xy) / pocket.z;
    vec3 well = mix(0.3 * rim * smoothstep(0.45, 1.0, share), rim, clamp(0.5 + (share - 0.86) * pocket.z / pixel, 0.0, 1.0));
    color = mix(well, color, clamp(0.5 + (share - 1.0) * pocket.z / pixel, 0.0, 1.0));
    float inside = min(width - out_from, (window.z - distance(at, window.xy)) / zoom);
    return vec4(mix(page, color, clamp(inside / pixel, 0.0, 1.0)), 1.0);
}
)";

/// All of `bounds` that lies outside the cloth.
void paint_round_cloth(Canvas& canvas, const Rectangle& bounds, const Rectangle& cloth, const Surface& table,
                       const Vec3& window) {
    const Vec2 corner = *corner_of(table);
    Paint paint{.material = Material{rails_glsl},
                .uniforms = {{"middle", cloth.centre()},
                             {"corner", corner},
                             {"zoom", cloth.size().x / 2 / corner.x},
                             {"width", rail_width},
                             {"window", window},
                             {"rim", pocket_rim},
                             {"page", page_color}}};
    for (const mechanics::Body& pocket : mechanics::pockets_on(table)) {
        const Vec2 at = glm::abs(Vec2(pocket.puck.place.frame.position()));
        paint.uniforms[at.x > 1 ? "corner_pocket" : "side_pocket"] = Vec3(at, pocket.puck.radius);
    }
    const double outline = 2 * canvas.pixel(); // the chart's own, which would cross the pockets
    const Rectangle hole{glm::max(cloth.low + outline, bounds.low),
                         glm::min(cloth.high - outline, bounds.high)};
    canvas.rectangle(bounds.low, {bounds.high.x, hole.low.y}, paint);
    canvas.rectangle({bounds.low.x, hole.high.y}, bounds.high, paint);
    canvas.rectangle({bounds.low.x, hole.low.y}, {hole.low.x, hole.high.y}, paint);
    canvas.rectangle({hole.high.x, hole.low.y}, {bounds.high.x, hole.high.y}, paint);
}

} // namespace

Rectangle cloth_within(const Rectangle& area, const Surface& table) {
    const std::optional<Vec2> corner = corner_of(table);
    if (!corner) return area;
    const Vec2 room = area.size() / 2.0 / (*corner + rail_width);
    const Vec2 half = std::min(room.x, room.y) * *corner;
    return {area.centre() - half, area.centre() + half};
}

void draw_rails(Canvas& canvas, const Rectangle& area, const Surface& table) {
    const std::optional<Vec2> corner = corner_of(table);
    if (!corner) return;
    const Rectangle cloth = cloth_within(area, table);
    const double width = rail_width * cloth.size().x / 2 / corner->x;
    paint_round_cloth(canvas, {cloth.low - width, cloth.high + width}, cloth, table,
                      {area.centre(), glm::length(area.size())});
}

void draw_rails(Canvas& canvas, const Rectangle& area, const Surface& table, const Place& viewer,
                Metres reach) {
    const std::optional<Vec2> corner = corner_of(table);
    if (!corner) return;
    const double radius = std::min(area.size().x, area.size().y) / 2;
    const Vec2 middle = area.centre() - radius / reach * Vec2(viewer.frame.position());
    const Vec2 half = radius / reach * *corner;
    const double out = radius + 2; // over the chart's outline
    paint_round_cloth(canvas, {area.centre() - out, area.centre() + out}, {middle - half, middle + half},
                      table, {area.centre(), radius});
}

} // namespace demos::billiards
