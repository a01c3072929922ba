#include "arcade/map_sheet.hpp"
#include "arcade/paints.hpp"
#include "core/checks.hpp"
#include "geometry/model_point.hpp"

#include <glm/common.hpp>
#include <glm/geometric.hpp>

#include <algorithm>

namespace antipode::experimental {
namespace {

constexpr double light_from_below = 0.55;

bool turns_left(const Vec2& first, const Vec2& second) {
    return first.x * second.y >= first.y * second.x;
}

/// Draws on a map. Points of the sphere are in the axes of the map's centre.
class MapPainter {
public:
    MapPainter(Canvas& canvas, const Rectangle& area, const MapView& view, const ChartStyle& style)
        : canvas_(canvas), style_(style), sheet_(view, area), pen_(pen_for(area)) {}

    void draw_floor(const std::vector<Sketch::Mark>& washes, const Mat3& map_from_sphere) {
        std::vector<std::optional<Vec3>> colors(mesh_.points.size());
        const auto vertex_at = [&](std::size_t index) {
            const Vec3& point = mesh_.points[index];
            std::optional<Vec3>& color = colors[index];
            if (!color) {
                color = unit_channels(style_.floor);
                const Vec3 on_sphere = point * map_from_sphere;
                for (const Sketch::Mark& wash : washes) {
                    lay_wash(*color, on_sphere, wash, wash.frame.position());
                }
            }
            return CanvasVertex{.tint = {sheet_.light(point) * *color, 1}};
        };
        std::vector<CanvasVertex> vertices;
        vertices.reserve(6 * mesh_.blocks.size());
        for (const bool from_below : {true, false}) {
            for (const SphereMesh::Cell& cell : mesh_.blocks) {
                if (is_from_below(cell) != from_below) continue;
                // The horizon cuts through cells, and the floor must reach it.
                add_cell(vertices, cell, from_below ? sheet_.visibility(cell.centre) : 1, vertex_at);
            }
        }
        canvas_.triangles(vertices, {});
    }

    /// A short arc, cut wherever it passes from one octant to the next.
    void draw_arc(const Vec3& from, const Vec3& to, const Ink& ink) {
        std::vector<double> cuts{0, 1};
        for (int axis = 0; axis < 3; ++axis) {
            if (from[axis] * to[axis] < 0) cuts.push_back(from[axis] / (from[axis] - to[axis]));
        }
        std::ranges::sort(cuts);
        for (std::size_t i = 1; i < cuts.size(); ++i) {
            const Vec3 middle = glm::mix(from, to, (cuts[i - 1] + cuts[i]) / 2);
            const double opacity =
                ink.opacity * sheet_.visibility(middle) * (is_from_below(middle) ? light_from_below : 1);
            if (opacity <= 0) continue;
            const Vec3 octant = glm::mix(Vec3(1), Vec3(-1), glm::lessThan(middle, Vec3(0)));
            canvas_.line(trace(glm::mix(from, to, cuts[i - 1]), glm::mix(from, to, cuts[i]), octant),
                         pen_ * ink.width, {ink.color, opacity});
        }
    }

    /// The circle about `axis.position()` that lies at an angle from it.
    void draw_circle(const Frame& axis, Radians angle, const Ink& ink) {
        const int pieces = 24 + static_cast<int>(40 * std::sin(angle));
        const auto rim = [&](int i) {
            const Radians round = 2 * pi * (i + 0.5) / pieces;
            return axis.matrix() *
                   Vec3(std::sin(angle) * Vec2(std::cos(round), std::sin(round)), std::cos(angle));
        };
        for (int i = 0; i < pieces; ++i) draw_arc(rim(i), rim(i + 1), ink);
    }

    void draw_graticule(const Frame& map_from_sphere, Color color) {
        const Frame pole = map_from_sphere * Frame::exp(Curvature::spherical, {0, pi / 2});
        for (int i = 1; i < 6; ++i) draw_circle(pole, pi * i / 6, {color, 1, i == 3 ? 1.8 : 1});
        constexpr int pieces = 29;
        for (int i = 0; i < 12; ++i) {
            // A meridian stops just short of each pole, which a map may stretch into a line.
            const auto at = [&, meridian = pole.turned(pi * i / 6)](int piece) {
                return (meridian * Frame::exp(Curvature::spherical,
                                              {0, std::lerp(1e-3, pi - 1e-3, 1.0 * piece / pieces)}))
                    .position();
            };
            for (int piece = 0; piece < pieces; ++piece) draw_arc(at(piece), at(piece + 1), {color, 1, 1});
        }
    }

    void draw_dot(const Sketch::Mark& dot, const Vec3& point) {
        const double opacity = dot.ink.opacity * sheet_.visibility(point);
        if (opacity <= 0) return;
        canvas_.disc(sheet_.at(point), dot.radius * sheet_.zoom(),
                     {dot.ink.color, is_from_below(point) ? light_from_below * opacity : opacity});
    }

    void draw_sprite(const Figure& sprite, const Frame& frame) {
        if (sprite.is_rigid) {
            draw_rigid(sprite, frame);
            return;
        }
        const Mat3 sprite_from_map = frame.inverse().matrix();
        const double nearest = std::cos(sprite.radius + mesh_.cell_radius);
        const double rim = std::tan(sprite.radius / 2);
        // All its corners lie past one tangent to the rim.
        const auto is_past_rim = [&](const SphereMesh::Cell& cell) {
            const Vec2 outward(sprite_from_map * cell.centre);
            return std::ranges::all_of(cell.corners, [&](std::size_t corner) {
                const Vec3 local = sprite_from_map * mesh_.points[corner];
                return glm::dot(Vec2(local), outward) > rim * (1 + local.z) * glm::length(outward);
            });
        };
        std::vector<CanvasVertex> vertices;
        for (const SphereMesh::Cell& cell : mesh_.cells) {
            if (glm::dot(cell.centre, frame.position()) < nearest || is_past_rim(cell)) continue;
            add_cell(vertices, cell, sheet_.visibility(cell.centre), [&](std::size_t index) {
                const Vec3 local = sprite_from_map * mesh_.points[index];
                return sprite_vertex({}, {local.x, local.y}, rim * (1 + local.z));
            });
        }
        canvas_.triangles(vertices, sprite.paint);
    }

    void draw_border() {
        const std::vector<Vec2>& at = sheet_.mesh_points();
        const double folded = sheet_.share_of({MapKind::flat, MapKind::orthographic});
        for (const auto& [ends, twin_start, on_horizon] : mesh_.hems) {
            const Metres apart = glm::distance(at[ends[0]], at[twin_start.value_or(ends[1])]);
            const double if_joined = on_horizon ? folded : 0;
            const double opacity =
                apart > canvas_.pixel() / 2 ? sheet_.visibility(mesh_.points[ends[0]]) : if_joined;
            if (opacity > 0) canvas_.line({at[ends[0]], at[ends[1]]}, 2 * pen_, {style_.border, opacity});
        }
        if (const double share = sheet_.share_of({MapKind::perspective}); share > 0) {
            draw_circle(Frame(Curvature::spherical), 0.99 * std::acos(1 / (1 + MapProjection().height)),
                        {style_.border, share, 2});
        }
    }

    bool is_from_below(const Vec3& point) const {
        return point.z < 0 && sheet_.share_of({MapKind::hemispheres_below, MapKind::flat,
                                               MapKind::orthographic, MapKind::perspective}) > 0.5;
    }

private:
    bool is_from_below(const SphereMesh::Cell& cell) const {
        const std::vector<Vec2>& at = sheet_.mesh_points();
        return !turns_left(at[cell.corners[2]] - at[cell.corners[0]],
                           at[cell.corners[3]] - at[cell.corners[1]]);
    }

    template <class MakeVertex>
    void add_cell(std::vector<CanvasVertex>& vertices, const SphereMesh::Cell& cell, double opacity,
                  const MakeVertex& make) const {
        if (opacity <= 0) return;
        const glm::dvec4 tint(Vec3(is_from_below(cell) ? light_from_below : 1), opacity);
        for (const std::size_t corner : {0U, 1U, 2U, 0U, 2U, 3U}) {
            CanvasVertex& vertex = vertices.emplace_back(make(cell.corners.at(corner)));
            vertex.position = sheet_.mesh_points()[cell.corners.at(corner)];
            vertex.tint *= tint;
        }
    }

    /// An arc within one octant, in pieces that are short on the canvas however the map stretches it.
    std::vector<Vec2> trace(const Vec3& from, const Vec3& to, const Vec3& octant) const {
        const auto at = [&](double along) {
            return sheet_.at(octant * glm::max(octant * glm::mix(from, to, along), 1e-10));
        };
        std::vector<Vec2> points{at(0)};
        for (double done = 0, step = 1; done < 1;) {
            const Vec2 next = at(std::min(done + step, 1.0));
            if (glm::distance(next, points.back()) > 28 * canvas_.pixel() && step > 1e-10) {
                step /= 2;
                continue;
            }
            points.push_back(next);
            done += step;
            step *= 2;
        }
        return points;
    }

    void draw_rigid(const Figure& sprite, const Frame& frame) {
        const auto [right, ahead] = sheet_.axes_at(frame);
        const Vec2 forward =
            sprite.radius * sheet_.zoom() * (ahead == Vec2(0) ? Vec2(0, 1) : glm::normalize(ahead));
        Paint paint = sprite.paint;
        paint.opacity *=
            sheet_.visibility(frame.position()) * (is_from_below(frame.position()) ? light_from_below : 1);
        draw_rigid_sprite(canvas_, paint, sheet_.at(frame.position()),
                          (turns_left(right, ahead) ? 1.0 : -1.0) * Vec2(forward.y, -forward.x), forward);
    }

    Canvas& canvas_;
    const ChartStyle& style_;
    const SphereMesh& mesh_ = sphere_mesh();
    MapSheet sheet_;
    double pen_;
};

} // namespace

std::optional<Place> place_on_map(const Rectangle& area, const MapView& view, const Vec2& point) {
    const std::optional<Vec3> shown = MapSheet(view, area).point_at(point);
    if (!shown) return std::nullopt;
    const Vec2 step = step_to_point(Curvature::spherical, view.centre.matrix() * *shown);
    return Place{Frame::exp(Curvature::spherical, step)};
}

void draw_map(Canvas& canvas, const Rectangle& area, const Sketch& sketch, const MapView& view,
              const ChartStyle& style) {
    if (!sketch.surface().has_poles() || !sketch.surface().definition().gluings.empty()) {
        refuse("surface", in_quotes(sketch.surface().type().name), "a whole sphere");
    }
    const Frame map_from_sphere = view.centre.inverse();
    const Mat3& turn = map_from_sphere.matrix();
    MapPainter painter(canvas, area, view, style);
    painter.draw_floor(sketch.washes(), turn);
    if (style.grid) painter.draw_graticule(map_from_sphere, *style.grid);
    for (const auto& [from, to, ink] : sketch.strokes()) painter.draw_arc(turn * from, turn * to, ink);
    for (const Sketch::Mark& dot : sketch.dots()) painter.draw_dot(dot, turn * dot.frame.position());
    const std::vector<Figure> figures = figures_of(sketch, style);
    for (const bool is_far : {true, false}) { // a map that folds has the near half on top
        for (const Figure& sprite : figures) {
            const Frame frame = map_from_sphere * sprite.frame;
            if (painter.is_from_below(frame.position()) == is_far) painter.draw_sprite(sprite, frame);
        }
    }
    painter.draw_border();
}

} // namespace antipode::experimental
