#pragma once

#include "demos.hpp"

/// Lamps and windows that come on at dusk. All that they need is in the world, so saves keep them.
namespace demos {

/// The sun's height, below which a lamp is lit. It is high because a small planet's village spans an hour or
/// two.
inline constexpr Degrees lighting_up = 16;
inline constexpr Color lamplight = rgb(0xffc47a);

/// Dark glass by day, and that colour when lit.
MaterialDef lamp_glass(Color glow = lamplight);

/// Spawns something whose `light` and emissive `material` are on only while it is dark where it stands.
/// If that material is unlit, as a beam's is, the shape shows only then. A lamp's child switches with it.
Entity add_lamp(World& world, EntityDef def);

/// A lantern on a post, which it returns.
Entity add_street_lamp(World& world, const Location& at, Color color = lamplight);

/// It burns by day too.
Entity add_campfire(World& world, const Location& at);

Entity add_chimney_smoke(World& world, const Location& at);

/// Switches each lamp by the sun's height at its own place.
void tend_lamps(World& world);

/// Adds to a game's update and panel: it tends the lamps, and has a slider for the hour where the player is.
void keep_hours(World& world, Game& game);

} // namespace demos
