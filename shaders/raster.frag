#include "scene.glsl"
#include "geometry.glsl"
#include "material.glsl"
#include "lighting.glsl"
#ifndef CARDS
#include "finish.glsl"
#endif

in vec3 sight; // the point, in view distances
#ifdef SHADOWS
in vec3 normal;
#else
in vec3 light;
#endif
out vec4 fragment;

void main() {
#ifdef PLAIN
    vec4 albedo = vec4(1.0); // the light holds it
#else
    vec4 albedo = finished_albedo();
#endif
#ifndef DEPTH_ONLY
    if (dot(sight.xz, sight.xz) > 1.0) discard;
#ifdef ID_PASS
    fragment = encoded_id(identity.z);
#else
#if defined(FADES) && !defined(BLENDS)
    if (faded_out(paint.a)) discard;
#endif
#ifdef SHADOWS
    vec3 light = light_on_shape(identity.z, sight * view_distance, normalize(normal));
#endif
#ifdef PLAIN
    vec3 color = light;
#else
    vec3 color = highlighted(albedo.rgb * light, identity.z);
#endif
    fragment = vec4(through_fog(color, sight), albedo.a);
#endif
#endif
}
