#include "render/staggered_view.hpp"

#include "surfaces/domain.hpp"

#include <glm/geometric.hpp>

#include <algorithm>

namespace antipode {

bool StaggeredView::is_calm(const Layout& layout, const Seen& now) const {
    if (!last_ || last_->size != now.size || &domain_of(last_->surface) != &domain_of(now.surface)) {
        return false;
    }
    // By time, or slow frames would keep it from making them quicker. A runner turns a small globe by less.
    constexpr double pixels_a_second = 60;
    const double allowed = std::clamp(pixels_a_second * (now.time - last_->time), 1.0, 6.0);
    const auto stays = [&](const Vec3& way) {
        const auto pixel_in = [&](const Orbit& orbit) {
            const glm::dvec4 clip =
                orbit.projection(now.size).matrix() * glm::dvec4(layout.centre() + layout.radius() * way, 1);
            return Vec2(clip) / clip.w * Vec2(now.size.width, now.size.height) / 2.0;
        };
        return glm::distance(pixel_in(now.orbit), pixel_in(last_->orbit)) < allowed;
    };
    return stays(now.orbit.axes()[0]) && stays(now.orbit.axes()[2]);
}

void StaggeredView::draw(ExtrinsicView& view, Toolkit& toolkit, const Snapshot& snapshot,
                         const RenderOptions& options, const Target& target, const Rect& area,
                         const Orbit& orbit) {
    const Seen now{snapshot.surface, area.size, orbit, snapshot.time};
    const bool was_calm = is_calm(*view.layout(), now);
    last_ = now;
    if (!was_calm) {
        whole_.reset();
        parts_drawn_ = 0;
        view.draw(toolkit, snapshot, options, area, orbit);
        return;
    }
    const std::size_t drawn = whole_ == 0U ? 1 : 0;
    pictures_.at(drawn).begin(area.size);
    if (parts_drawn_ == 0) {
        orbit_ = orbit;
        glClear(GL_DEPTH_BUFFER_BIT);
    }
    const std::span<const ExtrinsicView::Part> all = ExtrinsicView::all_parts;
    const auto parts = whole_ ? all.subspan(parts_drawn_, 1) : all;
    view.draw(toolkit, snapshot, options, {0, 0, area.size}, orbit_, parts);
    parts_drawn_ = (parts_drawn_ + parts.size()) % all.size();
    if (parts_drawn_ == 0) whole_ = drawn;
    pictures_.at(*whole_).stretch_over(target, area);
    target.draw_over();
}

} // namespace antipode
