// Reads materials from the table of view/material_table.hpp, and their images from the atlas of view/atlas.hpp.
uniform highp sampler2D material_texels;
uniform mediump sampler2D atlas;

const int ALPHA_ROW = 0, GLOW_ROW = 1, GLOSS_ROW = 2;
const int COLOR_MAP = 3, EMISSIVE_MAP = 6, ROUGHNESS_MAP = 9, NORMAL_MAP = 12, OCCLUSION_MAP = 15;

// A point of a shape, and how it changes from one pixel to the next.
struct Spot {
    int material;
    vec4 uv; // both sets
    vec4 uv_across, uv_down;
    vec3 across, down; // in the axes of its normal, at any scale; reversed on the back of a triangle
};

vec4 material_row(Spot spot, int row) {
    return table_texel(material_texels, 18 * spot.material + row);
}

// The spot in a map's own coordinates, and then its two changes.
mat3x2 map_place(Spot spot, int map) {
    mat3x2 point = mat3x2(spot.uv.xy, spot.uv_across.xy, spot.uv_down.xy);
#ifdef MOVED_MAPS
    vec4 offset = material_row(spot, map + 2);
    if (offset.z > 0.5) point = mat3x2(spot.uv.zw, spot.uv_across.zw, spot.uv_down.zw);
    point = mat2(material_row(spot, map + 1)) * point;
    point[0] += offset.xy;
#endif
    return point;
}

// A map's value, or white where the material has none. Given a cutoff that is not negative, alpha is the share of the
// pixel that passes it.
vec4 map_value(Spot spot, int map, float cutoff) {
    ivec4 cell = ivec4(material_row(spot, map));
    mat3x2 point = map_place(spot, map);
    ivec2 wrap = (cell.xy >> 15) & 3;
    vec2 uv = mix(fract(point[0]), point[0], equal(wrap, ivec2(1)));
    uv = mix(uv, 1.0 - abs(2.0 * fract(0.5 * point[0]) - 1.0), equal(wrap, ivec2(2)));
    vec2 margin = 0.5 * vec2(notEqual(wrap, ivec2(0))); // only a repeating image blends with its border

    vec2 whole = vec2(cell.zw), across = point[1] * whole, down = point[2] * whole;
    float spread = min(0.5 * max(dot(across, across), dot(down, down)), 0.999 * max(whole.x * whole.x, whole.y * whole.y));
    float exact_level = min(0.5 * log2(max(spread, 1.0)), floor(log2(max(whole.x, whole.y) + 0.5)));
#ifdef FINE
    int level = int(exact_level);
#else
    int level = int(exact_level + 0.5); // one sample in place of two
    exact_level = float(level);
#endif
    vec4 value = vec4(0.0);
    for (;; ++level) {
        vec2 size = vec2(max(cell.zw >> level, 1));
        vec2 at = clamp(uv * size, margin, size - margin);
        if (level == 0 && cell.x >= 4 << 15) at = floor(at) + 0.5; // pixelated
        ivec2 corner = cell.xy & 32767;
        if (level > 0) corner += ivec2(cell.z + 2, cell.w - (cell.w >> (level - 1)) + 3 * (level - 1));
        vec4 texel = textureLod(atlas, (vec2(corner + 1) + at) / vec2(textureSize(atlas, 0)), 0.0);
        if (cutoff >= 0.0) texel.a = level == 0 ? step(cutoff, texel.a) : texel.a * step(cutoff, 1.0);
#ifdef FINE
        value += (1.0 - abs(exact_level - float(level))) * texel;
        if (!(float(level) < exact_level)) break;
#else
        value = texel;
        break;
#endif
    }
    return cell.z > 0 ? value : vec4(1.0, 1.0, 1.0, step(cutoff, 1.0));
}
