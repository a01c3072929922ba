#include "render/scene_block.hpp"

#include "assets/channels.hpp"
#include "render/gl.hpp"
#include "render/ground_details.hpp"
#include "render/sky_block.hpp"
#include "surfaces/seam_color.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>
#include <glm/common.hpp>
#include <glm/geometric.hpp>

namespace antipode {
namespace {

/// From metres to cells of the ground's pattern. It is slanted, so that no flat ground lies along its planes.
Mat3 lattice() {
    return rotation_of({24, 37, 41}) / 1.7;
}
constexpr double pattern_period = 4096; // cells, after which both layers of ground.glsl repeat

constexpr std::array<std::pair<Features, const char*>, 7> feature_names{{
    {feature::color_maps, "COLOR_MAPS"},
    {feature::moved_maps, "MOVED_MAPS"},
    {feature::cutouts, "CUTOUTS"},
    {feature::glow, "GLOW"},
    {feature::emissive_maps, "EMISSIVE_MAPS"},
    {feature::gloss, "GLOSS"},
    {feature::detail_maps, "DETAIL_MAPS"},
}};

template <class Matrix>
std::string in_glsl(const Matrix& matrix) {
    std::vector<float> numbers;
    for (int column = 0; column < Matrix::length(); ++column) {
        for (int row = 0; row < Matrix::length(); ++row) {
            numbers.push_back(std::abs(matrix[column][row]) < 1e-9 ? 0
                                                                   : static_cast<float>(matrix[column][row]));
        }
    }
    return fmt::format("mat{}({:#})", Matrix::length(), fmt::join(numbers, ", "));
}

/// As ground.glsl reads them. A flat surface's lengths are left out, so that resizing it compiles nothing.
std::string side_shapes(const Surface& surface) {
    std::vector<std::string> shapes;
    for (const Side& side : domain_of(surface).sides()) {
        glm::dmat4 shape(side.inward.frame.matrix());
        shape[3] = {side.plane, 0};
        if (surface.geometry().curvature == Curvature::flat) shape[2].x = shape[2].y = shape[3].z = 0;
        shapes.push_back(in_glsl(shape));
    }
    return fmt::format("{}", fmt::join(shapes, ", "));
}

std::string seam_colors(const Surface& surface) {
    std::vector<std::string> colors;
    for (const Side& side : domain_of(surface).sides()) {
        const Color color = seam_color(side);
        colors.push_back(fmt::format("vec3({}, {}, {}) / 255.0", color.r, color.g, color.b));
    }
    return fmt::format("{}", fmt::join(colors, ", "));
}

glm::vec4 with_fourth(Color color, double fourth) {
    return {unit_channels(color), fourth};
}

void describe_terrain(const Ground& ground, const Terrain& terrain, SceneBlock& block) {
    block.relief_heights = glm::vec4(terrain.relief_heights().min, terrain.relief_heights().max, 0, 0);
    block.terrain_heights =
        glm::vec4(terrain.heights().min, terrain.heights().max, terrain.steepest(), terrain.has_two_faces());
    block.water = with_fourth(ground.water.value_or(Water()).color, terrain.water());
    if (ground.cliff_color) {
        block.cliff = with_fourth(*ground.cliff_color, std::cos(radians(ground.cliff_slope)));
    }
    std::ranges::transform(ground.colors, block.color_stops.begin(),
                           [](const ColorStop& stop) { return with_fourth(stop.color, stop.height); });
}

} // namespace

SceneBlock describe_surface(const Snapshot& snapshot, const Frame& base) {
    const Geometry& geometry = snapshot.surface.geometry();
    const Domain& domain = domain_of(snapshot.surface);
    SceneBlock block;
    block.domain_from_base = glm::dmat4(base.matrix());

    // The shaders measure the pattern from the base, and the base's own place in it is found here in doubles.
    const Vec3 anchor =
        geometry.curvature == Curvature::hyperbolic ? Vec3(0) : base.position() * geometry.scale;
    block.pattern_origin = glm::vec4(glm::mod(lattice() * anchor + 0.37, pattern_period), 0);
    for (std::size_t i = 0; i < domain.sides().size(); ++i) {
        const Side& side = domain.sides()[i];
        const double stride = glm::dot(Vec2(side.plane), side.period);
        block.side_inward[i] = glm::dmat4(side.inward.frame.matrix());
        block.side_inward[i][3] =
            glm::vec4(side.period, stride > 0 ? stride : 1e30, side.inward.frame.is_mirrored() ? -1 : 1);
        block.side_planes[i] = glm::vec4(side.plane, side.inward.up());
    }
    for (std::size_t i = 0; i < domain.walls().size(); ++i) {
        block.wall_planes[i] = glm::vec4(domain.walls()[i].plane, 0);
    }

    describe_layers(snapshot, base, block);
    block.domain_bounds = glm::vec4(domain.low_corner(), domain.high_corner());
    if (snapshot.ground) block.ground_color = with_fourth(snapshot.ground->color, snapshot.ground->opacity);
    if (snapshot.terrain) describe_terrain(*snapshot.ground, *snapshot.terrain, block);
    block.scale = block.shape_scale = static_cast<float>(geometry.scale);
    block.lowest_height =
        static_cast<float>(std::max(snapshot.surface.definition().embedding.lowest_height, -1e30));
    block.depth_floor = gl::depth_floor();
    return block;
}

Defines defines_for(const Snapshot& snapshot, const RenderOptions& options, Curvature curvature) {
    const Domain& domain = domain_of(snapshot.surface);
    static const std::string lattice_text = in_glsl(lattice());
    Defines features;
    for (const auto& [bit, name] : feature_names) {
        features = features.with_if((snapshot.features & bit) != 0, name);
    }
    if (snapshot.ground && !snapshot.ground->layers.empty()) {
        features = features.with("GROUND_LAYERS", static_cast<int>(snapshot.ground->layers.size()));
    }
    return with_lights(features, snapshot, options)
        .with_if(options.quality == Quality::high, "FINE")
        .with("K", static_cast<int>(curvature))
        .with("SIDES", static_cast<int>(domain.sides().size()))
        .with("SIDE_SHAPES", side_shapes(snapshot.surface))
        .with("LATTICE", lattice_text)
        .with("WALLS", static_cast<int>(domain.walls().size()))
        .with("COLOR_STOPS", snapshot.terrain ? static_cast<int>(snapshot.ground->colors.size()) : 0)
        .with_if(snapshot.terrain.has_value(), "TERRAIN")
        .with_if(snapshot.terrain && snapshot.terrain->terraces(), "TERRACES")
        .with_if(snapshot.terrain && snapshot.terrain->paint() != nullptr, "PAINT")
        .with_if(snapshot.terrain && snapshot.ground->water, "WATER")
        .with_if(options.pass == Pass::id, "ID_PASS")
        .with_if(snapshot.viewpoint.side_span > 0, "SIDE_ON")
        .with_if(snapshot.view.seams && !domain.sides().empty(), "SEAMS")
        .with("SEAM_COLORS", seam_colors(snapshot.surface))
        .with_if(!snapshot.meshes.empty(), "MESHES")
        .with_if(snapshot.ground && snapshot.ground->texture, "GROUND_TEXTURE");
}

Defines without_features(Defines defines) {
    for (const auto& [bit, name] : feature_names) defines = defines.without(name);
    return defines;
}

} // namespace antipode
