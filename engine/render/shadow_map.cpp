#include "render/shadow_map.hpp"

#include "view/raster_list.hpp"

#include <glm/common.hpp>
#include <glm/gtc/matrix_transform.hpp>

#include <algorithm>
#include <cmath>

namespace antipode {

namespace {

/// From the eye to the map's edge. It doubles as the eye climbs.
Metres shadow_reach(const Snapshot& snapshot) {
    const Place& eye = snapshot.viewpoint.eye;
    const auto doubled = [](Metres reach, Metres height) {
        return reach * std::exp2(std::max(0.0, std::ceil(std::log2(2 * std::abs(height) / reach))));
    };
    if (!snapshot.sky) return doubled(64, eye.height);
    const Metres reach = doubled(44, eye.height - ground_height(snapshot.terrain, eye));
    // Toward the antipode a shadow would be lensed out of shape.
    const Geometry& geometry = snapshot.surface.geometry();
    return geometry.curvature == Curvature::spherical ? std::min(reach, 1.8 * geometry.scale) : reach;
}

} // namespace

ShadowMap::ShadowMap() {
    gl::bind(gl::Unit::shadow_map, GL_TEXTURE_2D, depths_);
    glTexImage2D(GL_TEXTURE_2D, 0, GL_DEPTH_COMPONENT32F, side, side, 0, GL_DEPTH_COMPONENT, GL_FLOAT,
                 nullptr);
    gl::set_filter(GL_TEXTURE_2D, GL_LINEAR, GL_LINEAR);
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_COMPARE_MODE, GL_COMPARE_REF_TO_TEXTURE);
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_COMPARE_FUNC, GL_GEQUAL);
    glBindFramebuffer(GL_FRAMEBUFFER, framebuffer_);
    glFramebufferTexture2D(GL_FRAMEBUFFER, GL_DEPTH_ATTACHMENT, GL_TEXTURE_2D, depths_, 0);
    constexpr GLenum no_color = GL_NONE;
    glDrawBuffers(1, &no_color);
    glReadBuffer(GL_NONE);
}

void ShadowMap::draw(Toolkit& toolkit, const Snapshot& snapshot, Metres view_distance,
                     const Defines& shape_defines, SceneBlock& block) {
    const Viewpoint& viewpoint = snapshot.viewpoint;
    const Metres eye_height = viewpoint.eye.up() * viewpoint.eye.height;
    const Metres reach = shadow_reach(snapshot);
    const Metres texel = 2 * reach / side;

    const Place lit_eye = viewpoint.eye.turned(viewpoint.light);
    if (last_eye_ && last_eye_->frame.curvature() == lit_eye.frame.curvature()) {
        travelled_ =
            glm::mod(travelled_ - horizontal(snapshot.surface.displacement(lit_eye, *last_eye_)), texel);
    }
    last_eye_ = lit_eye;

    Metres highest = std::abs(eye_height) + 1;
    const auto reach_up_to = [&](const auto& shape) {
        highest = std::max(highest, std::abs(shape.centre.height) + shape.extent.half_height + 1);
    };
    for (const Drawable& drawable : snapshot.drawables) reach_up_to(drawable);
    for (const ShapeCell* cell : cells_of(snapshot, is_any)) reach_up_to(*cell);
    const double rise = (eye_height < 0 ? -1 : 1) / highest;
    const glm::dmat4 clip_from_lit({1 / reach, 0, 0, 0}, {0, 0, rise, 0}, {0, 1 / reach, 0, 0},
                                   {travelled_ / reach, rise * eye_height, 1});
    const Projection from_above(
        clip_from_lit * glm::dmat4(glm::transpose(rotation_of({.yaw = viewpoint.light}))), {side, side});

    constexpr Fidelity coarse{.tolerance = 0.8, .is_from_the_eye = false};
    const auto casts_shadow = [](const Drawable& drawable) {
        return drawable.id != 0 && drawable.opacity > 0.5;
    };
    // Under a sun, lighting.glsl slides each point along the light to a level near the ground. So what stands
    // beyond the map may shade it.
    constexpr Metres level_step = 2; // it stays put, or shadows would swim
    block.shadow_floor.x =
        static_cast<float>(viewpoint.eye.up() * level_step *
                               std::round(ground_height(snapshot.terrain, viewpoint.subject) / level_step) -
                           eye_height);
    const double margin = snapshot.sky ? 1.5 : 1;
    const Projection casters(glm::scale(glm::dmat4(1), {1 / margin, 1 / margin, 1}) * from_above.matrix(),
                             {side, side});
    toolkit.listing([&] {
        list_images(snapshot, casters, std::min(reach * std::max(margin, std::numbers::sqrt2), view_distance),
                    casts_shadow, coarse, toolkit.shapes.meshes(), toolkit.list);
    });
    SceneBlock overhead = block;
    overhead.clip_from_point = from_above.matrix();
    toolkit.set_scene(overhead);
    glBindFramebuffer(GL_FRAMEBUFFER, framebuffer_);
    glViewport(0, 0, side, side);
    glClear(GL_DEPTH_BUFFER_BIT);
    toolkit.draw_shapes(shape_defines.without("LAMPS").with("DEPTH_ONLY", 1), eye_height < 0);

    gl::bind(gl::Unit::shadow_map, GL_TEXTURE_2D, depths_);
    const double floor = gl::depth_floor();
    block.shadow_from_point =
        glm::scale(glm::translate(glm::dmat4(1), {0.5, 0.5, floor}), {0.5, 0.5, 1 - floor}) *
        from_above.matrix();
    block.key_light.w = static_cast<float>(texel);
}

} // namespace antipode
