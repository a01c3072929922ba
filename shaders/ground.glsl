// The ground's own colour. Its pattern is cut from a solid lattice, so it has no pole and no favoured place.
#include "ground_point.glsl"
#include "ground_layers.glsl"

uniform sampler2D ground_texture;

// A number from -0.5 to 0.5 for the lattice cell that holds `at`; they repeat after 256 cells. It fades to 0
// within a pixel of the cell's edge, which smooths edges nearby and leaves the plain mean far away.
float facet(vec3 at, float pixels_in_a_cell, float pixel) {
    vec3 cell = roundEven(at), away = abs(at - cell);
    float strength = min((0.5 - max(max(away.x, away.y), away.z)) * pixels_in_a_cell, 1.0) * clamp(1.5 - pixel, 0.0, 1.0);
    float seed = fract(dot(cell, vec3(157.0, 83.0, 201.0) / 256.0));
    return (fract(seed * seed * 113.7) - 0.5) * strength;
}

vec3 patterned(vec3 color, vec3 cells) {
    float pixel = dot(fwidth(cells), vec3(1.0)) + 1e-6, inverse = 2.2 / pixel;
    float small = facet(cells, inverse, pixel);
    float large = facet((cells.xyz + vec3(1.0, -1.0, 1.0) * cells.yzx - 0.5 * cells.zxy) * 0.125, 5.0 * inverse, 0.2 * pixel);
    return color * (1.0 + small * vec3(0.12, 0.09, 0.08) + large * vec3(0.2, 0.11, 0.0));
}

#ifdef PAINT
uniform sampler2D ground_paint; // multiplied by its opacity; it lies as the relief does

vec4 paint_at(vec3 point) {
    vec2 nodes = vec2(textureSize(ground_paint, 0)), at = map_point(point);
    vec2 across = dFdx(at), down = dFdy(at);
    // Longitudes crowd together at a pole, and would blur it.
    float shrink = K > 0 && SIDES == 0 ? length(point.xz) : 1.0;
    return textureGrad(ground_paint, (at * (nodes - 1.0) + 0.5) / nodes, (across - round(across)) * vec2(shrink, 1.0),
                       (down - round(down)) * vec2(shrink, 1.0));
}
#endif

vec3 under_paint(vec3 color, vec3 point, vec3 cells) {
#ifdef PAINT
    vec4 paint = paint_at(point);
    color = color * (1.0 - paint.a) + patterned(paint.rgb, cells);
#endif
    return color;
}

// Paints a band along each side of the domain. `least` is its narrowest half width on the screen, in pixels.
vec3 with_seams(vec3 color, vec3 point, float least) {
#ifdef SEAMS
    const vec3 colors[SIDES] = vec3[](SEAM_COLORS);
    float gap = 1e9;
    vec3 band = color;
    for (int i = 0; i < SIDES; ++i) {
        float inside = -dot(side_plane(i), point);
        band = inside < gap ? colors[i] : band;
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

// `plain` is its colour where it has no texture. `layers` is from ground_layers.glsl.
vec3 ground_albedo(GroundPoint ground, vec3 plain, vec3 cells, vec4 layers) {
#ifdef GROUND_TEXTURE
    vec2 at = map_point(ground.point);
    vec2 across = dFdx(at), down = dFdy(at);
    vec3 color = textureGrad(ground_texture, at, across - round(across), down - round(down)).rgb;
#else
    vec3 color = patterned(plain, cells);
#endif
    color = with_seams(under_paint(under_layers(color, layers), ground.point, cells), ground.point, THINNEST_SEAM);
    return color * color;
}

vec3 ground_albedo(GroundPoint ground, vec3 plain, vec4 layers) {
    return ground_albedo(ground, plain, cells_at(ground), layers);
}

// The cut face of the ground, for a world that is seen from the side.
vec3 soil_albedo(GroundPoint ground, vec3 turf_color, float depth, float pixel) {
    float turf = clamp(0.5 + (0.45 - depth) / pixel, 0.0, 1.0);
    vec3 soil = mix(vec3(0.56, 0.41, 0.29), vec3(0.33, 0.24, 0.22), depth / (abs(depth) + 12.0));
    vec3 color = patterned(mix(soil, turf_color, turf), pattern_cells(vec3(ground.offset.x, depth, 0.0)));
    color = with_seams(color, ground.point, 1.0);
    return color * color;
}
