#include "mechanics/looks.hpp"

#include "arcade/art.hpp"
#include "mechanics/ball.hpp"

#include <glm/common.hpp>
#include <glm/matrix.hpp>

namespace demos::mechanics {
namespace {

constexpr double shadow_reach = 1.35; // in radii

// The lamp is at the screen's top left, however the ball's own axes lie.
constexpr const char* ball_glsl = R"(
uniform sampler2D markings;
uniform mat3 ball_from_own;
uniform float shadow_reach;

vec4 paint(vec2 at) {
    vec2 p = shadow_reach * at;
    float pixel = length(fwidth(p)) / 1.6 + 1e-6;
    vec2 lamp_side = normalize(dFdy(p) - 0.7 * dFdx(p) + 1e-12);
    vec3 normal = normalize(vec3(p, sqrt(max(1.0 - dot(p, p), 0.0))));
    vec3 own = ball_from_own * normal;
    vec2 uv = vec2(0.5 + atan(own.x, own.y) / 6.2832, acos(clamp(own.z, -1.0, 1.0)) / 3.1416);
    vec3 color = textureLod(markings, uv, log2(max(26.0 * pixel, 1.0))).rgb;
    color *= 0.42 + 0.66 * max(dot(normal, normalize(vec3(0.5 * lamp_side, 1.0))), 0.0);
    color += 0.75 * pow(max(dot(normal, normalize(vec3(0.55 * lamp_side, 1.0))), 0.0), 70.0);
    float cover = clamp(0.5 + (1.0 - length(p)) / pixel, 0.0, 1.0);
    float opacity = mix(0.45 * (1.0 - smoothstep(0.8, 1.15, length(p + 0.2 * lamp_side))), 1.0, cover);
    return vec4(color * cover / max(opacity, 1e-4), opacity);
}
)";

constexpr const char* pocket_glsl = R"(
uniform vec3 rim;

vec4 paint(vec2 at) {
    float out_from = length(at), pixel = fwidth(out_from) + 1e-6;
    vec3 well = 0.3 * rim * smoothstep(0.45, 1.0, out_from);
    return vec4(mix(well, rim, clamp(0.5 + (out_from - 0.86) / pixel, 0.0, 1.0)), clamp((1.0 - out_from) / pixel, 0.0, 1.0));
}
)";

// Lengths are in model units, so each pixel measures its true distance from the geodesic.
constexpr const char* rod_glsl = R"(
uniform vec3 sizes; // tan_k of half the disc's radius, and the rod's half length and radius
uniform vec3 color;
uniform float glow;

vec4 paint(vec2 at) {
    float k = float(K);
    vec2 z = sizes.x * at;
    vec3 point = vec3(2.0 * z, 1.0 - k * dot(z, z)) / (1.0 + k * dot(z, z));
    vec2 foot = point.yz / sqrt(point.z * point.z + k * point.y * point.y);
    float along = clamp(arc_k(foot.x, foot.y), -sizes.y, sizes.y);
    vec3 chord = point - vec3(0.0, sin_k(along), cos_k(along));
    float out_from = sqrt(max(dot(chord.xy, chord.xy) + k * chord.z * chord.z, 0.0)) / sizes.z;
    float cover = clamp(0.5 + (1.0 - out_from) / (fwidth(out_from) + 1e-6), 0.0, 1.0);
    float bulge = sqrt(max(1.0 - out_from * out_from, 0.0));
    vec3 body = color * mix(0.55 + 0.45 * bulge, 1.0, glow) + 0.5 * glow * bulge * bulge;
    float halo = 0.45 * glow * pow(max(1.0 - out_from / 4.0, 0.0), 2.0);
    return vec4(mix(color, body, cover), mix(halo, 1.0, cover));
}
)";

/// By longitude and latitude. Reds and the black have two spots, yellows a stripe, and the white six dots.
Image painted_markings(Suit suit) {
    const auto unit = [](Color color) { return Vec3(color.r, color.g, color.b) / 255.0; };
    return art::painted([&](const Vec2& at) {
        const Vec3 way = glm::abs(Vec3(std::cos(pi / 2 * at.y) * toward(pi * at.x), std::sin(pi / 2 * at.y)));
        const double depth =
            std::array{way.x - 0.88, 0.24 - way.z, way.x - 0.88, std::max({way.x, way.y, way.z}) - 0.965}.at(
                static_cast<std::size_t>(suit));
        const Color mark = color_of(suit == Suit::white ? Suit::red : Suit::white);
        return glm::dvec4(glm::mix(unit(color_of(suit)), unit(mark), std::clamp(0.5 + 50 * depth, 0.0, 1.0)),
                          1);
    });
}

const Image& markings_of(Suit suit) {
    static const std::array images{painted_markings(Suit::red), painted_markings(Suit::yellow),
                                   painted_markings(Suit::black), painted_markings(Suit::white)};
    return images.at(static_cast<std::size_t>(suit));
}

Token ball_token(const Body& body) {
    const Mat3& axes = body.markings;
    const Place foot = body.puck.place.turned(degrees(bearing_of(axes[1])));
    return {foot,
            ball(body.puck.radius),
            Color{},
            markings_of(body.suit),
            degrees(std::atan2(axes[1].z, glm::length(Vec2(axes[1])))),
            degrees(std::atan2(-axes[0].z, axes[2].z))};
}

} // namespace

Color color_of(Suit suit) {
    constexpr std::array colors{rgb(0xff4a45), rgb(0xffc61a), rgb(0x1c1c24), rgb(0xfffdf2)};
    return colors.at(static_cast<std::size_t>(suit));
}

void sketch_ball(Sketch& sketch, Body ball, Seconds ahead) {
    coast_ball(sketch.surface(), ball, ahead);
    sketch.disc(ball.puck.place, shadow_reach * ball.puck.radius,
                {.material = Material{ball_glsl},
                 .uniforms = {{"markings", markings_of(ball.suit)},
                              {"ball_from_own", glm::transpose(ball.markings)},
                              {"shadow_reach", shadow_reach}}});
}

void sketch_pocket(Sketch& sketch, const Body& pocket, Color rim) {
    sketch.disc(pocket.puck.place, pocket.puck.radius,
                {.material = Material{pocket_glsl}, .uniforms = {{"rim", rim}}});
}

void sketch_rod(Sketch& sketch, const Rod& rod) {
    const auto& [k, scale] = sketch.surface().geometry();
    const Metres reach = rod.half_length + 4 * rod.puck.radius;
    const Vec3 sizes(tan_k(k, reach / scale / 2), rod.half_length / scale, rod.puck.radius / scale);
    sketch.disc(rod.puck.place, reach,
                {.material = Material{rod_glsl, k},
                 .uniforms = {{"sizes", sizes}, {"color", rod.color}, {"glow", rod.glow}}});
}

Token token_of(const Body& body, Color color) {
    const Metres radius = body.puck.radius;
    if (body.kind == Kind::ball) return ball_token(body);
    if (body.kind == Kind::pocket) return {body.puck.place, cylinder(radius, 1), rgb(0x050508)};
    if (body.kind != Kind::bar) return disc_token(body.puck, color);
    return token_of({body.puck, body.half_length, color});
}

Token token_of(const Rod& rod) {
    const Metres radius = rod.puck.radius;
    return {rod.puck.place, box(2.0 * Vec3(radius, radius, rod.half_length + radius)), rod.color};
}

} // namespace demos::mechanics
