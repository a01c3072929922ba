// The colour of a material in the light, for both views. It needs material.glsl and lighting.glsl.

// The light at a point. Directions are in the axes of its normal.
struct Lights {
    vec3 matte; // all that a matte white surface would show
    vec3 up, to_eye, to_key;
    vec3 lamps; // their part of `matte`
    vec3 key;   // the key light's colour, less its shadow
    float sky;  // the share of the sky's light that arrives
};

// What a mirror shows along a direction: the sky, or the ground. Roughness blurs the horizon.
vec3 surroundings(vec3 direction, float roughness, Lights lights) {
    float climb = dot(direction, lights.up), haze = 0.6 * pow(1.0 - min(abs(climb), 0.999), 3.0);
    vec3 earth = mix(ground_color.rgb * ground_color.rgb, vec3(0.2), 0.65);
#ifdef DAYLIGHT
    vec3 around = lights.matte - lights.lamps; // the viewer's sky may not be this place's
    vec3 ground = earth * around, sky = mix(vec3(0.45, 0.65, 1.0), vec3(1.0), min(0.3 + 0.6 * roughness + haze, 1.0)) * mix(around, lights.key, 0.3);
#else
    vec3 ground = mix(earth, HORIZON, haze), sky = mix(sky_color(vec3(0.0, climb, 0.0)), vec3(0.86, 0.88, 0.92), 0.3 + 0.6 * roughness);
#endif
    float blur = 0.02 + 1.5 * roughness * roughness;
    return mix(sky, ground, ground_color.a * smoothstep(-blur, blur, -climb));
}

// The highlight is the microfacet model of glTF (GGX). A wholly rough material is plain matte, and so needs none of it.
vec3 with_gloss(Spot spot, vec3 albedo, vec3 normal, Lights lights) {
    vec2 factors = material_row(spot, GLOSS_ROW).xy;
#ifdef DETAIL_MAPS
    factors *= map_value(spot, ROUGHNESS_MAP, -1.0).bg;
#endif
    float metallic = factors.x, roughness = max(factors.y, 0.08);
    float alpha = roughness * roughness, alpha_squared = alpha * alpha;
    float to_eye = clamp(dot(normal, lights.to_eye), 0.02, 1.0), to_key = max(dot(normal, lights.to_key), 0.0);
    float halfway = max(dot(normal, normalize(lights.to_eye + lights.to_key + 1e-6)), 0.0);
    float spread = halfway * halfway * (alpha_squared - 1.0) + 1.0;
    float highlight = alpha_squared / (spread * spread) * 0.5 * to_key / mix(2.0 * to_key * to_eye, to_key + to_eye, alpha);

    float grazing = 1.0 - to_eye, grazing_squared = grazing * grazing;
    vec3 head_on = mix(vec3(0.04), albedo, metallic);
    vec3 reflectance = mix(head_on, max(vec3(1.0 - roughness), head_on), grazing_squared * grazing_squared * grazing);
    vec3 mirrored = lights.sky * surroundings(reflect(-lights.to_eye, normal), roughness, lights) + 0.7 * lights.lamps;
    vec3 glossy = albedo * (1.0 - metallic) * (1.0 - reflectance) * lights.matte + reflectance * (mirrored + highlight * lights.key);
    return mix(min(glossy, 1.0 + lights.matte), albedo * lights.matte, alpha_squared);
}

vec3 shaded(Spot spot, vec3 albedo, vec3 normal, Lights lights) {
#ifdef GLOSS
    return with_glow(spot, albedo, with_gloss(spot, albedo, normal, lights));
#else
    return with_glow(spot, albedo, albedo * lights.matte);
#endif
}

// In the intrinsic view. `normal` is `bumped` from `smooth_normal`.
vec3 shaded_at(vec3 point, vec3 smooth_normal, vec3 normal, Spot spot, vec3 albedo) {
    float open = openness(point, smooth_normal), sky = exposure(spot);
#ifdef SIDE_ON
    vec3 to_eye = vec3(0.0, 0.0, -1.0);
#else
    vec3 to_eye = -normalize(point);
#endif
#ifdef DAYLIGHT
    Daylight day = daylight_at(point);
#else
    Daylight day = Daylight(key_light.xyz, 1.5 * KEY_COLOR, vec3(0.0));
#endif
    vec3 lamps = lamplight(point, normal), matte = light_from(point, normal, open, sky) * near_ground(point, normal) + lamps;
    return shaded(spot, albedo, normal, Lights(matte, vec3(0.0, 1.0, 0.0), to_eye, day.toward, lamps, open * day.key, sky));
}
