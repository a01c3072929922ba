#include "scene.glsl"
#include "geometry.glsl"
#include "material.glsl"
#include "lighting.glsl"

flat in vec4 paint;
flat in vec3 identity;
in vec3 shape_position;
in vec3 point;
in vec3 normal;
out vec4 fragment;

void main() {
#ifndef DEPTH_ONLY
    float footprint = 0.7 * max(length(dFdx(shape_position)), length(dFdy(shape_position)));
    if (dot(point.xz, point.xz) > view_distance * view_distance) discard;
#ifdef ID_PASS
    fragment = encoded_id(identity.z);
#else
#if defined(FADES) && !defined(BLENDS)
    if (faded_out(paint.a)) discard;
#endif
    vec4 albedo = shape_albedo(paint, identity, shape_position, footprint);
    fragment = vec4(shaded_shape(albedo.rgb, identity.z, point, normalize(normal)), albedo.a);
#endif
#endif
}
