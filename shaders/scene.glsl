// What every program knows of the frame being drawn. SceneBlock in render/scene_block.hpp matches it.
layout(std140) uniform Scene {
    mat4 clip_from_point;
    mat4 ray_from_clip;    // (x, y, 1) on the screen to a sight line, or side-on to a point; in the eye's axes
    mat4 shadow_from_point;
    mat4 domain_from_base; // the base is the frame that the ground is measured from
    vec4 pattern_origin;   // the base, in cells of the ground's pattern
    mat4 side_inward[16];  // each side's gluing; its last column is (period, stride, handedness)
    vec4 side_planes[16];  // w: -1 if the gluing flips height
    vec4 wall_planes[8];
    vec4 layer_tints[8];   // w: repeats in a metre
    vec4 layer_ranges[8];  // the least height and slope, then the greatest; in metres and degrees
    vec4 layer_blends[8];  // 1 / the blends of height and slope
    vec4 layer_origins[6]; // the base, in each chart of ground_layers.glsl
    vec4 relief_heights;   // lowest and highest, before the ground is levelled
    vec4 domain_bounds;    // low x, low y, high x, high y, in model units
    vec4 ground_color;     // w: opacity
    vec4 key_light;        // toward it; w: the size of a shadow texel in metres
    vec4 terrain_heights;  // lowest, highest, the steepest slope, and 1 if it lies on both faces
    vec4 terrain_view;     // the eye's up in its heights; -1 from under it; its cell; 1 from under water
    vec4 water;            // w: its level
    vec4 cliff;            // w: the cosine of the slope at which it starts
    vec4 color_stops[8];   // w: height
    float scale;           // metres in a model unit of the surface
    float shape_scale;     // the same for shapes; 1 where they are rigid copies
    float view_distance;
    float eye_height;      // above the ground, along the eye's own up
    float unused;
    float lowest_height;
    float depth_floor;     // the depth of infinity: 0, or 0.5 without clip control
    float lowest_sky;      // in clip space; below it the ground hides the sky

    // With DAYLIGHT, the key light is the sun at the eye. view/sky_colors.hpp describes these colours.
    mat4 stars_from_view;
    vec4 sun_color;        // w: the moon's strength
    vec4 dusk_color;       // w: how much of it twilight adds to the ambient light
    vec4 day_ambient;      // w: exposure
    vec4 night_ambient;    // w: halvings by fog in a metre
    vec4 sky_zenith;       // w: the stars' brightness
    vec4 sky_toward;       // w: seconds, for waves
    vec4 sky_away;         // w: from outside, the sine of the sun's height over the viewer
    vec4 cloud_light;
    vec4 cloud_shade;      // w: how much fog leaves of what is in the sky
    vec4 cloud_drift;      // the cosine and sine of the wind's bearing; how far they have gone; what thickens them
    vec4 lamp_rings;       // LampGrid's knee and gain; the curvature, per square metre
    vec4 shadow_floor;     // x: the height, from the eye's, at which the shadow map lies
    vec4 space_eye;        // of the extrinsic view; w: in either view, the angle of a pixel
};

// An item of a table that gl::upload_texels filled.
vec4 table_texel(highp sampler2D table, int index) {
    return texelFetch(table, ivec2(index & 4095, index >> 12), 0);
}

// What the depth buffer holds for a point in clip space.
float window_depth(vec4 clip) {
    return mix(depth_floor, 1.0, clip.z / max(clip.w, clip.z));
}
