// Light, sky and fog in the intrinsic view. Points and normals are in the eye's axes.
uniform highp sampler2DShadow shadow_map;

const vec3 HORIZON = vec3(0.70, 0.80, 0.88);
const vec3 ZENITH = vec3(0.09, 0.27, 0.72);
const vec3 KEY_COLOR = vec3(0.72, 0.62, 0.46);

// The same above and below, so that neither face of the ground is special.
vec3 sky_color(float climb) {
    float clear = 1.0 - abs(climb);
    clear *= clear;
    return ZENITH + ((HORIZON - ZENITH) * clear) * clear;
}

// Here and below, `sight` is a point in view distances.
vec3 sky_behind(vec3 sight) {
#ifdef SIDE_ON
    return sky_color(0.22 * max(0.0, (sight.y * view_distance + eye_height) * clip_from_point[1][1]));
#else
    return sky_color(sight.y / sqrt(dot(sight, sight) + 1e-30));
#endif
}

// 1 in the open, and less where something lies farther from the ground.
float openness(vec3 point, vec3 normal) {
#ifdef SHADOWS
    vec3 at = (shadow_from_point * vec4(point + key_light.w * vec3(2.6, 1.2, 2.6) * normal, 1.0)).xyz;
    float edge = smoothstep(0.5, 0.4, max(abs(at.x - 0.5), abs(at.y - 0.5)));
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

// `open` is from openness, and `sky` the share of the sky's light that arrives.
vec3 light_from(vec3 normal, float open, float sky) {
    vec3 ambient = mix(vec3(0.46, 0.45, 0.38), vec3(0.50, 0.56, 0.66), 0.5 + 0.5 * normal.y);
    float key = max(dot(normal, key_light.xyz) * 0.9 + 0.1, 0.0);
    return ambient * (sky * (0.8 + 0.2 * open)) + KEY_COLOR * key * (0.2 + 0.8 * open);
}

vec3 light_on(vec3 point, vec3 normal) {
    return light_from(normal, openness(point, normal), 1.0);
}

// Fog closes completely at the view distance, so that nothing appears at a stroke.
float fog_at(float share) {
    float late = share * share;
#ifdef SIDE_ON
    return smoothstep(0.85, 1.0, share);
#else
    return min(0.45 * share + 0.55 * late * late, 1.0);
#endif
}

// Returns a screen colour.
vec3 through_fog(vec3 color, vec3 sight) {
    float fog = fog_at(length(sight.xz));
    return sqrt(color * (1.0 - fog) + sky_behind(sight) * fog);
}

// A shape is darker where it meets the ground.
float near_ground(vec3 point, vec3 normal) {
#ifdef SHADOWS
    return 0.8 + 0.2 * min(abs(point.y + eye_height) + abs(normal.y), 1.0);
#else
    return 1.0;
#endif
}

// Shadows and gloss need the light at each pixel. Otherwise it is found at the vertices.
#if defined(SHADOWS) || defined(GLOSS)
#define LIGHTS_PIXELS
#endif
