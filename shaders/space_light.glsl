// Light in the extrinsic view. It needs lighting.glsl.
#include "atmosphere.glsl"

const vec3 SPACE_KEY_COLOR = vec3(0.78, 0.70, 0.56);

// A globe has the true sun. Any other shape is lit from over the viewer's shoulder, in the colours of its hour.
Daylight daylight_in_space(vec3 ground_up) {
#if defined(TIME_ZONES)
    return daylight(key_light.xyz, dot(ground_up, key_light.xyz));
#elif defined(DAYLIGHT)
    Daylight day = daylight(key_light.xyz, sky_away.w);
    return Daylight(key_light.xyz, 0.8 * day.key, day.ambient);
#else
    return Daylight(key_light.xyz, 1.5 * SPACE_KEY_COLOR, vec3(0.0));
#endif
}

// `sky` is the share of the sky's light that arrives.
vec3 light_in_space(vec3 facing, vec3 ground_up, float sky) {
#ifdef DAYLIGHT
    return matte_in(daylight_in_space(ground_up), facing, dot(facing, ground_up), 1.0, sky);
#else
    float day = 0.55 + 0.45 * dot(ground_up, key_light.xyz);
    return vec3(0.34, 0.39, 0.50) * (sky * (0.45 + 0.75 * day)) + SPACE_KEY_COLOR * max(dot(facing, key_light.xyz), 0.0);
#endif
}

// `offset` is a model point less the origin. The normal is a tangent vector, and then the part that points up.
vec3 lamplight_in_space(vec3 offset, float height, vec4 normal) {
#ifdef LAMPS
    return lamps_at(scale * log_point(offset + vec3(0.0, 0.0, 1.0)), vec4(scale * offset.xy, K == 0 ? 0.0 : scale * offset.z, height), normal);
#else
    return vec3(0.0);
#endif
}

#ifdef TIME_ZONES
// The air before the ground at a point of the globe, and how much it hides.
vec4 limb_haze(vec3 position, vec3 up) {
    float limb = 1.0 - abs(dot(up, normalize(space_eye.xyz - position)));
    return vec4(atmosphere(dot(up, key_light.xyz)), 0.7 * limb * limb * limb);
}
#endif

// At low quality extrinsic.vert works out all this light, but for how the sun falls on a hill.
#if (defined(DAYLIGHT) || defined(LAMPS)) && !defined(FINE)
#define LIGHTS_VERTICES
#endif
