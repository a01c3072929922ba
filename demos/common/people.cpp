#include "common/people.hpp"

#include <glm/geometric.hpp>

#include <algorithm>
#include <array>
#include <cmath>
#include <utility>

namespace demos {

Figure::Figure(World& world, EntityDef def, Color shirt) {
    constexpr Color skin = rgb(0xf2c29b);
    def.shape = cylinder(0.35, 1.8);
    def.color = shirt;
    def.visible = false;
    def.mass = 70;
    root_ = world.spawn(def);
    const auto part = [&](const Vec3& at, const Shape& shape, Color color) {
        return world.spawn(
            {.at = root_.offset(at), .shape = shape, .color = color, .solid = false, .follows_tilt = true});
    };
    part({0, 0.72, 0}, box({0.5, 0.62, 0.28}), shirt);
    part({0, 1.34, 0.02}, ball(0.21), skin);
    part({0, 1.40, -0.03}, ball(0.215), rgb(0x4a3020));
    part({0, 0.84, -0.22}, box({0.36, 0.42, 0.16}), rgb(0xffd23f));
    for (const double side : {-1.0, 1.0}) {
        part({}, box({0.2, 0.74, 0.2}), rgb(0x2d3b5e)).add_tag(side < 0 ? "left leg" : "right leg");
        part({}, box({0.13, 0.58, 0.13}), shirt).add_tag(side < 0 ? "left arm" : "right arm");
    }
    find_limbs();
    animate(0);
}

Figure::Figure(Entity root) : root_(std::move(root)) {
    find_limbs();
}

void Figure::find_limbs() {
    for (const Entity& part : root_.children()) {
        for (const auto& [name, side] : {std::pair{std::string("left"), -1.0}, {"right", 1.0}}) {
            if (part.has_tag(name + " leg")) limbs_.push_back({part, {0.13 * side, 0.74, 0}, 0.74, side});
            if (part.has_tag(name + " arm")) limbs_.push_back({part, {0.32 * side, 1.31, 0}, 0.58, -side});
        }
    }
}

void Figure::animate(Seconds duration) {
    const double speed = glm::length(horizontal(root_.velocity()));
    phase_ = speed > 0 ? phase_ + std::min(5 + speed, 16.0) * duration : 0;
    for (Limb& limb : limbs_) {
        const Radians angle = root_.vehicle() ? 1.35 : 0.6 * limb.swing * std::sin(phase_);
        const Vec3 middle = limb.joint + limb.length / 2 * Vec3(0, -std::cos(angle), std::sin(angle));
        limb.entity.move_to(root_.offset(middle - Vec3(0, limb.length / 2, 0)));
        limb.entity.set(&EntityDef::pitch, degrees(angle));
    }
}

Entity add_player(World& world, Game& game, const Location& at) {
    // Heavier than life, as in most games: real jumps feel slow.
    Figure player(world,
                  {.name = "player", .at = world.place(at), .body = Body::character, .gravity_scale = 2},
                  rgb(0xe8643c));
    world.set_player(player.entity());
    game.update = [player](World&, Seconds duration) mutable { player.animate(duration); };
    return player.entity();
}

void add_orbiting_blocks(World& world, Game& game, const Location& at, int count, Metres spacing) {
    constexpr std::array colors{rgb(0x3a86ff), rgb(0xe35fb0), rgb(0x2ec4b6), rgb(0xf58a2e)};
    std::vector<Entity> blocks;
    blocks.reserve(static_cast<std::size_t>(count));
    for (int i = 0; i < count; ++i) {
        blocks.push_back(world.spawn({.name = "block " + std::to_string(i + 1),
                                      .at = world.surface().go(world.place(at), {0, 0, spacing * i}),
                                      .shape = box({1.8, 1.2, 1.8}),
                                      .color = colors[blocks.size() % colors.size()],
                                      .velocity = {0, 0, 4}}));
    }
    game.panel = [blocks](World&) mutable {
        Metres height = std::abs(blocks.front().place().height);
        if (!slider("walker height", height, {0, 40})) return;
        for (Entity& block : blocks) {
            Place place = block.place();
            place.height = place.up() * height;
            block.place_at(place);
        }
    };
}

} // namespace demos
