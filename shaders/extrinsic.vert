// Lays a shape or the ground out in space, vertex by vertex. view/layout.cpp does the same for one point.
#include "scene.glsl"
#include "geometry.glsl"
#include "lighting.glsl"
#include "space_light.glsl"
#include "instance.glsl"

uniform highp sampler2D embedding; // ground points, and below them the displacements for a metre of height
uniform vec4 sampled_area;
uniform vec4 viewer_copies[SIDES + 1]; // xyz: a model point; w: its sheet

out vec3 model_offset; // the model point less the origin
out vec3 ground_position; // in space, at height 0
out float height;
out vec3 normal;
out vec3 up;
out vec2 sheet_gaps;   // to the viewer's nearest copy on the first sheet, and on the second
flat out float sheet;
#ifdef LIGHTS_VERTICES
out vec3 vertex_light;
#ifdef GROUND
out vec3 under_light; // on its other face
out vec3 hill_light;  // the sun's colour
out vec4 haze;
#endif
#elif defined(LAMPS)
out vec4 model_normal; // a tangent vector, and the part that points up
#endif

#ifdef SAMPLED
// Filtered here, since filtering floats in the sampler is optional and coarse.
vec3 sampled(vec3 point, int table) {
    int side = textureSize(embedding, 0).x;
    vec2 at = (log_point(point) - sampled_area.xy) / (sampled_area.zw - sampled_area.xy) * float(side - 1);
    ivec2 cell = clamp(ivec2(at), 0, side - 2);
    vec2 share = at - vec2(cell);
    cell.y += table * side;
    return mix(mix(texelFetch(embedding, cell, 0), texelFetch(embedding, cell + ivec2(1, 0), 0), share.x),
               mix(texelFetch(embedding, cell + ivec2(0, 1), 0), texelFetch(embedding, cell + 1, 0), share.x), share.y).xyz;
}
#endif

void main() {
#ifdef GROUND
    vec3 point = exp_point(unit_position.xz);
    ModelVertex vertex = ModelVertex(point, unit_position.y, vec3(unit_normal.xz, 0.0), unit_normal.y);
    sheet = 1.0;
#else
    ModelVertex vertex = model_vertex();
    vec3 point = vertex.point;
    sheet = sign(instance_color.w);
#endif
    float drop = K > 0 && point.z > 0.0 ? dot(point.xy, point.xy) / (1.0 + point.z) : 1.0 - point.z;
    model_offset = vec3(point.xy, -drop);
    height = vertex.height;

    vec3 tangent = vertex.tangent_normal;
#if defined(SAMPLED)
    vec3 ground = sampled(point, 0);
    vec3 rise = sheet * sampled(point, 1);
    vec3 nudged = sampled(point + tangent * 0.004 * (sampled_area.z - sampled_area.x), 0) - ground;
    vec3 sideways = nudged * (min(length(tangent), 1.0) / max(length(nudged), 1e-12));
#elif K > 0
    vec3 ground = scale * model_offset; // measured from the base, to keep the digits
    vec3 rise = point;
    vec3 sideways = tangent;
#else
    vec3 ground = vec3(2.0 * scale * point.xy / (1.0 + point.z), 0.0);
    vec3 rise = vec3(0.0, 0.0, 1.0);
    vec3 sideways = vec3(tangent.xy - point.xy * (tangent.z / (1.0 + point.z)), 0.0);
#endif
    ground_position = ground;
    up = normalize(rise);
    normal = sideways + up * vertex.normal_up;
    gl_Position = clip_from_point * vec4(ground + vertex.height * rise, 1.0);

    vec4 in_model = vec4(vertex.tangent_normal, vertex.normal_up);
#ifdef LIGHTS_VERTICES
    vec3 lamps = lamplight_in_space(model_offset, height, in_model);
    vertex_light = light_in_space(normalize(normal), up, 1.0) + lamps;
#ifdef GROUND
    Daylight day = daylight_in_space(up);
    hill_light = dot(day.toward, key_light.xyz) > 0.0 ? day.key : vec3(0.0);
#ifdef TIME_ZONES
    under_light = vertex_light;
    haze = limb_haze(ground, up);
#else
#ifndef TWO_SHEETS
    lamps = lamplight_in_space(model_offset, height, -in_model);
#endif
    under_light = light_in_space(-up, -up, 1.0) + lamps;
    haze = vec4(0.0);
#endif
#endif
#elif defined(LAMPS)
    model_normal = in_model;
#endif

    sheet_gaps = vec2(1e6);
#ifdef TWO_SHEETS
    for (int i = 0; i <= SIDES; ++i) {
        float gap = distance(point, viewer_copies[i].xyz) * scale;
        sheet_gaps = min(sheet_gaps, viewer_copies[i].w > 0.0 ? vec2(gap, 1e6) : vec2(1e6, gap));
    }
#endif
}
