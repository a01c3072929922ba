#include "common/props.hpp"

#include "common/lamps.hpp"

#include <algorithm>
#include <array>
#include <cmath>
#include <random>

namespace demos {
namespace {

constexpr Color bark = rgb(0x7a5236);
constexpr Color stone = rgb(0xb9b4aa);
constexpr Color plaster = rgb(0xf3e9d2);
constexpr std::array rainbow{rgb(0xe5484d), rgb(0xf58a2e), rgb(0xffd23f), rgb(0x58bd5f),
                             rgb(0x2ec4b6), rgb(0x3a86ff), rgb(0x7b5ce6), rgb(0xe35fb0)};

} // namespace

Entity add_pine(World& world, const Location& at, Metres height, Color color) {
    const Entity trunk =
        world.spawn({.at = at, .shape = cylinder(0.045 * height, 0.25 * height), .color = bark});
    world.spawn({.at = trunk.offset({0, 0.22 * height, 0}),
                 .shape = cone(0.26 * height, 0.52 * height),
                 .color = color});
    world.spawn({.at = trunk.offset({0, 0.52 * height, 0}),
                 .shape = cone(0.18 * height, 0.48 * height),
                 .color = color});
    return trunk;
}

Entity add_round_tree(World& world, const Location& at, Metres height, Color color) {
    const Entity trunk =
        world.spawn({.at = at, .shape = cylinder(0.05 * height, 0.45 * height), .color = bark});
    world.spawn({.at = trunk.offset({0, 0.38 * height, 0}), .shape = ball(0.31 * height), .color = color});
    return trunk;
}

Entity add_banded_pole(World& world, const Location& at, int bands) {
    constexpr Metres band = 2.2;
    const Entity pole = world.spawn({.name = "pole", .at = at});
    for (int i = 0; i < bands; ++i) {
        world.spawn({.at = pole.offset({0, band * i, 0}),
                     .shape = cylinder(0.7, band),
                     .color = rainbow[static_cast<std::size_t>(i) % rainbow.size()]});
    }
    return pole;
}

Entity add_smiley(World& world, const Location& at, Metres size) {
    static const Image face = Image::decode(art_file("smiley.png"));
    // A disc stood on its edge, with its face toward the entity's back.
    const MaterialDef glowing{
        .emissive = rgb(0xffffff), .emissive_strength = 0.25, .emissive_map = TextureMap{face}};
    return world.spawn({.name = "smiley",
                        .at = at,
                        .shape = cylinder(size / 2, 0.3),
                        .texture = face,
                        .pitch = 90,
                        .material = glowing});
}

Entity add_sign(World& world, const Location& at) {
    static const Image words = Image::decode(art_file("sign.png"));
    const Entity sign = world.spawn({.at = at});
    world.spawn({.at = sign.offset({0, 0, 0}), .shape = box({0.2, 1.6, 0.2}), .color = bark});
    world.spawn({.at = sign.offset({0, 1.6, 0}), .shape = box({3.6, 1.8, 0.12}), .texture = words});
    return sign;
}

Entity add_house(World& world, const Location& at, Color roof) {
    const Entity walls = world.spawn({.at = at, .shape = cylinder(2.3, 3), .color = plaster});
    world.spawn({.at = walls.offset({0, 3, 0}), .shape = cone(3, 2.8), .color = roof});
    world.spawn({.at = walls.offset({0, 0, -2.2}), .shape = box({1.1, 2, 0.3}), .color = bark});
    for (const Degrees turn : {-43, 43, 135, 225}) {
        const Vec3 sill(-2.2 * std::sin(radians(turn)), 1.2, -2.2 * std::cos(radians(turn)));
        add_lamp(world,
                 {.at = walls.offset(sill, turn), .shape = box({0.8, 0.9, 0.3}), .material = lamp_glass()});
    }
    world.spawn({.at = walls.offset({1.4, 3.6, 0}), .shape = box({0.55, 1.9, 0.55}), .color = stone});
    add_chimney_smoke(world, walls.offset({1.4, 5.5, 0}));
    return walls;
}

Entity add_wall(World& world, const Location& at, Metres length) {
    const Entity wall = world.spawn({.at = at, .shape = box({length, 2.2, 0.6}), .color = stone});
    for (const double end : {-0.5, 0.5}) {
        world.spawn(
            {.at = wall.offset({end * length, 0, 0}), .shape = box({1, 2.8, 1}), .color = rgb(0x9a948a)});
    }
    return wall;
}

Entity add_platforms(World& world, const Location& at, int count) {
    const Entity foot = world.spawn({.at = at});
    for (int i = 0; i < count; ++i) {
        world.spawn({.at = foot.offset({3.8 * i, 0.6 + 1.1 * i, 0}),
                     .shape = box({3, 0.4, 3}),
                     .color = i % 2 == 0 ? rgb(0xe9b872) : rgb(0xd98b5f)});
    }
    return foot;
}

void add_woods(World& world, int count, Metres reach, const std::function<bool(const Place&)>& is_free) {
    constexpr std::array leaves{rgb(0x5aa845), rgb(0x8dbf3f), rgb(0xe8a33d), rgb(0x4c9a4a), rgb(0xf0a6b8)};
    constexpr std::array needles{rgb(0x2f7d4f), rgb(0x27694a), rgb(0x3b8c55)};
    // The engine's own numbers, unlike the standard distributions, are the same with every compiler.
    std::mt19937 random(7); // NOLINT(cert-msc32-c,cert-msc51-cpp): the same woods every time
    const auto share = [&] { return static_cast<double>(random()) / std::mt19937::max(); };
    std::vector<Place> planted;
    for (int tries = 0; tries < 100 * count && std::ssize(planted) < count; ++tries) {
        const Place at = world.place(XY{reach * (2 * share() - 1), reach * (2 * share() - 1)});
        const auto crowds = [&](const Place& other) { return world.surface().distance(at, other) < 5; };
        if (at.flipped || !world.surface().has_ground_at(at) || !is_free(at) ||
            std::ranges::any_of(planted, crowds)) {
            continue;
        }
        planted.push_back(at);
        const Metres height = 5 + 3.5 * share();
        if (planted.size() % 3 == 0) {
            add_round_tree(world, at, 0.85 * height, leaves[random() % leaves.size()]);
        } else {
            add_pine(world, at, height, needles[random() % needles.size()]);
        }
    }
}

Entity add_landmarks(World& world, const Location& at, Color lamps) {
    const Entity centre = world.spawn({.name = "village", .at = at});
    add_sign(world, centre.offset({-4.2, 0, -1}, -18));
    add_platforms(world, centre.offset({3.5, 0, 0}, -55), 3);
    add_banded_pole(world, centre.offset({-3, 0, 10}), 6);
    add_smiley(world, centre.offset({3, 8, 10}));
    add_house(world, centre.offset({-8, 0, 6}, -30), rgb(0xd9573b));
    add_street_lamp(world, centre.offset({2.6, 0, -8}), lamps);
    add_street_lamp(world, centre.offset({-6.6, 0, -3.4}), lamps);
    add_campfire(world, centre.offset({2.4, 0, 7}));
    return centre;
}

} // namespace demos
