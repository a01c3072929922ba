// Moves a vertex with its joints, as Rig::deform does. Each joint is three rows of a matrix into the unit cube.
layout(location = 14) in vec4 vertex_joints;
layout(location = 15) in vec4 vertex_weights; // greatest first
uniform highp sampler2D joint_texels;

void skin(int first_texel, inout vec3 position, inout vec3 normal) {
    mat3x4 rows = mat3x4(0.0);
    vec4 joints = vertex_joints, weights = vertex_weights;
    for (;;) {
        int texel = first_texel + 3 * int(joints.x);
        rows += weights.x * mat3x4(table_texel(joint_texels, texel), table_texel(joint_texels, texel + 1), table_texel(joint_texels, texel + 2));
        if (!(weights.y > 0.0)) break;
        joints = joints.yzwx;
        weights = vec4(weights.yzw, 0.0);
    }
    position = vec4(position, 1.0) * rows;
    vec3 x = rows[0].xyz, y = rows[1].xyz, z = rows[2].xyz;
    normal = normalize(normal * mat3(cross(y, z), cross(z, x), cross(x, y)));
}
