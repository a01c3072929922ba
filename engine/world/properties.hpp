#pragma once

#include "assets/music.hpp"
#include "core/property.hpp"
#include "entities/components.hpp"

#include <antipode/limits.hpp>
#include <antipode/view/settings.hpp>
#include <antipode/view/sky.hpp>
#include <antipode/world/game_def.hpp>

/// The properties of a world as a whole. Those of its ground are in entities/.
namespace antipode {

/// Those that stand at the top level of a scene file.
struct WorldSettings {
    double gravity = 9.81;
    Seconds time = 0;
    std::string data{};
};

inline constexpr About about_music{"music", "It plays while the scene is in a window."};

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
struct Table<GameDef> {
    static constexpr std::tuple rows{
        Property{&GameDef::title, {"title", "The game's name, for its window and for what is exported."}},
        Property{&GameDef::icon, {"icon", "A square PNG or JPEG file, for the same."}},
        Property{&GameDef::script, {"script", "The Lua file that holds the game's rules."}},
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

template <>
struct Table<SkyDef> {
    using Def = SkyDef;
    static constexpr std::tuple rows{
        Property{&Def::hour,
                 {"hour", "Solar time at time 0. On the sphere it is that of longitude 0.", "hours", {0, 24}, Presence::written}},
        Property{&Def::day_length, {"day_length", "Of a whole day. Without it the sun stands still.", "s", {0.1, 1e9}}},
        Property{&Def::declination, {"declination", "The latitude under the sun.", "degrees", {-90, 90}}},
        Property{&Def::latitude, {"latitude", "That of everywhere, on a surface other than the sphere.", "degrees", {-90, 90}}},
        Property{&Def::zenith_color, {"zenith_color", "Of the sky overhead, by day."}},
        Property{&Def::horizon_color, {"horizon_color", "Of the sky low down, and of fog, by day."}},
        Property{&Def::dusk_color, {"dusk_color", "Of a low sun, and of the sky round it."}},
        Property{&Def::night_color, {"night_color", "Of the sky at night."}},
        Property{&Def::sun_color, {"sun_color", "Of sunlight at noon."}},
        Property{&Def::ambient, {"ambient", "It multiplies the light from the whole sky.", "", {0, 100}}},
        Property{&Def::moonlight, {"moonlight", "It multiplies the moon's light. With 0 there is no moon.", "", {0, 100}}},
        Property{&Def::stars, {"stars", "It multiplies the stars' brightness.", "", {0, 100}}},
        Property{&Def::exposure, {"exposure", "It multiplies all light before the picture is made.", "", {0, 100}}},
        Property{&Def::glow, {"glow", "It multiplies the glow round what is emissive.", "", {0, 10}}},
        Property{&Def::clouds, {"clouds", "The share of the sky that they cover.", "", {0, 1}}},
        Property{&Def::visibility, {"visibility", "Fog hides half of what is this far away.", "m", {0.01, 1e9}}},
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
