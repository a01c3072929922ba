// Textures that repeat over the ground, chosen by its height and slope. It needs ground_point.glsl.
//
// They are laid in charts that keep angles, so nothing is stretched: the plane itself, six stereographic charts of a sphere,
// or the Poincare disk, enlarged ring by ring. Two charts are blended where they meet, as are the two sides of a seam. Within
// a chart a texture is cast from above, or on a cliff from the side.
//
// Each function returns a cover: a screen colour times its share of the pixel, and that share.
#ifdef GROUND_LAYERS
uniform mediump sampler2DArray layer_textures;

const float CHART_BLEND = 0.6; // metres to each side
const float TILES_IN_A_BLOTCH = 5.0;

// How the ground lies at a pixel.
struct Lie {
    float bed;
    float rise;  // in a metre, uphill
    vec3 uphill; // a tangent of the model, of any length
    float pixel; // its size in metres
};

// Takes the largest weight out of the four, and returns which it was.
int take_largest(inout vec4 weights, out float weight) {
    weight = max(max(weights.x, weights.y), max(weights.z, weights.w));
    int which = weight == weights.x ? 0 : (weight == weights.y ? 1 : (weight == weights.z ? 2 : 3));
    weights *= vec4(notEqual(ivec4(0, 1, 2, 3), ivec4(which)));
    return which;
}

// The share of what lies `gap` metres away, beyond the edge of a chart.
float share_beyond(float gap) {
    return 1.0 - smoothstep(-CHART_BLEND, CHART_BLEND, gap);
}

// From 1 within a layer's heights and slopes, to 0 a blend outside them.
float layer_share(int layer, vec2 height_and_slope) {
    vec2 outside = max(layer_ranges[layer].xy - height_and_slope, height_and_slope - layer_ranges[layer].zw);
    vec2 shares = 1.0 - smoothstep(0.0, 1.0, outside * layer_blends[layer].xy);
    return shares.x * shares.y;
}

// `at` is in tiles, with z up. `sides` weighs the casts along x, y and z.
vec4 layer_texel(int layer, vec3 at, vec3 sides, float level) {
    vec4 weights = vec4(sides, 0.0), sum = vec4(0.0);
    do {
        float weight;
        int side = take_largest(weights, weight);
        vec2 uv = vec2(side == 0 ? at.y : at.x, side == 2 ? -at.y : -at.z);
        sum += weight * textureLod(layer_textures, vec3(uv, float(layer)), level);
    } while (dot(weights, vec4(1.0)) > 0.0);
    return sum;
}

// `at` is in metres, and `lean` is the ground's gradient along the chart's axes.
vec4 layers_in_chart(vec3 at, vec2 lean, Lie lie) {
    vec3 sides = vec3(abs(lean), 1.0);
    sides = max(sides - 0.78 * max(max(sides.x, sides.y), 1.0), 0.0);
    sides /= sides.x + sides.y + sides.z;
    vec2 height_and_slope = vec2(lie.bed, degrees(atan(lie.rise)));
    int left = 0; // a bit for each layer that shows
    for (int layer = 0; layer < GROUND_LAYERS; ++layer) left |= layer_share(layer, height_and_slope) > 0.0 ? 1 << layer : 0;

    float last_level = log2(float(textureSize(layer_textures, 0).x));
    vec4 cover = vec4(0.0);
    while (left != 0 && cover.a < 0.995) {
        int layer = int(log2(float(left) + 0.5));
        left -= 1 << layer;
        vec4 tint = layer_tints[layer];
        float share = layer_share(layer, height_and_slope), level = last_level + log2(lie.pixel * tint.w);
#ifndef FINE
        level = round(level); // one sample in place of two
#endif
        vec4 texel = layer_texel(layer, at * tint.w, sides, level);
#ifdef FINE
        // Blotches from a large, blurred copy hide the repeats. At its edge a layer lasts longest where it is brightest.
        vec3 blotch = layer_texel(layer, at * (tint.w / TILES_IN_A_BLOTCH), sides, max(level - 2.3, last_level - 4.0)).rgb;
        float mean = dot(texelFetch(layer_textures, ivec3(0, 0, layer), int(last_level + 0.5)).rgb, vec3(1.0)) + 0.1;
        texel.rgb *= mix(1.0, (dot(blotch, vec3(1.0)) + 0.1) / mean, 0.5);
        float brightness = (dot(texel.rgb, vec3(1.0)) + 0.1) / mean - 1.0;
        share = clamp(share + 4.0 * share * (1.0 - share) * (2.0 * brightness + 0.5 * (share - 0.5)), 0.0, 1.0);
#endif
        cover += (1.0 - cover.a) * share * texel.a * vec4(texel.rgb * tint.rgb, 1.0);
    }
    return cover;
}

// The nearest chart to a point, the next nearest, and the share of the second.
vec3 charts_at(vec3 at) {
#if K > 0
    vec4 reach = vec4(abs(at), 0.0);
    float most, next;
    int first = take_largest(reach, most), second = take_largest(reach, next);
    return vec3(first + (at[first] < 0.0 ? 3 : 0), second + (at[second] < 0.0 ? 3 : 0), share_beyond(0.7 * scale * (most - next)));
#elif K < 0
    float ring = 2.0 * log2(0.5 + 0.5 * at.z), nearest = round(ring);
    return vec3(nearest, nearest + sign(ring - nearest), share_beyond(max(0.5 * scale, 2.0 * CHART_BLEND) * (0.5 - abs(ring - nearest))));
#else
    return vec3(0.0);
#endif
}

// A point's place in a chart, in metres, and then the direction of a tangent there.
vec4 in_chart(GroundPoint ground, vec3 tangent, int chart) {
#if K == 0
    return vec4(layer_origins[0].xy + ground.offset.xy, tangent.xy);
#else
    vec3 at = ground.point;
#if K > 0
    // As in_layer_chart in render/ground_details.cpp. Near the base it is measured from there, to keep its digits.
    vec3 axis = vec3(equal(ivec3(0, 1, 2), ivec3(chart % 3)));
    float side = chart < 3 ? 1.0 : -1.0;
    mat3 axes = mat3(side * axis.zxy, axis.yzx, side * axis);
    vec3 base = domain_from_base[2].xyz * axes, offset = ground.offset * axes;
    at *= axes;
    tangent *= axes;
    vec2 place = base.z > 0.0 ? layer_origins[chart].xy + 2.0 * (offset.xy - base.xy * (offset.z / (1.0 + base.z))) / (1.0 + at.z)
                              : 2.0 * scale * at.xy / (1.0 + at.z);
#else
    vec2 place = exp2(0.5 * float(chart)) * 2.0 * scale * at.xy / (1.0 + at.z);
#endif
    return vec4(place, tangent.xy - at.xy * (tangent.z / (1.0 + at.z)));
#endif
}

vec4 layers_at(GroundPoint ground, Lie lie) {
    GroundPoint beyond = ground; // the same place, as the other side of the nearest seam has it
    vec3 uphill_beyond = lie.uphill;
    float outside = -1e9;
#if SIDES > 0
    for (int i = 0; i < SIDES; ++i) {
        float here = dot(side_plane(i), ground.point);
        beyond.point = here > outside ? glued(i, ground.point) : beyond.point;
        uphill_beyond = here > outside ? mat3(side_shapes[i]) * lie.uphill : uphill_beyond;
        outside = max(outside, here);
    }
    beyond.offset += (beyond.point - ground.point) * scale;
#endif
    float seam = SIDES > 0 ? share_beyond(-outside * scale) : 0.0;
    vec3 own = charts_at(ground.point), other = SIDES > 0 ? charts_at(beyond.point) : own;
    vec4 weights = vec4((1.0 - seam) * vec2(1.0 - own.z, own.z), seam * vec2(1.0 - other.z, other.z));
    vec4 cover = vec4(0.0);
    do {
        float weight;
        int which = take_largest(weights, weight);
        bool is_own = which < 2;
        vec4 place = in_chart(GroundPoint(is_own ? ground.point : beyond.point, is_own ? ground.offset : beyond.offset),
                              is_own ? lie.uphill : uphill_beyond, int(vec4(own.xy, other.xy)[which]));
        cover += weight * layers_in_chart(vec3(place.xy, lie.bed), place.zw * (lie.rise / (length(place.zw) + 1e-20)), lie);
    } while (dot(weights, vec4(1.0)) > 0.0);
    return cover;
}

// The size to filter a pixel by, from the lengths of its sides. A slanting one is kept a little sharper than its length.
float pixel_size(float across, float down) {
    float longer = max(across, down);
    return sqrt(longer * max(min(across, down), 0.25 * longer)) + 1e-9;
}

// In the intrinsic view. `along` leads there from the eye, in metres, and `facing` is the normal, in the eye's axes.
vec4 layers_along(vec2 along, float bed_there, vec3 facing) {
    float run = max(length(along), 1e-6), arc = min(run / scale, K < 0 ? 8.0 : 1e30);
    vec2 outward = along / run, lean = facing.xz / max(abs(facing.y), 1e-3);
    vec3 offset = exp_offset(outward * arc);
    vec3 uphill = vec3(lean + outward * (dot(lean, outward) * offset.z), -float(K) * dot(lean, offset.xy));
    GroundPoint ground = ground_point(offset, uphill);

    mat2 metric = mat2(outward, vec2(outward.y, -outward.x) * (K == 0 ? 1.0 : length(offset.xy) / arc));
    float pixel = pixel_size(length(vec3(dFdx(along) * metric, dFdx(bed_there))), length(vec3(dFdy(along) * metric, dFdy(bed_there))));
    return layers_at(ground, Lie(bed_there, length(lean), uphill, pixel));
}

// In the extrinsic view. `position` is in space, as is `rise`, the gradient of the ground's height.
vec4 layers_in_space(GroundPoint ground, vec3 position, float bed_there, vec3 rise) {
    vec3 across = dFdx(position), down = dFdy(position), square = cross(across, down);
    vec2 steps = vec2(dot(rise, cross(down, square)), dot(rise, cross(square, across))) / (dot(square, square) + 1e-30);
    vec3 uphill = steps.x * dFdx(ground.offset) + steps.y * dFdy(ground.offset);
    return layers_at(ground, Lie(bed_there, length(rise), uphill, pixel_size(length(across), length(down))));
}

// On the cut face of a world that is seen from the side.
vec4 layers_on_cut(GroundPoint ground, float height_there, float bed_there, float rise) {
    ground.offset.y = height_there;
    return layers_at(ground, Lie(bed_there, rise, vec3(0.0), fwidth(height_there) + 1e-9));
}
#else
#define layers_along(along, bed, facing) vec4(0.0)
#define layers_in_space(ground, position, bed, rise) vec4(0.0)
#define layers_on_cut(ground, height, bed, rise) vec4(0.0)
#endif

vec3 under_layers(vec3 color, vec4 cover) {
#ifdef GROUND_LAYERS
    return color * (1.0 - cover.a) + cover.rgb;
#else
    return color;
#endif
}
