#include "screen_linear.glsl"

layout(location = 0) in vec4 corner; // xy: on the screen; zw: for the material
layout(location = 1) in vec4 data;
layout(location = 2) in vec4 tint;
layout(location = 3) in vec3 edge;

SCREEN_LINEAR out vec2 canvas_at;
SCREEN_LINEAR out vec4 canvas_data;
SCREEN_LINEAR out vec4 canvas_tint;
SCREEN_LINEAR out vec3 canvas_edge;

void main() {
    canvas_at = corner.zw;
    canvas_data = data;
    canvas_tint = tint;
    canvas_edge = edge;
    gl_Position = vec4(corner.xy, 0.0, 1.0);
}
