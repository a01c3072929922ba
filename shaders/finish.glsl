// What instance.glsl hands to a fragment shader.

flat in vec4 paint;
flat in vec4 identity;
in vec3 shape_position;
#ifdef MESHES
in vec4 tint;
#ifdef MOVED_MAPS
in vec2 second_uv;
#endif
#endif

// `position` is in the axes of its normal.
Spot fragment_spot(vec3 position) {
    Spot spot = primitive_spot(int(identity.x), identity.y, shape_position, dFdx(shape_position), dFdy(shape_position));
#ifdef MESHES
#ifdef MOVED_MAPS
    vec4 uv = vec4(shape_position.xy, second_uv);
#else
    vec4 uv = shape_position.xyxy;
#endif
    vec4 across = dFdx(uv), down = dFdy(uv);
    if (identity.y > 3.5) spot = Spot(spot.material, uv, across, down, vec3(0.0), vec3(0.0));
#endif
    float side = identity.w >= 1.0 ? -1.0 : 1.0;
    spot.across = side * dFdx(position);
    spot.down = side * dFdy(position);
    return spot;
}

// The fragment's own colour and opacity. It is discarded if its material cuts it away.
vec4 finished_albedo(Spot spot) {
#ifdef MESHES
    vec4 albedo = base_color(spot, tint * vec4(paint.rgb, 1.0));
#else
    vec4 albedo = base_color(spot, vec4(paint.rgb, 1.0));
#endif
    float kept = 1.0;
#ifdef CUTOUTS
#ifdef COVERS_SAMPLES
    float steps = fwidth(albedo.a) > 0.3 ? 4.0 : 1.0; // an edge takes some of its pixel's samples
#else
    float steps = 1.0;
#endif
    kept = kept_share(spot, albedo.a, identity.w, steps);
    if (kept == 0.0) discard;
#endif
#ifdef BLENDS
    return vec4(albedo.rgb, albedo.a * paint.a);
#else
    return vec4(albedo.rgb, kept);
#endif
}
