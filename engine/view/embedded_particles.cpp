// Particles in the extrinsic view.
#include "view/particle_sprites.hpp"

#include "surfaces/domain.hpp"
#include "view/extrinsic_list.hpp"
#include "view/sprite_batch.hpp"
#include "view/weather_patches.hpp"

#include <glm/geometric.hpp>

#include <algorithm>
#include <cmath>

namespace antipode {
namespace {

class MoteEmbedder {
public:
    MoteEmbedder(const Snapshot& snapshot, const Layout& layout, const Orbit& orbit, Size size,
                 const glm::dmat4& drawn_from_space, bool is_sparse)
        : snapshot_(snapshot), layout_(layout), domain_(domain_of(snapshot.surface)),
          camera_(orbit.position()), projection_(orbit.projection(size)), drawn_from_space_(drawn_from_space),
          batch_(false, is_sparse) {}

    void add(const ParticleCloud& cloud, double sheet) {
        const Place& anchor = cloud.anchor;
        const Metres tall = std::max(-cloud.heights.min, cloud.heights.max);
        const double widening =
            (1 + (std::abs(anchor.height) + tall) / layout_.bend_radius()) * (layout_.is_sampled() ? 3 : 1);
        const Metres radius = std::hypot(cloud.radius * widening, tall);
        const Bounds bounds{layout_.point(anchor.frame.position(), sheet * anchor.height), Mat3(radius)};
        const Metres scale = snapshot_.surface.geometry().scale;
        const bool is_cut = domain_.distance_outside(anchor.frame.position()) > -cloud.radius / scale;
        if (!is_cut && !projection_.may_show(bounds)) return;
        const Metres lowest_ground = snapshot_.terrain ? snapshot_.terrain->heights().min : 0;
        if (layout_.is_globe() && snapshot_.ground && snapshot_.ground->opacity == 1 &&
            behind_globe(camera_, bounds.centre, radius, scale + lowest_ground)) {
            return;
        }
        const double pixels = std::abs(projection_.pixels_per_metre(bounds));
        const double opacity = std::min(4 * (1 - cloud.remoteness / weather_reach(snapshot_)), 1.0);
        if (radius * pixels < 0.5 || opacity <= 0 || batch_.is_full()) return;
        motes_.clear();
        add_motes(snapshot_, cloud, batch_.share_drawn(cloud, pixels), motes_);
        for (const Mote& mote : motes_) add_mote(cloud, mote, sheet, opacity);
    }

    void finish(ParticleSprites& out) const { batch_.finish(out); }

private:
    void add_mote(const ParticleCloud& cloud, const Mote& mote, double sheet, double opacity) {
        Place anchor = cloud.anchor;
        if (const Vec3 point = anchor.frame.matrix() * Vec3(mote.head); domain_.sine_outside(point) > 0) {
            const Isometry home = domain_.homing(point);
            anchor = home * anchor;
            sheet *= layout_.sheet_of(home);
        }
        const auto height = [&](const glm::dvec4& at) { return anchor.height + anchor.up() * at.w; };
        const auto embedded = [&](const glm::dvec4& at) {
            return layout_.point(anchor.frame.matrix() * Vec3(at), sheet * height(at));
        };
        if (height(mote.head) < snapshot_.surface.definition().embedding.lowest_height) return;
        const Vec3 head = embedded(mote.head);
        const double pixels = projection_.pixels_per_metre({head, Mat3(0)});
        if (!(pixels > 0) || batch_.is_full()) return;
        const Vec3 up = glm::normalize(embedded(mote.head + glm::dvec4(0, 0, 0, 1)) - head);
        const Metres distance = glm::distance(head, camera_);
        const auto drawn = [&](const Vec3& vector, double is_point) {
            return glm::vec3(drawn_from_space_ * glm::dvec4(vector, is_point));
        };
        batch_.add(cloud, mote,
                   {drawn(head, 1), drawn(mote.tail == mote.head ? head : embedded(mote.tail), 1),
                    drawn((head - camera_) / distance, 0), drawn(up, 0), static_cast<float>(distance),
                    static_cast<float>(pixels), 1, static_cast<float>(opacity)});
    }

    const Snapshot& snapshot_;
    const Layout& layout_;
    const Domain& domain_;
    Vec3 camera_;
    Projection projection_;
    glm::dmat4 drawn_from_space_;
    SpriteBatch batch_;
    std::vector<Mote> motes_;
};

} // namespace

void list_embedded_particles(const Snapshot& snapshot, const Layout& layout, const Orbit& orbit, Size size,
                             const glm::dmat4& drawn_from_space, ParticleSprites& out) {
    MoteEmbedder embedder(snapshot, layout, orbit, size, drawn_from_space, out.is_sparse);
    for (const ParticleCloud& cloud : particle_clouds(snapshot)) {
        embedder.add(cloud, 1);
        if (layout.has_two_sheets()) embedder.add(cloud, -1);
    }
    embedder.finish(out);
}

} // namespace antipode
