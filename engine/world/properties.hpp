#pragma once

#include "core/property.hpp"

#include <antipode/limits.hpp>
#include <antipode/view/settings.hpp>

/// The properties of a world as a whole. Those of its ground are in entities/.
namespace antipode {

/// Those that stand at the top level of a scene file.
struct WorldSettings {
    double gravity = 9.81;
    Seconds time = 0;
    std::string data{};
};

// clang-format off
template <>
struct Table<WorldSettings> {
    static constexpr std::tuple rows{
        Property{&WorldSettings::gravity,
                 {"gravity", "It pulls along each entity's own down.", "m/s²", {-1e4, 1e4}, Presence::written}},
        Property{&WorldSettings::time, {"time", "The world's clock.", "s", {0, limits::coordinate.max}}},
        Property{&WorldSettings::data, {.key = "data", .help = "Any JSON of the game's own.", .is_json = true}},
    };
};

template <>
struct Table<View> {
    static constexpr std::tuple rows{
        Property{&View::distance,
                 {"distance", "How far you see along the surface.", "m", {1e-3, About::no_limit}, Presence::written}},
        Property{&View::optics,
                 {.key = "optics", .help = "Exact follows true sight lines. Flat draws rigid copies.",
                  .presence = Presence::written}},
        Property{&View::player_repeats, {"player_repeats", "You see the far images of your own player."}},
        Property{&View::seams, {"seams", "The glued edges are marked on the ground."}},
    };
};

template <>
struct Table<Camera> {
    static constexpr std::tuple rows{
        Property{&Camera::at, {"at", "The eye of a free camera."}},
        Property{&Camera::pitch, {"pitch", "Up is positive.", "degrees", {-90, 90}, Presence::written}},
        Property{&Camera::fov, {"fov", "The vertical field of view.", "degrees", {1, 179}, Presence::written}},
        Property{&Camera::boom, {"boom", "How far behind the player it follows. 0 is first person.", "m", {0, 1e6}}},
        Property{&Camera::light,
                 {"light", "The bearing of the key light from the way the viewer faces.", "degrees", limits::coordinate}},
        Property{&Camera::mode, {"mode", "How it follows the player."}},
    };
};
// clang-format on

template <>
inline const std::vector<std::string>& words_for<Optics>() {
    static const std::vector<std::string> words{"exact", "flat"};
    return words;
}

template <>
inline const std::vector<std::string>& words_for<CameraMode>() {
    static const std::vector<std::string> words{"third_person", "first_person", "top_down", "free"};
    return words;
}

} // namespace antipode
