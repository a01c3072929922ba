// Terrain in the intrinsic view. With MARCHES each pixel's sight line is followed over the relief. Otherwise
// terrain.vert has found where it lands.
#include "scene.glsl"
#ifdef MARCHES
#include "screen_linear.glsl"
#include "steady.glsl"
#endif
#include "geometry.glsl"
#include "material.glsl"
#include "lighting.glsl"
#include "ground.glsl"
#include "terrain.glsl"
#include "water.glsl"

out vec4 fragment;

GroundPoint ground_under(vec2 along) {
    // Past this a hyperbolic point has lost its digits.
    return ground_point(exp_offset(along * (K < 0 ? min(1.0, 8.0 * scale / length(along)) : 1.0) / scale));
}

#ifdef MARCHES
vec3 point, normal;
float bed;

float rise_between(GroundPoint from, GroundPoint to, bool is_graded) {
    return is_graded ? bed_height(to.point) - bed_height(from.point) : natural_height(to.point) - natural_height(from.point);
}

// False if the line meets nothing. Heights are the terrain's own, which `upward` turns into the eye's.
bool march() {
    float upward = terrain_view.x, eye = upward * eye_height;
    float side = terrain_view.y;
    float run = max(length(ray.xz), 1e-5);
    vec2 outward = ray.xz != vec2(0.0) ? normalize(ray.xz) : vec2(0.0, 1.0);
    float climb = upward * ray.y / run;
    float top = max(terrain_heights.y, water.w);
    float along = side > 0.0 && eye > top ? (climb < 0.0 ? (top - eye) / climb : 1e30) : 0.0;
    float last_along = along, last_gap = 0.0, gap = 1.0;
    for (int stride = 0; stride < 1024 && along < view_distance; ++stride) {
        vec3 under = ground_under(along * outward).point;
        float height = eye + climb * along;
        gap = side * (height - max(bed_height(under), water.w));
        if (gap <= 0.0 && inside_walls(under) >= 0.0 && (WALLS == 0 || height >= terrain_heights.x - 1.0)) break;
        if (side * climb >= 0.0 && side * height > (side > 0.0 ? top : -terrain_heights.x)) break;
        last_along = along;
        last_gap = max(gap, 0.0);
        gap = 1.0;
        along += max(last_gap / (terrain_heights.z + max(-side * climb, 0.0) + 1e-6), (0.006 * along + 0.03) / (1.0 + abs(climb)));
    }
    along = min(mix(last_along, along, last_gap / max(last_gap - gap, 1e-9)), 1.01 * view_distance);
    point = vec3(outward.x, upward * climb, outward.y) * along;
    bed = bed_height(ground_under(point.xz).point);

    // The sight line's own right stays the same vector all along it. A terrace's bank may be far narrower than a cell.
    bool is_graded = grading(ground_under(point.xz).point).x < 1.0;
    float span = max(is_graded ? min(terrain_view.z, 0.1) : terrain_view.z, 0.01 * along);
    vec3 there = exp_offset(point.xz * (K < 0 ? min(1.0, 8.0 * scale / max(along, 1e-6)) : 1.0) / scale);
    vec3 right = vec3(outward.y, -outward.x, 0.0) * span / scale;
    vec2 slope = vec2(rise_between(ground_point(there - right), ground_point(there + right), is_graded),
                      rise_between(ground_under((along - span) * outward), ground_under((along + span) * outward), is_graded)) / (2.0 * span);
    vec2 lean = -side * (slope.x * vec2(outward.y, -outward.x) + slope.y * outward);
    normal = vec3(lean.x, side * upward, lean.y);
    return gap <= 0.0 && along < view_distance;
}
#else
in vec3 point;
in vec3 normal;
in float bed;
#ifdef LIGHTS_FAN
in vec3 light;
#endif
#endif

void main() {
#ifdef MARCHES
    bool shows = march();
    gl_FragDepth = window_depth(clip_from_point * vec4(point, 1.0));
#endif
    GroundPoint ground = ground_under(point.xz);
#ifdef ID_PASS
    fragment = encoded_id(1.0);
#else
    vec3 facing = normalize(normal);
#ifndef LIGHTS_FAN
    vec3 light = light_on(point, bed < water.w ? vec3(0.0, sign(facing.y), 0.0) : facing);
#endif
    vec3 color = ground_albedo(ground, land_color(bed, abs(facing.y)), layers_along(point.xz, bed, facing)) * light;
#ifdef WATER
    // From under the water, its level is withheld and all is tinted.
    float depth = terrain_view.w > 0.5 ? 0.3 + 0.02 * length(point) : water.w - bed;
#if defined(DAYLIGHT) && defined(FINE)
    color = with_water(color, waving_water(point, cells_at(ground), light, sign(facing.y)), depth);
#else
    color = with_water(color, still_water(light, gloss_toward(point) * (1.0 - terrain_view.w)), depth);
#endif
#endif
    fragment = vec4(through_fog(color, point / view_distance), ground_color.a);
#endif
#if WALLS > 0
    if (inside_walls(ground.point) < 0.0) discard;
#endif
#ifdef MARCHES
    if (!shows) discard;
#endif
}
