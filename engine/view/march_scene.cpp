#include "view/march_scene.hpp"

#include "surfaces/domain.hpp"
#include "view/images.hpp"

#include <glm/common.hpp>
#include <glm/geometric.hpp>

#include <algorithm>
#include <cmath>
#include <span>

namespace antipode {
namespace {

struct Leaf {
    const Drawable* drawable;
    Place centre;
    double opacity = 1;
};

struct Cylinder {
    Vec3 centre;
    double radius = 0; ///< In model units.
    Range heights;
};

class TreeBuilder {
public:
    TreeBuilder(MarchScene& scene, const MarchMeshes& meshes)
        : scene_(scene), meshes_(meshes), k_(scene.geometry.curvature) {}

    // NOLINTNEXTLINE(misc-no-recursion): each level halves the leaves
    void add(std::span<Leaf> leaves) {
        if (leaves.empty()) return;
        std::vector<glm::vec4>& texels = scene_.texels;
        const Cylinder bound = enclosing(leaves);
        const double sine = k_ == Curvature::spherical && bound.radius > pi / 2 ? 2 : sin_k(k_, bound.radius);
        texels.emplace_back(bound.centre, sine);
        const std::size_t header = texels.size();
        texels.emplace_back(bound.heights.min, bound.heights.max, bound.radius, 0);
        if (leaves.size() == 1) {
            add_instance(leaves.front());
        } else {
            auto [first, second] = halves(leaves);
            // The half nearer the eye comes first, since an early hit prunes the other.
            if (apart(middle(second), eye()) < apart(middle(first), eye())) std::swap(first, second);
            add(first);
            add(second);
        }
        texels[header].w = static_cast<float>(texels.size()) * (leaves.size() == 1 ? -1.0F : 1.0F);
    }

private:
    const Vec3& eye() const { return scene_.base_from_eye.frame.position(); }

    /// The distance between model points, from their chord.
    double apart(const Vec3& a, const Vec3& b) const {
        const Vec3 chord = a - b;
        const double half =
            std::sqrt(std::max(0.0, chord.x * chord.x + chord.y * chord.y + sign(k_) * chord.z * chord.z)) /
            2;
        return 2 * arc_k(k_, half, std::sqrt(std::max(0.0, 1 - half * half)));
    }

    Vec3 middle(std::span<const Leaf> leaves) const {
        Vec3 sum(0);
        for (const Leaf& leaf : leaves) sum += leaf.centre.frame.position();
        const double norm = std::sqrt(sign(k_) * (sum.x * sum.x + sum.y * sum.y) + sum.z * sum.z);
        return norm > 1e-6 ? sum / norm : leaves.front().centre.frame.position();
    }

    Cylinder enclosing(std::span<const Leaf> leaves) const {
        const Metres first_height = leaves.front().centre.height;
        Cylinder bound{middle(leaves), 0, {first_height, first_height}};
        for (const Leaf& leaf : leaves) {
            const Extent& extent = leaf.drawable->extent;
            bound.radius = std::max(bound.radius, apart(bound.centre, leaf.centre.frame.position()) +
                                                      1.01 * extent.radius / scene_.geometry.scale);
            bound.heights.min = std::min(bound.heights.min, leaf.centre.height - 1.01 * extent.half_height);
            bound.heights.max = std::max(bound.heights.max, leaf.centre.height + 1.01 * extent.half_height);
        }
        return bound;
    }

    std::pair<std::span<Leaf>, std::span<Leaf>> halves(std::span<Leaf> leaves) const {
        // Sight lines are mostly level, so a difference in height separates more than one along the ground.
        const auto key = [this](const Leaf& leaf) {
            return glm::dvec4(leaf.centre.frame.position(), 4 * leaf.centre.height / scene_.geometry.scale);
        };
        glm::dvec4 low = key(leaves.front());
        glm::dvec4 high = low;
        for (const Leaf& leaf : leaves) {
            low = glm::min(low, key(leaf));
            high = glm::max(high, key(leaf));
        }
        const int axis = std::ranges::max({0, 1, 2, 3}, {}, [&](int i) { return high[i] - low[i]; });
        std::ranges::nth_element(leaves, leaves.begin() + std::ssize(leaves) / 2, {},
                                 [&](const Leaf& leaf) { return key(leaf)[axis]; });
        return {leaves.first(leaves.size() / 2), leaves.subspan(leaves.size() / 2)};
    }

    void add_instance(const Leaf& leaf) {
        // A ray is taken into the shape's axes, so the frame is stored inverted.
        Instance instance = instance_of(
            *leaf.drawable, {leaf.centre.frame.inverse(), leaf.centre.height, leaf.centre.flipped});
        instance.frame[1].w = leaf.centre.frame.is_mirrored() ? -1 : 1;
        instance.frame[2].w = static_cast<float>(leaf.opacity);
        if (const auto& mesh = prepared_mesh(leaf.drawable->shape)) {
            instance.axes[1].w += static_cast<float>(meshes_.root_of(*mesh));
        }
        instance.color.w = leaf.drawable->shows_nearest ? 0 : 1;
        scene_.texels.insert(scene_.texels.end(), instance.frame.begin(), instance.frame.end());
        scene_.texels.insert(scene_.texels.end(), instance.axes.begin(), instance.axes.end());
        scene_.texels.push_back(instance.color);
    }

    MarchScene& scene_;
    const MarchMeshes& meshes_;
    Curvature k_;
};

} // namespace

std::vector<Place> copies_in_domain(const Surface& surface, const Drawable& drawable) {
    constexpr std::size_t most = 256;
    const double radius = drawable.extent.radius / surface.geometry().scale;
    std::vector<Place> copies;
    for (const DomainCopy& copy :
         domain_of(surface).copies_near(drawable.centre.frame.position(), radius, most)) {
        copies.push_back(copy.cover_from_domain.inverse() * drawable.centre);
    }
    return copies;
}

MarchScene march_scene(const Snapshot& snapshot, const Projection& projection, Metres distance,
                       const MarchMeshes& meshes) {
    const Surface& surface = snapshot.surface;
    const Place& eye = snapshot.viewpoint.eye;
    MarchScene scene{draws_rigid_copies(snapshot) ? Geometry{} : surface.geometry(), {}, {}};
    scene.base_from_eye = scene.geometry.origin();
    if (draws_rigid_copies(snapshot)) {
        std::vector<Leaf> images;
        for_each_image(snapshot, projection, distance, is_marched, [&](const ImageOf& image) {
            images.push_back({&image.drawable, image.seen, image.opacity});
        });
        TreeBuilder(scene, meshes).add(images);
        return scene;
    }

    Metres largest = 0;
    for_each_drawable(snapshot, is_any,
                      [&](const Drawable& drawable) { largest = std::max(largest, drawable.extent.radius); });
    constexpr std::size_t few = 9;
    const auto copies = domain_of(surface).copies_near(eye.frame.position(),
                                                       (distance + largest) / scene.geometry.scale, few + 1);
    scene.walks_gluings = copies.size() > few && !surface.has_poles();
    if (scene.walks_gluings) scene.base_from_eye = eye;
    const Place base_from_domain = scene.base_from_eye * eye.inverse();

    std::vector<Leaf> nearest;
    std::vector<Leaf> repeating;
    for_each_drawable(snapshot, is_marched, [&](const Drawable& drawable) {
        if (!drawable.repeats) {
            if (drawable.shows_nearest) {
                nearest.push_back({&drawable, base_from_domain * surface.nearest_copy(eye, drawable.centre)});
            }
        } else if (scene.walks_gluings) {
            for (const Place& copy : copies_in_domain(surface, drawable)) {
                repeating.push_back({&drawable, copy});
            }
        } else {
            for (const DomainCopy& copy : copies) {
                const Place seen = base_from_domain * copy.cover_from_domain * drawable.centre;
                if (seen.frame.length() * scene.geometry.scale <= distance + largest) {
                    repeating.push_back({&drawable, seen});
                }
            }
        }
    });
    TreeBuilder(scene, meshes).add(nearest);
    scene.repeating_tree = scene.texels.size();
    TreeBuilder(scene, meshes).add(repeating);
    return scene;
}

} // namespace antipode
