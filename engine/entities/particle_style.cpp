#include "entities/particle_style.hpp"

#include <antipode/limits.hpp>

#include <glm/geometric.hpp>

#include <algorithm>
#include <array>

namespace antipode {
namespace {

struct ParticlePreset {
    ParticleStyle steady;
    // A burst has these in place of the steady ones.
    double burst_speed;
    Degrees burst_spread;
    double burst_gravity;
    double burst_drag;
    Seconds burst_lifetime;
};

// In the order of ParticlesType.
// clang-format off
constexpr std::array<ParticlePreset, 6> particle_presets{{
    {{.rate = 60, .lifetime = 1, .size = 0.56, .end_size = 0.14, .color = rgb(0xffa43a), .end_color = rgb(0xe03206),
      .opacity = 0.8, .area = 0.3, .spread = 12, .speed = 0.7, .gravity = -2.8, .drag = 1, .sway = 0.09, .taper = 0.7,
      .shutter = 0.16, .fade_in = 0.12, .fade_out = 0.55, .raggedness = 0.9, .glow = 0.5},
     6, 180, -3, 5, 0.8},
    {{.rate = 9, .lifetime = 5, .size = 0.45, .end_size = 2, .color = rgb(0x5c5c62), .end_color = rgb(0xb4b4ba),
      .opacity = 0.6, .area = 0.15, .spread = 14, .speed = 1.3, .gravity = -0.6, .drag = 0.6, .sway = 0.3,
      .fade_in = 0.05, .fade_out = 0.85, .raggedness = 1},
     3.5, 180, -1, 2.5, 2.5},
    {{.rate = 70, .lifetime = 1.3, .size = 0.045, .end_size = 0.02, .color = rgb(0xffe9a0), .end_color = rgb(0xff5a10),
      .area = 0.02, .spread = 35, .speed = 6, .gravity = 9.81, .drag = 0.6, .shutter = 0.045, .fade_in = 0.01,
      .fade_out = 0.3, .glow = 0.3},
     8, 180, 9.81, 1.2, 1},
    {{.rate = 18, .lifetime = 2.4, .size = 0.45, .end_size = 1.5, .color = rgb(0xdcc6a0), .end_color = rgb(0xeee2c8),
      .opacity = 0.4, .area = 0.35, .spread = 85, .speed = 1.9, .gravity = -0.1, .drag = 1.6, .sway = 0.12,
      .fade_in = 0.08, .fade_out = 0.85, .raggedness = 1},
     4.5, 88, -0.1, 3.5, 1.4},
    {{.rate = 11, .lifetime = 3, .size = 0.012, .end_size = 0.012, .color = rgb(0xdce8f8), .end_color = rgb(0xdce8f8),
      .opacity = 0.55, .speed = 10, .slowest = 0.8, .shutter = 0.05, .fade_in = 0.02, .fade_out = 0.1, .splashes = true},
     4.5, 35, 9.81, 0.3, 1.2},
    {{.rate = 1.8, .lifetime = 16, .size = 0.06, .end_size = 0.06, .opacity = 0.95, .speed = 1.2, .slowest = 0.65,
      .sway = 0.22, .fade_in = 0.02, .fade_out = 0.1},
     5, 70, 3, 2.5, 3},
}};
// clang-format on

ParticleStyle preset_style(ParticlesType type, bool is_burst) {
    const ParticlePreset& preset = particle_presets.at(static_cast<std::size_t>(type));
    ParticleStyle style = preset.steady;
    if (!is_burst) return style;
    style.speed = preset.burst_speed;
    style.spread = preset.burst_spread;
    style.gravity = preset.burst_gravity;
    style.drag = preset.burst_drag;
    style.lifetime = preset.burst_lifetime;
    style.slowest = 0.25;
    style.fade_in = 0.02;
    style.shutter = std::min(style.shutter, 0.04);
    if (type == ParticlesType::fire) { // a fireball swells
        style.size = 1;
        style.end_size = 1.6;
    }
    return style;
}

} // namespace

ParticleStyle particle_style(const ParticlesDef& def, bool is_burst) {
    ParticleStyle style = preset_style(def.type, is_burst);
    const Metres size = def.size.value_or(style.size);
    style.end_size = def.scale * def.end_size.value_or(size * style.end_size / style.size);
    style.size = def.scale * size;
    style.area = def.scale * def.area.value_or(style.area);
    style.speed = def.scale * def.speed.value_or(style.speed);
    style.gravity = def.scale * def.gravity.value_or(style.gravity);
    style.sway *= def.scale;
    style.rate = def.rate.value_or(style.rate);
    style.lifetime = def.lifetime.value_or(style.lifetime);
    style.end_color = def.end_color.value_or(def.color.value_or(style.end_color));
    style.color = def.color.value_or(style.color);
    style.opacity = def.opacity.value_or(style.opacity);
    style.spread = def.spread.value_or(style.spread);
    style.drag = def.drag.value_or(style.drag);
    style.wind = def.wind;

    const bool falls = !is_burst && (def.type == ParticlesType::rain || def.type == ParticlesType::snow);
    if (falls) style.direction.y = -1;
    if (def.direction && glm::length(*def.direction) > 1e-9) style.direction = glm::normalize(*def.direction);
    style.is_weather = falls && !def.area;
    if (style.is_weather) return style;
    if (falls) style.rate *= pi * style.area * style.area;
    style.rate = std::min(style.rate, limits::particles / style.lifetime);
    return style;
}

} // namespace antipode
