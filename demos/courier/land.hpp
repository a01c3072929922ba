#pragma once

#include <antipode/antipode.hpp>

#include <array>

namespace demos::courier {

using namespace antipode;

struct Village {
    const char* name; ///< Also that of the origin at its letterbox.
    Color roof;
};

inline constexpr std::array<Village, 6> villages{{{"Poppy Cross", rgb(0xd9503c)},
                                                  {"Blue Haven", rgb(0x3f7fd0)},
                                                  {"Amber Mill", rgb(0xe89a2c)},
                                                  {"Plum Hollow", rgb(0x9a55a8)},
                                                  {"Teal Ford", rgb(0x2aa198)},
                                                  {"Rose End", rgb(0xe0709a)}}};

/// The planet with its villages and woods, and the courier, who is the player, at the first letterbox.
World make_land();

/// Swings the courier's limbs to suit its speed.
void animate_courier(World& world);

} // namespace demos::courier
