// The globe's air seen edge-on, where the sine of the sun's height is `height`: blue by day, and red at the terminator.
vec3 atmosphere(float height) {
    float twilight = max(1.0 - 4.5 * abs(height), 0.0);
    return 0.25 * night_ambient.rgb + mix(sky_zenith.rgb, sky_away.rgb, 0.15) * smoothstep(-0.15, 0.4, height) + 0.45 * dusk_color.rgb * twilight * twilight;
}
