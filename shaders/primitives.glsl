// Where a line is inside each shape that fills the cube from -0.5 to 0.5.
const float BOX = 0.0, CYLINDER = 1.0, BALL = 2.0;
const vec2 NOWHERE = vec2(1e30, -1e30);

vec2 overlap(vec2 a, vec2 b) {
    return vec2(max(a.x, b.x), min(a.y, b.y));
}

// The values of t for which start + t * rate lies between two bounds.
vec2 between(float start, float rate, float low, float high) {
    vec2 ends = (vec2(low, high) - start) / (abs(rate) < 1e-20 ? 1e-20 : rate);
    return vec2(min(ends.x, ends.y), max(ends.x, ends.y));
}

// The values of t for which start + t * direction lies in the shape; x > y if there are none.
vec2 inside_shape(float type, vec3 start, vec3 direction) {
    vec2 span = between(start.y, direction.y, -0.5, 0.5);
    if (type == BOX) {
        return overlap(span, overlap(between(start.x, direction.x, -0.5, 0.5), between(start.z, direction.z, -0.5, 0.5)));
    }
    // The others are x^2 + z^2 + weight (y - level)^2 <= bound.
    vec3 weights = vec3(1.0, type == CYLINDER ? 0.0 : (type == BALL ? 1.0 : -0.25), 1.0);
    bool is_cone = type > BALL;
    vec3 from = start - vec3(0.0, is_cone ? 0.5 : 0.0, 0.0);
    float a = dot(weights * direction, direction);
    a = abs(a) < 1e-20 ? 1e-20 : a;
    float b = dot(weights * direction, from);
    float c = dot(weights * from, from) - (is_cone ? 0.0 : 0.25);
    float discriminant = b * b - a * c;
    if (discriminant < 0.0) return NOWHERE;
    float q = -b - (b < 0.0 ? -1.0 : 1.0) * sqrt(discriminant);
    vec2 roots = vec2(min(q / a, c / q), max(q / a, c / q));
    // A steep line leaves the double cone between its roots, and only the lower nappe counts.
    if (a < 0.0) roots = direction.y < 0.0 ? vec2(roots.y, 1e30) : vec2(-1e30, roots.x);
    return overlap(span, roots);
}

vec3 shape_normal(float type, vec3 at) {
    if (type == BALL) return at;
    vec3 reach = abs(at);
    if (type == BOX) return sign(at) * step(max(reach.yzx, reach.zxy), reach);
    float radius = length(at.xz);
    float wall_gap = type == CYLINDER ? 0.5 - radius : 0.25 - 0.5 * at.y - radius;
    if (0.5 - reach.y < wall_gap) return vec3(0.0, sign(at.y), 0.0);
    return vec3(at.x, type == CYLINDER ? 0.0 : 0.5 * radius + 1e-6, at.z);
}
