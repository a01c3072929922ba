// One vertex of the fan that view/terrain_mesh.hpp describes.
#include "scene.glsl"

layout(location = 0) in vec3 fan_point;
layout(location = 1) in vec3 fan_normal;
layout(location = 10) in vec2 fan_bed;

out vec3 point;
out vec3 normal;
out float bed;

void main() {
    point = fan_point;
    normal = fan_normal;
    bed = fan_bed.x;
    gl_Position = clip_from_point * vec4(point, 1.0);
}
