// A game's material follows this text.
#include "geometry.glsl"

in vec2 canvas_at;
in vec4 canvas_data;
in vec4 canvas_tint;
in vec3 canvas_edge;
out vec4 canvas_fragment;

vec4 paint(vec2 at);

void main() {
    canvas_fragment = canvas_tint * paint(canvas_at);
    canvas_fragment.a *= clamp(canvas_edge.z - length(canvas_edge.xy), 0.0, 1.0);
}
