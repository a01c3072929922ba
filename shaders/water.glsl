// Water over terrain. It needs lighting.glsl.

// How much of the sky water reflects.
float gloss_toward(vec3 sight) {
    float grazing = 1.0 - abs(sight.y) * inversesqrt(dot(sight, sight) + 1e-30);
    grazing *= grazing;
    return 0.4 * grazing * grazing;
}

struct WaterSurface {
    vec3 tint;     // of deep water, in the light
    vec4 mirrored; // a colour, and how much of it shows
    vec3 foam;
    float surf;    // the depth out to which there is foam
};

// With no waves. `light` is what falls on it.
WaterSurface still_water(vec3 light, float gloss) {
#ifdef DAYLIGHT
    return WaterSurface(water.rgb * water.rgb * light, vec4(sky_away.rgb, gloss), 0.9 * light, 0.05);
#else
    return WaterSurface(water.rgb * water.rgb * light, vec4(0.42, 0.6, 0.82, gloss), vec3(0.9), 0.05);
#endif
}

// The bed shows through shallows, and foam lines the shore. `depth` is negative on land.
vec3 with_water(vec3 bed_color, WaterSurface surface, float depth) {
    float in_pixels = 1.0 / (fwidth(depth) + 1e-5);
    float deep = 1.0 - 0.45 / (1.0 + 1.5 * max(depth, 0.0) * (1.0 + depth));
    vec3 wet = mix(mix(bed_color, surface.tint, deep), surface.mirrored.rgb, surface.mirrored.a);
    float foam = clamp(0.5 + (surface.surf - depth) * in_pixels, 0.0, 1.0) * min(surface.surf * in_pixels, 1.0);
    return mix(bed_color, mix(wet, surface.foam, 0.6 * foam), clamp(0.5 + depth * in_pixels, 0.0, 1.0));
}

#ifdef DAYLIGHT
// Waves cross the solid lattice of the ground's pattern, so they have no pole. They repeat after 64 cells and 600 s.
WaterSurface waving_water(vec3 point, vec3 cells, vec3 light, float up) {
    const vec4 SPEEDS = vec4(131.0, 173.0, 227.0, 311.0) * (2.0 * PI / 600.0);
    const mat3x4 WAVES = mat3x4(19.0, -14.0, 47.0, -31.0, 9.0, 27.0, -36.0, -58.0, -13.0, 22.0, 29.0, 83.0) * (2.0 * PI / 64.0);
    vec4 straight = WAVES * cells + SPEEDS * sky_toward.w;
    vec4 phases = straight + 0.9 * sin(0.25 * straight.wxyz + 0.5 * straight.yzwx);
    vec4 across = dFdx(phases), down = dFdy(phases);
    vec4 rises = cos(phases) * vec4(0.028, 0.02, 0.009, 0.005) * clamp(1.3 - 0.8 * (abs(across) + abs(down)), 0.0, 1.0);
    mat2 steps = mat2(dFdx(point.xz), dFdy(point.xz));
    vec2 slope = abs(determinant(steps)) > 1e-14 ? vec2(dot(rises, across), dot(rises, down)) * inverse(steps) : vec2(0.0);
    slope = clamp(slope, -0.4, 0.4);

    vec3 normal = normalize(vec3(-slope.x, up, -slope.y)), sight = normalize(point), bounced = reflect(sight, normal);
    float grazing = 1.0 - abs(dot(sight, normal));
    float gloss = 0.04 + 0.7 * grazing * grazing * grazing * grazing;
    Daylight day = daylight_at(point);
    float glint = pow(max(dot(bounced, day.toward), 1e-3), 220.0);
    vec3 mirrored = sky_color(bounced) + day.key * (1.5 * glint / gloss * openness(point, vec3(0.0)));
    float surf = 0.11 + 0.05 * sin(0.5 * straight.x) + 0.025 * sin(phases.z);
    return WaterSurface(water.rgb * water.rgb * light * (0.7 + dot(slope, day.toward.xz)), vec4(mirrored, gloss * (1.0 - terrain_view.w)), 0.9 * light, surf);
}
#endif
