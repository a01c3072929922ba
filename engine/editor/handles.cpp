#include "editor/handles.hpp"

#include "editor/grab.hpp"
#include "editor/writing.hpp"
#include "world/state.hpp"

#include <glm/geometric.hpp>
#include <glm/matrix.hpp>

namespace antipode {
namespace {

constexpr std::array axis_inks{rgb(0xf2555a), rgb(0x6fdc5a), rgb(0x5aa0ff), rgb(0xe8ecf4)};

double distance_to_segment(const Vec2& pixel, const Vec2& from, const Vec2& to) {
    const Vec2 way = to - from;
    const double share =
        std::clamp(glm::dot(pixel - from, way) / std::max(glm::dot(way, way), 1e-9), 0.0, 1.0);
    return glm::distance(pixel, from + share * way);
}

/// The shortest step, among the directions that `freedom` lets through, that takes a place's pixel nearest to
/// a goal. It works in any view, since it asks only where places show.
Vec3 step_toward_pixel(const Pane& pane, const Geometry& geometry, const Place& start, Vec3 step,
                       const Vec3& freedom, const Vec2& goal) {
    constexpr int tries = 6;
    constexpr double most_pixels = 200; // in a try, since a view bends
    for (int attempt = 0; attempt < tries; ++attempt) {
        const Place here = geometry.exp(start, step);
        const auto along = pane.pixels_along(here);
        if (!along) break;
        const glm::dmat3x2 rates((*along)[0] * freedom.x, (*along)[1] * freedom.y, (*along)[2] * freedom.z);
        const double scale = glm::length((*along)[0]) + glm::length((*along)[1]) + glm::length((*along)[2]);
        Vec2 miss = goal - pane.pixel_of(here).value();
        miss *= std::min(1.0, most_pixels / std::max(glm::length(miss), 1e-9));
        // The damping calms an axis that points at the eye.
        const glm::dmat2 damped = rates * glm::transpose(rates) + glm::dmat2(2e-3 * scale * scale + 1e-18);
        const Vec3 next = step + glm::transpose(rates) * (glm::inverse(damped) * miss);
        if (!pane.pixel_of(geometry.exp(start, next)) || !pane.shows(geometry.exp(start, next))) break;
        step = next;
    }
    return step;
}

Metres reach_of(const Entity& entity) {
    const std::optional<Shape> shape = entity.get(&EntityDef::shape);
    return shape ? std::max(shape->size().x, shape->size().z) / 2 : 0.3;
}

/// From the cursor to a place. It is nothing if that is far off, as when a far image was clicked.
Vec2 grip_on(const Pane& pane, const Place& place, const Vec2& pixel) {
    const Vec2 grip = pane.pixel_of(pane.image_of(place)).value_or(pixel) - pixel;
    return glm::length(grip) < pane.area().size.height / 2.0 ? grip : Vec2(0);
}

} // namespace

Handles::Handles(Editor& editor, const Pane& pane, HandleMode mode, double line)
    : editor_(&editor), mode_(mode), line_(line) {
    if (!editor.primary()) return;
    const Surface& surface = editor.world().surface();
    const Serial pivot = editor.preview().root_within(editor.world(), editor.selection, *editor.primary());
    const Record& record = state_of(editor.world()).store[editor.preview().id_of(pivot)];
    centre_ = pane.image_of(surface.go(record.place, {0, record.middle, 0}));
    tilt_ = record.tilt();
    const auto along = pane.pixels_along(centre_);
    if (!along || !pane.shows(centre_)) return;
    middle_ = pane.pixel_of(centre_).value();
    const double pixels_in_a_metre =
        std::max({glm::length((*along)[0]), glm::length((*along)[1]), glm::length((*along)[2])});
    size_ = std::min((mode == HandleMode::turn ? 4 : 5) * line / pixels_in_a_metre, surface.lap() / 12);
    const int pieces = mode == HandleMode::turn ? 48 : 4;
    const bool is_side_on = framing_of(editor.world()).is_side_on;
    for (std::size_t part = 0; part < (mode == HandleMode::resize ? 4 : 3); ++part) {
        std::vector<Vec2>& pixels = parts_.emplace_back();
        for (int piece = 0; piece <= pieces; ++piece) {
            const auto pixel =
                pane.pixel_of(surface.geometry().exp(centre_, point_on(part, 1.0 * piece / pieces)));
            if (pixel) pixels.push_back(*pixel);
        }
        const bool is_end_on = mode != HandleMode::turn && part < 3 && !pixels.empty() &&
                               glm::distance(pixels.front(), pixels.back()) < line / 2;
        const bool leaves_the_line =
            is_side_on && mode == HandleMode::move && part < 3 &&
            std::abs(Constraint(surface).depth(centre_).value()[static_cast<int>(part)]) > 0.99;
        if (std::ssize(pixels) <= pieces || is_end_on || leaves_the_line) pixels.clear();
    }
}

Vec3 Handles::point_on(std::size_t part, double share) const {
    if (part == 3) return Vec3(0);
    const auto axis = static_cast<int>(part);
    constexpr double gap = 0.25; // the middle is left for dragging the entity itself
    if (mode_ == HandleMode::move) return size_ * std::lerp(gap, 1.0, share) * Mat3(1)[axis];
    if (mode_ == HandleMode::resize) return size_ * std::lerp(gap, 1.0, share) * rotation_of(tilt_)[axis];
    // Each ring is what one of the three angles sweeps.
    if (axis == 0) return size_ * rotation_of({.pitch = 360 * share})[2];
    if (axis == 1) return size_ * rotation_of({.yaw = 360 * share})[2];
    return size_ * rotation_of({.pitch = tilt_.pitch, .roll = 360 * share})[0];
}

std::optional<std::size_t> Handles::part_at(const Vec2& pixel) const {
    std::optional<std::size_t> nearest;
    double least = 0.5 * line_;
    if (mode_ == HandleMode::move && glm::distance(pixel, middle_) < least) return nearest;
    for (std::size_t part = 0; part < parts_.size(); ++part) {
        for (std::size_t i = 1; i < parts_[part].size(); ++i) {
            const double distance = distance_to_segment(pixel, parts_[part][i - 1], parts_[part][i]);
            if (distance < least) nearest = part;
            least = std::min(least, distance);
        }
    }
    return nearest;
}

void Handles::draw(const Pen& pen, std::optional<std::size_t> lit) const {
    for (std::size_t part = 0; part < parts_.size(); ++part) {
        const std::vector<Vec2>& pixels = parts_[part];
        if (pixels.empty()) continue;
        const Color color = part == lit ? rgb(0xffe066) : axis_inks.at(part);
        if (part < 3) pen.line(pixels, color, 0.16F);
        if (mode_ == HandleMode::move) pen.arrow_head(pixels.back(), pixels.front(), color);
        if (mode_ == HandleMode::resize) pen.square(pixels.back(), 0.32F, color);
    }
}

Vec2 Handles::tangent_near(std::size_t part, const Vec2& pixel) const {
    const std::vector<Vec2>& pixels = parts_[part];
    std::size_t nearest = 1;
    const auto distance = [&](std::size_t i) { return distance_to_segment(pixel, pixels[i - 1], pixels[i]); };
    for (std::size_t i = 2; i < pixels.size(); ++i) {
        if (distance(i) < distance(nearest)) nearest = i;
    }
    return (pixels[nearest] - pixels[nearest - 1]) * static_cast<double>(pixels.size() - 1);
}

Drag Handles::slide(std::size_t part, const Vec2& pixel, const Snapping& snapping) const {
    const Vec3 axis = Mat3(1)[static_cast<int>(part)];
    return [editor = editor_, grab = Grab(*editor_), centre = centre_, axis, snapping, step = Vec3(0),
            grip = middle_ - pixel](const Pane& pane, const Vec2& cursor) mutable {
        const World& world = editor->world();
        step = step_toward_pixel(pane, world.surface().geometry(), centre, step, axis, cursor + grip);
        Place to = world.surface().go(grab.pivot(), snapping.length(glm::dot(step, axis)) * axis);
        if (axis.y == 0 && grab.is_grounded()) {
            to.height +=
                to.up() * (edits::clearance_of(world, grab.pivot()) - edits::clearance_of(world, to));
        }
        grab.move(to);
    };
}

Drag Handles::drag(std::size_t part, const Vec2& pixel, const Snapping& snapping) const {
    if (mode_ == HandleMode::move) return slide(part, pixel, snapping);
    // The cursor is measured along a straight line, which behaves alike however the part is seen.
    const Vec2 tangent = part < 3 ? tangent_near(part, pixel) : Vec2(1, -1);
    const Vec2 way = tangent / (std::max(glm::length(tangent), 1e-9) * line_);
    const Entity live = editor_->live(editor_->primary().value());
    const std::optional<Shape> shape = live.get(&EntityDef::shape);
    const Metres length = shape ? shape->size()[static_cast<int>(part % 3)] : 0;
    return [grab = Grab(*editor_), mode = mode_, part, pixel, way, length,
            snapping](const Pane& /*pane*/, const Vec2& cursor) mutable {
        const double lines = glm::dot(cursor - pixel, way);
        if (mode == HandleMode::turn) {
            const Degrees angle = snapping.turn(degrees(lines / 4));
            part == 1 ? grab.move(grab.pivot().turned(angle))
                      : grab.tilt(part == 0 ? angle : 0, part == 2 ? angle : 0);
            return;
        }
        double factor = lines > 0 ? 1 + lines / 5 : std::exp(lines / 5);
        if (length > 0 && snapping.to_grid) {
            factor = std::max(snapping.length(factor * length), std::min(snapping.cell, length)) / length;
        }
        part == 3 ? grab.resize(factor) : grab.stretch(static_cast<int>(part), factor);
    };
}

Drag drag_selection(Editor& editor, const Pane& pane, const Vec2& pixel, const Snapping& snapping) {
    const Surface surface = editor.world().surface();
    const Grab grab(editor);
    const Lander lander(editor, snapping, editor.preview().family_of(editor.world(), editor.selection),
                        reach_of(editor.live(editor.primary().value())));
    constexpr Metres sunk = 0.05; // into what it stands on
    const Place support = lander.support_under(surface.go(grab.pivot(), {0, sunk, 0}));
    const Vec3 lift(0, support.up() * (grab.pivot().height - support.height), 0);
    return [surface, grab = grab, lander, lift, grip = grip_on(pane, support, pixel), start = support,
            foot = support, to_grid = snapping.to_grid](const Pane& view, const Vec2& cursor) mutable {
        const std::optional<Place> pointed = lander.footing_at(view, cursor + grip);
        if (!pointed) return;
        // It goes there from where it last was, so it is mirrored only if it has crossed such a seam.
        foot = surface.go(foot, with_height(horizontal(surface.displacement(foot, *pointed)), 0));
        const Place level = surface.nearest_copy(foot, *pointed);
        if (level.flipped == foot.flipped) foot.height = level.height;
        const Place landed = to_grid ? lander.on_grid(foot, lander.grid_near(foot).value_or(start)) : foot;
        grab.move(surface.go(landed, lift));
    };
}

Drag drag_knob(Editor& editor, const Pane& pane, const Vec2& pixel, const Markings::Knob& knob,
               const Snapping& snapping) {
    return
        [editor = &editor, knob, snapping, start = pane.image_of(knob.at),
         grip = grip_on(pane, knob.at, pixel), step = Vec3(0)](const Pane& view, const Vec2& cursor) mutable {
            const Surface& surface = editor->world().surface();
            const Lander lander(*editor, snapping, editor->selection, 0.5);
            if (knob.is_on_ground) {
                const std::optional<Place> foot = lander.footing_at(view, cursor + grip);
                if (foot) knob.move(snapping.to_grid ? lander.on_grid(*foot, knob.grid) : *foot);
            } else {
                step = step_toward_pixel(view, surface.geometry(), start, step, knob.freedom, cursor + grip);
                const Vec3 free = surface.displacement(knob.grid, surface.go(start, step));
                knob.move(surface.go(
                    knob.grid, {snapping.length(free.x), snapping.length(free.y), snapping.length(free.z)}));
            }
            editor->follow_edits();
        };
}

} // namespace antipode
