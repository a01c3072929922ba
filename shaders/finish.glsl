// What instance.glsl hands to a fragment shader.

flat in vec4 paint;
flat in vec3 identity;
in vec3 shape_position;
#ifdef MESHES
in vec4 tint;
flat in float cutoff;
#endif

// The fragment's own colour and opacity. It is discarded if a model's material cuts it away.
vec4 finished_albedo() {
    float footprint = 0.7 * max(length(dFdx(shape_position)), length(dFdy(shape_position)));
#ifdef MESHES
    vec4 albedo = shape_albedo(vec4(paint.rgb, 1.0), identity, shape_position, footprint) * tint;
#ifdef CUTOUTS
    if (is_cut_out(albedo.a, cutoff)) discard;
#endif
    return vec4(albedo.rgb, albedo.a * paint.a);
#else
    return shape_albedo(paint, identity, shape_position, footprint);
#endif
}
