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

/// Leaves out what materials have that this pass and quality do not draw.
void limit_features(Snapshot& snapshot, const RenderOptions& options) {
    Features allowed = options.quality == Quality::low ? feature::at_low_quality : feature::all;
    if (options.pass == Pass::id) allowed = 0;
    snapshot.features = snapshot.materials.features() & allowed;
    if (snapshot.still != nullptr) snapshot.still->limit_features(allowed);
    if (snapshot.features == snapshot.materials.features()) return;
    for (Drawable& drawable : snapshot.drawables) drawable.finish.features &= snapshot.features;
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

/// A canvas with a background hides the world.
bool shows_world(const Rect& viewport, const experimental::Canvas& canvas, Pass pass) {
    return !viewport.empty() && (pass == Pass::id || !canvas.background);
}

Smoothing smoothing_for(const RenderOptions& options) {
    if (!is_smooth(options)) return Smoothing::none;
    return options.is_live && gl::is_software() ? Smoothing::filter : Smoothing::samples;
}

Size shrunk(Size size, double share) {
    const auto side = [&](int pixels) { return std::max(static_cast<int>(std::lround(share * pixels)), 1); };
    return {side(size.width), side(size.height)};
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
    require_in("resolution", options.resolution, {0.1, 1});
    if (options.renderer == Renderer::raymarch && Constraint(surface).is_line()) {
        refuse("renderer", "\"raymarch\"",
               fmt::format("\"raster\", as {} is drawn side-on", in_quotes(surface.type().name)));
    }
}

void Painter::draw_world(const Target& target, Snapshot& snapshot, const RenderOptions& options,
                         const Viewports& viewports, Orbit& orbit, const experimental::Screen& screen) {
    FrameReport& report = toolkit_.report;
    if (shows_world(viewports.intrinsic, screen.intrinsic, options.pass)) {
        if (report.view_distance < snapshot.view.distance) {
            report.notes.push_back(fmt::format(
                "The view distance is shortened from {:.0f} m to {:.0f} m, to keep within the image budget.",
                snapshot.view.distance, report.view_distance));
        }
        intrinsic_.draw(toolkit_, snapshot, options, viewports.intrinsic, report.view_distance);
    }
    const bool shows_outside = shows_world(viewports.extrinsic, screen.extrinsic, options.pass);
    // An outline would part from a picture that lagged.
    const bool staggers = options.is_live && options.quality == Quality::low && shows_outside &&
                          shows_world(viewports.intrinsic, screen.intrinsic, options.pass) &&
                          snapshot.outlined.empty();
    if (!staggers && options.pass == Pass::color) staggered_.forget();
    if (!shows_outside) return;
    glFlush(); // the device can start on one view while the next is listed
    if (options.pass != Pass::id && !screen.intrinsic.background) {
        add_camera_outline(snapshot,
                           (viewports.intrinsic.empty() ? viewports.extrinsic : viewports.intrinsic).aspect(),
                           report.view_distance);
    }
    extrinsic_.prepare(snapshot, orbit);
    if (staggers && options.pass == Pass::color) {
        staggered_.draw(extrinsic_, toolkit_, snapshot, options, target, viewports.extrinsic, orbit);
    } else {
        extrinsic_.draw(toolkit_, snapshot, options, viewports.extrinsic, orbit);
    }
}

void Painter::draw(Target& target, Snapshot& snapshot, const RenderOptions& options, double divider,
                   Orbit& orbit, const experimental::Screen& screen, const Rect& only) {
    const bool is_id_pass = options.pass == Pass::id;
    if (is_id_pass) keep_owned_and_opaque(snapshot.drawables);
    limit_features(snapshot, options);
    toolkit_.shapes.update_meshes(snapshot);
    toolkit_.report = {};
    const auto shapes =
        static_cast<std::size_t>(std::ranges::count_if(snapshot.drawables, &Drawable::repeats)) +
        (snapshot.still != nullptr ? snapshot.still->size() : 0);
    toolkit_.report.view_distance = budget_.affordable(snapshot.surface, snapshot.view.distance, shapes);

    const Viewports viewports(options, divider);
    const bool has_world = shows_world(viewports.intrinsic, screen.intrinsic, options.pass) ||
                           shows_world(viewports.extrinsic, screen.extrinsic, options.pass);
    const bool is_coarse = has_world && !is_id_pass && options.resolution < 1;
    RenderOptions of_world = options;
    if (is_coarse) of_world.size = shrunk(options.size, options.resolution);
    const Viewports world_viewports(of_world, divider);

    gl::reset_state();
    textures_.bind(snapshot, toolkit_.report);
    Target& first = is_coarse ? coarse_ : target;
    const Smoothing smoothing =
        has_world ? smoothing_for(options) : Smoothing::none; // a canvas smooths itself
    toolkit_.has_samples = smoothing == Smoothing::samples;
    first.begin(of_world.size, smoothing);
    clear_backgrounds(options.pass, screen, world_viewports);
    if (has_world) glClear(GL_DEPTH_BUFFER_BIT);
    gl::set_enabled(GL_SCISSOR_TEST, !only.empty());
    glScissor(only.x, only.y, only.size.width, only.size.height);
    draw_world(first, snapshot, of_world, world_viewports, orbit, screen);
    const bool glows = has_world && Glow::shows(snapshot, options);
    const bool smooths_canvases = toolkit_.has_samples && !is_coarse;
    if (!smooths_canvases) first.finish(toolkit_);
    if (is_coarse) {
        if (glows) glow_.add_to(toolkit_, coarse_, snapshot.sky->glow);
        target.begin(options.size);
        coarse_.stretch_over(target, {0, 0, options.size});
    }
    if (!is_id_pass && !viewports.intrinsic.empty()) {
        intrinsic_canvas_.draw(toolkit_, screen.intrinsic, viewports.intrinsic);
    }
    if (!is_id_pass && !viewports.extrinsic.empty()) {
        glFlush();
        extrinsic_canvas_.draw(toolkit_, screen.extrinsic, viewports.extrinsic);
    }
    if (smooths_canvases) target.finish(toolkit_);
    if (glows && !is_coarse) glow_.add_to(toolkit_, target, snapshot.sky->glow);
    glActiveTexture(GL_TEXTURE0);
    gl::check_errors();
}

void Painter::draw_outlines(Snapshot& snapshot, RenderOptions options, Viewports viewports, Orbit& orbit,
                            const experimental::Screen& screen) {
    std::ranges::sort(snapshot.outlined);
    std::erase_if(snapshot.drawables, [&](const Drawable& drawable) {
        return !std::ranges::binary_search(snapshot.outlined, drawable.id);
    });
    if (snapshot.drawables.empty()) return;
    const bool has_seams = !domain_of(snapshot.surface).sides().empty();
    for (Drawable& drawable : snapshot.drawables) {
        drawable.blends = false;
        drawable.repeats = drawable.repeats && has_seams;
    }
    snapshot.ground.reset();
    snapshot.terrain.reset();
    options.pass = Pass::id;
    options.renderer = Renderer::raster;
    limit_features(snapshot, options);
    if (screen.intrinsic.background) viewports.intrinsic = {};
    if (screen.extrinsic.background) viewports.extrinsic = {};

    const FrameReport report = toolkit_.report;
    if (has_seams) toolkit_.report.view_distance = std::min(report.view_distance, snapshot.surface.lap());
    gl::reset_state();
    toolkit_.has_samples = false;
    ids_.begin(options.size);
    clear_to(rgb(0));
    glClear(GL_DEPTH_BUFFER_BIT);
    draw_world(ids_, snapshot, options, viewports, orbit, {});
    toolkit_.report = report;

    picture_.draw_over();
    glViewport(0, 0, options.size.width, options.size.height);
    glDisable(GL_DEPTH_TEST);
    glEnable(GL_BLEND);
    gl::bind(gl::Unit::scratch, GL_TEXTURE_2D, ids_.texture());
    gl::set_filter(GL_TEXTURE_2D, GL_NEAREST, GL_NEAREST);
    toolkit_.programs.use("glow.vert", "outline.frag", Defines().with_if(ids_.is_top_down(), "TOP_DOWN"));
    glUniform1f(toolkit_.programs.uniform("width"),
                std::max(2.2F, static_cast<float>(options.size.height) / 400));
    toolkit_.cover_screen();
    gl::reset_state();
}

FrameReport Painter::paint(Snapshot snapshot, const RenderOptions& options, double divider, Orbit& orbit,
                           const experimental::Screen& screen) {
    const Stopwatch stopwatch;
    draw(picture_, snapshot, options, divider, orbit, screen, {});
    if (!snapshot.outlined.empty()) draw_outlines(snapshot, options, {options, divider}, orbit, screen);
    toolkit_.report.capturing = snapshot.capturing;
    toolkit_.report.submitting = stopwatch.elapsed() - toolkit_.report.listing;
    memory_.drawables = std::move(snapshot.drawables);
    memory_.drawables.clear();
    return toolkit_.report;
}

std::uint32_t Painter::pick(Snapshot snapshot, RenderOptions options, double divider, Orbit& orbit,
                            glm::ivec2 pixel) {
    options.pass = Pass::id;
    const Rect spot{std::clamp(pixel.x, 0, options.size.width - 1),
                    std::clamp(options.size.height - 1 - pixel.y, 0, options.size.height - 1),
                    {1, 1}};
    draw(ids_, snapshot, options, divider, orbit, {}, spot);
    const Color id = ids_.read(spot).pixel(0, 0);
    return id.r + 256U * id.g + 65536U * id.b;
}

} // namespace antipode
