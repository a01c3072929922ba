// Smooths the edges of a finished picture. It finds how far an edge runs each way before it steps to the next row or column,
// and from that how much of the pixel the other side covers. The idea is that of Lottes's FXAA.
#include "screen_linear.glsl"

uniform mediump sampler2D source;
SCREEN_LINEAR in vec2 at;
out vec4 fragment;

float brightness(vec4 color) {
    return dot(color.rgb, vec3(0.3, 0.55, 0.15));
}

ivec2 here, last;

float beside(int x, int y) {
    return brightness(texelFetch(source, clamp(here + ivec2(x, y), ivec2(0), last), 0));
}

void main() {
    here = ivec2(gl_FragCoord.xy);
    last = textureSize(source, 0) - 1;
    float own = beside(0, 0);
    vec2 before = vec2(beside(-1, 0), beside(0, -1)) - own, after = vec2(beside(1, 0), beside(0, 1)) - own;
    vec2 steps = max(abs(before), abs(after));
    float contrast = max(steps.x, steps.y);
    if (contrast < 0.035 + 0.06 * own) discard; // the picture is there already

    vec2 bends = abs(before + after);
    vec2 across = bends.x > bends.y ? vec2(1.0, 0.0) : vec2(0.0, 1.0), along = across.yx;
    float back = dot(before, across), on = dot(after, across), rise = abs(on) > abs(back) ? on : back;
    vec2 pixel = 1.0 / vec2(last + 1);
    across *= abs(on) > abs(back) ? pixel : -pixel;
    along *= pixel;

    // Each way along the line between the two pixels, until that no longer shows their mean.
    vec2 reach = vec2(0.0), ending = vec2(0.0), goes_on = vec2(1.0);
    for (float stride = 1.0; stride < 5.0 && goes_on != vec2(0.0); stride *= 1.6) {
        reach += stride * goes_on;
        ending = vec2(brightness(textureLod(source, at + 0.5 * across - reach.x * along, 0.0)),
                      brightness(textureLod(source, at + 0.5 * across + reach.y * along, 0.0))) - (own + 0.5 * rise);
        goes_on = step(abs(ending), vec2(0.25 * abs(rise)));
    }
    reach += 6.0 * goes_on - 0.5;
    bool is_covered = rise * (reach.x < reach.y ? ending.x : ending.y) > 0.0;
    float cover = is_covered ? 0.5 - min(reach.x, reach.y) / (reach.x + reach.y) : 0.0;
    float loneliness = min(abs(dot(before + after, vec2(0.4))) / contrast, 1.0); // of a corner or a speck
    fragment = textureLod(source, at + across * max(cover, 0.35 * loneliness * loneliness), 0.0);
}
