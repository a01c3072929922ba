#include "scene.glsl"
#include "geometry.glsl"
#include "material.glsl"
#include "lighting.glsl"
#include "shading.glsl"
#ifndef CARDS
#include "finish.glsl"
#endif

in vec3 sight; // the point, in view distances
#ifdef LIGHTS_PIXELS
in vec3 normal;
#else
in vec3 light;
#endif
out vec4 fragment;

void main() {
#ifdef PLAIN
    vec4 albedo = vec4(1.0); // the light holds it
#else
    Spot spot = fragment_spot(sight);
    vec4 albedo = finished_albedo(spot);
#endif
#ifndef DEPTH_ONLY
    if (dot(sight.xz, sight.xz) > 1.0) discard;
#ifdef ID_PASS
    fragment = encoded_id(identity.z);
#else
#if defined(FADES) && !defined(BLENDS)
    if (faded_out(paint.a)) discard;
#endif
#if defined(PLAIN)
    vec3 color = light;
#elif defined(LIGHTS_PIXELS)
    vec3 facing = normalize(normal);
    vec3 color = shaded_at(sight * view_distance, facing, bumped(spot, facing), spot, albedo.rgb);
    color = identity.z < 0.5 ? albedo.rgb : color; // a stroke is unlit
#else
    vec3 color = with_glow(spot, albedo.rgb, albedo.rgb * light);
#endif
#if defined(PLAIN) && defined(DAYLIGHT)
    fragment = vec4(color, 1.0); // it is a screen colour already
#else
    fragment = vec4(through_fog(color, sight), marked_alpha(albedo.a, fog_at(length(sight.xz))));
#endif
#endif
#endif
}
