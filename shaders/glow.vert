// One triangle that covers the picture.
#include "screen_linear.glsl"

SCREEN_LINEAR out vec2 at;

void main() {
    at = vec2((gl_VertexID & 1) * 2, gl_VertexID & 2);
    gl_Position = vec4(2.0 * at - 1.0, 0.5, 1.0);
}
