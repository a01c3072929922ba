// A game's material follows this text.
#include "screen_linear.glsl"
#include "geometry.glsl"

SCREEN_LINEAR in vec2 canvas_at;
SCREEN_LINEAR in vec4 canvas_data;
SCREEN_LINEAR in vec4 canvas_tint;
SCREEN_LINEAR in vec3 canvas_edge;
out vec4 canvas_fragment;

vec4 paint(vec2 at);

void main() {
    canvas_fragment = canvas_tint * paint(canvas_at);
#ifdef CANVAS_OPAQUE
    canvas_fragment.a = 1.0;
#else
    canvas_fragment.a *= clamp(canvas_edge.z - length(canvas_edge.xy), 0.0, 1.0);
#endif
}
