// One corner of a card: see view/raster_list.hpp. It is drawn with raster.frag, as PLAIN and CARDS.
#include "scene.glsl"
#include "geometry.glsl"
#include "lighting.glsl"

layout(location = 0) in vec3 card_point;
layout(location = 1) in vec3 card_normal;
layout(location = 11) in vec4 card_color; // up to 255

out vec3 sight;
out vec3 light;

void main() {
    vec3 color = card_color.rgb / 255.0;
    sight = card_point / view_distance;
    light = color * color * light_on(card_point, card_normal);
#ifdef DAYLIGHT
    light = through_fog(light, sight);
#endif
    gl_Position = clip_from_point * vec4(card_point, 1.0);
}
