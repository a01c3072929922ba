#include "scene.glsl"
#include "screen_linear.glsl"
#include "steady.glsl"
#include "geometry.glsl"
#include "material.glsl"
#include "lighting.glsl"

out vec4 fragment;

void main() {
#ifdef EXTRINSIC
    fragment = vec4(mix(vec3(0.105, 0.135, 0.215), vec3(0.035, 0.045, 0.085), min(0.55 * dot(ray.xy, ray.xy), 1.0)), 1.0);
#elif defined(SIDE_ON)
    fragment = vec4(sqrt(sky_behind(ray / view_distance)), 1.0);
#else
    float toward = max(dot(ray, key_light.xyz), 0.0), near = toward * toward / dot(ray, ray); // the cosine, squared
    float glow = near * near;
    glow *= glow;
    vec3 sun = vec3(1.0, 0.88, 0.62) * ((0.35 * glow) * (glow * glow) + clamp(833.0 * near - 830.7, 0.0, 1.0));
    fragment = vec4(sqrt(sky_behind(ray) + sun), 1.0);
#endif
}
