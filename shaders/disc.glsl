// A canvas material that pulls each pixel z back through T_a(z) = (z - a) / (1 + K z conj(a)), and hands it to the material
// that follows this text. canvas_data holds the numerator, turned by the heading and divided by the radius, and then the
// denominator.
vec4 paint_disc(vec2 at);

vec4 paint(vec2 at) {
    vec2 above = canvas_data.xy, below = canvas_data.zw;
    vec2 local = vec2(dot(above, below), above.y * below.x - above.x * below.y) / max(dot(below, below), 1e-20);
    vec4 color = paint_disc(local);
    return dot(local, local) < 1.0 ? color : vec4(0.0);
}

#define paint paint_disc
#line 1
