// A line just outside each shape in a picture of ids.
#include "screen_linear.glsl"

uniform mediump sampler2D source;
uniform float width; // in pixels
SCREEN_LINEAR in vec2 at;
out vec4 fragment;

void main() {
    vec2 reach = width / vec2(textureSize(source, 0));
#ifdef TOP_DOWN
    vec2 here = vec2(at.x, 1.0 - at.y);
#else
    vec2 here = at;
#endif
    vec3 own = textureLod(source, here, 0.0).rgb;
    float others = 0.0;
    for (int tap = 0; tap < 6; ++tap) {
        float angle = 1.0472 * float(tap);
        vec3 id = textureLod(source, here + reach * vec2(cos(angle), sin(angle)), 0.0).rgb;
        others += dot(id - own, vec3(1.0, 256.0, 65536.0)) > 0.002 ? 1.0 : 0.0;
    }
    fragment = vec4(1.0, 0.62, 0.1, min(0.7 * others, 1.0));
}
