#pragma once

#include "arcade/arcade.hpp"

namespace demos {

/// A body of a 2D game, as the engine's extrinsic view shows it.
struct Token {
    Place foot;
    Shape shape;
    Color color;
    std::optional<Image> texture{};
    Degrees pitch = 0;
    Degrees roll = 0;
};

Token disc_token(const Puck& puck, Color color);

inline constexpr Color space_ground = rgb(0x3c5590);

/// An empty world on an arena, with its glued edges marked.
World world_on(const Surface& arena, Color ground = space_ground);

/// Keeps a 2D game's world on its arena, and the camera, which also hears its sounds, at the viewer.
void follow_arena(World& world, const Surface& arena, const Place& viewer);

/// Makes the world's entities stand for the tokens.
void embed(World& world, const std::vector<Token>& tokens);

} // namespace demos
