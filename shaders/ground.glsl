// The ground's own colour. Its pattern is cut from a solid lattice, so it has no pole and no favoured place.
uniform sampler2D ground_texture;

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
            point.xy -= leap.xy * floor(max(dot(side_planes[i].xyz, point), 0.0) / leap.z);
#endif
            bool outside = dot(side_planes[i].xyz, point) > 0.0;
            point = outside ? mat3(side_inward[i]) * point : point;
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
#if K > 0
    return vec2(0.5 + atan(point.x, point.z) / (2.0 * PI), 0.5 - atan(point.y, length(point.xz)) / PI);
#else
    vec2 share = (log_point(point) - domain_bounds.xy) / (domain_bounds.zw - domain_bounds.xy);
    return vec2(share.x, 1.0 - share.y);
#endif
}

// Two numbers from -0.5 to 0.5 for the lattice cell that holds `at`. Both fade to 0 within a pixel of the
// cell's edge, which smooths edges nearby and leaves the plain mean far away.
vec2 facet(vec3 at, vec3 pixel) {
    vec3 cell = floor(at);
    vec3 margin = (0.5 - abs(at - cell - 0.5)) / pixel;
    uvec3 wrapped = uvec3(ivec3(cell) & 255);
    uint bits = wrapped.x * 0x9e3779b1u + wrapped.y * 0x85ebca77u + wrapped.z * 0xc2b2ae3du;
    bits = (bits ^ (bits >> 15)) * 0x2c1b3c6du;
    float blur = max(pixel.x, max(pixel.y, pixel.z));
    float strength = clamp(min(margin.x, min(margin.y, margin.z)), 0.0, 1.0) * clamp(1.5 - 2.0 * blur, 0.0, 1.0);
    return (vec2(ivec2(bits >> 24, (bits >> 16) & 255u)) / 255.0 - 0.5) * strength;
}

// `at` is in metres, in any space in which the ground lies without stretching much.
vec3 patterned(vec3 color, vec3 at) {
    vec3 across = dFdx(at), down = dFdy(at);
    vec2 shade = vec2(0.0);
    for (int layer = 0; layer < 3; ++layer) {
        mat3 lattice = mat3(lattices[layer]);
        vec3 pixel = abs(lattice * across) + abs(lattice * down) + 1e-6;
        shade += lattices[layer][3].w * facet(lattice * at + lattices[layer][3].xyz, pixel);
    }
    return color * (1.0 + shade.x + shade.y * vec3(1.1, 0.25, -0.3));
}

// Paints a band along each side of the domain. `least` is its narrowest half width on the screen, in pixels.
vec3 with_seams(vec3 color, vec3 point, float least) {
#ifdef SEAMS
    float gap = 1e9;
    vec3 band = color;
    for (int i = 0; i < SIDES; ++i) {
        float inside = -dot(side_planes[i].xyz, point);
        band = inside < gap ? side_colors[i].rgb : band;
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

vec3 ground_albedo(GroundPoint ground) {
#ifdef GROUND_TEXTURE
    vec2 at = map_point(ground.point);
    vec2 across = dFdx(at), down = dFdy(at);
    vec3 color = textureGrad(ground_texture, at, across - round(across), down - round(down)).rgb;
#elif K < 0
    vec3 color = patterned(ground_color.rgb, vec3(2.0 * scale * ground.point.xy / (1.0 + ground.point.z), 0.0));
#else
    vec3 color = patterned(ground_color.rgb, ground.offset);
#endif
    color = with_seams(color, ground.point, THINNEST_SEAM);
    return color * color;
}

// The cut face of the ground, for a world that is seen from the side.
vec3 soil_albedo(GroundPoint ground, float depth, float pixel) {
    float turf = clamp(0.5 + (0.45 - depth) / pixel, 0.0, 1.0);
    vec3 soil = mix(vec3(0.56, 0.41, 0.29), vec3(0.33, 0.24, 0.22), depth / (abs(depth) + 12.0));
    vec3 color = patterned(mix(soil, ground_color.rgb, turf), vec3(ground.offset.x, depth, 0.0));
    color = with_seams(color, ground.point, 1.0);
    return color * color;
}
