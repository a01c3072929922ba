// Terrain with no shadows, texture, walls or seams in view, which terrain.vert has coloured and lit.
// It fogs dry land too.
#include "scene.glsl"
#include "geometry.glsl"
#include "lighting.glsl"
#include "ground.glsl"
#include "water.glsl"

in vec4 sight; // w: the depth of the water
in vec3 cells;
in vec3 land;
#ifdef WATER
in vec3 water_light;
#endif
out vec4 fragment;

void main() {
    vec3 color = patterned(land, cells);
#ifdef WATER
    color = through_fog(with_water(color * color, still_water(water_light, gloss_toward(sight.xyz)), sight.w), sight.xyz);
#endif
    fragment = vec4(color, 1.0);
}
