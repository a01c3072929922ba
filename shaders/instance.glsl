// One vertex of one image of a shape. Instance in view/draw_list.hpp matches it.
layout(location = 0) in vec3 unit_position; // in the cube from -0.5 to 0.5
layout(location = 1) in vec3 unit_normal;
layout(location = 2) in vec2 sliced_azimuth; // zero unless the mesh was sliced
layout(location = 3) in vec4 frame_right;    // w: the height of the shape's centre
layout(location = 4) in vec4 frame_forward;  // w: whole laps to add to the distance
layout(location = 5) in vec4 frame_position; // w: opacity
layout(location = 6) in vec4 edge_x;         // w: its first material, negated if that replaces all of a model's
layout(location = 7) in vec4 edge_y;         // w: shape type
layout(location = 8) in vec4 edge_z;         // w: id
layout(location = 9) in vec4 instance_color;  // w: its sheet, times 1 + the first texel of its joints
layout(location = 12) in vec4 mesh_finish; // the two bytes of its material, whether its entity's colour tints it, and 1 on a back
#ifdef MESHES
layout(location = 10) in vec2 mesh_uv;
layout(location = 11) in vec4 mesh_color;  // up to 255
out vec4 tint;
#ifdef MOVED_MAPS
layout(location = 13) in vec2 mesh_second_uv;
out vec2 second_uv;
#endif
#endif
#ifdef SKINNED
#include "skin.glsl"
#endif

flat out vec4 paint;    // linear colour, opacity
flat out vec4 identity; // material, shape type, id, and a fraction that differs between triangles, plus 1 on a back
out vec3 shape_position;

// The vertex as a model point, with its height and its normal: a tangent vector, and the part that points up.
struct ModelVertex {
    vec3 point;
    float height;
    vec3 tangent_normal;
    float normal_up;
};

ModelVertex model_vertex() {
    paint = vec4(instance_color.rgb * instance_color.rgb, frame_position.w);
    identity = vec4(abs(edge_x.w), edge_y.w, edge_z.w, 0.0);
#ifdef CUTOUTS
    identity.w = fract(dot(unit_position, vec3(91.3, 173.9, 57.7)) + fract(0.618034 * edge_z.w));
#endif
#ifdef DETAIL_MAPS
    identity.w += mesh_finish.w;
#endif
    shape_position = unit_position;
#ifdef MESHES
    if (edge_y.w > 3.5) shape_position = vec3(mesh_uv, 0.0); // a mesh brings its own mapping
    tint = vec4(1.0);
    if (edge_x.w >= 0.0) {
        identity.x += mesh_finish.x + 256.0 * mesh_finish.y;
        tint = mesh_color / 255.0;
        tint.rgb *= tint.rgb;
        paint.rgb = mix(vec3(1.0), paint.rgb, mesh_finish.z);
    }
#ifdef MOVED_MAPS
    second_uv = mesh_second_uv;
#endif
#endif
    vec3 position = unit_position, posed_normal = unit_normal;
#ifdef SKINNED
    skin(int(abs(instance_color.w)) - 1, position, posed_normal);
#endif

    mat3 frame = mat3(frame_right.xyz, frame_forward.xyz, frame_position.xyz);
    mat3 edges = mat3(edge_x.xyz, edge_y.xyz, edge_z.xyz);
    vec3 local = edges * position;
    vec3 sizes_squared = vec3(dot(edges[0], edges[0]), dot(edges[1], edges[1]), dot(edges[2], edges[2]));
    vec3 normal = normalize(edges * (posed_normal / sizes_squared)) * length(posed_normal);

    vec3 point = exp_point(local.xz / shape_scale);
    // The normal is carried from the shape's centre out to the vertex.
    float lean = float(K) * dot(point.xy, normal.xz) / max(1.0 + point.z, 1e-3);
    vec3 tangent = vec3(normal.xz, 0.0) - lean * (point + vec3(0.0, 0.0, 1.0));
    return ModelVertex(frame * point, frame_right.w + local.y, frame * tangent, normal.y);
}
