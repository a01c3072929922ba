#include "scene.glsl"
#include "geometry.glsl"
#include "material.glsl"
#include "lighting.glsl"
#include "shading.glsl"
#include "ground.glsl"
#include "terrain.glsl"
#include "water.glsl"
#include "space_light.glsl"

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
#ifdef LIGHTS_VERTICES
in vec3 vertex_light;
#ifdef GROUND
in vec3 under_light; // on its other face
in vec3 hill_light;  // the sun's colour
in vec4 haze;
#endif
#elif defined(LAMPS)
in vec4 model_normal; // a tangent vector, and the part that points up
#endif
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

// `side` is -1 for the underside of the ground.
vec3 lamplight_here(float side) {
#if defined(LAMPS) && !defined(LIGHTS_VERTICES)
    return lamplight_in_space(model_offset, height, side * model_normal);
#else
    return vec3(0.0);
#endif
}

#ifdef GROUND
vec3 lit(vec3 albedo, vec3 facing, vec3 ground_up) {
#if defined(LIGHTS_VERTICES)
    float leaning = max(dot(facing, key_light.xyz), 0.0) - max(dot(ground_up, key_light.xyz), 0.0);
    return albedo * max((gl_FrontFacing ? vertex_light : under_light) + hill_light * leaning, 0.0);
#elif defined(TWO_SHEETS)
    return albedo * (light_in_space(facing, ground_up, 1.0) + lamplight_here(1.0));
#else
    return albedo * (light_in_space(facing, ground_up, 1.0) + lamplight_here(gl_FrontFacing ? 1.0 : -1.0));
#endif
}
#endif

vec3 lit_shape(Spot spot, vec3 albedo, vec3 position) {
#ifdef LIGHTS_VERTICES
    return with_glow(spot, albedo, albedo * vertex_light);
#else
    vec3 facing = bumped(spot, normalize(normal)), lamps = lamplight_here(1.0);
    float sky = exposure(spot);
    Daylight day = daylight_in_space(up);
    return shaded(spot, albedo, facing, Lights(light_in_space(facing, up, sky) + lamps, up, normalize(space_eye.xyz - position), day.toward, lamps, day.key, sky));
#endif
}

void main() {
    float own_sheet = sheet;
#ifdef GROUND
    GroundPoint ground = ground_point(model_offset);
    float id = 1.0;
    float opacity = ground_color.a;
#ifdef SIDE_ON
    vec3 color = cut_face(ground, height).rgb;
#ifdef DAYLIGHT
    color *= light_in_space(key_light.xyz, up, 1.0);
#endif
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
    albedo = with_water(albedo, still_water(vec3(1.0), 0.0), water.w - bed);
#endif
    vec3 color = lit(albedo, bed > water.w ? normalize(facing - rise) : facing, facing);
#else
    vec3 albedo = ground_albedo(ground, ground_color.rgb, layers_in_space(ground, ground_position, 0.0, vec3(0.0)));
    albedo = mix(albedo, vec3(0.9), 0.14 * graticule(ground.point));
    vec3 color = lit(albedo, facing, facing);
#endif
#endif
#ifdef TIME_ZONES
#ifndef LIGHTS_VERTICES
    vec4 haze = limb_haze(ground_position, normalize(up));
#endif
    color = mix(color, haze.rgb, haze.a);
#endif
    if (inside_walls(ground.point) < -1e-3 / scale) discard;
#else
    float id = identity.z;
    vec3 position = ground_position + height * up;
    Spot spot = fragment_spot(position);
    vec4 albedo = finished_albedo(spot);
    float opacity = albedo.a;
    vec3 color = id < 0.5 ? albedo.rgb : lit_shape(spot, albedo.rgb, position);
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
    fragment = vec4(on_screen(color), marked_alpha(opacity, 0.0));
#endif
}
