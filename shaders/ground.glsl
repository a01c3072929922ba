// The ground's own colour. Its pattern is cut from a solid lattice, so it has no pole and no favoured place.
uniform sampler2D ground_texture;

#if SIDES > 0
// The part of each side that no slider changes: its gluing, then its plane and which pair it belongs to. As
// constants these cost a software renderer a tenth of what uniforms do.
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

// `offset` is a model point less the origin, in the base's axes.
GroundPoint ground_point(vec3 offset) {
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
            crossed = crossed || outside;
        }
        if (!crossed) break;
    }
    offset = point == base + offset ? offset : point - base;
#endif
    return GroundPoint(point, offset * scale);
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

// A number from -0.5 to 0.5 for the lattice cell that holds `at`; they repeat after 256 cells. It fades to 0
// within a pixel of the cell's edge, which smooths edges nearby and leaves the plain mean far away.
float facet(vec3 at) {
    vec3 cell = roundEven(at);
    vec3 pixel = fwidth(at) + 1e-6;
    vec3 margin = (0.5 - abs(at - cell)) / pixel;
    float strength = min(min(margin.x, margin.y), min(margin.z, 1.0)) * clamp(1.5 - pixel.x - pixel.y - pixel.z, 0.0, 1.0);
    float seed = fract(dot(cell, vec3(157.0, 83.0, 201.0) / 256.0));
    return (fract(seed * seed * 113.7) - 0.5) * strength;
}

// `at` is in metres, in any space in which the ground lies without stretching much.
vec3 patterned(vec3 color, vec3 at) {
    vec3 cells = LATTICE * at + pattern_origin.xyz;
    float small = facet(cells);
    float large = facet((cells.xyz + vec3(1.0, -1.0, 1.0) * cells.yzx - 0.5 * cells.zxy) * 0.125);
    return color * (1.0 + small * vec3(0.12, 0.09, 0.08) + large * vec3(0.2, 0.11, 0.0));
}

// Paints a band along each side of the domain. `least` is its narrowest half width on the screen, in pixels.
vec3 with_seams(vec3 color, vec3 point, float least) {
#ifdef SEAMS
    const vec3 colors[8] = vec3[](vec3(1.0, 0.31, 0.37), vec3(0.18, 0.61, 1.0), vec3(1.0, 0.82, 0.25), vec3(0.13, 0.8, 0.5),
                                  vec3(0.77, 0.42, 1.0), vec3(1.0, 0.55, 0.18), vec3(1.0), vec3(0.2));
    float gap = 1e9;
    vec3 band = color;
    for (int i = 0; i < SIDES; ++i) {
        float inside = -dot(side_plane(i), point);
        band = inside < gap ? colors[int(side_shapes[i][3].w) & 7] : band;
        gap = min(gap, inside);
    }
    float pixel = fwidth(gap) + 1e-9;
    float half_width = max(0.25 / scale, least * pixel);
    color = mix(color, band, clamp(0.5 + (half_width - gap) / pixel, 0.0, 1.0) * min(half_width / pixel, 1.0));
#endif
    return color;
}

#ifdef EXTRINSIC
const float THINNEST_SEAM = 2.0;
#else
const float THINNEST_SEAM = 0.0;
#endif

// `plain` is its colour where it has no texture.
vec3 ground_albedo(GroundPoint ground, vec3 plain) {
#ifdef GROUND_TEXTURE
    vec2 at = map_point(ground.point);
    vec2 across = dFdx(at), down = dFdy(at);
    vec3 color = textureGrad(ground_texture, at, across - round(across), down - round(down)).rgb;
#elif K < 0
    vec3 color = patterned(plain, vec3(2.0 * scale * ground.point.xy / (1.0 + ground.point.z), 0.0));
#else
    vec3 color = patterned(plain, ground.offset);
#endif
    color = with_seams(color, ground.point, THINNEST_SEAM);
    return color * color;
}

// The cut face of the ground, for a world that is seen from the side.
vec3 soil_albedo(GroundPoint ground, vec3 turf_color, float depth, float pixel) {
    float turf = clamp(0.5 + (0.45 - depth) / pixel, 0.0, 1.0);
    vec3 soil = mix(vec3(0.56, 0.41, 0.29), vec3(0.33, 0.24, 0.22), depth / (abs(depth) + 12.0));
    vec3 color = patterned(mix(soil, turf_color, turf), vec3(ground.offset.x, depth, 0.0));
    color = with_seams(color, ground.point, 1.0);
    return color * color;
}
