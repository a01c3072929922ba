// The levelled parts of the ground, as entities/terraces.hpp lays them out. A node of its tree is two texels: (low corner,
// the texel after the nodes inside it) and (high corner, its copy's texel or -1). A copy is four: the columns of its
// matrix, the last with its height, and then (half its rectangle, radius, margin).
#ifdef TERRACES
uniform highp sampler2D terrace_texels;

// At a point in the domain: the share of the natural height that is kept, and the height that is added.
vec2 grading(vec3 at) {
    vec2 sum = vec2(0.0, 1.0);
    int end = int(table_texel(terrace_texels, 0).w);
    for (int node = 0; node < end;) {
        vec4 low = table_texel(terrace_texels, node), high = table_texel(terrace_texels, node + 1);
        bool is_inside = at == clamp(at, low.xyz, high.xyz);
        node = is_inside ? node + 2 : int(low.w);
        if (!is_inside || high.w < 0.0) continue;
        int copy = int(high.w);
        vec4 last = table_texel(terrace_texels, copy + 2), extent = table_texel(terrace_texels, copy + 3);
        vec3 seen = mat3(table_texel(terrace_texels, copy).xyz, table_texel(terrace_texels, copy + 1).xyz, last.xyz) * at;
        float outside = length(max(abs(scale * log_point(seen)) - extent.xy, 0.0)) - extent.z;
        sum += (1.0 / max(smoothstep(0.0, extent.w, outside), 1e-12) - 1.0) * vec2(last.w, 1.0);
    }
    return sum.y == 1.0 ? vec2(1.0, 0.0) : vec2(1.0, sum.x) / sum.y;
}
#else
vec2 grading(vec3 at) {
    return vec2(1.0, 0.0);
}
#endif

float levelled(vec3 at, float natural) {
    return dot(grading(at), vec2(natural, 1.0));
}
