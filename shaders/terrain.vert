// One vertex of the fan that view/terrain_mesh.hpp describes.
#include "scene.glsl"
#include "geometry.glsl"
#include "lighting.glsl"
#include "ground_point.glsl"

layout(location = 0) in vec3 fan_point;
layout(location = 1) in vec3 fan_normal;
layout(location = 10) in vec2 fan_bed;

#ifdef PLAIN
out vec4 sight; // w: the depth of the water
out vec3 cells;
out vec3 land;
#ifdef WATER
out vec3 water_light;
#endif
#else
out vec3 point;
out vec3 normal;
out float bed;
#ifdef LIGHTS_FAN
out vec3 light;
#endif
#endif

void main() {
#ifdef PLAIN
    sight = vec4(fan_point / view_distance, water.w - fan_bed.x);
    cells = cells_at(ground_point(exp_offset(fan_point.xz / scale)));
    land = land_color(fan_bed.x, abs(fan_normal.y)) * sqrt(light_on(fan_point, fan_normal));
#ifndef WATER
    land = through_fog(land * land, sight.xyz);
#endif
#ifdef WATER
    water_light = light_on(fan_point, vec3(0.0, sign(fan_normal.y), 0.0));
#endif
#else
    point = fan_point;
    normal = fan_normal;
    bed = fan_bed.x;
#ifdef LIGHTS_FAN
    light = light_on(point, bed < water.w ? vec3(0.0, sign(normal.y), 0.0) : normal);
#endif
#endif
    gl_Position = clip_from_point * vec4(fan_point, 1.0);
}
