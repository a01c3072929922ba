// What lies in the sky of a world that has one: the sun, the moon, stars and clouds. Directions are of unit length.

// A small ball lies in each cell of a lattice, and those that the sphere of the sky cuts are stars. `among` is a direction
// in their axes, and `pixel` an angle.
vec3 star_on_screen(vec3 among, float pixel) {
    const float CELLS = 62.0;
    vec3 cell = floor(CELLS * among);
    float seed = fract(dot(cell, vec3(0.3183, 0.1419, 0.6719)));
    vec3 dice = fract(seed * seed * vec3(131.7, 217.3, 339.1));
    vec3 off = (cell + 0.2 + 0.6 * dice) / CELLS - among;
    float per_size = 1.0 / max(1.25 * pixel, 0.0014);
    float spot = max(1.0 - dot(off, off) * (per_size * per_size), 0.0) * (0.35 + 1.2 * seed * dice.z) * min(per_size * (0.0015 + 1.5e-6 * per_size), 1.0);
    return vec3(0.84 + 0.16 * dice.y, 0.9, 1.0 - 0.16 * dice.y) * spot;
}

vec3 starlight(vec3 among, float pixel) {
    vec3 star = star_on_screen(among, pixel);
    return star * star;
}

// From 0 to 1, and the same after 256 cells.
float cloud_noise(vec2 at) {
    vec2 cell = floor(at), share = at - cell;
    share = share * share * (3.0 - 2.0 * share);
    vec4 corners = fract((dot(cell, vec2(37.0, 101.0)) + vec4(0.0, 37.0, 101.0, 138.0)) / 256.0);
    corners = fract(corners * corners * 317.3 + corners * 11.7);
    vec2 rows = mix(corners.xz, corners.yw, share.x);
    return mix(rows.x, rows.y, share.y);
}

// Returns their colour, and how much of the sky they hide.
vec4 clouds(vec3 direction, float near_light) {
    vec2 at = mat2(cloud_drift.xy, -cloud_drift.y, cloud_drift.x) * direction.xz * (1.7 / (abs(direction.y) + 0.16));
    at.x += cloud_drift.z;
    float thickness = 0.58 * cloud_noise(at) + 0.27 * cloud_noise(2.0 * at.yx + 0.37);
#ifdef FINE
    thickness += 0.1 * cloud_noise(5.0 * at + 0.71) + 0.05 * cloud_noise(11.0 * at.yx + 0.13);
#else
    thickness += 0.075;
#endif
    thickness += cloud_drift.w;
    vec3 cloud = mix(cloud_light.rgb * (1.0 + near_light), cloud_shade.rgb, smoothstep(0.05, 0.45, thickness));
    return vec4(cloud, smoothstep(0.0, 0.2, thickness) * smoothstep(0.01, 0.2, abs(direction.y)) * cloud_shade.w);
}

// All but the stars, and then how much of those shows.
vec4 starless_heavens(vec3 direction, float pixel) {
    Daylight light = daylight(key_light.xyz, key_light.y);
    float toward = dot(direction, key_light.xyz), risen = clamp(30.0 * direction.y, 0.0, 1.0) * cloud_shade.w;
    float aside = sqrt(max(1.0 - toward * toward, 0.0)); // from the sun or the moon
    float disc = clamp(0.5 + (0.034 - aside) / pixel, 0.0, 1.0), halo = 1.0 / (1.0 + 90.0 * aside * aside) * toward * toward;
    vec3 sun = mix(dusk_color.rgb, sun_color.rgb, clamp(2.2 * key_light.y, 0.0, 1.0)) * (6.0 * disc + 0.7 * halo) * clamp(1.0 + 8.0 * key_light.y, 0.0, 1.0);
    vec3 moon = vec3(0.8, 0.86, 1.0) * (min(10.0 * sun_color.w, 1.0) * (1.2 * disc + 0.035 * halo));
    vec4 color = vec4(sky_color(direction) + risen * (toward > 0.0 ? sun : moon), risen * min(5.0 * direction.y, 1.0));
#ifdef CLOUDS
    vec4 cloud = clouds(direction, dot(direction, light.toward) > 0.0 ? 1.5 * halo : 0.0);
    color = mix(color, vec4(cloud.rgb, 0.0), cloud.a);
#endif
    return color;
}

vec3 heavens(vec3 direction, float pixel) {
    vec4 color = starless_heavens(direction, pixel);
    return color.rgb + starlight(mat3(stars_from_view) * direction, pixel) * (color.a * sky_zenith.w);
}
