// One pass of the glow round what is emissive: see render/glow.hpp. Every picture holds screen colours.
#include "screen_linear.glsl"

uniform mediump sampler2D source;
uniform float strength;
SCREEN_LINEAR in vec2 at;
out vec4 fragment;

void main() {
#ifdef LAST
    fragment = vec4(texture(source, at).rgb * (2.2 * strength), 1.0);
#else
    vec2 reach = 1.0 / vec2(textureSize(source, 0));
    vec3 sum = vec3(0.0);
    for (int tap = 0; tap < 4; ++tap) {
        vec4 texel = textureLod(source, at + reach * vec2((tap & 1) * 2 - 1, (tap & 2) - 1), 0.0);
#if defined(FIRST)
        // Tone mapping has paled it, so its hue is deepened again.
        float most = max(max(texel.r, texel.g), max(texel.b, 1e-3));
        sum += pow(texel.rgb / most + 1e-4, vec3(4.0)) * (most * most * (1.0 - texel.a));
#elif defined(WIDENS)
        sum += texel.rgb;
#else
        sum += texel.rgb * texel.rgb;
#endif
    }
#ifdef WIDENS
    fragment = vec4(0.25 * sum, strength);
#else
    fragment = vec4(sqrt(0.25 * sum), 1.0);
#endif
#endif
}
