// The brick wall, and the wrecking ball that hangs over it.
#include "common/carving.hpp"
#include "playground/palette.hpp"
#include "playground/toys.hpp"

namespace demos::playground {

void add_brick_wall(World& world, const Origin& foot) {
    constexpr Vec3 brick{0.8, 0.4, 0.4};
    constexpr Metres gap = 0.025;
    constexpr int halves = 12; // of a brick, in each course
    constexpr std::array clays{rgb(0xb9533a), rgb(0xcf6b48), rgb(0xa34733), rgb(0xd98259), rgb(0xc25c3f)};
    // An idle emitter has the dust's shader compiled now, and not as the wall is struck.
    world.spawn({.at = foot.offset({}), .particles = ParticlesDef{.type = ParticlesType::dust, .rate = 0}});
    std::size_t laid = 0;
    for (int course = 0; course < 6; ++course) {
        for (int start = -(course % 2); start < halves; start += 2) {
            const Metres left = brick.x / 2 * std::max(start, 0);
            const Metres right = brick.x / 2 * std::min(start + 2, halves);
            world.spawn_at(foot.offset({(left + right) / 2 - brick.x * halves / 4, brick.y * course, 0}),
                           {.shape = box({right - left - gap, brick.y, brick.z}),
                            .color = clays.at(2 * laid++ % clays.size()),
                            .body = Body::dynamic,
                            .mass = 20 * (right - left) / brick.x,
                            .friction = 0.6,
                            .tags = {"brick"}});
        }
    }
}

void add_wrecking_ball(World& world, const Origin& foot) {
    constexpr Vec3 pivot{0, 7, 0.9};
    constexpr Metres radius = 0.65;
    constexpr Metres chain = 5.7; // to the ball's centre
    constexpr Degrees drawn_back = 60;
    constexpr Vec3 mast_top{0, 6.5, 8.5};

    const Origin gantry = world.origin(foot.offset({0, 0, pivot.z}));
    Carving frame;
    frame.rod({-4.3, pivot.y, 0}, {4.3, pivot.y, 0}, 0.36, yellow);
    for (const double side : {-1.0, 1.0}) {
        frame.rod({4 * side, pivot.y - 1.6, 0}, {2.4 * side, pivot.y, 0}, 0.18, iron);
        world.spawn(
            {.at = gantry.offset({4 * side, 0, 0}), .shape = box({0.34, pivot.y, 0.34}), .color = yellow});
        world.spawn({.at = gantry.offset({4 * side, 0, 0}), .shape = box({0.7, 0.5, 0.7}), .color = iron});
        frame.rod({4 * side, pivot.y, 0}, mast_top - Vec3(0, 0, pivot.z), 0.2, yellow);
    }
    world.spawn({.at = gantry.offset({}), .shape = frame.finish(), .solid = false});

    const Vec3 centre =
        pivot + chain * Vec3(0, -std::cos(radians(drawn_back)), std::sin(radians(drawn_back)));
    const Entity weight = world.spawn_at(foot.offset(centre - Vec3(0, radius, 0)), {.name = "wrecking ball",
                                                                                    .shape = ball(radius),
                                                                                    .color = iron,
                                                                                    .pitch = drawn_back,
                                                                                    .body = Body::dynamic,
                                                                                    .mass = 900,
                                                                                    .damping = 0.25,
                                                                                    .angular_damping = 0.25});
    world.spawn({.at = weight.offset({0, radius, 0}),
                 .shape = cylinder(0.05, chain),
                 .color = iron,
                 .solid = false,
                 .follows_tilt = true});
    world.join(weight, {.type = JointType::ball, .anchor = weight.to_local(foot.offset(pivot))});
    world.join(weight,
               {.type = JointType::rope, .name = "tether", .anchor = weight.to_local(foot.offset(mast_top))});
    world.spawn({.name = "tether",
                 .at = foot.offset({}),
                 .shape = Carving().rod(centre, mast_top, 0.07, hemp).finish(),
                 .solid = false});
}

void release_wrecking_ball(World& world) {
    if (Joint tether = world.find_joint("tether")) {
        tether.destroy();
    }
    if (Entity rope = world.find("tether")) {
        rope.destroy();
    }
}

void raise_brick_dust(World& world) {
    constexpr double least_impulse = 40; // that of a whole brick, stopped from 2 m/s
    constexpr int most_in_a_step = 2;
    int count = 0;
    for (const Contact& contact : world.contacts()) {
        const auto is_brick = [](const Entity& entity) { return entity && entity.has_tag("brick"); };
        if (contact.impulse < least_impulse || !(is_brick(contact.mover) || is_brick(contact.other))) {
            continue;
        }
        world.burst(contact.place,
                    {.type = ParticlesType::dust, .scale = 1.2, .color = rgb(0xe6cfb8), .opacity = 0.6}, 8);
        if (++count == most_in_a_step) return;
    }
}

} // namespace demos::playground
