// Light, sky and fog in the intrinsic view. Points and normals are in the eye's axes.
#include "daylight.glsl"
#ifdef LAMPS
#include "lamps.glsl"
#endif

uniform highp sampler2DShadow shadow_map;

const vec3 HORIZON = vec3(0.70, 0.80, 0.88);
const vec3 ZENITH = vec3(0.09, 0.27, 0.72);
const vec3 KEY_COLOR = vec3(0.72, 0.62, 0.46);

// The same above and below, so that neither face of the ground is special. `direction` is of unit length.
vec3 sky_color(vec3 direction) {
    float clear = 1.0 - abs(direction.y);
    clear *= clear;
#ifdef DAYLIGHT
    float toward = 0.5 + 0.5 * dot(direction, key_light.xyz);
    toward *= toward;
    return mix(sky_zenith.rgb, mix(sky_away.rgb, sky_toward.rgb, toward * toward), clear * clear);
#else
    return ZENITH + ((HORIZON - ZENITH) * clear) * clear;
#endif
}

// Where a pixel's ray points among the sun and stars. Side-on, the screen looks out from the ground.
vec3 toward_sky(vec3 ray) {
#ifdef SIDE_ON
    return vec3((ray.xy + vec2(0.0, eye_height)) * (0.5 * clip_from_point[1][1]), 1.0);
#else
    return ray;
#endif
}

// Here and below, `sight` is a point in view distances.
vec3 sky_behind(vec3 sight) {
#ifdef SIDE_ON
    return sky_color(vec3(0.0, min(0.22 * max(0.0, (sight.y * view_distance + eye_height) * clip_from_point[1][1]), 1.0), 0.0));
#else
    return sky_color(sight * inversesqrt(dot(sight, sight) + 1e-30));
#endif
}

#if defined(DAYLIGHT) || defined(LAMPS)
// The way along the ground to a point, and the surface's sin_k and cos_k - 1 of its length.
struct Route {
    vec2 outward;
    vec2 arc;
    float run; // in model units
};

Route route_to(vec3 point) {
    float run = sqrt(dot(point.xz, point.xz) + 1e-12), units = min(run / scale, SURFACE_K < 0 ? 8.0 : 1e30);
    return Route(point.xz / run, surface_sin_and_fall(units), units);
}
#endif

#ifdef DAYLIGHT
// The sun as it stands at a point's own place, carried back along the sight line as normals are.
vec3 sun_at(vec3 point) {
#ifdef TIME_ZONES
    Route route = route_to(point);
    float ahead = dot(key_light.xz, route.outward);
    vec2 level = key_light.xz + route.outward * (ahead * route.arc.y - key_light.y * route.arc.x);
    return vec3(level.x, key_light.y * (1.0 + route.arc.y) + ahead * route.arc.x, level.y);
#else
    return key_light.xyz;
#endif
}

Daylight daylight_at(vec3 point) {
    vec3 sun = sun_at(point);
    return daylight(sun, sun.y);
}
#endif

// Where a point lies in the shadow map: slid along the sun's or the moon's light to the map's level, but with its height.
vec3 along_the_light(vec3 point) {
#ifdef DAYLIGHT
    vec3 sun = sun_at(point);
    vec2 slide = sun.xz * ((shadow_floor.x - point.y) * sign(eye_height) * sun.y / (sun.y * sun.y + 0.004)); // it stays finite at dusk
#if K != 0
    Route route = route_to(point);
    float widening = K > 0 && route.run > 2.4 ? 3.55 : route.run / route.arc.x;
    slide = mix(route.outward * dot(slide, route.outward), slide, widening);
#endif
    point.xz += slide;
#endif
    return point;
}

// 1 in the open, and less where something lies farther from the ground.
float openness(vec3 point, vec3 normal) {
#ifdef SHADOWS
    vec3 at = (shadow_from_point * vec4(along_the_light(point + key_light.w * vec3(2.6, 1.2, 2.6) * normal), 1.0)).xyz;
#ifdef DAYLIGHT
    float edge = 1.0 - smoothstep(0.25, 0.5, distance(at.xy, vec2(0.5))); // a long shadow must fade slowly
#else
    float edge = smoothstep(0.5, 0.4, max(abs(at.x - 0.5), abs(at.y - 0.5)));
#endif
    if (edge == 0.0 || at.z < depth_floor) return 1.0;
    vec2 spread = vec2(0.9, 0.35) / vec2(textureSize(shadow_map, 0));
    float open = 0.0;
    for (int tap = 0; tap < 4; ++tap) {
        open += 0.25 * textureLod(shadow_map, vec3(at.xy + spread, at.z), 0.0);
        spread = vec2(-spread.y, spread.x);
    }
    return mix(1.0, open, edge);
#else
    return 1.0;
#endif
}

vec3 lamplight(vec3 point, vec3 normal) {
#ifdef LAMPS
    Route route = route_to(point);
    float radial = dot(normal.xz, route.outward);
    vec4 place = vec4(SURFACE_K == 0 ? vec3(point.xz, 0.0) : scale * vec3(route.outward * route.arc.x, route.arc.y), point.y);
    return lamps_at(point.xz, place, vec4(normal.xz + route.outward * (radial * route.arc.y), -float(SURFACE_K) * radial * route.arc.x, normal.y));
#else
    return vec3(0.0);
#endif
}

// All but that of lamps. `open` is from openness, and `sky` the share of the sky's light that arrives.
vec3 light_from(vec3 point, vec3 normal, float open, float sky) {
#ifdef DAYLIGHT
    return matte_in(daylight_at(point), normal, normal.y, open, sky);
#else
    vec3 ambient = mix(vec3(0.46, 0.45, 0.38), vec3(0.50, 0.56, 0.66), 0.5 + 0.5 * normal.y);
    float key = max(dot(normal, key_light.xyz) * 0.9 + 0.1, 0.0);
    return ambient * (sky * (0.8 + 0.2 * open)) + KEY_COLOR * key * (0.2 + 0.8 * open);
#endif
}

vec3 light_on(vec3 point, vec3 normal) {
    return light_from(point, normal, openness(point, normal), 1.0) + lamplight(point, normal);
}

// On the cut face of a ground that is seen from the side, `depth` below its top. It takes the light of that top.
vec3 light_on_cut(vec3 point, float depth) {
    vec3 top = point + vec3(0.0, depth, 0.0), up = vec3(0.0, 1.0, 0.0);
#ifdef DAYLIGHT
    vec3 light = light_from(top, up, 0.8, 1.2);
#else
    vec3 light = vec3(1.0);
#endif
    return light + lamplight(top, up) / (1.0 + depth * depth);
}

// Fog closes completely at the view distance, so that nothing appears at a stroke.
float fog_at(float share) {
    float late = share * share;
#if defined(SIDE_ON)
    return smoothstep(0.85, 1.0, share);
#elif defined(DAYLIGHT)
    return 1.0 - max(1.0 - 0.3 * share - 0.7 * late * late, 0.0) * exp2(-night_ambient.w * view_distance * share);
#else
    return min(0.45 * share + 0.55 * late * late, 1.0);
#endif
}

// Returns a screen colour.
vec3 through_fog(vec3 color, vec3 sight) {
    float fog = fog_at(length(sight.xz));
    return on_screen(color * (1.0 - fog) + sky_behind(sight) * fog);
}

// The level ground's draft is made for about its mean colour.
vec3 drafted_albedo() {
#if defined(GROUND_TEXTURE) || defined(GROUND_LAYERS)
    return vec3(0.45);
#else
    return max(ground_color.rgb * ground_color.rgb, 0.05);
#endif
}

// A shape is darker where it meets the ground.
float near_ground(vec3 point, vec3 normal) {
#ifdef SHADOWS
    return 0.8 + 0.2 * min(abs(point.y + eye_height) + abs(normal.y), 1.0);
#else
    return 1.0;
#endif
}

// Shadows, gloss and fine lamplight need the light at each pixel. Otherwise it is found at the vertices.
#if (defined(SHADOWS) || defined(GLOSS) || (defined(LAMPS) && defined(FINE))) && !defined(PLAIN)
#define LIGHTS_PIXELS
#endif
#if (defined(DAYLIGHT) || defined(LAMPS)) && !defined(FINE) && !defined(MARCHES)
#define LIGHTS_FAN // at the terrain's vertices
#endif
