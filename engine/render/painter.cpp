#include "render/painter.hpp"

#include "assets/channels.hpp"
#include "core/checks.hpp"
#include "view/extrinsic_list.hpp"

#include <antipode/limits.hpp>

#include <fmt/format.h>

#include <algorithm>
#include <cmath>

namespace antipode {
namespace {

/// The id pass has no overlays, and all in it is opaque.
void keep_owned_and_opaque(std::vector<Drawable>& drawables) {
    std::erase_if(drawables, [](const Drawable& drawable) { return drawable.id == 0; });
    for (Drawable& drawable : drawables) drawable.blends = false;
}

void clear_to(Color color) {
    const glm::vec3 rgb(unit_channels(color));
    glClearColor(rgb.r, rgb.g, rgb.b, 1);
    glClear(GL_COLOR_BUFFER_BIT);
}

/// The first goes over the whole target, which a software renderer clears far faster than a part of it.
/// A view with no background needs no clearing: its sky covers it.
void clear_backgrounds(Pass pass, const experimental::Screen& screen, const Viewports& viewports) {
    if (pass == Pass::id) {
        clear_to(rgb(0));
        return;
    }
    const std::optional<Color>& left = screen.intrinsic.background;
    const std::optional<Color>& right = screen.extrinsic.background;
    if (left || right) clear_to(left ? *left : *right);
    if (left && right && *left != *right) {
        const Rect& area = viewports.extrinsic;
        glEnable(GL_SCISSOR_TEST);
        glScissor(area.x, area.y, area.size.width, area.size.height);
        clear_to(*right);
        glDisable(GL_SCISSOR_TEST);
    }
}

} // namespace

Viewports::Viewports(const RenderOptions& options, double divider) {
    const auto [width, height] = options.size;
    const double alone = options.views == Views::intrinsic ? 1 : 0;
    const double share = options.views == Views::both ? divider : alone;
    const auto left = static_cast<int>(std::lround(share * width));
    intrinsic = {0, 0, {left, height}};
    extrinsic = {left, 0, {width - left, height}};
}

void check_options(const RenderOptions& options, const Surface& surface) {
    require_in("size: width", options.size.width, {1, limits::image_side});
    require_in("size: height", options.size.height, {1, limits::image_side});
    if (options.renderer == Renderer::raymarch && surface.definition().side_on) {
        refuse("renderer", "\"raymarch\"",
               fmt::format("\"raster\", as {} is drawn side-on", in_quotes(surface.type().name)));
    }
}

void Painter::draw(Target& target, Snapshot& snapshot, const RenderOptions& options,
                   const Viewports& viewports, Orbit& orbit, const experimental::Screen& screen,
                   const Rect& only) {
    const bool is_id_pass = options.pass == Pass::id;
    if (is_id_pass) keep_owned_and_opaque(snapshot.drawables);
    toolkit_.shapes.update_meshes(snapshot);
    FrameReport& report = toolkit_.report = {};
    const auto shapes = std::ranges::count_if(snapshot.drawables, &Drawable::repeats);
    report.view_distance =
        budget_.affordable(snapshot.surface, snapshot.view.distance, static_cast<std::size_t>(shapes));

    const bool shows_inside = !viewports.intrinsic.empty() && (is_id_pass || !screen.intrinsic.background);
    const bool shows_outside = !viewports.extrinsic.empty() && (is_id_pass || !screen.extrinsic.background);
    gl::reset_state();
    textures_.bind(snapshot);
    target.begin(options.size,
                 is_smooth(options) && (shows_inside || shows_outside)); // a canvas smooths itself
    clear_backgrounds(options.pass, screen, viewports);
    if (shows_inside || shows_outside) glClear(GL_DEPTH_BUFFER_BIT);
    gl::set_enabled(GL_SCISSOR_TEST, !only.empty());
    glScissor(only.x, only.y, only.size.width, only.size.height);
    if (shows_inside) {
        if (report.view_distance < snapshot.view.distance) {
            report.notes.push_back(fmt::format(
                "The view distance is shortened from {:.0f} m to {:.0f} m, to keep within the image budget.",
                snapshot.view.distance, report.view_distance));
        }
        intrinsic_.draw(toolkit_, snapshot, options, viewports.intrinsic, report.view_distance);
    }
    if (!is_id_pass && !viewports.intrinsic.empty()) {
        intrinsic_canvas_.draw(toolkit_, screen.intrinsic, viewports.intrinsic);
    }
    if (!viewports.extrinsic.empty()) glFlush(); // the device can start on this view while the next is listed
    if (shows_outside) {
        if (!is_id_pass && !screen.intrinsic.background) {
            add_camera_outline(
                snapshot, (viewports.intrinsic.empty() ? viewports.extrinsic : viewports.intrinsic).aspect(),
                report.view_distance);
        }
        extrinsic_.draw(toolkit_, snapshot, options, viewports.extrinsic, orbit);
    }
    if (!is_id_pass && !viewports.extrinsic.empty()) {
        extrinsic_canvas_.draw(toolkit_, screen.extrinsic, viewports.extrinsic);
    }
    target.finish();
    glActiveTexture(GL_TEXTURE0);
    gl::check_errors();
}

FrameReport Painter::paint(Snapshot snapshot, const RenderOptions& options, double divider, Orbit& orbit,
                           const experimental::Screen& screen) {
    const Stopwatch stopwatch;
    draw(picture_, snapshot, options, {options, divider}, orbit, screen, {});
    toolkit_.report.capturing = snapshot.capturing;
    toolkit_.report.submitting = stopwatch.elapsed() - toolkit_.report.listing;
    storage_ = std::move(snapshot.drawables);
    storage_.clear();
    return toolkit_.report;
}

std::uint32_t Painter::pick(Snapshot snapshot, RenderOptions options, double divider, Orbit& orbit,
                            glm::ivec2 pixel) {
    options.pass = Pass::id;
    const Rect spot{std::clamp(pixel.x, 0, options.size.width - 1),
                    std::clamp(options.size.height - 1 - pixel.y, 0, options.size.height - 1),
                    {1, 1}};
    draw(ids_, snapshot, options, {options, divider}, orbit, {}, spot);
    const Color id = ids_.read(spot).pixel(0, 0);
    return id.r + 256U * id.g + 65536U * id.b;
}

} // namespace antipode
