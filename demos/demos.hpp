#pragma once

#include <antipode/antipode.hpp>

/// Each demo fills in a game and returns its world.
namespace demos {

using namespace antipode;

World planet_demo(Game& game);
World circle_demo(Game& game);
World mobius_demo(Game& game);
World torus_demo(Game& game);
World klein_demo(Game& game);
World projective_demo(Game& game);
World genus2_demo(Game& game);
World courier_demo(Game& game);
World night_watch_demo(Game& game);

/// `surface` is a type, such as "torus". Throws InputError if the game cannot be played there.
World asteroids_demo(Game& game, const std::string& surface);
World spacewar_demo(Game& game, const std::string& surface);
World billiards_demo(Game& game, const std::string& surface);
World playground_demo(Game& game, const std::string& surface);

/// In the order of a tour: the planet, then spaces from the plainest to the strangest with a game on the way,
/// and last what can be built. The 2D games and the playground are on `surface`, if one is given.
inline std::vector<Exhibit> exhibits(const std::optional<std::string>& surface = {}) {
    return {{"planet", planet_demo},
            {"circle", circle_demo},
            {"torus", torus_demo},
            {"asteroids", [=](Game& game) { return asteroids_demo(game, surface.value_or("torus")); }},
            {"mobius", mobius_demo},
            {"klein", klein_demo},
            {"spacewar", [=](Game& game) { return spacewar_demo(game, surface.value_or("sphere")); }},
            {"billiards", [=](Game& game) { return billiards_demo(game, surface.value_or("sphere")); }},
            {"projective", projective_demo},
            {"genus2", genus2_demo},
            {"playground", [=](Game& game) { return playground_demo(game, surface.value_or("sphere")); }},
            {"courier", courier_demo},
            {"night_watch", night_watch_demo}};
}

} // namespace demos
