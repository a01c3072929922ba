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

inline std::vector<Exhibit> exhibits() {
    return {{"planet", planet_demo}, {"circle", circle_demo}, {"mobius", mobius_demo},
            {"torus", torus_demo},   {"klein", klein_demo},   {"projective", projective_demo},
            {"genus2", genus2_demo}};
}

} // namespace demos
