#include "entities/validation.hpp"

#include "core/checks.hpp"
#include "core/json_text.hpp"

#include <antipode/limits.hpp>

#include <glm/geometric.hpp>

namespace antipode {

namespace {

void check_animation(const Animation& animation, const std::optional<Shape>& shape) {
    require_in("animation.speed", animation.speed, {-1000, 1000});
    require_in("animation.start", animation.start, limits::coordinate);
    std::vector<std::string> names;
    for (const Clip& clip : shape ? shape->clips() : std::span<const Clip>()) names.push_back(clip.name);
    if (std::ranges::count(names, animation.clip) == 0) {
        refuse("animation.clip", in_quotes(animation.clip),
               names.empty() ? "none, as its shape has no clips" : one_of(names));
    }
}

} // namespace

Layers::Layers(std::initializer_list<int> layers) {
    for (const int layer : layers) {
        require_in("layer", layer, {0, count - 1});
        bits_ |= 1U << layer;
    }
}

void check_def(const EntityDef& def) {
    require_in("opacity", def.opacity, {0, 1});
    require_in("pitch", def.pitch, limits::coordinate);
    require_in("roll", def.roll, limits::coordinate);
    require_in("velocity", def.velocity, limits::rate);
    require_in("angular_velocity", def.angular_velocity, limits::rate);
    require_in("mass", def.mass, {1e-9, 1e30});
    require_in("friction", def.friction, {0, 100});
    require_in("restitution", def.restitution, {0, 1});
    require_in("gravity_scale", def.gravity_scale, {-1000, 1000});
    require_in("layer", def.layer, {0, Layers::count - 1});
    check_utf8("name", def.name);
    check_data(def.data);
    if (def.animation) check_animation(*def.animation, def.shape);
    if (def.voice) {
        require_in("voice.gain", def.voice->gain, {0, 100});
        require_in("voice.reach", def.voice->reach, limits::shape_size);
    }
}

void check_offset(const Geometry& geometry, const Offset& offset) {
    const bool hyperbolic = geometry.curvature == Curvature::hyperbolic;
    const Metres farthest =
        hyperbolic ? limits::hyperbolic_move * geometry.scale / 2 : limits::coordinate.max;
    require_in("offset", offset.local, {-farthest, farthest});
    require_in("turn", offset.turn, limits::coordinate);
}

void check_place(const Geometry& geometry, const Place& place) {
    require_in("height", place.height, limits::coordinate);
    const Frame sound = place.frame.normalised();
    bool usable = place.frame.curvature() == geometry.curvature;
    for (int column = 0; column < 3; ++column) {
        const Vec3& axis = sound.matrix()[column];
        usable = usable && glm::distance(axis, place.frame.matrix()[column]) <= 1e-6 * glm::length(axis);
    }
    if (!usable) {
        refuse("frame", "one that is skewed, not finite or of another curvature", "a frame of this surface");
    }
}

void check_data(const std::string& data) {
    constexpr std::size_t levels_above = 3; // in a save: the scene, its entities, the entity
    if (!data.empty()) {
        prefix_errors("data: ", [&] { check_json(data, limits::nesting - levels_above); });
    }
}

} // namespace antipode
