#pragma once

#include "yard.hpp"

namespace recipes {

inline World gate(Game& game) {
    World world = make_yard();
    const Entity leaf = world.spawn_at(
        world.player().offset({0, 0.1, 3}),
        {.shape = box({2, 1.4, 0.1}), .color = rgb(0xb07a45), .body = Body::dynamic, .mass = 25});
    world.join(leaf, {.type = JointType::hinge,
                      .name = "hinge",
                      .anchor = Vec3(-1, 0.7, 0),
                      .limits = Range{-100, 100},
                      .stiffness = 30,
                      .damping = 30,
                      .breaking_force = 5000});
    game.input.bind("kick", {'X', Button::pad_x});
    game.update = [&game](World& yard, Seconds) {
        const Joint hinge = yard.find_joint("hinge");
        if (hinge && game.input.pressed("kick") && hinge.a().distance_to(yard.player()) < 2) {
            hinge.a().apply_impulse(hinge.a().vector_from(yard.player(), {0, 50, 200}));
        }
        game.hud.texts.push_back({hinge ? "Walk through the gate, or kick it with X" : "You broke it",
                                  {ui::Anchor::bottom, {0, -24}}});
    };
    return world;
}

} // namespace recipes
