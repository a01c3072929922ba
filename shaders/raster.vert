// Pulls a vertex back through exp at the eye, by the branch of log that belongs to its image.
#include "scene.glsl"
#include "geometry.glsl"
#include "lighting.glsl"
#include "instance.glsl"

out vec3 sight;
#ifdef LIGHTS_PIXELS
out vec3 normal;
#else
out vec3 light;
#endif

void main() {
    ModelVertex vertex = model_vertex();
    vec3 point, facing;
#if K == 0
    point = vec3(vertex.point.x, vertex.height, vertex.point.y);
    facing = vec3(vertex.tangent_normal.x, vertex.normal_up, vertex.tangent_normal.y);
#else
    float sine = length(vertex.point.xy);
    vec2 outward = sliced_azimuth != vec2(0.0) ? sliced_azimuth : (sine > 0.0 ? vertex.point.xy / sine : vec2(0.0, 1.0));
    vec2 along_ground = outward * ((arc_k(sine, vertex.point.z) + frame_forward.w) * shape_scale);
    point = vec3(along_ground.x, vertex.height, along_ground.y);

    // The normal is carried back along the sight line.
    vec3 tangent = vertex.tangent_normal;
    float radial = dot(tangent.xy, outward);
    float along = K > 0 ? radial * vertex.point.z - tangent.z * sine : radial / vertex.point.z;
    vec2 carried = tangent.xy + (along - radial) * outward;
    facing = vec3(carried.x, vertex.normal_up, carried.y);
#endif
    sight = point / view_distance;
#ifdef LIGHTS_PIXELS
    normal = facing;
#else
    light = edge_z.w < 0.5 ? vec3(1.0) : light_on(point, normalize(facing)); // a stroke is unlit
#endif
#ifdef PLAIN
    vec3 color = paint.rgb;
#ifdef MESHES
    color *= tint.rgb;
#endif
    light = color * light;
#ifdef DAYLIGHT
    light = through_fog(light, sight);
#endif
#endif
#ifdef DEPTH_ONLY
    point = along_the_light(point);
#endif
    gl_Position = clip_from_point * vec4(point, 1.0);
}
