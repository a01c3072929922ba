// What a shape is like before light falls on it. Colours are linear inside, with a gamma of 2.
#include "maps.glsl"

vec4 encoded_id(float id) {
    int bits = int(id + 0.5);
    return vec4(vec3(bits & 255, (bits >> 8) & 255, bits >> 16) / 255.0, 1.0);
}

// Each picture stands upright and unmirrored as seen from outside. `at` is in the cube from -0.5 to 0.5, and is mapped
// as the face is on which `face` lies.
vec2 texture_point(vec3 at, vec3 face, float shape_type) {
    vec3 reach = abs(face), side = sign(face);
    bool is_box = shape_type < 0.5;
    bool is_ball = abs(shape_type - 2.0) < 0.5;
    bool on_end = !is_ball && (is_box ? reach.y >= max(reach.x, reach.z) : reach.y > 0.4995);
    if (on_end) return vec2(0.5 + at.x, 0.5 - at.z * side.y);
    if (is_box) return vec2(0.5 + (reach.z > reach.x ? -at.x * side.z : at.z * side.x), 0.5 - at.y);
    float down = is_ball ? acos(clamp(2.0 * at.y, -1.0, 1.0)) / PI : 0.5 - at.y;
    return vec2(0.5 - atan(at.x, at.z) / (2.0 * PI), down);
}

// On a shape that is not a mesh. The point and its changes are in the unit cube.
Spot primitive_spot(int material, float shape_type, vec3 at, vec3 across, vec3 down) {
    vec2 uv = texture_point(at, at, shape_type);
#ifdef DETAIL_MAPS
    vec4 steps = vec4(texture_point(at + across, at, shape_type), texture_point(at + down, at, shape_type)) - uv.xyxy;
    steps -= round(steps); // across the join of a round shape
#else
    vec4 steps = vec4(1.0, 0.0, 0.0, 1.0) * sqrt(max(dot(across, across), dot(down, down)));
#endif
    return Spot(material, uv.xyxy, steps.xyxy, steps.zwzw, across, down);
}

// `tint` is linear. For a mask, the alpha returned is the share of the pixel that is left.
vec4 base_color(Spot spot, vec4 tint) {
    float cutoff = -1.0;
#ifdef CUTOUTS
    vec2 alpha = material_row(spot, ALPHA_ROW).xy;
    if (alpha.y == 1.0) {
        cutoff = max(alpha.x - 1e-4, 0.0) / max(tint.a, 1e-6);
        tint.a = 1.0;
    }
#endif
#ifdef COLOR_MAPS
    vec4 texel = map_value(spot, COLOR_MAP, cutoff);
    return tint * vec4(texel.rgb * texel.rgb, texel.a);
#else
    return vec4(tint.rgb, tint.a * step(cutoff, 1.0));
#endif
}

// An ordered dither: fading needs no sorting, and looks the same in both renderers.
bool faded_out(float opacity) {
    ivec2 p = ivec2(gl_FragCoord.xy) & 3;
    int mixed = p.x ^ p.y;
    int rank = ((mixed & 1) << 3) | ((p.y & 1) << 2) | (mixed & 2) | (p.y >> 1);
    return opacity * 16.0 < float(rank) + 0.5;
}

// The share of a pixel to draw, in so many steps. `alpha` is from base_color.
//
// Where leaves are finer than pixels, some pixels are kept and others not. Triangles with different seeds keep different
// ones, so that their cover adds up. Of a material that blends, the pass for solid shapes draws only what is opaque.
float kept_share(Spot spot, float alpha, float seed, float steps) {
#if defined(BLENDS)
    return 1.0;
#elif !defined(DEPTH_ONLY)
    if (material_row(spot, ALPHA_ROW).y == 2.0) return step(0.99, alpha);
#endif
    float dither = 0.004 + 0.992 * fract(dot(gl_FragCoord.xy, vec2(0.7548777, 0.5698403)) + seed);
    return floor(alpha * steps + dither) / steps;
}

// The normal, as the normal map leans it.
vec3 bumped(Spot spot, vec3 normal) {
#ifdef DETAIL_MAPS
    mat3x2 point = map_place(spot, NORMAL_MAP);
    float turn = sign(point[1].x * point[2].y - point[2].x * point[1].y);
    vec3 right = turn * (spot.across * point[2].y - spot.down * point[1].y);
    vec3 down = turn * (spot.down * point[1].x - spot.across * point[2].x);
    right -= normal * dot(normal, right);
    if (material_row(spot, NORMAL_MAP).z == 0.0 || dot(right, right) < 1e-36) return normal;
    right = normalize(right);
    vec3 up = cross(normal, right);
    vec3 lean = map_value(spot, NORMAL_MAP, -1.0).rgb * 2.0 - 1.0;
    lean.xy *= material_row(spot, GLOSS_ROW).z * vec2(1.0, dot(up, down) > 0.0 ? -1.0 : 1.0);
    return normalize(mat3(right, up, normal) * lean + 1e-6 * normal);
#else
    return normal;
#endif
}

// The share of the sky's light that reaches it.
float exposure(Spot spot) {
#ifdef DETAIL_MAPS
    return mix(1.0, map_value(spot, OCCLUSION_MAP, -1.0).r, material_row(spot, GLOSS_ROW).w);
#else
    return 1.0;
#endif
}

float emitted = 0.0; // by the fragment, in its brightest channel, once with_glow has run

// `lit` is its colour in the light.
vec3 with_glow(Spot spot, vec3 albedo, vec3 lit) {
#ifdef GLOW
    vec4 glow = material_row(spot, GLOW_ROW);
#ifdef EMISSIVE_MAPS
    vec3 texel = map_value(spot, EMISSIVE_MAP, -1.0).rgb;
    glow.rgb *= texel * texel;
#endif
    emitted = max(glow.r, max(glow.g, glow.b));
    return glow.a > 0.5 ? albedo : lit + glow.rgb;
#else
    return lit;
#endif
}

// Where nothing else needs the alpha, it tells render/glow.hpp how strongly the fragment glows.
float marked_alpha(float alpha, float fog) {
#if defined(MARKS_GLOW) && !defined(BLENDS) && !defined(COVERS_SAMPLES)
    return 1.0 - (1.0 - fog) * emitted / (emitted + 2.0);
#else
    return alpha;
#endif
}
