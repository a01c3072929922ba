#pragma once

#include "render/programs.hpp"
#include "surfaces/domain.hpp"
#include "view/snapshot.hpp"

#include <antipode/limits.hpp>
#include <antipode/render/offscreen.hpp>

#include <glm/mat4x4.hpp>

#include <array>

namespace antipode {

/// The uniform block of scene.glsl, which describes each member.
struct SceneBlock {
    glm::mat4 clip_from_point{1};
    glm::mat4 ray_from_clip{1};
    glm::mat4 shadow_from_point{1};
    glm::mat4 domain_from_base{1};
    glm::vec4 pattern_origin{};
    std::array<glm::mat4, most_sides> side_inward{};
    std::array<glm::vec4, most_sides> side_planes{};
    std::array<glm::vec4, most_walls> wall_planes{};
    std::array<glm::vec4, limits::ground_layers> layer_tints{};
    std::array<glm::vec4, limits::ground_layers> layer_ranges{};
    std::array<glm::vec4, limits::ground_layers> layer_blends{};
    std::array<glm::vec4, 6> layer_origins{};
    glm::vec4 relief_heights{};
    glm::vec4 domain_bounds{};
    glm::vec4 ground_color{};
    glm::vec4 key_light{};
    glm::vec4 terrain_heights{};
    glm::vec4 terrain_view{};
    glm::vec4 water{};
    glm::vec4 cliff{0, 0, 0, -1};
    std::array<glm::vec4, limits::ground_colors> color_stops{};
    float scale = 1;
    float shape_scale = 1;
    float view_distance = 0;
    float eye_height = 0;
    float unused = 0; ///< What follows must start at a multiple of 16 bytes.
    float lowest_height = 0;
    float depth_floor = 0;
    float lowest_sky = -1;
    glm::mat4 stars_from_view{1};
    glm::vec4 sun_color{};
    glm::vec4 dusk_color{};
    glm::vec4 day_ambient{};
    glm::vec4 night_ambient{};
    glm::vec4 sky_zenith{};
    glm::vec4 sky_toward{};
    glm::vec4 sky_away{};
    glm::vec4 cloud_light{};
    glm::vec4 cloud_shade{};
    glm::vec4 cloud_drift{};
    glm::vec4 lamp_rings{};
    glm::vec4 shadow_floor{};
    glm::vec4 space_eye{};
};

/// Fills in all that describes the surface and its ground, as measured from `base`.
SceneBlock describe_surface(const Snapshot& snapshot, const Frame& base);

/// The macros that every shader expects. `curvature` is that of the space in which it works.
Defines defines_for(const Snapshot& snapshot, const RenderOptions& options, Curvature curvature);

/// For a program that draws no materials, and so need not be compiled again when they change.
Defines without_features(Defines defines);

} // namespace antipode
