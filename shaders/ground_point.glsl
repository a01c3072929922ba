// Where a point lies on the ground, on its map and in its pattern. A vertex shader can use all of this.

#if SIDES > 0
// The part of each side that no slider changes: its gluing, then its plane. As constants these cost
// a software renderer a tenth of what uniforms do.
const mat4 side_shapes[SIDES] = mat4[](SIDE_SHAPES);

vec3 side_plane(int i) {
    return vec3(side_shapes[i][3].xy, K == 0 ? side_planes[i].z : side_shapes[i][3].z);
}

vec3 glued(int i, vec3 point) {
    return mat3(side_shapes[i]) * point + vec3(K == 0 ? side_inward[i][2].xy : vec2(0.0), 0.0);
}
#endif

struct GroundPoint {
    vec3 point;  // in the domain, in model units
    vec3 offset; // from the base, in metres along the domain's axes
};

// `offset` is a model point less the origin, in the base's axes. `tangent` is brought into the domain with it.
GroundPoint ground_point(vec3 offset, inout vec3 tangent) {
    tangent = mat3(domain_from_base) * tangent;
    vec3 base = domain_from_base[2].xyz;
    offset = mat3(domain_from_base) * offset;
    vec3 point = base + offset;
#ifdef WRAPS
    for (int pass = 0; pass < 12; ++pass) {
        bool crossed = false;
        for (int i = 0; i < SIDES; ++i) {
#if K == 0
            vec3 leap = side_inward[i][3].xyz;
            point.xy -= leap.xy * floor(max(dot(side_plane(i), point), 0.0) / leap.z);
#endif
            bool outside = dot(side_plane(i), point) > 0.0;
            point = outside ? glued(i, point) : point;
            tangent = outside ? mat3(side_shapes[i]) * tangent : tangent;
            crossed = crossed || outside;
        }
        if (!crossed) break;
    }
    offset = point == base + offset ? offset : point - base;
#endif
    return GroundPoint(point, offset * scale);
}

GroundPoint ground_point(vec3 offset) {
    vec3 unused = vec3(0.0);
    return ground_point(offset, unused);
}

// How far inside the nearest wall, as sin_k of model units.
float inside_walls(vec3 point) {
    float inside = 1e9;
    for (int i = 0; i < WALLS; ++i) inside = min(inside, -dot(wall_planes[i].xyz, point));
    return inside;
}

// Where a point lies on the ground's map, from (0, 0) at the top left to (1, 1).
vec2 map_point(vec3 point) {
#if K > 0 && SIDES == 0
    return vec2(0.5 + atan(point.x, point.z) / (2.0 * PI), 0.5 - atan(point.y, length(point.xz)) / PI);
#else
    vec2 share = (log_point(point) - domain_bounds.xy) / (domain_bounds.zw - domain_bounds.xy);
    return vec2(share.x, 1.0 - share.y);
#endif
}

// `at` is in metres, in any space in which the ground lies without stretching much.
vec3 pattern_cells(vec3 at) {
    return LATTICE * at + pattern_origin.xyz;
}

vec3 cells_at(GroundPoint ground) {
    return pattern_cells(K < 0 ? vec3(2.0 * scale * ground.point.xy / (1.0 + ground.point.z), 0.0) : ground.offset);
}

// Of terrain. `level` is the cosine of the slope.
vec3 land_color(float bed, float level) {
    vec3 color = COLOR_STOPS > 0 ? color_stops[0].rgb : ground_color.rgb;
    for (int i = 1; i < COLOR_STOPS; ++i) {
        float share = (bed - color_stops[i - 1].w) / max(color_stops[i].w - color_stops[i - 1].w, 1e-4);
        color = mix(color, color_stops[i].rgb, clamp(share, 0.0, 1.0));
    }
    return mix(color, cliff.rgb, clamp(0.5 + 12.0 * (cliff.w - level), 0.0, 1.0));
}
