// A game's material follows this text.
#include "geometry.glsl"

uniform vec4 canvas_tint;

in vec2 canvas_at;
out vec4 canvas_fragment;

vec4 paint(vec2 at);

void main() {
    canvas_fragment = canvas_tint * paint(canvas_at);
}
