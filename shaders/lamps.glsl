// The light of lamps, from the grid that view/lamp_grid.hpp describes. It works in the model of the surface itself, whose
// curvature has the sign SURFACE_K, even where the optics are flat.
uniform highp sampler2D lamp_texels;

const float LAMP_WIDTH = 0.3; // metres; no focus is narrower than the lamp
#ifdef SPOT_LAMPS
const int LAMP_ROWS = 4;
#else
const int LAMP_ROWS = 2;
#endif

int lamp_cell(vec2 along, float run) {
    float turn = along.x / (abs(along.x) + abs(along.y) + 1e-20); // in place of the angle
    turn = along.y >= 0.0 ? 1.0 + turn : 3.0 - turn;
    return min(int(16.0 * turn), 63) + 64 * min(int(lamp_rings.y * run / (run + lamp_rings.x)), 127);
}

// By one geodesic, whose length squared is `far`. `facing` and `aimed` are that length times the cosines at its two ends.
float along_path(float far, float facing, float aimed, float cone, float per_range_squared) {
    float per_length = inversesqrt(max(far, 0.01)), spent = far * per_range_squared;
    spent *= spent;
    float left = max(1.0 - spent * spent, 0.0);
    float light = max(facing, 0.0) * per_length * (per_length * per_length) * (left * left);
#ifdef SPOT_LAMPS
    light *= smoothstep(0.0, 1.0, aimed * per_length + cone);
#endif
    return light;
}

// `along` is where the point lies in the chart, `place` is its model point less the origin, in metres, and then its
// height. The normal is a tangent vector, and then the part that points up.
vec3 lamps_at(vec2 along, vec4 place, vec4 normal) {
    const vec3 METRIC = vec3(1.0, 1.0, float(SURFACE_K));
    vec3 total = vec3(0.0);
    for (int row = LAMP_ROWS * lamp_cell(along, length(along));;) {
        vec4 gap = table_texel(lamp_texels, row) - place, lamp = table_texel(lamp_texels, row + 1);
        vec3 chord = gap.xyz * METRIC;
        float chord_squared = max(dot(chord, gap.xyz), 0.0), bend = chord_squared * lamp_rings.z;
        vec2 facing = vec2(dot(chord, normal.xyz), gap.w * normal.w), aimed = vec2(0.0);
        float cone = 1.0;
#ifdef SPOT_LAMPS
        vec4 aim = table_texel(lamp_texels, row + 2);
        aimed = -vec2(dot(chord, aim.xyz), gap.w * aim.w);
        cone = table_texel(lamp_texels, row + 3).x;
#endif
#ifdef FAR_LAMPS
        float half_sine = 0.5 * sqrt(abs(bend)), half_cosine = sqrt(max(1.0 - 0.25 * bend, 1e-8));
        float shortest = max(2.0 * scale * surface_arc(half_sine, half_cosine), 1e-6);
        float width = max(2.0 * scale * half_sine * half_cosine, 1e-6), light = 0.0;
        // The short way, the long way, and then the same with a lap more.
        for (int path = 0;; ++path) {
            float way = (path & 1) == 0 ? 1.0 : -1.0, run = way * shortest + 2.0 * PI * scale * float((path + 1) >> 1);
            vec2 stretch = vec2(way * run / width, 1.0);
            light += along_path(run * run + gap.w * gap.w, dot(facing, stretch), dot(aimed, stretch), cone, lamp.z) * run / max(width, min(run, LAMP_WIDTH));
            float next = 2.0 * PI * scale * float((path + 2) >> 1) - way * shortest;
            if (SURFACE_K <= 0 || path >= 15 || !(next * next * lamp.z < 1.0)) break;
        }
#else
        // Within a radius of curvature, series give the run and its spread.
        vec2 stretch = vec2(SURFACE_K == 0 ? 1.0 : 1.0 + bend * (1.0 / 6.0 + bend / 30.0), 1.0);
        float run_squared = SURFACE_K == 0 ? chord_squared : chord_squared * (1.0 + bend * (1.0 / 12.0 + bend / 90.0));
        float light = along_path(run_squared + gap.w * gap.w, dot(facing, stretch), dot(aimed, stretch), cone, lamp.z) * stretch.x;
#endif
        int bits = int(lamp.x);
        vec3 color = vec3(bits & 255, (bits >> 8) & 255, bits >> 16);
        total += color * color * (light * lamp.y);
        if (!(lamp.w > 0.0)) break;
        row = int(lamp.w);
    }
    return total;
}
