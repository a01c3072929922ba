#include "render/intrinsic_view.hpp"

#include "render/sky_block.hpp"
#include "view/hidden_cards.hpp"
#include "view/march_scene.hpp"
#include "view/march_tiles.hpp"
#include "view/raster_list.hpp"
#include "view/sun.hpp"

#include <glm/gtc/type_ptr.hpp>

#include <algorithm>
#include <cmath>

namespace antipode {
namespace {

/// Half the view's height: in metres if it is side-on, and otherwise as a slope.
double half_height_of(const Viewpoint& viewpoint) {
    return viewpoint.side_span > 0 ? viewpoint.side_span / 2 : std::tan(radians(viewpoint.fov) / 2);
}

Mat3 ray_from_clip(const Viewpoint& viewpoint, Size size) {
    const double half = half_height_of(viewpoint);
    return rotation_of({.pitch = viewpoint.pitch}) *
           Mat3({half * size.width / size.height, 0, 0}, {0, half, 0}, {0, 0, 1});
}

SceneBlock describe_view(const Snapshot& snapshot, const Projection& projection, Metres distance) {
    const Viewpoint& viewpoint = snapshot.viewpoint;
    SceneBlock block = describe_surface(snapshot, viewpoint.eye.frame);
    block.clip_from_point = projection.matrix();
    block.ray_from_clip = glm::dmat4(ray_from_clip(viewpoint, projection.size()));
    block.key_light = glm::vec4(rotation_of({viewpoint.light, fixed_sun_height})[2], 0);
    block.view_distance = static_cast<float>(distance);
    block.eye_height = static_cast<float>(viewpoint.eye.up() * viewpoint.eye.height);
    if (draws_rigid_copies(snapshot)) block.shape_scale = 1;
    if (const std::optional<Terrain>& terrain = snapshot.terrain; terrain && viewpoint.side_span == 0) {
        const auto [face, side, water] = terrain->vantage(viewpoint.eye);
        block.terrain_view = glm::vec4(face * viewpoint.eye.up(), side, terrain->cell(),
                                       water != terrain->water() && side > 0);
        block.water.w = static_cast<float>(water);
    }
    block.space_eye.w = static_cast<float>((viewpoint.side_span > 0 ? 1 : 2 * half_height_of(viewpoint)) /
                                           projection.size().height);
    describe_sky(snapshot, block);
    return block;
}

Fidelity fidelity_for(const RenderOptions& options, Metres distance) {
    if (options.pass == Pass::id) return {.tolerance = 0.05};
    if (is_smooth(options)) {
        return {.tolerance = 0.4,
                .thinnest = 0.2,
                .sideways_slack = 12,
                .fog_distance = distance,
                .largest_card = 2};
    }
    return {
        .tolerance = 0.7, .thinnest = 0.5, .sideways_slack = 16, .fog_distance = distance, .largest_card = 5};
}

/// The row of clip space below which every sight line meets the ground within `distance`.
float lowest_sky(const Snapshot& snapshot, const Projection& projection, Metres distance) {
    const Place& eye = snapshot.viewpoint.eye;
    const Metres over_lowest = eye.height - (snapshot.terrain ? snapshot.terrain->heights().min : 0);
    const Radians aside = projection.half_azimuth();
    if (eye.flipped || eye.height <= ground_height(snapshot.terrain, eye) || aside > 1.4) return -1;
    const auto row = [&](Radians azimuth) {
        const glm::dvec4 clip = projection.matrix() * glm::dvec4(distance * std::sin(azimuth), -over_lowest,
                                                                 distance * std::cos(azimuth), 1);
        return clip.w > 0 ? clip.y / clip.w : -1;
    };
    return static_cast<float>(
        std::clamp(std::min(row(0), row(aside)) - 8.0 / projection.size().height, -1.0, 1.0));
}

/// Whether nothing shows through the ground, or past its edge.
bool ground_hides_all(const Snapshot& snapshot, const RenderOptions& options) {
    return snapshot.ground && domain_of(snapshot.surface).walls().empty() &&
           (options.pass == Pass::id || snapshot.ground->opacity == 1);
}

/// Whether a plain shape is lit at its vertices, and not at each pixel.
bool lights_vertices(const Snapshot& snapshot, const RenderOptions& options) {
    const bool has_shadows_or_lamps = snapshot.viewpoint.side_span == 0 || !snapshot.lamps.empty();
    return options.pass == Pass::color && !(is_smooth(options) && has_shadows_or_lamps);
}

bool uses_drafts(const Snapshot& snapshot, const RenderOptions& options) {
    return options.quality == Quality::low && options.pass == Pass::color &&
           (snapshot.sky || !snapshot.lamps.empty());
}

/// Fills the toolkit's list. False if there is nothing to draw.
bool list_shapes(Toolkit& toolkit, const Snapshot& snapshot, const RenderOptions& options,
                 const Projection& projection, Metres distance, Selection selection) {
    if (!selects_any(snapshot, selection)) return false;
    Fidelity fidelity = fidelity_for(options, distance);
    fidelity.divides_for_light =
        (snapshot.sky || !snapshot.lamps.empty()) && lights_vertices(snapshot, options);
    if (selection != is_plain || snapshot.viewpoint.side_span > 0) fidelity.largest_card = 0;
    toolkit.listing([&] {
        list_images(snapshot, projection, distance, selection, fidelity, toolkit.shapes.meshes(),
                    toolkit.list);
    });
    return true;
}

void draw_sky(Toolkit& toolkit, const Snapshot& snapshot, const RenderOptions& options,
              const Defines& defines, bool has_stars) {
    if (options.pass == Pass::id) return;
    const bool is_drafted = snapshot.sky && uses_drafts(snapshot, options);
    const auto draw = [&](bool with_stars) {
        toolkit.programs.use(
            "screen.vert", "sky.frag",
            defines.with("SKY", 1).with_if(is_drafted, "DRAFTED").with_if(is_drafted && with_stars, "STARS"));
        toolkit.cover_screen();
    };
    glDepthMask(GL_FALSE);
    draw(has_stars);
    if (is_drafted && toolkit.programs.is_new()) { // the other is compiled now, and not at dusk or dawn
        draw(!has_stars);
        draw(has_stars);
    }
    glDepthMask(GL_TRUE);
}

} // namespace

void IntrinsicView::draw_drafts(Toolkit& toolkit, const Snapshot& snapshot, const Rect& area,
                                const Defines& defines) {
    if (snapshot.sky) sky_draft_.draw(toolkit, "sky.frag", defines.with("SKY", 1), area);
    if (snapshot.ground && !snapshot.terrain && snapshot.viewpoint.side_span == 0) {
        ground_draft_.draw(toolkit, "ground.frag", defines.with("GROUND", 1), area);
    }
}

void IntrinsicView::draw_ground_and_sky(Toolkit& toolkit, const Snapshot& snapshot,
                                        const RenderOptions& options, const Projection& projection,
                                        Metres distance, const Defines& defines, bool has_stars) {
    const Viewpoint& viewpoint = snapshot.viewpoint;
    // Where the ground is opaque it goes first, and saves shading the sky behind it.
    const bool opaque = ground_hides_all(snapshot, options);
    if (!opaque) draw_sky(toolkit, snapshot, options, defines, has_stars);
    const bool is_hilly = snapshot.terrain && viewpoint.side_span == 0;
    if (snapshot.ground && (is_hilly || viewpoint.eye.height != 0 || viewpoint.side_span > 0)) {
        const double reach = distance / snapshot.surface.geometry().scale;
        const bool wraps =
            domain_of(snapshot.surface).distance_outside(viewpoint.eye.frame.position()) > -reach;
        gl::set_enabled(GL_BLEND, !opaque);
        glDepthMask(options.pass == Pass::id || snapshot.ground->opacity == 1 ? GL_TRUE : GL_FALSE);
        // The offset lets the ground hide a face that lies in it.
        glEnable(GL_POLYGON_OFFSET_FILL);
        glPolygonOffset(0.008F, 16);
        if (is_hilly) {
            const bool is_plain_ground = opaque && !wraps && !snapshot.ground->texture &&
                                         snapshot.ground->layers.empty() &&
                                         snapshot.terrain->paint() == nullptr && !snapshot.view.seams &&
                                         options.quality == Quality::low && options.pass == Pass::color &&
                                         viewpoint.eye.height > snapshot.terrain->water();
            terrain_.draw(toolkit, snapshot, options, projection, distance, defines.with_if(wraps, "WRAPS"),
                          is_plain_ground);
        } else {
            toolkit.programs.use(
                "screen.vert", "ground.frag",
                defines.with("GROUND", 1)
                    .with_if(wraps, "WRAPS")
                    .with_if(uses_drafts(snapshot, options) && viewpoint.side_span == 0, "DRAFTED"));
            toolkit.cover_screen();
        }
        glDisable(GL_POLYGON_OFFSET_FILL);
        glDepthMask(GL_TRUE);
        glDisable(GL_BLEND);
    }
    if (opaque) draw_sky(toolkit, snapshot, options, defines, has_stars);
}

void IntrinsicView::draw(Toolkit& toolkit, const Snapshot& snapshot, const RenderOptions& options,
                         const Rect& area, Metres distance) {
    const Projection projection = intrinsic_projection(snapshot.viewpoint, area.size);
    const Curvature curvature = snapshot.surface.geometry().curvature;
    const bool rigid = draws_rigid_copies(snapshot);
    const bool shadowed = is_smooth(options) && snapshot.viewpoint.side_span == 0;
    const Defines shape_defines = defines_for(snapshot, options, rigid ? Curvature::flat : curvature)
                                      .with_if(shadowed, "SHADOWS")
                                      .with_if(rigid && options.pass == Pass::color, "FADES");
    SceneBlock block = describe_view(snapshot, projection, distance);
    if (ground_hides_all(snapshot, options)) block.lowest_sky = lowest_sky(snapshot, projection, distance);
    if (shadowed) {
        GLint framebuffer = 0;
        glGetIntegerv(GL_DRAW_FRAMEBUFFER_BINDING, &framebuffer);
        (shadows_ ? *shadows_ : shadows_.emplace()).draw(toolkit, snapshot, distance, shape_defines, block);
        glBindFramebuffer(GL_FRAMEBUFFER, static_cast<GLuint>(framebuffer));
    }
    constexpr Metres knee = 40;
    toolkit.set_lamps(snapshot, options,
                      {snapshot.viewpoint.eye, distance, projection.half_azimuth(), std::min(knee, distance)},
                      block);
    toolkit.set_scene(block);
    const Defines ground_defines =
        without_features(defines_for(snapshot, options, curvature)).with_if(shadowed, "SHADOWS");
    if (uses_drafts(snapshot, options)) draw_drafts(toolkit, snapshot, area, ground_defines);
    glViewport(area.x, area.y, area.size.width, area.size.height);

    draw_solids(toolkit, snapshot, options, projection, distance, shape_defines);
    if (snapshot.terrain) glFlush(); // the device can draw these while the terrain is meshed
    draw_ground_and_sky(toolkit, snapshot, options, projection, distance, ground_defines, shows_stars(block));
    if (list_shapes(toolkit, snapshot, options, projection, distance, is_translucent)) {
        toolkit.blend_shapes(shape_defines);
    }
    particles_.draw(toolkit, snapshot, options, shape_defines,
                    [&](ParticleSprites& out) { list_particles(snapshot, projection, distance, out); });
}

void IntrinsicView::draw_solids(Toolkit& toolkit, const Snapshot& snapshot, const RenderOptions& options,
                                const Projection& projection, Metres distance, const Defines& defines) {
    const bool marches = options.renderer == Renderer::raymarch;
    const Selection left_by_marching = [](const Drawable& drawable) {
        return is_opaque(drawable) && !is_masked(drawable) && !is_marched(drawable);
    };
    const Selection masked_and_left = [](const Drawable& drawable) {
        return is_masked(drawable) && !is_marched(drawable);
    };
    const Selection is_patterned = [](const Drawable& drawable) {
        return is_opaque(drawable) && !is_plain(drawable) && !is_masked(drawable);
    };
    if (marches) march(toolkit, snapshot, options, projection, distance, defines);
    const Defines plain = without_features(defines);
    if (!marches && list_shapes(toolkit, snapshot, options, projection, distance, is_plain)) {
        toolkit.draw_shapes(plain.with_if(lights_vertices(snapshot, options), "PLAIN"));
        if (!toolkit.has_samples) toolkit.listing([&] { drop_hidden_cards(toolkit.list.cards, projection); });
        if (options.pass == Pass::color) draw_cards(toolkit, plain);
    }
    if (!marches && snapshot.features == 0) return; // all are plain
    if (list_shapes(toolkit, snapshot, options, projection, distance,
                    marches ? masked_and_left : is_masked)) {
        toolkit.draw_masked_shapes(defines);
    }
    if (list_shapes(toolkit, snapshot, options, projection, distance,
                    marches ? left_by_marching : is_patterned)) {
        toolkit.draw_shapes(defines.without("CUTOUTS"));
    }
}

void IntrinsicView::draw_cards(Toolkit& toolkit, const Defines& defines) {
    Mesh& cards = toolkit.list.cards;
    if (cards.indices.empty()) cards = {{{}}, {0, 0, 0}}; // see ShapeDrawer::rehearse
    toolkit.programs.use("card.vert", "raster.frag",
                         defines.without("SHADOWS").without("FADES").with("PLAIN", 1).with("CARDS", 1));
    cards_.refill(cards);
    cards_.draw(toolkit.report);
    toolkit.report.images += cards.vertices.size() / 4;
}

void IntrinsicView::march(Toolkit& toolkit, const Snapshot& snapshot, const RenderOptions& options,
                          const Projection& projection, Metres distance, const Defines& defines) {
    std::map<std::uint64_t, const PreparedMesh*> meshes;
    for (const auto& [serial, used] : snapshot.meshes) {
        if (used.is_marched) meshes[serial] = used.mesh.get();
    }
    gl::bind(gl::Unit::mesh_texels, GL_TEXTURE_2D, mesh_texels_);
    if (march_meshes_.update(meshes)) gl::upload_texels(march_meshes_.texels());

    MarchScene scene = march_scene(snapshot, projection, distance, march_meshes_);
    if (scene.texels.empty()) return;
    const glm::vec2 tree_ends(scene.repeating_tree, scene.texels.size());
    gl::bind(gl::Unit::scene_texels, GL_TEXTURE_2D, scene_texels_);
    gl::upload_texels(std::move(scene.texels));

    Programs& programs = toolkit.programs;
    const Place& eye = scene.base_from_eye;
    const glm::vec2 pixels(projection.size().width, projection.size().height);
    programs.use("screen.vert", "raymarch.frag",
                 defines.with("TILED", 1).with_if(scene.walks_gluings, "WALKS"));
    glUniformMatrix3fv(programs.uniform("base_from_eye"), 1, GL_FALSE,
                       glm::value_ptr(glm::mat3(eye.frame.matrix())));
    glUniform3fv(programs.uniform("eye_stance"), 1,
                 glm::value_ptr(glm::vec3(eye.height, eye.up(), eye.frame.is_mirrored() ? -1 : 1)));
    glUniform2fv(programs.uniform("tree_ends"), 1, glm::value_ptr(tree_ends));
    glUniform1f(programs.uniform("pixel_angle"),
                static_cast<float>(radians(snapshot.viewpoint.fov)) / pixels.y);
    glUniform1f(programs.uniform("half_lap"),
                static_cast<float>(snapshot.surface.lap() / 2 / scene.geometry.scale));
    glUniform1f(programs.uniform("opaque_ground"),
                ground_hides_all(snapshot, options) && !snapshot.terrain ? 1 : 0);

    // Lines that walk the gluings go farther than images are listed.
    tiles_.refill(scene.walks_gluings
                      ? all_tiles()
                      : tiles_to_march(snapshot, projection,
                                       ray_from_clip(snapshot.viewpoint, projection.size()), distance));

    // To smooth edges, each group of samples gets a pass of its own.
    const GLuint passes = toolkit.has_samples ? gl::sample_groups() : 1;
    for (GLuint sample = 0; sample < passes; ++sample) {
        const glm::vec2 position = passes > 1 ? gl::use_sample_group(sample) : glm::vec2(0.5F);
        glUniform2fv(programs.uniform("sample_offset"), 1, glm::value_ptr((2.0F * position - 1.0F) / pixels));
        glUniform1f(programs.uniform("sample_seed"), static_cast<float>(sample) / static_cast<float>(passes));
        FrameReport uncounted;
        tiles_.draw(uncounted);
        ++toolkit.report.draw_calls;
    }
    gl::use_all_samples();
}

} // namespace antipode
