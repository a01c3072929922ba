#include "scene.glsl"
#include "geometry.glsl"
#include "material.glsl"
#include "lighting.glsl"
#include "shading.glsl"
#include "ground.glsl"
#include "terrain.glsl"

#ifndef GROUND
#include "finish.glsl"
#endif
in vec3 model_offset;
in vec3 ground_position;
in float height;
in vec3 normal;
in vec3 up;
in vec2 sheet_gaps;
flat in float sheet;
uniform vec3 space_eye;
out vec4 fragment;

bool outside_domain(vec3 point) {
    float outside = -1.0;
    #if SIDES > 0
    for (int i = 0; i < SIDES; ++i) outside = max(outside, dot(side_plane(i), point));
#endif
    // The overlap closes hairline cracks at seams.
    return outside > 2e-3 * (domain_bounds.z - domain_bounds.x);
}

// A faint grid: on a globe, every 30 degrees.
float graticule(vec3 point) {
    vec2 at = map_point(point) * vec2(12.0, 6.0);
    vec2 across = dFdx(at), down = dFdy(at);
    vec2 pixel = abs(across - round(across)) + abs(down - round(down)) + 1e-6;
    vec2 line = clamp(1.0 - abs(at - round(at)) / pixel, 0.0, 1.0) * clamp(1.0 - 8.0 * pixel, 0.0, 1.0);
    return max(line.x, line.y);
}

const vec3 SPACE_KEY_COLOR = vec3(0.78, 0.70, 0.56);

// `sky` is the share of the sky's light that arrives.
vec3 light_in_space(vec3 facing, vec3 ground_up, float sky) {
    float day = 0.55 + 0.45 * dot(ground_up, key_light.xyz);
    return vec3(0.34, 0.39, 0.50) * (sky * (0.45 + 0.75 * day)) + SPACE_KEY_COLOR * max(dot(facing, key_light.xyz), 0.0);
}

vec3 lit(vec3 albedo, vec3 facing, vec3 ground_up) {
    return albedo * light_in_space(facing, ground_up, 1.0);
}

vec3 lit_shape(Spot spot, vec3 albedo, vec3 position) {
    vec3 facing = bumped(spot, normalize(normal));
    float sky = exposure(spot);
    return shaded(spot, albedo, facing, Lights(light_in_space(facing, up, sky), up, normalize(space_eye - position), key_light.xyz, 1.5 * SPACE_KEY_COLOR, sky));
}

void main() {
    float own_sheet = sheet;
#ifdef GROUND
    GroundPoint ground = ground_point(model_offset);
    float id = 1.0;
    float opacity = ground_color.a;
#ifdef SIDE_ON
    vec3 color = cut_face(ground, height).rgb;
#else
    own_sheet = gl_FrontFacing ? 1.0 : -1.0;
    vec3 facing = own_sheet * normalize(up);
#ifdef TERRAIN
    float bed = filtered_bed_height(ground.point);
    vec3 across = dFdx(ground_position), down = dFdy(ground_position);
    vec3 rise = (dFdx(bed) * cross(down, facing) + dFdy(bed) * cross(facing, across)) / dot(across, cross(down, facing));
    rise = dot(rise, rise) < 25.0 ? rise : vec3(0.0); // seen edge-on
    vec3 albedo = ground_albedo(ground, land_color(bed, inversesqrt(1.0 + dot(rise, rise))), layers_in_space(ground, ground_position, bed, rise));
#ifdef WATER
    albedo = with_water(albedo, water.rgb * water.rgb, 0.0, water.w - bed);
#endif
    vec3 color = lit(albedo, bed > water.w ? normalize(facing - rise) : facing, facing);
#else
    vec3 albedo = ground_albedo(ground, ground_color.rgb, layers_in_space(ground, ground_position, 0.0, vec3(0.0)));
    albedo = mix(albedo, vec3(0.9), 0.14 * graticule(ground.point));
    vec3 color = lit(albedo, facing, facing);
#endif
#endif
    if (inside_walls(ground.point) < -1e-3 / scale) discard;
#else
    float id = identity.z;
    vec3 position = ground_position + height * up;
    Spot spot = fragment_spot(position);
    vec4 albedo = finished_albedo(spot);
    float opacity = albedo.a;
    vec3 color = id < 0.5 ? albedo.rgb : highlighted(lit_shape(spot, albedo.rgb, position), id);
    if (height < lowest_height) discard;
#endif
    if (outside_domain(model_offset + vec3(0.0, 0.0, 1.0))) discard;
#ifdef ID_PASS
    fragment = encoded_id(id);
#else
#ifdef TWO_SHEETS
    // Of the two lifts of a place, the one nearer the viewer is in colour.
    float grey = smoothstep(-2.0, 2.0, own_sheet * (sheet_gaps.x - sheet_gaps.y));
    color = mix(color, vec3(dot(color, vec3(0.3, 0.55, 0.15))), grey);
#endif
    fragment = vec4(sqrt(color), opacity);
#endif
}
