// The unit model of a surface whose curvature has the sign K, which the includer defines.
const float PI = 3.14159265358979;

// GPUs promise only an absolute error for sin and atan. A world of Earth's size needs a relative one.
float sin_k(float t) {
#if K == 0
    return t;
#else
    float square = float(K) * t * t;
    float series = t * (1.0 - square / 6.0 * (1.0 - square / 20.0 * (1.0 - square / 42.0)));
    return abs(t) < 0.4 ? series : (K > 0 ? sin(t) : sinh(t));
#endif
}

float cos_k(float t) {
    return K == 0 ? 1.0 : (K > 0 ? cos(t) : cosh(t));
}

// The length whose sin_k and cos_k are given.
float arc_k(float sine, float cosine) {
#if K == 0
    return sine;
#elif K > 0
    float a = abs(sine), b = abs(cosine);
    float ratio = min(a, b) / max(max(a, b), 1e-30);
    float t = ratio / (1.0 + sqrt(1.0 + ratio * ratio)); // the tangent of half the angle
    float s = t * t;
    float angle = 2.0 * t * (1.0 - s * (1.0 / 3.0 - s * (0.2 - s * (1.0 / 7.0 - s * (1.0 / 9.0 - s * (1.0 / 11.0 - s / 15.0))))));
    angle = a > b ? 0.5 * PI - angle : angle;
    angle = cosine < 0.0 ? PI - angle : angle;
    return sine < 0.0 ? -angle : angle;
#else
    float s = sine * sine;
    return abs(sine) < 0.1 ? sine * (1.0 - s * (1.0 / 6.0 - s * 0.075)) : sign(sine) * log(abs(sine) + sqrt(1.0 + s));
#endif
}

// Where a step from the origin leads, less the origin itself, so that short steps keep their digits.
vec3 exp_offset(vec2 stride) {
#if K == 0
    return vec3(stride, 0.0);
#else
    float distance = max(length(stride), 1e-18);
    float half_sine = sin_k(0.5 * distance);
    return vec3(stride * (2.0 * half_sine * cos_k(0.5 * distance) / distance), -2.0 * float(K) * half_sine * half_sine);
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
