// Terrain with no shadows, texture, walls or seams in view, which terrain.vert has coloured and lit.
#include "scene.glsl"
#include "geometry.glsl"
#include "lighting.glsl"
#include "ground.glsl"
#include "terrain.glsl"

in vec4 sight; // w: the depth of the water
in vec3 cells;
in vec3 land;
flat in vec3 tint;
out vec4 fragment;

void main() {
    vec3 color = patterned(land, cells);
    color *= color;
#ifdef WATER
    color = with_water(color, tint, gloss_toward(sight.xyz), sight.w);
#endif
    fragment = vec4(through_fog(color, sight.xyz), 1.0);
}
