// A soft disc, torn at its edge as far as it is ragged.
#include "screen_linear.glsl"

SCREEN_LINEAR in vec4 paint;
SCREEN_LINEAR in vec3 outline; // on the unit disc; then its clearance from the ground
flat in vec3 tearing;          // two phases, and its raggedness
out vec4 fragment;

// Nearly a sixteenth of the sine of so many turns. A software renderer takes longer over a texture.
vec2 wave(vec2 turns) {
    vec2 part = fract(turns) - 0.5;
    return part * (abs(part) - 0.5);
}

void main() {
    vec2 at = outline.xy;
    float body = 1.0 - dot(at, at);
#ifdef RAGGED
    vec2 broad = wave(0.5 * at.yx + tearing.xy);
    vec2 fine = wave(vec2(at.x + 0.6 * at.y, at.y - 0.6 * at.x) * 0.8 + 2.7 * broad - 1.7 * tearing.yx);
    float lumps = 3.0 * (broad.x + broad.y) + 60.0 * fine.x * fine.y;
    body += tearing.z * (lumps * (0.4 + 0.6 * body) - 0.12);
#endif
    body = clamp(body, 0.0, 1.0);
    fragment = paint * (body * body * (3.0 - 2.0 * body) * clamp(outline.z, 0.0, 1.0));
}
