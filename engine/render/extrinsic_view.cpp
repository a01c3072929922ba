#include "render/extrinsic_view.hpp"

#include "render/sky_block.hpp"
#include "view/extrinsic_list.hpp"
#include "view/still_shapes.hpp"

#include <fmt/format.h>
#include <glm/gtc/matrix_transform.hpp>
#include <glm/gtc/type_ptr.hpp>

namespace antipode {
namespace {

/// extrinsic.vert measures a sphere's points from the base, in the base's axes.
glm::dmat4 space_from_drawn(const Layout& layout, const Frame& base) {
    if (layout.is_sampled() || !layout.surface().has_poles()) return glm::identity<glm::dmat4>();
    const Mat3 axes = space_from_sphere * base.matrix();
    glm::dmat4 placed(axes);
    placed[3] = {axes[2] * layout.surface().geometry().scale, 1};
    return placed;
}

/// The viewer and its copies across each side, with the sheet that each is on.
std::vector<glm::vec4> viewer_copies(const Layout& layout, const Place& viewer) {
    if (!layout.has_two_sheets()) return {};
    std::vector<glm::vec4> copies{{viewer.frame.position(), layout.sheet_of(viewer)}};
    for (const Side& side : domain_of(layout.surface()).sides()) {
        const Place copy = side.outward * viewer;
        copies.emplace_back(copy.frame.position(), layout.sheet_of(copy));
    }
    return copies;
}

SceneBlock describe_space(const Snapshot& snapshot, const Layout& layout, const Orbit& orbit,
                          const Frame& base, Size size) {
    const glm::dmat4 placed = space_from_drawn(layout, base);
    const Mat3 camera = glm::transpose(Mat3(placed)) * orbit.axes();
    const glm::dmat4 clip_from_space = orbit.projection(size).matrix();
    SceneBlock block = describe_surface(snapshot, base);
    block.clip_from_point = clip_from_space * placed;
    block.key_light = glm::vec4(glm::normalize(camera * Vec3(-0.5, 0.6, 0.75)), 0);
    const Mat3 clip_from_camera = Mat3(clip_from_space) * orbit.axes();
    const Vec2 half(1 / clip_from_camera[0].x, 1 / clip_from_camera[1].y);
    block.space_eye = {Vec3(glm::inverse(placed) * glm::dvec4(orbit.position(), 1)),
                       2 * half.y / size.height};
    if (snapshot.sky && layout.is_globe()) {
        block.ray_from_clip = glm::dmat4(Mat3(camera[0] * half.x, camera[1] * half.y, -camera[2]));
    }
    describe_sky_from_outside(snapshot, layout.is_globe() ? std::optional(base) : std::nullopt, block);

    // The ground turns to glass while the viewer is under it.
    const Place& subject = snapshot.viewpoint.subject;
    if (subject.up() * (subject.height - ground_height(snapshot.terrain, subject)) < -0.5) {
        block.ground_color.a = std::min(block.ground_color.a, 0.4F);
    }
    return block;
}

/// From the base.
Metres farthest_ground(const Layout& layout) {
    const Domain& domain = domain_of(layout.surface());
    const double reach =
        layout.is_globe() ? pi : glm::length(glm::max(-domain.low_corner(), domain.high_corner()));
    return reach * layout.surface().geometry().scale;
}

void note_hidden(const Snapshot& snapshot, Metres lowest_height, std::vector<std::string>& notes) {
    int hidden = 0;
    for_each_drawable(snapshot, is_any, [&](const Drawable& drawable) {
        const Metres bottom = drawable.centre.height - drawable.extent.half_height;
        if (drawable.id != 0 && bottom < lowest_height) ++hidden;
    });
    if (hidden == 0) return;
    notes.push_back(
        fmt::format("The extrinsic view hides what lies below height {:.4g} m, where it would fold ({} {}).",
                    lowest_height, hidden, hidden == 1 ? "entity" : "entities"));
}

} // namespace

ExtrinsicView::Prepared::Prepared(const Surface& surface) : layout(surface) {
    if (!layout.is_sampled()) return;
    constexpr int side = Layout::grid_cells + 1;
    gl::bind(gl::Unit::embedding, GL_TEXTURE_2D, samples);
    glTexImage2D(GL_TEXTURE_2D, 0, GL_RGB32F, side, 2 * side, 0, GL_RGB, GL_FLOAT, layout.samples().data());
    gl::set_filter(GL_TEXTURE_2D, GL_NEAREST, GL_NEAREST);
}

void ExtrinsicView::use_program(Programs& programs, const Snapshot& snapshot, const Defines& defines) const {
    const Layout& layout = prepared_->layout;
    programs.use(
        "extrinsic.vert", "extrinsic.frag",
        defines.with_if(layout.is_sampled(), "SAMPLED").with_if(layout.has_two_sheets(), "TWO_SHEETS"));
    glUniform4fv(programs.uniform("sampled_area"), 1, glm::value_ptr(glm::vec4(layout.sampled_area())));
    const std::vector<glm::vec4> copies = viewer_copies(layout, snapshot.viewpoint.subject);
    if (!copies.empty()) {
        glUniform4fv(programs.uniform("viewer_copies"), static_cast<GLsizei>(copies.size()),
                     glm::value_ptr(copies[0]));
    }
}

void ExtrinsicView::prepare(const Snapshot& snapshot, Orbit& orbit) {
    if (!prepared_ || &domain_of(prepared_->layout.surface()) != &domain_of(snapshot.surface)) {
        prepared_.emplace(snapshot.surface);
    }
    orbit.update(prepared_->layout, snapshot.viewpoint.subject);
}

void ExtrinsicView::draw(Toolkit& toolkit, const Snapshot& snapshot, const RenderOptions& options,
                         const Rect& area, const Orbit& orbit, std::span<const Part> parts) {
    const auto wants = [&](Part part) { return std::ranges::count(parts, part) > 0; };
    const Surface& surface = snapshot.surface;
    const Layout& layout = prepared_->layout;
    const Frame base = extrinsic_base(layout, snapshot);
    if (const std::tuple wanted(options.quality, snapshot.terrain,
                                snapshot.terrain ? base.matrix() : Mat3(1));
        snapshot.ground && prepared_->ground_is_for != wanted) {
        prepared_->ground.refill(
            ground_mesh(layout, snapshot.terrain, base, options.quality == Quality::high));
        prepared_->ground_is_for = wanted;
    }
    SceneBlock block = describe_space(snapshot, layout, orbit, base, area.size);
    const Metres reach = farthest_ground(layout);
    toolkit.set_lamps(snapshot, options, {{base}, reach, pi, std::min(reach, 1000.0)}, block);
    const bool opaque = snapshot.ground && (options.pass == Pass::id || block.ground_color.a == 1);
    toolkit.set_scene(block);
    glViewport(area.x, area.y, area.size.width, area.size.height);
    gl::bind(gl::Unit::embedding, GL_TEXTURE_2D, prepared_->samples);

    Defines defines = defines_for(snapshot, options, surface.geometry().curvature).with("EXTRINSIC", 1);
    if (!layout.is_globe()) defines = defines.without("TIME_ZONES");
    note_hidden(snapshot, block.lowest_height, toolkit.report.notes);
    const auto list = [&](Selection selection) {
        toolkit.listing([&] {
            list_embedded(snapshot, layout, orbit, area.size, opaque, selection, toolkit.shapes.meshes(),
                          toolkit.list);
        });
    };
    const UseShapeProgram use = [&](Programs& programs, const Defines& all) {
        use_program(programs, snapshot, all);
    };
    if (wants(Part::solids) && selects_any(snapshot, is_masked)) {
        list(is_masked);
        toolkit.draw_masked_shapes(defines, use);
    }
    if (wants(Part::solids)) {
        list([](const Drawable& drawable) { return is_opaque(drawable) && !is_masked(drawable); });
        toolkit.draw_shapes(defines.without("CUTOUTS"), false, use);
    }

    const auto draw_ground = [&] {
        use_program(toolkit.programs, snapshot, without_features(defines).with("GROUND", 1));
        set_facing(layout.is_globe() && glm::length(orbit.position()) > layout.radius() ? Facing::plain
                                                                                        : Facing::both);
        prepared_->ground.draw(toolkit.report);
        set_facing(Facing::both);
    };
    if (opaque && wants(Part::ground)) draw_ground();
    if (options.pass == Pass::id || !wants(Part::rest)) return;
    toolkit.programs.use("screen.vert", "sky.frag", without_features(defines));
    toolkit.cover_screen();
    if (snapshot.ground && !opaque) {
        // Depth first, so that only the nearest layer of glass is blended.
        glColorMask(GL_FALSE, GL_FALSE, GL_FALSE, GL_FALSE);
        draw_ground();
        glColorMask(GL_TRUE, GL_TRUE, GL_TRUE, GL_TRUE);
        glEnable(GL_BLEND);
        draw_ground();
        glDisable(GL_BLEND);
    }
    if (selects_any(snapshot, is_translucent)) {
        list(is_translucent);
        toolkit.blend_shapes(defines, use);
    }
    particles_.draw(toolkit, snapshot, options, defines, [&](ParticleSprites& out) {
        list_embedded_particles(snapshot, layout, orbit, area.size,
                                glm::inverse(space_from_drawn(layout, base)), out);
    });
}

} // namespace antipode
