#include "scene.glsl"
#include "screen_linear.glsl"
#include "steady.glsl"
#include "geometry.glsl"
#include "material.glsl"
#include "lighting.glsl"
#ifdef DAYLIGHT
#include "heavens.glsl"
#include "atmosphere.glsl"
#endif

uniform lowp sampler2D sky_draft;
out vec4 fragment;

void main() {
#if defined(EXTRINSIC) && defined(TIME_ZONES)
    vec3 direction = normalize(ray), from_centre = space_eye.xyz + vec3(0.0, 0.0, scale);
    vec3 nearest = from_centre - direction * min(dot(from_centre, direction), 0.0);
    float over = max(length(nearest) / scale - 1.0, 0.0);
    vec3 air = atmosphere(dot(normalize(nearest), key_light.xyz)) * exp(-16.0 * over);
#ifdef FINE
    air += sky_zenith.w * starlight(mat3(stars_from_view) * direction, space_eye.w);
#endif
    fragment = vec4(on_screen(vec3(0.001, 0.003, 0.018) + air), 1.0);
#elif defined(EXTRINSIC)
    fragment = vec4(mix(vec3(0.105, 0.135, 0.215), vec3(0.035, 0.045, 0.085), min(0.55 * dot(ray.xy, ray.xy), 1.0)), 1.0);
#elif defined(SIDE_ON) && !defined(DAYLIGHT)
    fragment = vec4(sqrt(sky_behind(ray / view_distance)), 1.0);
#elif defined(DAYLIGHT) && defined(DRAFTS)
    vec4 color = starless_heavens(normalize(toward_sky(ray)), 4.0 * space_eye.w);
    fragment = vec4(on_screen(color.rgb), color.a);
#elif defined(DAYLIGHT) && defined(DRAFTED)
    fragment = textureLod(sky_draft, draft_at, 0.0);
#ifdef STARS
    // screen.vert hands down their brightness and a pixel's angle in place of the key light.
    fragment.rgb += star_on_screen(normalize(drafted), steady_light.y) * (steady_light.x * fragment.a);
#endif
    fragment.a = 1.0;
#elif defined(DAYLIGHT)
    vec3 direction = normalize(toward_sky(ray));
    fragment = vec4(on_screen(heavens(direction, length(dFdy(direction)))), 1.0);
#else
    float toward = max(dot(ray, key_light.xyz), 0.0), near = toward * toward / dot(ray, ray); // the cosine, squared
    float glow = near * near;
    glow *= glow;
    vec3 sun = vec3(1.0, 0.88, 0.62) * ((0.35 * glow) * (glow * glow) + clamp(833.0 * near - 830.7, 0.0, 1.0));
    fragment = vec4(sqrt(sky_behind(ray) + sun), 1.0);
#endif
}
