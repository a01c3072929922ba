#include "editor/pen.hpp"

#include "ui/theme.hpp"

#include <glm/common.hpp>
#include <glm/geometric.hpp>

namespace antipode {
namespace {

constexpr ImU32 edge_ink = IM_COL32(16, 20, 31, 170);

} // namespace

Pen::Pen(const Pane& pane, double pixels_per_point)
    : pane_(pane), pixels_per_point_(pixels_per_point), page_(*ImGui::GetBackgroundDrawList()) {
    const Rect& area = pane.area();
    page_.PushClipRect(point({area.x, 0}), point({area.x + area.size.width, area.size.height}));
}

Pen::~Pen() {
    page_.PopClipRect();
}

ImVec2 Pen::point(const Vec2& pixel) const {
    const glm::vec2 at(glm::clamp(pixel / pixels_per_point_, -1e5, 1e5));
    return {at.x, at.y};
}

void Pen::line(std::span<const Vec2> pixels, Color color, float width) const {
    for (const bool is_edge : {true, false}) {
        for (const Vec2& pixel : pixels) page_.PathLineTo(point(pixel));
        page_.PathStroke(is_edge ? edge_ink : ink(color), 0, em(is_edge ? width + 0.1F : width));
    }
}

void Pen::disc(const Vec2& pixel, float radius, Color color) const {
    page_.AddCircleFilled(point(pixel), em(radius + 0.1F), edge_ink);
    page_.AddCircleFilled(point(pixel), em(radius), ink(color));
}

void Pen::square(const Vec2& pixel, float radius, Color color) const {
    const ImVec2 at = point(pixel);
    for (const float half : {em(radius + 0.08F), em(radius)}) {
        page_.AddRectFilled({at.x - half, at.y - half}, {at.x + half, at.y + half},
                            half > em(radius) ? edge_ink : ink(color));
    }
}

void Pen::arrow_head(const Vec2& tip, const Vec2& from, Color color) const {
    const Vec2 ahead =
        (tip - from) * (em(0.45F) * pixels_per_point_ / std::max(glm::distance(tip, from), 1e-9));
    const Vec2 side = 0.8 * Vec2(-ahead.y, ahead.x);
    const std::array corners{point(tip + ahead), point(tip - ahead + side), point(tip - ahead - side)};
    page_.AddTriangle(corners[0], corners[1], corners[2], edge_ink, em(0.12F));
    page_.AddTriangleFilled(corners[0], corners[1], corners[2], ink(color));
}

void Pen::caption(const Vec2& beside, const std::string& text, Color color) const {
    const ImVec2 corner(std::round(point(beside).x + em(0.8F)), std::round(point(beside).y - em(0.5F)));
    const ImVec2 size = ImGui::CalcTextSize(text.c_str());
    page_.AddRectFilled({corner.x - em(0.2F), corner.y}, {corner.x + size.x + em(0.2F), corner.y + size.y},
                        edge_ink, em(0.2F));
    page_.AddText(corner, ink(color), text.c_str());
}

void Pen::trace(const Surface& surface, const Markings::Trace& trace, float opacity) const {
    for (std::size_t i = 1; i < trace.points.size(); ++i) {
        const Place start = pane_.image_of(trace.points[i - 1]);
        const std::optional<Vec2> from = pane_.pixel_of(start);
        if (!from || !pane_.shows(start)) continue;
        const std::optional<Vec2> to = pane_.pixel_of(surface.nearest_copy(start, trace.points[i]));
        if (!to || glm::distance(*from, *to) > 2 * pane_.area().size.width) continue;
        page_.AddLine(point(*from), point(*to), ink(trace.color, opacity), em(0.1F));
    }
}

} // namespace antipode
