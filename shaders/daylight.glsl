// The light of the sun, the moon and the sky, by the sun's height at a place. Noon's sun gives 1.

struct Daylight {
    vec3 toward; // the sun, or at night the moon, which lies opposite
    vec3 key;    // its colour
    vec3 ambient;
};

// `height` is the sine of the sun's.
Daylight daylight(vec3 sun, float height) {
    float day = smoothstep(-0.3, 0.35, height), twilight = max(1.0 - 4.0 * abs(height), 0.0);
    vec3 sunlight = mix(dusk_color.rgb, sun_color.rgb, min(2.2 * height, 1.0)) * min(14.0 * height, 1.0);
    vec3 moonlight = vec3(0.45, 0.66, 1.25) * (sun_color.w * min(-4.0 * height, 1.0));
    vec3 ambient = night_ambient.rgb + day_ambient.rgb * (day * day) + dusk_color.rgb * (dusk_color.w * twilight * twilight);
    return Daylight(height > 0.0 ? sun : -sun, height > 0.0 ? sunlight : moonlight, ambient);
}

// The sky lights what faces up, and the ground throws some of the sun back at what does not. `climb` is the normal's.
vec3 matte_in(Daylight light, vec3 normal, float climb, float open, float sky) {
    vec3 bounced = light.ambient.g * vec3(0.62, 0.5, 0.3) * (0.5 - 0.5 * climb);
    return (light.ambient * (0.9 + 0.1 * climb) + bounced) * sky + light.key * (open * max(dot(normal, light.toward), 0.0));
}

// A screen colour. Light is left as it is up to a knee, and then eased toward white.
vec3 on_screen(vec3 color) {
#ifdef DAYLIGHT
    color *= day_ambient.w;
    float grey = dot(color, vec3(0.3, 0.5, 0.2));
    color = mix(color, vec3(grey), max(0.5 - 12.0 * grey, 0.0)); // as the eye loses colour in the dark
    float peak = max(max(color.r, color.g), max(color.b, 0.6)), eased = 1.0 - 0.16 / (peak - 0.2);
    color = mix(vec3(eased), color * (eased / peak), 1.0 / (1.0 + 0.06 * (peak - eased))); // it keeps its hue
#endif
    return sqrt(color);
}
