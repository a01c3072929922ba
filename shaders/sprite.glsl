// A canvas material that pulls each pixel z back through T_a(z) = (z - a) / (1 + K z conj(a)).
// canvas_data holds the numerator, turned by the heading and divided by the radius, and then the denominator.
uniform sampler2D sprite;

vec4 paint(vec2 at) {
    vec2 above = canvas_data.xy, below = canvas_data.zw;
    vec2 local = vec2(dot(above, below), above.y * below.x - above.x * below.y) / max(dot(below, below), 1e-20);
    vec4 color = texture(sprite, 0.5 + vec2(0.5, -0.5) * local);
    return vec4(color.rgb, dot(local, local) < 1.0 ? color.a : 0.0);
}
