#include "scene.glsl"
#include "geometry.glsl"
#include "material.glsl"
#include "lighting.glsl"

#include "finish.glsl"
in vec3 point;
in vec3 normal;
out vec4 fragment;

void main() {
vec4 albedo = finished_albedo();
#ifndef DEPTH_ONLY
    if (dot(point.xz, point.xz) > view_distance * view_distance) discard;
#ifdef ID_PASS
    fragment = encoded_id(identity.z);
#else
#if defined(FADES) && !defined(BLENDS)
    if (faded_out(paint.a)) discard;
#endif
    fragment = vec4(shaded_shape(albedo.rgb, identity.z, point, normalize(normal)), albedo.a);
#endif
#endif
}
