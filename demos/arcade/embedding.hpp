#pragma once

#include "arcade/arcade.hpp"

namespace demos {

/// A body of a 2D game, as the engine's extrinsic view shows it.
struct Token {
    Puck puck;
    Color color;
};

/// An empty world on an arena, with its glued edges marked.
World world_on(const Surface& arena);

/// Makes the world's entities stand for the tokens, and its camera for the viewer.
void embed(World& world, const std::vector<Token>& tokens, const Place& viewer);

} // namespace demos
