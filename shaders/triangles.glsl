// Where a line meets a mesh, in the trees that view/march_meshes.hpp describes.

uniform highp sampler2D mesh_texels;

vec4 mesh_texel(int index) {
    return table_texel(mesh_texels, index);
}

// One of a triangle's three rows, at a point with these weights.
vec4 mesh_row(int row, vec3 weights) {
    return mat3x4(mesh_texel(row), mesh_texel(row + 3), mesh_texel(row + 6)) * weights;
}

// What a marched shape is, and how large a pixel is on it.
struct Marched {
    float material; // negated if it replaces all of a model's
    vec3 paint;     // linear
    vec3 size;
    float pixel;    // in metres
    float seed;
};

// A whole number that is stored as -1 less itself to carry a flag.
int unflagged(float stored) {
    return int(stored < 0.0 ? -1.0 - stored : stored);
}

vec4 corner_color(int corner, vec3 paint) {
    vec2 row = mesh_texel(corner + 2).xy;
    int bits = unflagged(row.x);
    vec3 color = vec3(bits & 255, (bits >> 8) & 255, bits >> 16) / 255.0;
    return vec4(color * color * (row.x < 0.0 ? vec3(1.0) : paint), float(unflagged(row.y) & 255) / 255.0);
}

vec4 triangle_tint(int triangle, vec3 weights, Marched shape) {
    mat3x4 colors = mat3x4(corner_color(triangle, shape.paint), corner_color(triangle + 3, shape.paint), corner_color(triangle + 6, shape.paint));
    return shape.material < 0.0 ? vec4(shape.paint, 1.0) : colors * weights;
}

vec4 corner_uv(int corner) {
    return vec4(mesh_texel(corner).w, mesh_texel(corner + 1).w, mesh_texel(corner + 2).zw);
}

// Its changes are in metres along the shape's axes.
Spot triangle_spot(int triangle, vec3 weights, Marched shape) {
    vec3 a = mesh_texel(triangle).xyz;
    vec3 ab = (mesh_texel(triangle + 3).xyz - a) * shape.size, ac = (mesh_texel(triangle + 6).xyz - a) * shape.size;
    float along = dot(ac, ab) / dot(ab, ab);
    vec3 aside = ac - along * ab;
    mat3x4 uvs = mat3x4(corner_uv(triangle), corner_uv(triangle + 3), corner_uv(triangle + 6));
    vec2 steps = shape.pixel / vec2(length(ab), length(aside));
    float stored = mesh_texel(triangle + 2).y, side = stored < 0.0 ? -1.0 : 1.0;
    int own = shape.material < 0.0 ? 0 : unflagged(stored) >> 8;
    return Spot(int(abs(shape.material)) + own, uvs * weights, (uvs[1] - uvs[0]) * steps.x,
                (uvs * vec3(along - 1.0, -along, 1.0)) * steps.y, ab * (side * steps.x), aside * (side * steps.y));
}

// The least t from 0 to 1 at which origin + t * direction enters the mesh; more than 1 if it never does.
float meet_mesh(int node, Marched shape, vec3 origin, vec3 direction, out int triangle, out vec3 weights) {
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
            Spot spot = triangle_spot(first, shares, shape);
            float alpha = base_color(spot, triangle_tint(first, shares, shape)).a;
            meets = meets && kept_share(spot, alpha, shape.seed + float(first & 1023) * 0.618034, 1.0) > 0.0;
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
