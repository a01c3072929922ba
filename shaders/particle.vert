// One corner of a particle's sprite. ParticleVertex in view/particle_sprites.hpp matches it.
#include "scene.glsl"
#include "geometry.glsl"
#include "lighting.glsl"
#include "space_light.glsl"
#include "screen_linear.glsl"

layout(location = 0) in vec4 sprite_point;  // w: its clearance from the ground
layout(location = 1) in vec4 sprite_corner; // on the unit disc; then its phase and raggedness
layout(location = 2) in vec4 sprite_color;
layout(location = 3) in vec4 sprite_normal; // w: the share of it that adds to the picture

SCREEN_LINEAR out vec4 paint; // a screen colour times its opacity, and how much it covers
SCREEN_LINEAR out vec3 outline;
flat out vec3 tearing;

void main() {
    vec3 point = sprite_point.xyz, normal = normalize(sprite_normal.xyz);
    vec3 color = sprite_color.rgb * sprite_color.rgb;
    float glow = sprite_normal.w, opacity = sprite_color.a;
#ifdef EXTRINSIC
    color = on_screen(glow > 0.0 ? color : color * light_in_space(normal, normal, 1.0));
#else
    vec3 sight = point / view_distance;
    if (glow > 0.0) {
        opacity *= 1.0 - fog_at(length(sight.xz));
        sight = vec3(0.0); // the fog is in the picture that it adds to
    }
#ifndef ALL_GLOW
    if (glow == 0.0) color *= light_on(point, normal);
#endif
    color = through_fog(color, sight);
#endif
    paint = opacity * vec4(color, 1.0 - glow);
    outline = vec3(sprite_corner.xy, sprite_point.w);
    tearing = vec3(sprite_corner.z * vec2(1.0, 1.63), sprite_corner.w);
    gl_Position = clip_from_point * vec4(point, 1.0);
}
