// One triangle that covers the screen, cut at the horizon for the ground.
#include "scene.glsl"

out vec3 ray;

void main() {
    vec2 corner = vec2((gl_VertexID & 1) * 4 - 1, (gl_VertexID & 2) * 2 - 1);
    ray = mat3(ray_from_clip) * vec3(corner, 1.0);
#if defined(GROUND) && defined(SIDE_ON)
    gl_Position = vec4(corner, 0.5, 1.0);
#elif defined(GROUND)
    // Reversed depth is linear on the screen. Above the horizon it would be negative, and fails the test.
    gl_Position = vec4(corner, clip_from_point[3][2] * -ray.y / eye_height, 1.0);
#else
    gl_Position = vec4(corner, 0.0, 1.0);
#endif
}
