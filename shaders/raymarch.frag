// Follows each pixel's geodesic through the scene that view/march_scene.hpp describes.
#include "scene.glsl"
#include "screen_linear.glsl"
#include "steady.glsl"
#include "geometry.glsl"
#include "material.glsl"
#include "lighting.glsl"
#include "shading.glsl"
#include "primitives.glsl"
#include "triangles.glsl"

uniform highp sampler2D scene_texels;
uniform mat3 base_from_eye;
uniform vec3 eye_stance;     // the eye's height in the base, its up, and its handedness
uniform vec2 tree_ends;      // of the shapes drawn once, and of those that repeat
uniform vec2 sample_offset;  // from the pixel's centre, in clip space
uniform float sample_seed;   // from 0 to 1
uniform float pixel_angle;
uniform float half_lap;      // in model units
uniform float opaque_ground; // 1 if nothing shows through the ground

out vec4 fragment;

vec4 texel(int index) {
    return table_texel(scene_texels, index);
}

// The instance's shape, as it is seen from so many model units along the ground.
Marched marched(int instance, float along) {
    vec4 x = texel(instance + 3), y = texel(instance + 4), z = texel(instance + 5);
    vec3 paint = texel(instance + 6).rgb;
    float pixel = along * shape_scale * pixel_angle * length(ray) / max(length(ray.xz), 1e-6);
    return Marched(x.w, paint * paint, vec3(length(x.xyz), length(y.xyz), length(z.xyz)), pixel, fract(0.618034 * z.w) + sample_seed);
}

// A geodesic of the surface with a steady climb. Lengths along it are in model units.
struct Geodesic {
    vec3 start;
    vec3 heading;
    float height;
    float climb;
    float up;         // -1 once it has crossed an odd number of gluings that flip height
    float handedness;
    float travelled;  // before its start
};

struct Hit {
    float along; // from the eye
    int instance;
    vec3 at;     // in the shape's unit cube; on a mesh, the weights of a triangle's corners
    int triangle;
    vec3 course; // the line's direction in the shape's chart, and the sign of its right
    float up;
};

vec3 point_on(Geodesic line, float t) {
    return line.start * cos_k(t) + line.heading * sin_k(t);
}

vec3 heading_on(Geodesic line, float t) {
    return line.heading * cos_k(t) - float(K) * line.start * sin_k(t);
}

// How far along the line it passes nearest to a point that lies sin_k = `aside` off it.
float nearest_approach(Geodesic line, vec3 point, float aside) {
#if K > 0
    return arc_k(dot(point, line.heading), dot(point, line.start));
#elif K < 0
    return arc_k(dot(point * vec3(1.0, 1.0, -1.0), line.heading) * inversesqrt(1.0 + aside * aside), 0.0);
#else
    return dot(point.xy - line.start.xy, line.heading.xy);
#endif
}

// Where a search has got to: a node, and the stretch of the line that may meet it.
struct Visit {
    int node;
    bool is_found; // it is a leaf that the line may meet
    float radius;
    float middle;  // where the line first passes it
    vec2 stretch;
    int next;
};

// Tests the line against a leaf's shape. The line bends in the shape's chart, so it is taken as chords. A long one
// is tested against the shape grown by as much as the line may stray from it, and only where that is hit are
// shorter ones tried.
void try_shape(Geodesic line, Visit leaf, inout Hit hit) {
    int instance = leaf.node + 2;
    vec4 right = texel(instance), forward = texel(instance + 1), position = texel(instance + 2);
    mat3 shape_from_base = mat3(right.xyz, forward.xyz, position.xyz);
    float radius = leaf.radius, middle = leaf.middle;
    vec3 start = shape_from_base * point_on(line, middle);
    line.heading = shape_from_base * heading_on(line, middle);
    line.start = start;

    vec4 x = texel(instance + 3), y = texel(instance + 4), z = texel(instance + 5);
    mat3 inverse_edges = mat3(x.xyz / dot(x.xyz, x.xyz), y.xyz / dot(y.xyz, y.xyz), z.xyz / dot(z.xyz, z.xyz));
    float hidden_within = texel(instance + 6).w * half_lap - 1e-6; // the nearest image of the viewer's own avatar
#ifdef FADES
    if (faded_out(position.w)) hidden_within = 1e30;
#endif
    vec3 thinness = vec3(length(inverse_edges[0].xz), length(inverse_edges[1].xz), length(inverse_edges[2].xz));
    if (y.w > 0.5 && y.w < 3.5) thinness = vec3(2.5 * max(thinness.x, max(thinness.y, thinness.z)));
    // For each squared unit of a chord's length. Near its own antipode a shape's chart bends without limit.
    vec3 growth = thinness * shape_scale * (K > 0 && radius > 1.5 ? 1e6 : 0.3 * radius);
    float shortest = K == 0 ? 1e30 : max(1.0 / (60.0 * radius), radius / 24.0);
    mat3 cube_from_chart = mat3(vec3(shape_scale, 0.0, 0.0), vec3(0.0, 1.0, 0.0), vec3(0.0, 0.0, shape_scale)) * inverse_edges;

    float t = max(leaf.stretch.x - middle, -radius), wanted = 1e30;
    float along;
    bool is_hit;
    vec2 course;
    vec3 at;
    int triangle = 0;
    for (int chord = 0;; ++chord) {
        float left = min(leaf.stretch.y - middle, radius) - t, stride = min(max(wanted, shortest), left);
        bool is_short = stride <= shortest;
        vec2 from = log_point(point_on(line, t));
        course = log_point(point_on(line, t + stride)) - from;
        vec3 origin = vec3(from.x, line.height - right.w + line.climb * (middle + t), from.y) * cube_from_chart;
        vec3 direction = vec3(course.x, line.climb * stride, course.y) * cube_from_chart;
        vec3 shrinking = is_short ? vec3(1.0) : 1.0 / (1.0 + growth * stride * stride);
        vec2 inside = overlap(inside_shape(y.w > 3.5 ? BOX : y.w, origin * shrinking, direction * shrinking), vec2(0.0, 1.0));
        bool narrows = inside.x <= inside.y && !is_short;
        at = origin + inside.x * direction;
#ifdef MESHES
        if (y.w > 3.5 && is_short && inside.x <= inside.y + 1e-4) {
            inside = vec2(meet_mesh(int(y.w) - 4, marched(instance, line.travelled + middle + t + inside.x * stride), origin, direction, triangle, at), 1.0);
        }
#endif
        along = line.travelled + middle + t + inside.x * stride;
        is_hit = is_short && inside.x <= inside.y && along >= hidden_within;
        bool is_past = !narrows && stride >= left;
        if (is_hit || chord >= 8192 || (is_past && (K <= 0 || middle + 2.0 * PI - radius >= leaf.stretch.y))) break;

        t = is_past ? -radius : t + stride * (narrows ? inside.x : 1.0);
        wanted = is_past ? 1e30 : stride * (narrows ? min(inside.y - inside.x, 0.3) : 2.0);
        middle += is_past ? 2.0 * PI : 0.0; // on to the next lap
    }
    if (is_hit) {
        course = course != vec2(0.0) ? normalize(course) : vec2(0.0, 1.0);
        hit = Hit(along, instance, at, triangle, vec3(course, line.handedness * forward.w), line.up);
    }
}

// Goes on from `node` to the next leaf that the line may meet within `length`, and before it has gone `reach`.
Visit search(Geodesic line, int node, float length, float reach) {
    vec3 across = cross(line.start, line.heading);
    int first = int(tree_ends.x), end = int(tree_ends.y);
    for (;;) {
        vec4 disc = texel(node), extent = texel(node + 1);
        // A disc larger than a hemisphere can meet a line anywhere along it.
        float radius = K > 0 && extent.z > 0.5 * PI ? 1.01 * PI : extent.z;
        float aside = dot(across, disc.xyz);
        float limit = min(node >= first ? length : (K > 0 ? PI : 1e30), reach - line.travelled);
        vec2 span = overlap(between(line.height, line.climb, extent.x, extent.y), vec2(0.0, limit));
        float middle = nearest_approach(line, disc.xyz, aside);
#if K > 0
        middle += 2.0 * PI * ceil((span.x - radius - middle) / (2.0 * PI));
#endif
        bool touched = node < end && abs(aside) <= disc.w && max(span.x, middle - radius) < min(span.y, middle + radius);
        int next = touched && extent.w > 0.0 ? node + 2 : int(abs(extent.w));
        bool is_found = touched && extent.w < 0.0;
        if (is_found || max(node, next) >= end) return Visit(node, is_found, radius, middle, span, next);
        node = next;
    }
}

// How far the line runs before it leaves the domain, and by which side.
float to_exit(Geodesic line, out int side) {
    float nearest = 1e30;
    side = 0;
    for (int i = 0; i < SIDES; ++i) {
        float closing = dot(side_planes[i].xyz, line.heading);
        float tangent = max(-dot(side_planes[i].xyz, line.start), 0.0) / closing;
        if (closing > 0.0 && tangent < nearest) {
            nearest = tangent;
            side = i;
        }
    }
    if (K < 0) nearest = nearest < 1.0 ? atanh(nearest) : 1e30;
    return nearest;
}

Geodesic through_side(Geodesic line, float length, int side) {
    mat3 gluing = mat3(side_inward[side]);
    float flip = side_planes[side].w;
    return Geodesic(gluing * point_on(line, length), gluing * heading_on(line, length), flip * (line.height + line.climb * length),
                    flip * line.climb, flip * line.up, side_inward[side][3].w * line.handedness, line.travelled + length);
}

// The same, from copy to copy of the domain.
Visit next_leaf(inout Geodesic line, int node, float reach) {
#ifdef WALKS
    int first = int(tree_ends.x);
    vec2 heights = texel(first + 1).xy;
    float highest = max(abs(heights.x), abs(heights.y));
    for (int copy = 0;; ++copy) {
        int side;
        float length = to_exit(line, side);
        Visit visit = search(line, node, length, reach);
        float height = line.height + line.climb * length;
        bool has_left = abs(height) > highest && height * line.climb > 0.0;
        if (visit.is_found || line.travelled + length >= reach || has_left || copy >= 4096) return visit;
        line = through_side(line, length, side);
        node = first;
    }
#else
    return search(line, node, 1e30, reach);
#endif
}

// A software renderer runs neighbouring pixels in step, and every turn of a loop to its end. So each finds its
// next leaf before any tries one, and loops are left as late as can be. A turn moves its search on only
// past the way out, since llvmpipe may work out again the last turn of a pixel that has left.
void trace(Geodesic line, inout Hit hit) {
    Visit leaf = next_leaf(line, 0, hit.along);
    if (!leaf.is_found) discard;
    for (;;) {
        try_shape(line, leaf, hit);
        Geodesic onward = line;
        Visit next = next_leaf(onward, leaf.next, hit.along);
        if (!next.is_found) return;
        line = onward;
        leaf = next;
    }
}

void main() {
    vec3 sight = ray + mat3(ray_from_clip) * vec3(sample_offset, 0.0);
    float run = max(length(sight.xz), 1e-6);
    vec2 outward = sight.xz != vec2(0.0) ? normalize(sight.xz) : vec2(0.0, 1.0);
    float slope = sight.y / run;
    float to_ground = opaque_ground > 0.5 && slope * eye_height < 0.0 ? -eye_height / slope : 1e30;

    Geodesic line = Geodesic(base_from_eye[2], base_from_eye * vec3(outward, 0.0), eye_stance.x,
                             eye_stance.y * slope * shape_scale, eye_stance.y, eye_stance.z, 0.0);
    Hit hit = Hit(min(view_distance, to_ground) / shape_scale, -1, vec3(0.0), 0, vec3(0.0), 1.0);
    trace(line, hit);
    if (hit.instance < 0) discard;

    float distance = hit.along * shape_scale;
    vec3 point = vec3(outward.x, slope, outward.y) * distance;
    gl_FragDepth = window_depth(clip_from_point * vec4(point, 1.0));
    vec4 x = texel(hit.instance + 3), y = texel(hit.instance + 4), z = texel(hit.instance + 5);
#ifdef ID_PASS
    fragment = encoded_id(z.w);
#else
    Marched shape = marched(hit.instance, hit.along);
    vec3 normal = normalize(shape_normal(y.w, hit.at) / shape.size); // in metres along the shape's axes
    vec3 across = normalize(cross(normal, abs(normal.y) < 0.9 ? vec3(0.0, 1.0, 0.0) : vec3(1.0, 0.0, 0.0))), down = cross(normal, across);
    vec3 pixel = shape.pixel / max(shape.size, 0.25 * max(shape.size.x, max(shape.size.y, shape.size.z)));
    Spot spot = primitive_spot(int(shape.material), y.w, hit.at, across * pixel, down * pixel);
    spot.across *= shape.size;
    spot.down *= shape.size;
    vec4 tint = vec4(shape.paint, 1.0);
#ifdef MESHES
    if (y.w > 3.5) {
        normal = normalize(mesh_row(hit.triangle + 1, hit.at).xyz / shape.size);
        spot = triangle_spot(hit.triangle, hit.at, shape);
        tint = triangle_tint(hit.triangle, hit.at, shape);
    }
#endif
    // Directions are carried back to the eye, keeping their parts along and across the sight line.
    mat2 carry = mat2(outward, hit.course.z * vec2(outward.y, -outward.x)) * mat2(hit.course.xy, hit.course.y, -hit.course.x);
    mat3 eye_from_shape = mat3(carry[0].x, 0.0, carry[0].y, 0.0, hit.up, 0.0, carry[1].x, 0.0, carry[1].y) *
                          mat3(x.xyz / shape.size.x, y.xyz / shape.size.y, z.xyz / shape.size.z);
    vec3 albedo = base_color(spot, tint).rgb;
    vec3 color = shaded_at(point, eye_from_shape * normal, eye_from_shape * bumped(spot, normal), spot, albedo);
    fragment = vec4(through_fog(z.w < 0.5 ? albedo : color, point / view_distance), marked_alpha(1.0, fog_at(distance / view_distance))); // a stroke is unlit
#endif
}
