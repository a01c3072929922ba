// Light in the extrinsic view, but for that of lamps. It needs lighting.glsl.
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
