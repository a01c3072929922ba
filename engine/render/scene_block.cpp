#include "render/scene_block.hpp"

#include "render/gl.hpp"

#include <glm/common.hpp>
#include <glm/geometric.hpp>

namespace antipode {
namespace {

/// One layer of the ground's pattern. Each is slanted its own way, so that no surface lies along its planes.
struct PatternLayer {
    Metres cell;
    Attitude slant;
    double contrast;
};
constexpr std::array<PatternLayer, 3> pattern{{{1.6, {24, 37, 41}, 0.085}, {5.5, {-53, 29, -48}, 0.10}, {23, {71, -42, 33}, 0.17}}};
constexpr double pattern_period = 256; // cells

constexpr std::array seam_colors{rgb(0xff4f5e), rgb(0x2f9bff), rgb(0xffd23f), rgb(0xc56bff),
                                 rgb(0x2ee6c5), rgb(0xff8c2e), rgb(0xffffff), rgb(0x30343f)};

glm::vec4 in_shader(Color color, double opacity) { return {Vec3(color.r, color.g, color.b) / 255.0, opacity}; }

} // namespace

SceneBlock describe_surface(const Snapshot& snapshot, const Frame& base) {
    const Geometry& geometry = snapshot.surface.geometry();
    const Domain& domain = domain_of(snapshot.surface);
    SceneBlock block;
    block.domain_from_base = glm::dmat4(base.matrix());

    // The shaders measure the pattern from the base, and the base's own place in it is found here in doubles.
    const Vec3 anchor = geometry.curvature == Curvature::hyperbolic ? Vec3(0) : base.position() * geometry.scale;
    for (std::size_t i = 0; i < pattern.size(); ++i) {
        const Mat3 lattice = rotation_of(pattern[i].slant) / pattern[i].cell;
        block.lattices[i] = glm::dmat4(lattice);
        block.lattices[i][3] = glm::vec4(glm::mod(lattice * anchor + 0.37, pattern_period), pattern[i].contrast);
    }
    for (std::size_t i = 0; i < domain.sides().size(); ++i) {
        const Side& side = domain.sides()[i];
        const double stride = glm::dot(Vec2(side.plane), side.period);
        block.side_inward[i] = glm::dmat4(side.inward.frame.matrix());
        block.side_inward[i][3] = glm::vec4(side.period, stride > 0 ? stride : 1e30, side.inward.frame.is_mirrored() ? -1 : 1);
        block.side_colors[i] = in_shader(seam_colors[side.pair % seam_colors.size()], 1);
        block.side_planes[i] = glm::vec4(side.plane, side.inward.up());
    }
    for (std::size_t i = 0; i < domain.walls().size(); ++i) block.wall_planes[i] = glm::vec4(domain.walls()[i].plane, 0);

    block.domain_bounds = glm::vec4(domain.low_corner(), domain.high_corner());
    if (snapshot.ground) block.ground_color = in_shader(snapshot.ground->color, snapshot.ground->opacity);
    block.scale = block.shape_scale = static_cast<float>(geometry.scale);
    if (snapshot.selected != 0) block.selected_id = static_cast<float>(snapshot.selected);
    block.lowest_height = static_cast<float>(std::max(snapshot.surface.definition().embedding.lowest_height, -1e30));
    block.depth_floor = gl::depth_floor();
    return block;
}

} // namespace antipode
