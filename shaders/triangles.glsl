// Where a line meets a mesh, in the trees that view/march_meshes.hpp describes.

uniform highp sampler2D mesh_texels;

vec4 mesh_texel(int index) {
    return texelFetch(mesh_texels, ivec2(index & 4095, index >> 12), 0);
}

// One of a triangle's three rows, at a point with these weights.
vec4 mesh_row(int row, vec3 weights) {
    return mat3x4(mesh_texel(row), mesh_texel(row + 3), mesh_texel(row + 6)) * weights;
}

vec4 unpacked_color(vec4 row) {
    int bits = int(row.x);
    vec3 color = vec3(bits & 255, (bits >> 8) & 255, bits >> 16) / 255.0;
    return vec4(color * color, row.y);
}

// `identity` is the instance's.
vec4 triangle_albedo(int triangle, vec3 weights, vec4 paint, vec3 identity, float footprint) {
    vec4 first = mesh_texel(triangle + 2);
    vec4 color = mat3x4(unpacked_color(first), unpacked_color(mesh_texel(triangle + 5)), unpacked_color(mesh_texel(triangle + 8))) * weights;
    vec4 a = mesh_texel(triangle), b = mesh_texel(triangle + 3);
    float stretch = length(vec2(b.w - a.w, mesh_texel(triangle + 4).w - mesh_texel(triangle + 1).w)) / distance(a.xyz, b.xyz);
    vec3 uv = vec3(mesh_row(triangle, weights).w, mesh_row(triangle + 1, weights).w, 0.0);
    return color * shape_albedo(paint, vec3(mesh_layer(identity.x, first.z), identity.yz), uv, footprint * stretch);
}

// The least t from 0 to 1 at which origin + t * direction enters the mesh; more than 1 if it never does.
float meet_mesh(int node, vec3 identity, vec3 origin, vec3 direction, out int triangle, out vec3 weights) {
    float nearest = 1.0001;
    triangle = 0;
    weights = vec3(0.0);
    vec3 inverse = 1.0 / mix(direction, vec3(1e-20), lessThan(abs(direction), vec3(1e-20)));
    for (int end = int(mesh_texel(node).w); node < end;) {
        vec4 low = mesh_texel(node), high = mesh_texel(node + 1);
        vec3 to_low = (low.xyz - origin) * inverse, to_high = (high.xyz - origin) * inverse;
        vec3 enters = min(to_low, to_high), leaves = max(to_low, to_high);
        bool touched = max(max(enters.x, enters.y), max(enters.z, 0.0)) <= min(min(leaves.x, leaves.y), min(leaves.z, nearest));
        for (int first = node + 2; touched && first < node + 2 + 9 * int(high.w); first += 9) {
            vec3 a = mesh_texel(first).xyz, ab = mesh_texel(first + 3).xyz - a, ac = mesh_texel(first + 6).xyz - a;
            vec3 normal = cross(ab, ac), swept = cross(origin - a, direction);
            float closing = -dot(normal, direction);
            vec3 found = vec3(dot(normal, origin - a), dot(ac, swept), -dot(ab, swept)) / closing;
            vec3 shares = vec3(1.0 - found.y - found.z, found.yz);
            bool meets = closing > 0.0 && found.x >= 0.0 && found.x < nearest && min(shares.x, min(shares.y, shares.z)) >= -1e-5;
#ifdef CUTOUTS
            meets = meets && !is_cut_out(triangle_albedo(first, shares, vec4(1.0), identity, 1e-6).a, mesh_texel(first + 2).w);
#endif
            if (meets) {
                nearest = found.x;
                triangle = first;
                weights = shares;
            }
        }
        node = touched && high.w == 0.0 ? node + 2 : int(low.w);
    }
    return nearest;
}
