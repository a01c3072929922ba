// The ground in the intrinsic view: each pixel's sight line is followed to where it lands.
#include "scene.glsl"
#include "screen_linear.glsl"
#include "steady.glsl"
#include "geometry.glsl"
#include "material.glsl"
#include "lighting.glsl"
#include "ground.glsl"
#include "terrain.glsl"

uniform lowp sampler2D ground_draft;
out vec4 fragment;

#ifdef SIDE_ON
void main() {
    vec4 face = cut_face(ground_point(vec3(ray.x, 0.0, 0.0)), ray.y + eye_height);
    if (face.w < 0.0 || abs(ray.x) > view_distance) discard;
#ifdef ID_PASS
    fragment = encoded_id(1.0);
#else
    fragment = vec4(through_fog(face.rgb * light_on_cut(vec3(ray.xy, 0.0), face.w), vec3(ray.xy, 0.0) / view_distance), ground_color.a);
#endif
}
#elif defined(DRAFTS)
// Its colour in the light and the fog, and the share of that which is not fog.
void main() {
    if (ray.y * sign(eye_height) > 0.05 * length(ray)) discard;
    float reach = min(abs(eye_height / ray.y), view_distance / (length(ray.xz) + 1e-10));
    float fog = fog_at(length(ray.xz) * reach * per_metre.y);
    vec3 lit = drafted_albedo() * light_on(vec3(ray.x * reach, -eye_height, ray.z * reach), vec3(0.0, sign(eye_height), 0.0)) * (1.0 - fog);
    vec3 color = lit + sky_behind(ray) * fog;
    fragment = vec4(on_screen(color), (lit.r + lit.g + lit.b) / (color.r + color.g + color.b + 1e-9));
}
#else
void main() {
    float run = sqrt(dot(ray.xz, ray.xz) + 1e-20), reach = min(abs(eye_height / ray.y), 1e12);
    float distance = run * reach;
    // Past this a hyperbolic point has lost its digits, and the pattern has long since faded.
    float farthest = min(view_distance * per_metre.x, K < 0 ? 8.0 : 1e30);
    vec2 arc = sin_and_fall(min(run * (reach * per_metre.x), farthest));
    float per_run = 1.0 / run;
    GroundPoint ground = ground_point(vec3(ray.xz * per_run * arc.x, arc.y));
    float inside = inside_walls(ground.point);
#ifdef ID_PASS
    if (distance >= view_distance || inside < 0.0) discard;
    fragment = encoded_id(1.0);
#else
#if K < 0 || defined(WRAPS)
    vec3 cells = cells_at(ground);
#else
    vec3 cells = (ray_in_cells * per_run) * arc.x + (base_in_cells * arc.y + pattern_origin.xyz); // the same, sooner
#endif
    vec3 albedo = ground_albedo(ground, ground_color.rgb, cells, layers_along(ray.xz * reach, 0.0, vec3(0.0, 1.0, 0.0)));
    float opacity = ground_color.a;
#if WALLS > 0
    float pixel = fwidth(inside);
    float kerb = clamp(0.5 + (0.35 / scale - inside) / pixel, 0.0, 1.0);
    albedo = mix(albedo, vec3(0.8, 0.76, 0.62), kerb);
    opacity = mix(opacity, 1.0, kerb) * clamp(0.5 + inside / pixel, 0.0, 1.0);
#endif
    if (distance >= view_distance) discard;
#ifdef DRAFTED
    vec4 draft = textureLod(ground_draft, draft_at, 0.0);
    fragment = vec4(draft.rgb * sqrt(1.0 + draft.a * (albedo * drafted - 1.0)), opacity);
#else
#if defined(SHADOWS) || defined(LAMPS)
    vec3 light = light_on(ray * reach, vec3(0.0, sign(eye_height), 0.0));
#else
    vec3 light = ground_light;
#endif
    float fog = fog_at(distance * per_metre.y);
    fragment = vec4(on_screen(sky_behind(ray) * fog + albedo * (light * (1.0 - fog))), opacity);
#endif
#endif
}
#endif
