// One triangle that covers the screen, cut at the horizon for the ground; or with TILED, some parts of the screen.
#include "scene.glsl"
#include "screen_linear.glsl"
#define STEADY out
#define HANDS_DOWN
#include "steady.glsl"
#undef SHADOWS
#undef LAMPS
#include "geometry.glsl"
#include "lighting.glsl"

#ifdef TILED
layout(location = 0) in vec3 tile_corner;
#endif

void main() {
    steady_base = mat3(domain_from_base);
    steady_pattern = vec4(pattern_origin.xyz, scale);
    steady_color = ground_color;
    steady_light = key_light;
    steady_view = vec2(view_distance, eye_height);

#ifdef TILED
    vec2 corner = tile_corner.xy;
#else
    vec2 corner = vec2((gl_VertexID & 1) * 4 - 1, (gl_VertexID & 2) * 2 - 1);
#endif
#ifdef SKY
    corner.y += lowest_sky + 1.0;
#endif
    ray = mat3(ray_from_clip) * vec3(corner, 1.0);
    per_metre = 1.0 / vec2(scale, view_distance);
    ground_light = light_on(vec3(0.0), vec3(0.0, sign(eye_height), 0.0));
    base_in_cells = LATTICE * steady_base[2] * scale;
    ray_in_cells = LATTICE * steady_base * vec3(ray.xz * scale, 0.0);
#ifdef DRAFTED
    draft_at = 0.5 + 0.5 * corner;
#ifdef GROUND
    drafted = 1.0 / drafted_albedo();
#else
    drafted = mat3(stars_from_view) * toward_sky(ray);
    steady_light = vec4(sqrt(sky_zenith.w * day_ambient.w), 0.75 * space_eye.w, 0.0, 0.0);
#endif
#endif
#if defined(DRAFTS) || (defined(GROUND) && defined(SIDE_ON))
    gl_Position = vec4(corner, 0.5, 1.0);
#elif defined(GROUND)
    // Reversed depth is linear on the screen. Above the horizon it would be negative, and fails the test.
    gl_Position = vec4(corner, clip_from_point[3][2] * -ray.y / eye_height, 1.0);
#else
    gl_Position = vec4(corner, 0.0, 1.0);
#endif
}
