// A software renderer checks the bounds of a uniform at each use, which can cost more than all the arithmetic.
// So a pass that covers the screen gets those that it uses most from screen.vert, as flat varyings.

#ifndef STEADY
#define STEADY in
#endif

flat STEADY mat3 steady_base;
flat STEADY vec4 steady_pattern; // w: scale
flat STEADY vec4 steady_color;
flat STEADY vec4 steady_light;
flat STEADY vec2 steady_view;
flat STEADY vec2 per_metre;     // 1 / scale, and 1 / view_distance
flat STEADY vec3 ground_light;  // where nothing shades it
flat STEADY vec3 base_in_cells; // of the ground's pattern, as a model point

SCREEN_LINEAR STEADY vec3 ray;          // the pixel's sight line
SCREEN_LINEAR STEADY vec3 ray_in_cells; // its level part, in the ground's pattern
#ifdef DRAFTED
SCREEN_LINEAR STEADY vec2 draft_at;     // see render/draft.hpp
SCREEN_LINEAR STEADY vec3 drafted;      // for the ground, 1 / the albedo that it was drafted with; for the sky, the ray among the stars
#endif

#ifndef HANDS_DOWN
#define domain_from_base steady_base
#define pattern_origin steady_pattern
#define scale steady_pattern.w
#define ground_color steady_color
#define key_light steady_light
#define view_distance steady_view.x
#define eye_height steady_view.y
#endif
