// The colours of terrain and water, and the heights that entities/terrain.hpp gives.
#include "terraces.glsl"

uniform highp sampler2D relief; // its edges' nodes lie at the centres of its outermost texels

float height_of(float share) {
    return max(mix(relief_heights.x, relief_heights.y, share), terrain_heights.w > 0.5 ? 0.0 : -1e20);
}

vec2 relief_point(vec2 at) {
    vec2 nodes = vec2(textureSize(relief, 0));
    return (at * (nodes - 1.0) + 0.5) / nodes;
}

// Of the solid ground, for a point in the domain, before it is levelled and after.
float natural_height(vec3 point) {
    return height_of(textureLod(relief, relief_point(map_point(point)), 0.0).r);
}

float bed_height(vec3 point) {
    return levelled(point, natural_height(point));
}

// The same, smoothed over what a pixel covers.
float filtered_bed_height(vec3 point) {
    vec2 at = map_point(point);
    vec2 across = dFdx(at), down = dFdy(at);
    return levelled(point, height_of(textureGrad(relief, relief_point(at), across - round(across), down - round(down)).r));
}

// The ground of a world that is seen from the side. The fourth part is how far `height` lies under its top.
vec4 cut_face(GroundPoint ground, float height) {
    float pixel = fwidth(height) + 1e-6;
#ifdef TERRAIN
    float bed = bed_height(ground.point);
    vec4 layers = layers_on_cut(ground, height, bed, 2.0 * abs(bed_height(ground.point + vec3(0.25, 0.0, 0.0)) - bed_height(ground.point - vec3(0.25, 0.0, 0.0))));
    vec3 soil = soil_albedo(ground, under_paint(under_layers(land_color(bed, 1.0), layers), ground.point, vec3(0.0)), bed - height, pixel);
    vec3 pool = water.rgb * water.rgb * (0.5 + 1.0 / (1.0 + abs(water.w - height)));
    return vec4(height > bed && water.w > bed ? pool : soil, max(bed, water.w) - height);
#else
    return vec4(soil_albedo(ground, under_layers(ground_color.rgb, layers_on_cut(ground, height, 0.0, 0.0)), -height, pixel), -height);
#endif
}
