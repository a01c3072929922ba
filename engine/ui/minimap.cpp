#include "ui/minimap.hpp"

#include "core/checks.hpp"
#include "world/state.hpp"
#include "world/viewpoint.hpp"

#include <glm/geometric.hpp>

namespace antipode {
namespace {

using experimental::Canvas;
using experimental::CanvasVertex;
using experimental::Rectangle;

Vec3 parts_of(Color color) {
    return {color.r, color.g, color.b};
}

Vec3 chart_color(const Ground& ground, const std::optional<Terrain>& terrain, const Vec2& at, Metres height) {
    if (ground.water && height < ground.water->level) return parts_of(ground.water->color);
    if (const std::optional<Image>& texture = ground.texture) {
        return parts_of(texture->pixel(static_cast<int>(at.x * texture->size().width),
                                       static_cast<int>(at.y * texture->size().height)));
    }
    const auto above = std::ranges::upper_bound(ground.colors, height, {}, &ColorStop::height);
    if (ground.colors.empty() || !terrain) return parts_of(ground.color);
    if (above == ground.colors.begin()) return parts_of(above->color);
    const ColorStop& below = *std::prev(above);
    if (above == ground.colors.end()) return parts_of(below.color);
    return glm::mix(parts_of(below.color), parts_of(above->color),
                    (height - below.height) / (above->height - below.height));
}

Vec3 under_paint(const Vec3& color, const Image& paint, const Vec2& at) {
    const glm::ivec2 node(at * Vec2(paint.size().width - 1, paint.size().height - 1) + 0.5);
    const auto pixel = static_cast<std::size_t>(node.y * paint.size().width + node.x);
    return color * (1 - paint.rgba()[4 * pixel + 3] / 255.0) + parts_of(paint.pixel(node.x, node.y));
}

/// The ground on its GroundMap, with its hills lit from the top. It is clear outside the domain.
Image ground_picture(const GroundMap& map, const Ground& ground, const std::optional<Terrain>& terrain) {
    constexpr Size size{384, 256};
    const Domain& domain = domain_of(map.surface());
    std::vector<std::uint8_t> rgba;
    for (int i = 0; i < size.width * size.height; ++i) {
        const Vec2 at = (Vec2(i % size.width, i / size.width) + 0.5) / Vec2(size.width, size.height);
        const Vec3 point = map.model_point(at);
        const Metres height = terrain ? terrain->height(point) : 0;
        const Metres rise = terrain && height > terrain->water()
                                ? terrain->height(map.model_point(at + Vec2(0, 1.0 / size.height))) - height
                                : 0;
        const double light = 1 + std::clamp(0.5 * rise * size.height / map.extent_in_metres().y, -0.25, 0.25);
        Vec3 unlit = chart_color(ground, terrain, at, height);
        if (terrain && terrain->paint() != nullptr && height >= terrain->water()) {
            unlit = under_paint(unlit, *terrain->paint(), at);
        }
        const glm::u8vec3 color(glm::min(light * unlit, 255.0));
        const bool is_inside =
            domain.sine_outside(point) <= 0 &&
            map.surface().has_ground_at({Frame(map.surface().geometry().curvature, Mat3({}, {}, point))});
        rgba.insert(rgba.end(), {color.r, color.g, color.b, static_cast<std::uint8_t>(is_inside ? 255 : 0)});
    }
    return {size, std::move(rgba)};
}

/// A surface laid flat: by a projection for the sphere, and otherwise as its domain. It is 1 wide.
class Chart {
public:
    Chart(const World& world, const MapProjection& projection)
        : map_(world.surface()), ground_(world.ground()), projection_(projection),
          picture_(ground_picture(map_, ground_.value_or(Ground{.color = rgb(0x2a3c66)}),
                                  state_of(world).store.terrain())) {
        const int columns = map_.is_equirectangular() ? 24 : 1;
        const int rows = (columns + 1) / 2;
        for (int cell = 0; cell < columns * rows; ++cell) {
            add_cell(Vec2(cell % columns, cell / columns), {columns, rows});
        }
        for (const CanvasVertex& vertex : vertices_) {
            bounds_ = {glm::min(bounds_.low, vertex.position), glm::max(bounds_.high, vertex.position)};
        }
    }

    bool is_of(const World& world, const MapProjection& projection) const {
        return &domain_of(world.surface()) == &domain_of(map_.surface()) && world.ground() == ground_ &&
               projection == projection_;
    }
    double aspect() const { return bounds_.size().x / bounds_.size().y; }

    void draw(Canvas& canvas, const Rectangle& area) const {
        std::vector<CanvasVertex> placed = vertices_;
        for (CanvasVertex& vertex : placed) vertex.position = fitted(vertex.position, area);
        canvas.triangles(
            placed,
            {.opacity = 0.92,
             .material =
                 experimental::Material{
                     "uniform sampler2D ground; vec4 paint(vec2 at) { return textureLod(ground, at, 0.0); }"},
             .uniforms = {{"ground", picture_}}});
    }

    std::optional<Vec2> locate(const Place& place, const Rectangle& area) const {
        const MapPoint point = laid_out(map_.map_point(map_.surface().wrap(place).frame.position()));
        return point.hidden ? std::nullopt
                            : std::optional(glm::clamp(fitted(point.at, area), area.low, area.high));
    }

private:
    Vec2 fitted(const Vec2& point, const Rectangle& area) const {
        return area.low + (point - bounds_.low) / bounds_.size() * area.size();
    }

    MapPoint laid_out(const Vec2& at) const {
        if (map_.is_equirectangular()) return project(projection_, 90 - 180 * at.y, 360 * at.x - 180);
        const Vec2 extent = map_.extent_in_metres();
        return {Vec2(at.x, -at.y) * Vec2(extent.x, std::max(extent.y, extent.x / 8))};
    }

    void add_cell(const Vec2& cell, const Vec2& cells) {
        std::vector<CanvasVertex> corners;
        for (const Vec2 corner : {Vec2(0, 0), Vec2(1, 0), Vec2(1, 1), Vec2(0, 0), Vec2(1, 1), Vec2(0, 1)}) {
            const Vec2 at = (cell + glm::mix(corner, Vec2(0.5), 1e-6)) / cells; // just inside any cut
            const MapPoint point = laid_out(at);
            const bool is_wild = map_.is_equirectangular() && !corners.empty() &&
                                 glm::distance(point.at, corners[0].position) > 1.2;
            if (point.hidden || is_wild) return;
            corners.push_back({point.at, at});
        }
        vertices_.insert(vertices_.end(), corners.begin(), corners.end());
    }

    GroundMap map_;
    std::optional<Ground> ground_;
    MapProjection projection_;
    Image picture_;
    std::vector<CanvasVertex> vertices_;
    Rectangle bounds_{Vec2(1e30), Vec2(-1e30)};
};

void draw_viewer(Canvas& canvas, const Chart& chart, const Rectangle& area, const World& world, double dot) {
    const Place viewer = viewer_place(world);
    const Metres step = 1e-4 * world.surface().lap();
    const auto here = chart.locate(viewer, area);
    const auto ahead = chart.locate(world.surface().go(viewer, {0, 0, step}), area);
    if (!here || !ahead) return;
    const Vec2 way = *ahead != *here ? dot * glm::normalize(*ahead - *here) : Vec2(0, dot);
    const Vec2 side(way.y, -way.x);
    const std::vector<Vec2> outline{*here + 1.7 * way, *here - way + 1.1 * side, *here - 0.3 * way,
                                    *here - way - 1.1 * side, *here + 1.7 * way};
    canvas.line(outline, 0.8 * dot, {rgb(0x10141f)});
    canvas.triangles({{outline[0]}, {outline[1]}, {outline[2]}, {outline[0]}, {outline[2]}, {outline[3]}},
                     {});
    canvas.line(outline, 0.25 * dot, {});
}

} // namespace

void draw_minimap(Canvas& canvas, const World& world, const Hud& hud) {
    if (!hud.minimap || !canvas.is_shown()) return;
    require_in("minimap.width", hud.minimap->width, {0.01, 1});
    static thread_local std::optional<Chart> chart; // it is slow to make
    if (!chart || !chart->is_of(world, hud.minimap->projection)) {
        chart.emplace(world, hud.minimap->projection);
    }

    const Vec2 view = canvas.pixel() * Vec2(canvas.pixels().width, canvas.pixels().height);
    const double width = hud.minimap->width * std::min(std::clamp(1.3 * view.y, view.x, 2 * view.x),
                                                       1.2 * view.y * chart->aspect());
    const Vec2 corner = canvas.frame.centre() + view / 2.0 - 0.02 * view.y;
    const Rectangle area{corner - Vec2(width, width / chart->aspect()), corner};
    const double dot = 0.0075 * view.y;
    chart->draw(canvas, area);
    for (const Marker& marker : hud.markers) {
        const std::optional<Vec2> at = chart->locate(marker.at, area);
        if (!at) continue;
        const double radius = marker.map_only ? 0.6 * dot : dot;
        canvas.disc(*at, radius + 0.25 * dot, {rgb(0x10141f)});
        canvas.disc(*at, radius, {marker.color});
    }
    draw_viewer(canvas, *chart, area, world, dot);
}

} // namespace antipode
