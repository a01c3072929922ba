// Particles in the intrinsic view.
#include "view/particle_sprites.hpp"

#include "geometry/model_point.hpp"
#include "view/images.hpp"
#include "view/sprite_batch.hpp"
#include "view/weather_patches.hpp"

#include <glm/gtc/matrix_access.hpp>

#include <algorithm>
#include <cmath>
#include <numeric>

namespace antipode {
namespace {

/// One way in which the eye sees a cloud.
struct CloudImage {
    Place seen; ///< Its anchor, as in ImageOf.
    double laps;
    double opacity;
    double share; ///< Of its particles, that may be drawn.
};

struct CloudImages {
    std::vector<CloudImage> images;
    Metres nearest = std::numeric_limits<double>::infinity();
    double share = 0;
};

/// Each cloud stands in as a shape, so that it has the images that shapes have.
void find_cloud_images(const Snapshot& snapshot, const Projection& projection, Metres distance,
                       bool of_weather, const SpriteBatch& batch, const std::vector<ParticleCloud>& clouds,
                       std::vector<CloudImages>& found) {
    Snapshot cylinders{snapshot.surface, snapshot.viewpoint, snapshot.view, std::nullopt};
    const Shape unused = ball(1);
    for (std::uint32_t number = 0; number < clouds.size(); ++number) {
        const ParticleCloud& cloud = clouds[number];
        if (cloud.style.is_weather != of_weather) continue;
        cylinders.drawables.push_back({
            .centre = cloud.anchor * Place{Frame(cloud.anchor.frame.curvature()),
                                           std::midpoint(cloud.heights.min, cloud.heights.max)},
            .shape = unused,
            .tilt = Mat3(1),
            .extent = {cloud.radius, (cloud.heights.max - cloud.heights.min) / 2},
            .color = {},
            .id = number,
        });
    }
    const auto add = [&](const ImageOf& image) {
        const ParticleCloud& cloud = clouds[image.drawable.id];
        const Metres nearest = std::max(image.distance - cloud.radius, 0.0);
        const double pixels = projection.pixels_per_metre(image.bounds, nearest);
        const Metres half_width = glm::length(image.bounds.half_axes[0]);
        if (std::min(half_width, cloud.radius + image.drawable.extent.half_height) * pixels < 0.5) return;
        const double share = batch.share_drawn(cloud, pixels * std::max(half_width / cloud.radius, 1.0));
        Place anchor = image.seen;
        anchor.height -= anchor.up() * std::midpoint(cloud.heights.min, cloud.heights.max);
        CloudImages& all = found[image.drawable.id];
        all.images.push_back({anchor, image.laps, image.opacity, share});
        all.nearest = std::min(all.nearest, nearest);
        all.share = std::max(all.share, share);
    };
    for_each_image(cylinders, projection, distance, is_any, add);
}

/// Pulls particles back through exp at the eye, as raster.vert does with vertices.
class MoteViewer {
public:
    MoteViewer(const Snapshot& snapshot, const Projection& projection)
        : k_(snapshot.surface.geometry().curvature), scale_(snapshot.surface.geometry().scale),
          is_rigid_(draws_rigid_copies(snapshot)), is_side_on_(snapshot.viewpoint.side_span > 0),
          clip_from_point_(projection.matrix()), zoom_(glm::length(Vec3(glm::row(projection.matrix(), 0))),
                                                       glm::length(Vec3(glm::row(projection.matrix(), 1)))),
          focal_length_(zoom_.y * static_cast<float>(projection.size().height) / 2) {}

    /// Empty if it is out of view. It fades out toward `far`.
    std::optional<SeenMote> see(const Mote& mote, const CloudImage& image, Metres far) const {
        const auto [head, lens] = pulled_back(mote.head, image);
        const auto run = static_cast<float>(glm::length(horizontal(head)) / far);
        const glm::vec4 clip = clip_from_point_ * glm::vec4(head, 1);
        if (run >= 1 || clip.w < 0.05F) return std::nullopt;
        const bool is_upright = Vec3(mote.tail) == Vec3(mote.head);
        const Vec3 tail = is_upright ? head + Vec3(0, image.seen.up() * (mote.tail.w - mote.head.w), 0)
                                     : pulled_back(mote.tail, image).first;
        const auto distance = static_cast<float>(glm::length(head));
        const auto radius = static_cast<float>(mote.radius);
        // At the antipode it would be a whole ring. The others of its cloud fill that in.
        const float widening = std::min(static_cast<float>(lens), std::max(0.4F * distance / radius, 1.0F));
        const float extent =
            1.5F * radius * std::max(widening, 1.0F) + static_cast<float>(glm::distance(head, tail));
        if (std::abs(clip.x) > clip.w + extent * zoom_.x || std::abs(clip.y) > clip.w + extent * zoom_.y) {
            return std::nullopt;
        }

        const glm::vec3 up(0, image.seen.up(), 0);
        const float opacity = static_cast<float>(image.opacity) * std::min(4 * (1 - run), 1.0F);
        if (is_side_on_) {
            const auto behind = static_cast<float>(head.z + 50); // as though from a camera this far in front
            return SeenMote{head, tail, {0, 0, 1}, up, behind, focal_length_, 1, opacity};
        }
        // One that reaches the eye would fill the picture.
        const float clear = std::clamp((distance - 0.3F) / (radius + 0.3F) - 0.7F, 0.0F, 1.0F);
        return SeenMote{head,     tail,           glm::vec3(head) / distance,
                        up,       distance,       focal_length_ / clip.w,
                        widening, opacity * clear};
    }

private:
    /// The point in the eye's axes, and how many times wider things look there.
    std::pair<Vec3, double> pulled_back(const glm::dvec4& at, const CloudImage& image) const {
        const Metres height = image.seen.height + image.seen.up() * at.w;
        const Vec3 local = is_rigid_ ? Vec3(step_to_point(k_, Vec3(at)) * scale_, 1) : Vec3(at);
        const Vec3 point = image.seen.frame.matrix() * local;
        if (image.seen.frame.curvature() == Curvature::flat) return {with_height(Vec2(point), height), 1};
        const double sine = std::max(glm::length(Vec2(point)), 1e-18);
        const double bend = sign(k_) * sine * sine;
        const bool is_near = std::abs(bend) < 0.1 && point.z > 0; // where a series is good to a millionth
        const double arc = is_near ? sine * (1 + bend * (1.0 / 6 + bend * (3.0 / 40 + bend * 15 / 336)))
                                   : arc_k(k_, sine, point.z);
        const double lens = (arc + image.laps) / sine;
        return {with_height(Vec2(point) * (lens * scale_), height), std::abs(lens)};
    }

    Curvature k_;
    Metres scale_;
    bool is_rigid_;
    bool is_side_on_;
    glm::mat4 clip_from_point_;
    glm::vec2 zoom_;
    float focal_length_; ///< In pixels.
};

} // namespace

void list_particles(const Snapshot& snapshot, const Projection& projection, Metres distance,
                    ParticleSprites& out) {
    const std::vector<ParticleCloud> clouds = particle_clouds(snapshot);
    const Metres weather_distance = std::min(distance, weather_reach(snapshot));
    SpriteBatch batch(true, out.is_sparse);
    std::vector<CloudImages> found(clouds.size());
    find_cloud_images(snapshot, projection, distance, false, batch, clouds, found);
    find_cloud_images(snapshot, projection, weather_distance, true, batch, clouds, found);
    std::vector<std::size_t> order(clouds.size());
    std::iota(order.begin(), order.end(), 0);
    std::erase_if(order, [&](std::size_t number) { return found[number].images.empty(); });
    std::ranges::stable_sort(order, {}, [&](std::size_t number) { return found[number].nearest; });

    const MoteViewer viewer(snapshot, projection);
    std::vector<Mote> motes;
    const auto add_image = [&](const ParticleCloud& cloud, const CloudImage& image) {
        for (const Mote& mote : motes) {
            if (mote.rank >= image.share) continue;
            if (batch.is_full()) return;
            const auto seen = viewer.see(mote, image, cloud.style.is_weather ? weather_distance : distance);
            if (seen) batch.add(cloud, mote, *seen);
        }
    };
    for (const std::size_t number : order) {
        if (batch.is_full()) break;
        motes.clear();
        add_motes(snapshot, clouds[number], found[number].share, motes);
        for (const CloudImage& image : found[number].images) add_image(clouds[number], image);
    }
    batch.finish(out);
}

} // namespace antipode
