#include "ui/hud_view.hpp"

#include "core/checks.hpp"
#include "game/pixels.hpp"
#include "surfaces/domain.hpp"
#include "ui/minimap.hpp"
#include "ui/pixel_canvas.hpp"

#include <antipode/ui/picture.hpp>

#include <glm/geometric.hpp>

#include <algorithm>

namespace antipode {
namespace {

constexpr Range hud_lengths{0, 1e5};

/// The pixels in one of the HUD's lengths.
double hud_unit(const PixelCanvas& canvas) {
    return std::min(canvas.whole().size.x, canvas.whole().size.y) / 720;
}

/// A fade may overshoot.
double clamped_opacity(double opacity) {
    return opacity > 0 ? std::min(opacity, 1.0) : 0;
}

Vec2 share_of(ui::Anchor anchor) {
    return Vec2(static_cast<int>(anchor) % 3, static_cast<int>(anchor) / 3) / 2.0;
}

PixelBox box_at(const PixelCanvas& canvas, const ui::Spot& spot, const Vec2& pixels) {
    require_in("at.offset", Vec3(spot.offset, 0), {-hud_lengths.max, hud_lengths.max});
    const Vec2 point = canvas.whole().at(share_of(spot.anchor)) + hud_unit(canvas) * spot.offset;
    return {point - share_of(spot.pivot.value_or(spot.anchor)) * pixels, pixels};
}

void draw_part(PixelCanvas& canvas, const ui::Plate& plate) {
    require_in("size", Vec3(plate.size, 0), hud_lengths);
    require_in("rounding", plate.rounding, hud_lengths);
    canvas.fill(box_at(canvas, plate.at, hud_unit(canvas) * plate.size), plate.color,
                clamped_opacity(plate.opacity), hud_unit(canvas) * plate.rounding);
}

void draw_part(PixelCanvas& canvas, const ui::Picture& picture) {
    require_in("height", picture.height, hud_lengths);
    const Vec2 shape(1.0 * picture.image.size().width / picture.image.size().height, 1);
    canvas.picture(picture.image, box_at(canvas, picture.at, hud_unit(canvas) * picture.height * shape),
                   picture.tint, clamped_opacity(picture.opacity));
}

void draw_part(PixelCanvas& canvas, const ui::Bar& bar) {
    require_in("size", Vec3(bar.size, 0), hud_lengths);
    require_in("segments", bar.segments, {1, 100});
    const PixelBox whole = box_at(canvas, bar.at, hud_unit(canvas) * bar.size);
    const double gap = std::min(0.15 * whole.size.y, 0.3 * whole.size.x / bar.segments);
    const double stride = (whole.size.x + gap) / bar.segments;
    for (int i = 0; i < bar.segments; ++i) {
        canvas.bar({whole.corner + Vec2(i * stride, 0), {stride - gap, whole.size.y}},
                   bar.share * bar.segments - i, bar.color);
    }
}

void draw_backing(PixelCanvas& canvas, const Paragraph& text, const Vec2& corner, double opacity) {
    if (opacity <= 0 || text.lines.empty()) return;
    const Vec2 padding(0.3 * text.line_height, 0);
    canvas.fill({corner - padding, text.size() + 2.0 * padding}, shade, opacity, 0.25 * text.line_height);
}

void draw_part(PixelCanvas& canvas, const ui::Text& text) {
    require_in("height", text.height, hud_lengths);
    const double opacity = clamped_opacity(text.opacity);
    if (text.height == 0) return;
    // It wraps before it would run off either side. One that is put off the view on purpose still has some
    // width.
    const double align = share_of(text.at.pivot.value_or(text.at.anchor)).x;
    const double x = box_at(canvas, text.at, Vec2(0)).corner.x / canvas.whole().size.x;
    const double room =
        std::min(align > 0 ? (x - 0.02) / align : 1, align < 1 ? (0.98 - x) / (1 - align) : 1);
    const Paragraph lines(text.text, hud_unit(canvas) * text.height,
                          std::max(room, 0.25) * canvas.whole().size.x);
    const Vec2 corner = box_at(canvas, text.at, lines.size()).corner;
    draw_backing(canvas, lines, corner, opacity * clamped_opacity(text.backing));
    const double drop =
        std::max(std::round(lines.line_height / 28), 1.0); // of a shadow, for reading it on sky
    canvas.paragraph(lines, corner + drop, align, shade, 0.8 * opacity);
    canvas.paragraph(lines, corner, align, text.color, opacity);
}

template <class Part>
void draw_parts(PixelCanvas& canvas, const char* list, const std::vector<Part>& parts) {
    prefix_errors(list, [&] {
        for (const Part& part : parts) draw_part(canvas, part);
    });
}

/// Whether the ground or a solid lies on the way to a label. Characters hide nothing.
bool is_hidden(const World& world, const Viewpoint& viewpoint, const Vec3& toward, const Entity& labelled) {
    if (framing_of(world).is_side_on || toward == Vec3(0)) return false;
    const auto hit = world.cast_ray(viewpoint.eye, toward, glm::length(toward), {.ignore = labelled});
    return hit &&
           (!hit->entity || (hit->entity.body() != Body::character && hit->entity.get(&EntityDef::visible)));
}

/// The nearest copy of a place and then, by their distances, those in the next copies of the domain that are
/// in reach.
std::vector<std::pair<Metres, Place>> images_within(const Surface& surface, const Place& from,
                                                    const Place& place, Metres reach) {
    std::vector<std::pair<Metres, Place>> images;
    for (const Isometry& copy : domain_of(surface).neighbourhood()) {
        images.emplace_back(surface.geometry().distance(from, copy * place), copy * place);
    }
    std::ranges::sort(images, {}, &decltype(images)::value_type::first);
    while (images.size() > 1 && images.back().first > reach) images.pop_back();
    return images;
}

void draw_label(PixelCanvas& canvas, const ui::Label& label, const Vec2& foot, double opacity) {
    const double unit = hud_unit(canvas);
    Vec2 at = foot;
    if (label.bar) {
        const Vec2 size = glm::max(unit * Vec2(64, 9), Vec2(28, 5));
        canvas.bar({at - size * Vec2(0.5, 1), size}, *label.bar, label.bar_color, opacity);
        at.y -= size.y + unit;
    }
    const Paragraph text(label.text, std::max(20 * unit, 13.0), 0.4 * canvas.whole().size.x);
    if (text.lines.empty()) return;
    const Vec2 corner = at - text.size() * Vec2(0.5, 1);
    draw_backing(canvas, text, corner, 0.6 * opacity);
    canvas.paragraph(text, corner, 0.5, label.color, opacity);
}

void draw_labels(PixelCanvas& canvas, const World& world, const Hud& hud, const Viewpoint& viewpoint,
                 double blend) {
    struct Seen {
        const ui::Label* label;
        Vec2 foot;
        Metres away;
    };
    const Surface& surface = world.surface();
    const Vec2 size = canvas.whole().size;
    const Projection projection =
        intrinsic_projection(viewpoint, {static_cast<int>(size.x), static_cast<int>(size.y)});
    const Geometry& geometry = surface.geometry();
    const Place subject = surface.nearest_copy(viewpoint.eye, viewpoint.subject);
    std::vector<Seen> seen;
    for (const ui::Label& label : hud.labels) {
        require_in("hud.labels: reach", label.reach, {0, std::numeric_limits<double>::infinity()});
        if (!is_in(world, label.over)) continue;
        const Place place = drawn_place(world, label.over, blend);
        const std::optional<Shape> shape = label.over.get(&EntityDef::shape);
        const Metres top = shape ? shape->middle() + shape->size().y / 2 : 0;
        const Metres reach =
            label.over.get(&EntityDef::repeats) ? std::min(label.reach, world.view().distance) : 0;
        for (const auto& [away, image] : images_within(surface, subject, place, reach)) {
            if (away >= label.reach) break;
            const Vec3 toward = geometry.log(viewpoint.eye, geometry.exp(image, {0, top + 0.25, 0}));
            const std::optional<Vec2> foot = pixel_at(projection, toward);
            if (!foot || !canvas.whole().inset(-0.1 * size.y).contains(*foot)) continue;
            if (!label.through_walls && is_hidden(world, viewpoint, toward, label.over)) continue;
            seen.push_back({&label, *foot, away});
            break;
        }
    }
    std::ranges::stable_sort(seen, std::greater(), &Seen::away);
    for (const auto& [label, foot, away] : seen) {
        draw_label(canvas, *label, foot, std::min(5 * (1 - away / label->reach), 1.0));
    }
}

} // namespace

experimental::Screen game_screen(const World& world, const Game& game, const Viewports& viewports,
                                 const Viewpoint& viewpoint, double blend, Seconds ahead) {
    experimental::Screen screen = viewports.blank_screen();
    screen.ahead = ahead;
    if (game.draw) game.draw(world, screen);
    const Hud& hud = game.hud;
    PixelCanvas canvas(screen.intrinsic.is_shown() ? screen.intrinsic : screen.extrinsic);
    if (screen.intrinsic.is_shown()) draw_labels(canvas, world, hud, viewpoint, blend);
    draw_minimap(screen.intrinsic, world, hud);
    draw_parts(canvas, "hud.plates: ", hud.plates);
    draw_parts(canvas, "hud.pictures: ", hud.pictures);
    draw_parts(canvas, "hud.bars: ", hud.bars);
    draw_parts(canvas, "hud.texts: ", hud.texts);
    return screen;
}

experimental::Screen screen_of(const World& world, const Game& game, const RenderOptions& options) {
    return game_screen(world, game, Viewports(options, 0.5), viewpoint_of(world, picture_framing(world)));
}

FrameReport draw_game(Offscreen& offscreen, const World& world, const Game& game,
                      const RenderOptions& options) {
    check_options(options, world.surface());
    return offscreen.draw(world, options, screen_of(world, game, options));
}

} // namespace antipode
