// The ground in the intrinsic view: each pixel's sight line is followed to where it lands.
#include "scene.glsl"
#include "steady.glsl"
#include "geometry.glsl"
#include "material.glsl"
#include "lighting.glsl"
#include "ground.glsl"
#include "terrain.glsl"

in vec3 ray;
out vec4 fragment;

#ifdef SIDE_ON
void main() {
    vec4 face = cut_face(ground_point(vec3(ray.x, 0.0, 0.0)), ray.y + eye_height);
    if (face.w < 0.0 || abs(ray.x) > view_distance) discard;
#ifdef ID_PASS
    fragment = encoded_id(1.0);
#else
    fragment = vec4(through_fog(face.rgb, vec3(ray.xy, 0.0) / view_distance), ground_color.a);
#endif
}
#else
void main() {
    float reach = -eye_height / ray.y;
    vec3 point = ray * (reach > 0.0 ? min(reach, 1e12) : 1e12);
    float distance = length(point.xz);
    // Past this a hyperbolic point has lost its digits, and the pattern has long since faded.
    float farthest = K < 0 ? min(view_distance, 8.0 * scale) : view_distance;
    GroundPoint ground = ground_point(exp_offset(point.xz * (min(1.0, farthest / distance) / scale)));
    float inside = inside_walls(ground.point);
#ifdef ID_PASS
    if (distance >= view_distance || inside < 0.0) discard;
    fragment = encoded_id(1.0);
#else
    vec3 albedo = ground_albedo(ground, ground_color.rgb);
    float opacity = ground_color.a;
#if WALLS > 0
    float pixel = fwidth(inside);
    float kerb = clamp(0.5 + (0.35 / scale - inside) / pixel, 0.0, 1.0);
    albedo = mix(albedo, vec3(0.8, 0.76, 0.62), kerb);
    opacity = mix(opacity, 1.0, kerb) * clamp(0.5 + inside / pixel, 0.0, 1.0);
#endif
    if (distance >= view_distance) discard;
    fragment = vec4(through_fog(albedo * light_on(point, vec3(0.0, sign(eye_height), 0.0)), point / view_distance), opacity);
#endif
}
#endif
