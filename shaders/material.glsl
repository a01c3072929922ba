// The colour of a shape before light falls on it. Colours are linear inside, with a gamma of 2.
uniform mediump sampler2DArray shape_textures;

vec4 encoded_id(float id) {
    int bits = int(id + 0.5);
    return vec4(vec3(bits & 255, (bits >> 8) & 255, bits >> 16) / 255.0, 1.0);
}

// Each picture stands upright and unmirrored as seen from outside. `at` is in the cube from -0.5 to 0.5.
vec2 texture_point(vec3 at, float shape_type) {
    if (shape_type > 3.5) return at.xy;
    vec3 reach = abs(at);
    bool is_box = shape_type < 0.5;
    bool is_ball = abs(shape_type - 2.0) < 0.5;
    bool on_end = !is_ball && (is_box ? reach.y >= max(reach.x, reach.z) : reach.y > 0.4995);
    if (on_end) return vec2(0.5 + at.x, 0.5 - at.z * sign(at.y));
    if (is_box) return vec2(0.5 + (reach.z > reach.x ? -at.x * sign(at.z) : at.z * sign(at.x)), 0.5 - at.y);
    float down = is_ball ? acos(clamp(2.0 * at.y, -1.0, 1.0)) / PI : 0.5 - at.y;
    return vec2(0.5 - atan(at.x, at.z) / (2.0 * PI), down);
}

// `footprint` is about how much of the unit cube one pixel covers.
vec4 shape_albedo(vec4 color, vec3 identity, vec3 at, float footprint) {
#ifdef TEXTURED
    if (identity.x >= 0.0) {
        float level = log2(footprint * float(textureSize(shape_textures, 0).x));
        vec2 place = texture_point(at, identity.y);
        color *= textureLod(shape_textures, vec3(identity.y > 3.5 ? fract(place) : place, identity.x), level);
    }
#endif
    return vec4(color.rgb * color.rgb, color.a);
}

// An ordered dither: fading needs no sorting, and looks the same in both renderers.
bool faded_out(float opacity) {
    ivec2 p = ivec2(gl_FragCoord.xy) & 3;
    int mixed = p.x ^ p.y;
    int rank = ((mixed & 1) << 3) | ((p.y & 1) << 2) | (mixed & 2) | (p.y >> 1);
    return opacity * 16.0 < float(rank) + 0.5;
}

// A cutoff of 1 stands for a material that blends.
bool is_cut_out(float opacity, float cutoff) {
    return cutoff > 0.999 ? faded_out(opacity) : opacity < cutoff;
}
