#include "view/raster_list.hpp"

#include "core/workers.hpp"
#include "view/bending.hpp"
#include "view/slicer.hpp"

#include <glm/geometric.hpp>

#include <algorithm>
#include <bit>
#include <cmath>

namespace antipode {
namespace {

constexpr Metres unlimited = std::numeric_limits<double>::infinity();

/// Of bent meshes in one share of the drawables. A shape far larger than its world has thousands of images
/// that overlap, and those past this are drawn coarsely.
constexpr std::size_t most_cells = 250'000;

/// How much of a thing's own colour is left by the fog of lighting.glsl, at a share of the view distance.
double clarity(double share) {
    return 1 - share * (0.45 + 0.55 * share * share * share);
}

/// The most pixels that a metre covers in a box. They count for less where fog hides them.
double telling_pixels(const Projection& projection, const Fidelity& fidelity, const Bounds& bounds,
                      Metres nearest) {
    return projection.pixels_per_metre(bounds, nearest) *
           std::min(1.0, 1.5 * clarity(nearest / fidelity.fog_distance));
}

/// From an image's centre, back along its sight line.
Vec3 eye_from(const ImageOf& image) {
    const Vec2 back(image.seen.frame.inverse().position());
    const Metres run = image.laps < 0 ? -image.distance : image.distance;
    return with_height(back * (run / std::max(glm::length(back), 1e-30)),
                       -image.seen.up() * image.seen.height);
}

void divide_for_light(const Drawable& drawable, Metres nearest, MeshKey& mesh) {
    if (drawable.pose >= 0) return;
    constexpr double most_divisions = 32;
    const Metres spacing = 1 + 0.15 * nearest;
    for (int axis = 0; axis < 3; ++axis) {
        const double needed = std::min(drawable.shape.size()[axis] / spacing, most_divisions);
        std::uint8_t& divisions = mesh.divisions[static_cast<std::size_t>(axis)];
        if (needed >= 2) divisions = std::max(divisions, std::bit_floor(static_cast<std::uint8_t>(needed)));
    }
}

class Lister {
public:
    Lister(const Snapshot& snapshot, const Projection& projection, const Fidelity& fidelity,
           MeshCache& meshes, DrawList& out)
        : geometry_(draws_rigid_copies(snapshot) ? Geometry{} : snapshot.surface.geometry()),
          projection_(projection), fidelity_(fidelity), meshes_(meshes), out_(out) {}

    void add(const ImageOf& image) {
        const Drawable& drawable = image.drawable;

        const Metres distance = image.distance;
        const Metres nearest = std::max(distance - drawable.extent.radius, 0.0);
        const double pixels = telling_pixels(projection_, fidelity_, image.bounds, nearest);
        const Metres half_width = glm::length(image.bounds.half_axes[0]);
        // Seen from above, even a thin shape shows its top.
        const Metres half_depth =
            drawable.extent.radius * std::abs(image.seen.height) / glm::length(image.bounds.centre);
        if (2 * std::min(half_width, drawable.extent.half_height + half_depth) * pixels <
            fidelity_.thinnest) {
            return;
        }

        const bool is_speck =
            2 * std::min(half_width, 1.5 * (drawable.extent.half_height + half_depth)) * pixels <
            fidelity_.largest_card;
        if (is_speck && half_width < 0.03 * distance && suits_a_card(image)) {
            add_card(image, half_width, half_depth);
            return;
        }
        Instance instance = instance_of(drawable, image.seen);
        instance.frame[1].w = static_cast<float>(image.laps);
        instance.frame[2].w = static_cast<float>(image.opacity * drawable.opacity);
        const Metres tolerance = fidelity_.tolerance / pixels;
        const Metres run = straight_run(image, tolerance);
        constexpr double most_unsliced_divisions = 8;
        if (run * most_unsliced_divisions < 2 * drawable.extent.radius && is_lensed(image, geometry_)) {
            add_sliced(image, instance, tolerance, distance + drawable.extent.radius);
            return;
        }
        const double widening = std::max(1.0, half_width / drawable.extent.radius / fidelity_.sideways_slack);
        const Facing faces = facing(image);
        MeshKey mesh = mesh_key(drawable, tolerance / widening,
                                cells_ < most_cells ? run : std::max(run, drawable.extent.radius));
        if (fidelity_.divides_for_light) divide_for_light(drawable, nearest, mesh);
        cells_ += std::size_t{mesh.divisions[0]} * mesh.divisions[2];
        const ListedImage listed{seen_part(mesh, drawable, image.seen, faces), faces, instance, distance};
        if (fidelity_.is_from_the_eye &&
            out_.sorts(drawable, listed.mesh, meshes_, 2 * drawable.extent.radius * pixels)) {
            out_.add_sorted(drawable, listed, meshes_, eye_from(image));
        } else {
            out_.add(drawable, listed, meshes_);
        }
    }

    /// Slices the shape whose laps have been gathered, if there is one.
    void finish() {
        if (!sliced_) return;
        const Drawable& drawable = *sliced_->drawable;
        const Metres radius = drawable.extent.radius;
        const Radians allowed_angle =
            fidelity_.sideways_slack *
            std::max(sliced_->allowed_angle, fidelity_.tolerance / projection_.size().height);
        // An outline's error shows sideways in proportion to how near it passes to the axis.
        const Metres off_axis = glm::length(Vec2(sliced_->seen.frame.position())) * geometry_.scale;
        const Metres outline = std::min(sliced_->tolerance, 4 * allowed_angle * std::max(radius, off_axis));
        const Metres run = std::sqrt(8 * std::min(sliced_->tolerance, allowed_angle * radius) *
                                     geometry_.scale / std::min(1.0, radius / geometry_.scale));
        const int wedges = 2 * static_cast<int>(std::clamp(4.5 / std::sqrt(allowed_angle), 16.0, 180.0));

        OrderedBatch& batch = out_.ordered[sliced_->batch];
        batch.first_vertex = out_.sliced_vertices.size();
        const MeshKey mesh =
            seen_part(mesh_key(drawable, outline, run), drawable, sliced_->seen, batch.facing);
        slice(meshes_[mesh], drawable, geometry_, sliced_->seen.frame, sliced_->long_way,
              {wedges, projection_.half_azimuth()}, out_.sliced_vertices);
        batch.vertex_count = out_.sliced_vertices.size() - batch.first_vertex;
        sliced_.reset();
    }

private:
    /// Every lap in one direction shares a slicing, which is made as fine as the nearest needs.
    struct Slicing {
        const Drawable* drawable;
        Place seen;
        bool long_way;
        std::size_t batch;
        Metres tolerance = unlimited;
        Radians allowed_angle = pi;
    };

    /// Heights are never lensed, so a level face shows only from its own side.
    MeshKey seen_part(MeshKey mesh, const Drawable& drawable, const Place& seen, Facing faces) const {
        const bool has_level_ends =
            mesh.type != ShapeType::mesh && mesh.type != ShapeType::ball && drawable.tilt[1].y == 1;
        if (!has_level_ends || mesh.has_backs || faces == Facing::both || !fidelity_.is_from_the_eye) {
            return mesh;
        }
        const Metres eye_height = -seen.up() * seen.height; // over its centre
        mesh.has_top = eye_height > drawable.shape.size().y / 2;
        mesh.has_bottom = eye_height < -drawable.shape.size().y / 2;
        return mesh;
    }

    static bool suits_a_card(const ImageOf& image) {
        const Drawable& drawable = image.drawable;
        return drawable.shape.type() != ShapeType::mesh && drawable.tilt[1].y == 1 && image.opacity == 1 &&
               drawable.id != 0;
    }

    /// It covers as many pixels as the shape would.
    void add_card(const ImageOf& image, Metres half_width, Metres half_depth) {
        const Drawable& drawable = image.drawable;
        const ShapeType type = drawable.shape.type();
        const Vec3 ahead = glm::normalize(image.bounds.half_axes[2]);
        const Vec3 side(ahead.z, 0, -ahead.x);
        Vec3 half_side = side * (half_width * image.distance / (image.distance + drawable.extent.radius));
        Vec3 half_up(0, drawable.extent.half_height, 0);
        Vec3 normal = Vec3(0, 0.2, 0) - ahead;
        if (type == ShapeType::box) {
            const Frame& frame = image.seen.frame;
            const Vec2 across(glm::dot(horizontal(side), Vec2(frame.right())),
                              glm::dot(horizontal(side), Vec2(frame.forward())));
            const Vec2 faces = glm::abs(across) * horizontal(drawable.shape.size()) / 2.0;
            half_side *= (faces.x + faces.y) / drawable.extent.radius;
        } else if (type == ShapeType::ball) {
            half_side *= 0.89;
            half_up *= 0.89;
            normal.y = 0.5;
        }
        const Vec3 centre = ahead * image.distance + Vec3(0, image.seen.height, 0);
        const Vec3 top_face(0, type == ShapeType::ball || type == ShapeType::cone ? 0 : half_depth, 0);
        const auto first = static_cast<std::uint32_t>(out_.cards.vertices.size());
        const glm::u8vec4 color(drawable.color.r, drawable.color.g, drawable.color.b, 255);
        for (const double up : {-1.0, 1.0}) {
            const double taper = type == ShapeType::cone && up == image.seen.up() ? 0 : 1;
            for (const double right : {-taper, taper}) {
                out_.cards.vertices.push_back({centre + right * half_side + up * (half_up + top_face),
                                               glm::normalize(normal),
                                               {},
                                               color});
            }
        }
        out_.cards.indices.insert(out_.cards.indices.end(),
                                  {first, first + 1, first + 2, first + 1, first + 3, first + 2});
    }

    Facing facing(const ImageOf& image) const {
        const Extent& extent = image.drawable.extent;
        const bool may_hold_eye = image.laps == 0 && std::abs(image.seen.height) <= extent.half_height &&
                                  image.seen.frame.length() * geometry_.scale <= extent.radius;
        if (may_hold_eye && shows_its_inside(image.drawable)) return Facing::both;
        return (image.seen.frame.is_mirrored() != image.seen.flipped) != (image.laps < 0) ? Facing::mirrored
                                                                                          : Facing::plain;
    }

    Metres straight_run(const ImageOf& image, Metres tolerance) const {
        const Drawable& drawable = image.drawable;
        const Metres run = longest_straight_run(image, geometry_, tolerance, fidelity_.sideways_slack);
        const bool is_worth_measuring = 3 * run < drawable.extent.radius && cells_ < most_cells;
        if (!is_worth_measuring || !is_measurable_box(image, geometry_)) return run;
        return std::max(run, longest_run_round_box(image, geometry_, projection_, fidelity_.tolerance));
    }

    void add_sliced(const ImageOf& image, const Instance& instance, Metres tolerance, Metres farthest) {
        const bool long_way = image.laps < 0;
        if (sliced_ &&
            (sliced_->drawable != &image.drawable || image.drawable.blends || sliced_->long_way != long_way ||
             sliced_->seen.frame.position() != image.seen.frame.position())) {
            finish();
        }
        if (!sliced_) {
            sliced_ = {&image.drawable, image.seen, long_way, out_.ordered.size()};
            out_.ordered.push_back(
                {.facing = facing(image),
                 .distance = image.drawable.blends ? farthest - image.drawable.extent.radius : 0});
        }
        sliced_->tolerance = std::min(sliced_->tolerance, tolerance);
        sliced_->allowed_angle = std::min(sliced_->allowed_angle, tolerance / farthest);
        if (facing(image) == Facing::both) out_.ordered[sliced_->batch].facing = Facing::both;
        out_.ordered[sliced_->batch].instances.push_back(instance);
    }

    Geometry geometry_;
    const Projection& projection_;
    const Fidelity& fidelity_;
    MeshCache& meshes_;
    DrawList& out_;
    std::optional<Slicing> sliced_;
    std::size_t cells_ = 0;
};

} // namespace

void list_images(const Snapshot& snapshot, const Projection& projection, Metres distance, Selection selection,
                 const Fidelity& fidelity, MeshCache& meshes, DrawList& out) {
    const ImageSearch search(
        snapshot, projection, distance, selection, [&](const Bounds& bounds, Metres nearest) {
            return fidelity.thinnest / std::max(telling_pixels(projection, fidelity, bounds, nearest), 1e-30);
        });
    out.shares.resize(search.shares() - 1);
    share_out(search.shares(), [&](std::size_t index) {
        DrawList& list = index == 0 ? out : out.shares[index - 1];
        list.clear();
        Lister lister(snapshot, projection, fidelity, meshes, list);
        search.visit_share(index, [&](const ImageOf& image) { lister.add(image); });
        lister.finish();
    });
    for (const DrawList& share : out.shares) out.append(share);
    out.has_rigs = selects_rigs(snapshot, selection);
    out.sort();
}

} // namespace antipode
