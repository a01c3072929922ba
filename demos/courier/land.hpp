#pragma once

#include <antipode/antipode.hpp>

#include <array>

namespace demos::courier {

using namespace antipode;

struct Village {
    const char* name; ///< Also that of the origin at its letterbox.
    Color roof;
    PersonDef keeper; ///< Who waits there for the post.
};

inline constexpr std::array<Village, 6> villages{{
    {"Poppy Cross", rgb(0xd9503c), {.height = 1.7, .hair = rgb(0xe0a93e), .hair_style = HairStyle::ponytail}},
    {"Blue Haven",
     rgb(0x3f7fd0),
     {.skin = rgb(0x94613f), .hair = rgb(0x33231b), .hair_style = HairStyle::curly}},
    {"Amber Mill", rgb(0xe89a2c), {.height = 1.9, .hair = rgb(0xb8b4ae), .hair_style = HairStyle::bald}},
    {"Plum Hollow", rgb(0x9a55a8), {.height = 1.65, .hair = rgb(0x2b2430), .hair_style = HairStyle::bob}},
    {"Teal Ford", rgb(0x2aa198), {.skin = rgb(0xc98d62), .trousers = rgb(0xd8c8a0), .cap = rgb(0xf6ecd6)}},
    {"Rose End", rgb(0xe0709a), {.height = 1.3, .hair = rgb(0xc4552a), .backpack = rgb(0xffd23f)}},
}};

/// The planet with its villages and woods, and the courier, who is the player, at the first letterbox.
World make_land();

/// Those who are near the courier turn and wave.
void greet_courier(World& world);

/// Replaces the courier of a save of 0.1, whose limbs are entities, with today's.
void renew_courier(World& world);

} // namespace demos::courier
