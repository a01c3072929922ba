// The unit model of a surface whose curvature has the sign K, which the includer defines.
const float PI = 3.14159265358979;

// GPUs promise only an absolute error for sin and atan. A world of Earth's size needs a relative one.
vec2 spherical_sin_and_fall(float t) {
    // Terms are summed in pairs, since a software renderer waits on each step of a long chain.
    float h = 0.5 * t - PI * roundEven(t * (0.5 / PI)), s = h * h, s2 = s * s, s4 = s2 * s2;
    float sine = h * ((1.0 - s * 1.6666667e-1) + s2 * (8.3333310e-3 - s * 1.9840874e-4) + s4 * (2.7525562e-6 - s * 2.3889859e-8));
    float twice_cosine = (2.0 - s) + s2 * (8.3333276e-2 - s * 2.7776756e-3) + s4 * (4.9520990e-5 - s * 5.2103230e-7);
    return sine * vec2(twice_cosine, -2.0 * sine);
}

vec2 hyperbolic_sin_and_fall(float t) {
    float s = 0.25 * t * t, grown = exp(0.5 * t), shrunk = 1.0 / grown;
    float sine = s < 0.16 ? 0.5 * t * (1.0 + s * (1.0 / 6.0 + s * (1.0 / 120.0 + s * (1.0 / 5040.0)))) : 0.5 * (grown - shrunk);
    return sine * vec2(grown + shrunk, 2.0 * sine);
}

float spherical_arc(float sine, float cosine) {
    float a = abs(sine), b = abs(cosine);
    float ratio = min(a, b) / max(max(a, b), 1e-30);
    float t = ratio / (1.0 + sqrt(1.0 + ratio * ratio)); // the tangent of half the angle
    float s = t * t;
    float angle = 2.0 * t * (1.0 - s * (1.0 / 3.0 - s * (0.2 - s * (1.0 / 7.0 - s * (1.0 / 9.0 - s * (1.0 / 11.0 - s / 15.0))))));
    angle = a > b ? 0.5 * PI - angle : angle;
    angle = cosine < 0.0 ? PI - angle : angle;
    return sine < 0.0 ? -angle : angle;
}

float hyperbolic_arc(float sine) {
    float s = sine * sine;
    return abs(sine) < 0.1 ? sine * (1.0 - s * (1.0 / 6.0 - s * 0.075)) : sign(sine) * log(abs(sine) + sqrt(1.0 + s));
}

// sin_k(t), and cos_k(t) - 1.
vec2 sin_and_fall(float t) {
    return K == 0 ? vec2(t, 0.0) : K > 0 ? spherical_sin_and_fall(t) : hyperbolic_sin_and_fall(t);
}

float sin_k(float t) {
    return sin_and_fall(t).x;
}

float cos_k(float t) {
    return 1.0 + sin_and_fall(t).y;
}

// The length whose sin_k and cos_k are given.
float arc_k(float sine, float cosine) {
    return K == 0 ? sine : K > 0 ? spherical_arc(sine, cosine) : hyperbolic_arc(sine);
}

// With flat optics K is 0, but light still follows the surface. These two have its own curvature.
#ifdef SURFACE_K
vec2 surface_sin_and_fall(float t) {
    return SURFACE_K > 0 ? spherical_sin_and_fall(t) : sin_and_fall(t);
}

float surface_arc(float sine, float cosine) {
    return SURFACE_K > 0 ? spherical_arc(sine, cosine) : arc_k(sine, cosine);
}
#endif

// Where a step from the origin leads, less the origin itself, so that short steps keep their digits.
vec3 exp_offset(vec2 stride) {
#if K == 0
    return vec3(stride, 0.0);
#else
    float distance = max(length(stride), 1e-18);
    vec2 arc = sin_and_fall(distance);
    return vec3(stride * (arc.x / distance), arc.y);
#endif
}

vec3 exp_point(vec2 stride) {
    return exp_offset(stride) + vec3(0.0, 0.0, 1.0);
}

vec2 log_point(vec3 point) {
#if K == 0
    return point.xy;
#else
    float sine = max(length(point.xy), 1e-18);
    return point.xy * (arc_k(sine, point.z) / sine);
#endif
}
