#include <antipode/arcade/chart.hpp>

#include "arcade/paints.hpp"
#include "arcade/washed_floor.hpp"
#include "core/checks.hpp"
#include "surfaces/seam_color.hpp"

#include <antipode/geometry/disk.hpp>

#include <glm/common.hpp>
#include <glm/geometric.hpp>

#include <utility>

namespace antipode::experimental {
namespace {

/// disk::point, for a model point.
Vec2 in_chart(const Vec3& point) {
    return Vec2(point) / std::max(1 + point.z, 1e-9);
}

std::vector<Vec3> points_on(const Border& border, int pieces) {
    std::vector<Vec3> points;
    for (int i = 0; i <= pieces; ++i) {
        points.push_back(
            frame_on(border, std::lerp(border.span.min, border.span.max, 1.0 * i / pieces)).position());
    }
    return points;
}

/// The canvas's units in one of the chart's, for an outline to fit an area.
double zoom_to_fit(const Rectangle& area, const std::vector<Vec2>& outline) {
    Vec2 reach(0);
    for (const Vec2& at : outline) reach = glm::max(reach, glm::abs(at));
    return std::min(area.size().x / reach.x, area.size().y / reach.y) / 2;
}

/// The conformal chart on a canvas, as far as an outline that can all be seen from its origin.
class Board {
public:
    /// `outline` holds points of the chart, in any order.
    Board(Canvas& canvas, const Rectangle& area, Curvature k, std::vector<Vec2> outline,
          const ChartStyle& style)
        : canvas_(canvas), style_(style), k_(k), centre_(area.centre()), pen_(pen_for(area)),
          zoom_(zoom_to_fit(area, outline)), outline_(std::move(outline)) {
        std::ranges::sort(outline_, {}, [](const Vec2& at) { return std::atan2(at.y, at.x); });
        for (Vec2& at : outline_) at = centre_ + zoom_ * at;
        outline_.push_back(outline_.front());
        find_hull();
    }

    /// `for_copies` is given each wash, and a function to call with each motion that brings a copy into view.
    template <class ForCopies>
    void draw_floor(const std::vector<Sketch::Mark>& washes, const ForCopies& for_copies) {
        if (washes.empty()) {
            draw_plain_floor();
            return;
        }
        Vec2 reach(0);
        double radius = 0;
        for (const Vec2& at : outline_) {
            reach = glm::max(reach, glm::abs(at - centre_) / zoom_);
            radius = std::max(radius, glm::distance(at, centre_) / zoom_);
        }
        WashedFloor floor(k_, reach, style_.floor);
        for (const Sketch::Mark& wash : washes) {
            for_copies(wash, [&](const Frame& motion) { floor.lay(wash, motion); });
        }
        floor.draw(canvas_, centre_, zoom_, radius);
    }

    template <class ForCopies>
    void draw_marks(const Sketch& sketch, const ForCopies& for_copies) {
        const auto draw_copies = [&](const auto& mark) {
            for_copies(mark, [&](const Frame& motion) { draw(mark, motion); });
        };
        std::ranges::for_each(sketch.dots(), draw_copies);
        std::ranges::for_each(figures_of(sketch, style_), draw_copies);
    }

    void draw_plain_floor() {
        std::vector<CanvasVertex> floor;
        for (std::size_t i = 1; i < hull_.size(); ++i) {
            floor.insert(floor.end(), {{centre_}, {hull_[i - 1]}, {hull_[i]}});
        }
        canvas_.triangles(floor, {style_.floor});
    }

    Vec2 at(const Vec3& point) const { return centre_ + zoom_ * in_chart(point); }

    /// Short strokes that follow straight on from each other are drawn as one.
    void draw(const Sketch::Stroke& stroke, const Mat3& motion) {
        const Vec2 from = at(motion * stroke.from);
        const Vec2 to = at(motion * stroke.to);
        const double pixel = canvas_.pixel();
        if (held_ && held_->ink.color == stroke.ink.color && glm::distance(held_->to, from) < pixel / 8 &&
            glm::distance(held_->from, to) < 10 * pixel && off_line(from, held_->from, to) < pixel / 8) {
            held_->to = to;
            return;
        }
        finish_strokes();
        held_ = {from, to, stroke.ink};
        // A line narrows where the chart shrinks it to a few pixels.
        held_->ink.width *= std::min(1.0, 2 * disk::metric(k_, 0) / metric_at(motion * stroke.from));
    }

    void finish_strokes() {
        if (const std::optional<Segment> last = std::exchange(held_, std::nullopt)) {
            canvas_.line({last->from, last->to}, pen_ * last->ink.width,
                         {last->ink.color, last->ink.opacity});
        }
    }

    void draw(const Sketch::Mark& dot, const Frame& motion) {
        const Vec3 point = motion.matrix() * dot.frame.position();
        if (shows(point, dot.radius)) {
            canvas_.disc(at(point), zoom_ * dot.radius / metric_at(point), {dot.ink.color, dot.ink.opacity});
        }
    }

    void draw(const Figure& figure, const Frame& motion) {
        const Frame frame = motion * figure.frame;
        if (!shows(frame.position(), figure.radius)) return;
        if (!figure.is_rigid) {
            draw_pulled_back(figure, frame);
            return;
        }
        const Vec2 forward =
            zoom_ * figure.radius / 2 * Vec2(std::cos(disk::angle(frame)), std::sin(disk::angle(frame)));
        draw_rigid_sprite(canvas_, figure.paint, at(frame.position()),
                          (frame.is_mirrored() ? -1.0 : 1.0) * Vec2(forward.y, -forward.x), forward);
    }

    void draw(const std::vector<Vec3>& curve, const Mat3& motion, const Ink& ink) {
        std::vector<Vec2> points(curve.size());
        std::ranges::transform(curve, points.begin(), [&](const Vec3& point) { return at(motion * point); });
        canvas_.line(points, pen_ * ink.width, {ink.color, ink.opacity});
    }

    /// Hides what has spilled past the outline, and draws that.
    void trim() {
        const auto far = [&](const Vec2& at) {
            return CanvasVertex{at + 4 * glm::length(canvas_.frame.size()) * glm::normalize(at - centre_)};
        };
        std::vector<CanvasVertex> mask;
        for (std::size_t i = 1; i < hull_.size(); ++i) {
            const CanvasVertex before{hull_[i - 1]};
            const CanvasVertex after{hull_[i]};
            const std::size_t first = under_hull(i - 1);
            const std::size_t middle = (first + under_hull(i)) / 2;
            for (std::size_t j = first; j < under_hull(i); ++j) {
                mask.insert(mask.end(), {{outline_[j]}, {outline_[j + 1]}, j < middle ? before : after});
            }
            mask.insert(mask.end(), {before,
                                     {outline_[middle]},
                                     after,
                                     before,
                                     after,
                                     far(hull_[i]),
                                     before,
                                     far(hull_[i]),
                                     far(hull_[i - 1])});
        }
        canvas_.triangles(mask, {canvas_.background.value_or(Color{0, 0, 0})});
        canvas_.line(outline_, 2 * pen_, {style_.border});
    }

private:
    struct Segment {
        Vec2 from;
        Vec2 to;
        Ink ink;
    };

    static double off_line(const Vec2& point, const Vec2& a, const Vec2& b) {
        return std::abs((point.x - a.x) * (b.y - a.y) - (point.y - a.y) * (b.x - a.x)) /
               std::max(glm::distance(a, b), 1e-30);
    }

    static double metric_at(const Vec3& point) { return 1 + point.z; }

    bool shows(const Vec3& centre, double radius) const {
        return zoom_ * radius / metric_at(centre) >= canvas_.pixel() / 3;
    }

    std::size_t under_hull(std::size_t corner) const {
        return corner * (outline_.size() - 1) / (hull_.size() - 1);
    }

    /// A few corners round the outline. Long thin triangles, as in a fan over the outline itself, are slow to
    /// draw.
    void find_hull() {
        hull_.resize(std::min<std::size_t>(outline_.size(), 17));
        double reach = 0;
        for (const Vec2& at : outline_) reach = std::max(reach, glm::distance(at, centre_));
        for (std::size_t i = 0; i < hull_.size(); ++i) {
            hull_[i] = centre_ + 1.05 * reach * glm::normalize(outline_[under_hull(i)] - centre_);
        }
    }

    void draw_pulled_back(const Figure& sprite, const Frame& frame) {
        const disk::Point a = disk::point(frame);
        const disk::Circle rim = disk::geodesic_circle(k_, a, sprite.radius);
        if (rim.quadratic < 1e-6) return; // it covers the viewer's antipode, which is out of the chart
        const disk::Point unturn = std::polar(1 / tan_k(k_, sprite.radius / 2), pi / 2 - disk::angle(frame));
        const auto corner = [&](double x, double y) {
            const disk::Point z = rim.centre() + rim.radius() * disk::Point(x, y);
            const disk::Point above = unturn * (z - a);
            const disk::Point below = 1.0 + sign(k_) * z * std::conj(a);
            const Vec2 position = centre_ + zoom_ * Vec2(z.real(), z.imag());
            return frame.is_mirrored() ? sprite_vertex(position, -std::conj(above), std::conj(below))
                                       : sprite_vertex(position, above, below);
        };
        canvas_.triangles(
            {corner(-1, -1), corner(1, -1), corner(1, 1), corner(-1, -1), corner(1, 1), corner(-1, 1)},
            sprite.paint);
    }

    Canvas& canvas_;
    const ChartStyle& style_;
    Curvature k_;
    Vec2 centre_;
    double pen_;
    double zoom_;
    std::vector<Vec2> outline_;
    std::vector<Vec2> hull_;
    std::optional<Segment> held_;
};

/// The geodesics that cross each axis squarely at even steps: squares if flat, and arcs if not.
void draw_grid(Board& board, const Domain& domain, Curvature k, Color color) {
    const Vec2 reach = glm::max(-domain.low_corner(), domain.high_corner());
    const double half = std::max(reach.x, reach.y);
    constexpr int lines = 6;
    for (const Radians axis : {0.0, pi / 2}) {
        for (int line = -lines; line <= lines; ++line) {
            const Frame foot = Frame(k).turned(axis) * Frame::exp(k, {0, half * line / lines});
            board.draw(points_on({foot, {}, {-half, half}}, k == Curvature::flat ? 1 : 20), Mat3(1),
                       {color, 1, 1});
        }
    }
}

std::vector<Sketch::Stroke> edges_of(const Domain& domain, Curvature k, Color wall_color) {
    std::vector<Sketch::Stroke> edges;
    const auto add_edge = [&](const Border& border, Color color) {
        const std::vector<Vec3> points = points_on(border, k == Curvature::spherical ? 96 : 20);
        for (std::size_t i = 1; i < points.size(); ++i) {
            edges.push_back({points[i - 1], points[i], {color, 0.5}});
        }
    };
    for (std::size_t i = 0; i < domain.sides().size(); ++i) {
        const Side& side = domain.sides()[i]; // the neighbour draws the other of each pair
        if (i == 0 || domain.sides()[i - 1].pair != side.pair) {
            add_edge(side, seam_color(side));
        }
    }
    for (const Border& wall : domain.walls()) add_edge(wall, wall_color);
    return edges;
}

/// Into how many straight pieces a board's border is cut.
int pieces_in_a_border(const Surface& surface) {
    const Domain& domain = domain_of(surface);
    if (surface.geometry().curvature == Curvature::flat) return 1;
    return 160 / static_cast<int>(domain.sides().size() + domain.walls().size());
}

/// Empty for a whole sphere.
std::vector<Vec2> board_outline(const Surface& surface) {
    if (surface.area() == std::numeric_limits<double>::infinity()) {
        refuse("surface", in_quotes(surface.type().name) + ", which has an open end", "a bounded one");
    }
    std::vector<Vec2> outline;
    const auto add = [&](const Border& border) {
        std::ranges::transform(points_on(border, pieces_in_a_border(surface)), std::back_inserter(outline),
                               in_chart);
        outline.pop_back(); // the next border starts there
    };
    std::ranges::for_each(domain_of(surface).sides(), add);
    std::ranges::for_each(domain_of(surface).walls(), add);
    return outline;
}

std::vector<Vec2> horizon_outline(const Surface& surface, Metres reach) {
    const auto& [k, scale] = surface.geometry();
    require_in("reach", reach, {1e-6, k == Curvature::spherical ? 2.1 * scale : 3 * surface.lap()});
    std::vector<Vec2> outline(128);
    for (std::size_t i = 0; i < outline.size(); ++i) {
        const Radians round = 2 * pi * static_cast<double>(i) / static_cast<double>(outline.size());
        outline[i] = tan_k(k, reach / scale / 2) * Vec2(std::cos(round), std::sin(round));
    }
    return outline;
}

std::optional<Place> place_in_chart(const Rectangle& area, Curvature k, const std::vector<Vec2>& outline,
                                    const Vec2& point) {
    const Vec2 at = (point - area.centre()) / zoom_to_fit(area, outline);
    // Past its rim, the hyperbolic plane's disk shows nothing.
    if (!(glm::length(at) < (k == Curvature::hyperbolic ? 0.999 : 1e12))) return std::nullopt;
    return Place{disk::frame(k, {at.x, at.y}, pi / 2)};
}

} // namespace

std::optional<Place> place_on_board(const Rectangle& area, const Surface& surface, const Vec2& point) {
    const std::vector<Vec2> outline = board_outline(surface);
    if (outline.empty()) return place_on_map(area, {}, point);
    return place_in_chart(area, surface.geometry().curvature, outline, point);
}

std::optional<Place> place_in_view_from(const Rectangle& area, const Surface& surface, const Place& viewer,
                                        Metres reach, const Vec2& point) {
    const std::optional<Place> seen =
        place_in_chart(area, surface.geometry().curvature, horizon_outline(surface, reach), point);
    return seen ? std::optional(viewer * *seen) : std::nullopt;
}

void draw_board(Canvas& canvas, const Rectangle& area, const Sketch& sketch, const ChartStyle& style) {
    const Domain& domain = domain_of(sketch.surface());
    const Curvature k = sketch.surface().geometry().curvature;
    const std::vector<Vec2> outline = board_outline(sketch.surface());
    if (outline.empty()) {
        draw_map(canvas, area, sketch, {}, style);
        return;
    }
    Board board(canvas, area, k, outline, style);
    const auto for_copies = [&](const auto& mark, const auto& visit) {
        domain.for_copies_near(mark.frame.position(), mark.radius,
                               [&](const Isometry& copy) { visit(copy.frame.inverse()); });
    };
    board.draw_floor(sketch.washes(), for_copies);
    if (style.grid) draw_grid(board, domain, k, *style.grid);
    for (const Sketch::Stroke& stroke : sketch.strokes()) {
        domain.for_copies_near(stroke.from, domain.lap() / 40, [&](const Isometry& copy) {
            board.draw(stroke, copy.frame.inverse().matrix());
        });
    }
    board.finish_strokes();
    board.draw_marks(sketch, for_copies);
    board.trim();
    for (const Side& side : domain.sides()) {
        board.draw(points_on(side, pieces_in_a_border(sketch.surface())), Mat3(1), {seam_color(side), 1, 3});
    }
}

void draw_view_from(Canvas& canvas, const Rectangle& area, const Sketch& sketch, const Place& viewer,
                    Metres reach, const ChartStyle& style) {
    const Surface& surface = sketch.surface();
    const Domain& domain = domain_of(surface);
    const auto& [k, scale] = surface.geometry();
    Board board(canvas, area, k, horizon_outline(surface, reach), style);
    const double horizon = reach / scale;

    const Frame eye = surface.wrap(viewer).frame;
    constexpr std::size_t most = 512;
    std::vector<Frame> copies;
    for (const DomainCopy& copy : domain.copies_near(eye.position(), horizon + domain.lap() / 8, most)) {
        copies.push_back(eye.inverse() * copy.cover_from_domain.frame);
    }
    // A test of whether a copy of a disc shows, given the disc's centre.
    const auto sight_of = [horizon, k](double radius) {
        const double out =
            tan_k(k, (k == Curvature::spherical ? std::min(horizon + radius, 3.1) : horizon + radius) / 2);
        return [out](const Frame& copy, const Vec3& centre) {
            const Vec3 point = copy.matrix() * centre;
            return glm::length(Vec2(point)) < out * (1 + point.z) && point.z > -0.9999; // not the antipode
        };
    };
    const auto for_copies = [&](const auto& mark, const auto& visit) {
        const auto shows = sight_of(mark.radius);
        for (const Frame& copy : copies) {
            if (shows(copy, mark.frame.position())) visit(copy);
        }
    };
    board.draw_floor(sketch.washes(), for_copies);
    const auto draw_strokes = [&](const std::vector<Sketch::Stroke>& strokes) {
        const auto shows = sight_of(domain.lap() / 20);
        for (const Frame& copy : copies) {
            for (const Sketch::Stroke& stroke : strokes) {
                if (shows(copy, stroke.from)) board.draw(stroke, copy.matrix());
            }
        }
        board.finish_strokes();
    };
    draw_strokes(edges_of(domain, k, style.border));
    draw_strokes(sketch.strokes());
    board.draw_marks(sketch, for_copies);
    board.trim();
}

} // namespace antipode::experimental
