// Many characters of all sizes, among everything at once, for a long time.
#include "physics/character_stage.hpp"

namespace antipode::test {
namespace {

/// A pen with thin walls, and in it steps, a ramp, a paddle, crates, a door and a crowd. All are `size` times
/// their usual size.
class Yard {
public:
    Yard(const Surface& surface, const Location& at, double size, Dice& dice) : stage(surface, at) {
        for (const Degrees side : {0, 90, 180, 270}) {
            stage.add(3 * size * Vec3(std::sin(radians(side)), 0, std::cos(radians(side))),
                      {.shape = box_or_mesh(side > 100, {6.4 * size, 60 * size, 0.02 * size})}, side);
        }
        const auto add = [&](const Vec3& spot, const EntityDef& def) {
            return stage.add(spot * size, def, dice.between(0, 360));
        };
        add({2, 0, 2}, {.shape = mesh_box(size * Vec3(1.5, 0.3, 1))});
        add({-2, 0, 2}, {.shape = wedge(size * Vec3(1, 1, 1.5))});
        add({2, 0, -2}, {.shape = cone(0.6 * size, 2 * size)});
        add({0, 0, 0}, {.shape = box(size * Vec3(3, 0.8, 0.1)), .angular_velocity = {0, 70, 0}});
        for (const double x : {-1, 0, 1}) {
            add({x, 0, -2.2}, {.shape = box(Vec3(0.6 * size)), .body = Body::dynamic, .mass = 20});
        }
        const Entity door =
            add({-2, 0.05, -1}, {.shape = box(size * Vec3(1, 2, 0.06)), .body = Body::dynamic, .mass = 25});
        stage.world.join(door, {.type = JointType::hinge});
        for (int i = 0; i < 8; ++i) {
            add({dice.between(-2, 2), 2.2, dice.between(-2, 2)}, human(size * dice.between(0.6, 1.1)));
        }
    }

    Stage stage;
};

std::vector<Entity> characters_in(World& world) {
    std::vector<Entity> all = world.entities();
    std::erase_if(all, [](const Entity& one) { return one.get(&EntityDef::body) != Body::character; });
    return all;
}

/// Each runs some way, and perhaps jumps or is knocked.
void stir(World& world, double size, Dice& dice) {
    const double pace = std::sqrt(size);
    for (Entity& man : characters_in(world)) {
        const double rise = man.on_ground() && dice.between(0, 1) < 0.3 ? 5 * pace : man.velocity().y;
        man.set_velocity({dice.between(-6, 6) * pace, rise, dice.between(-6, 6) * pace});
        if (dice.between(0, 1) < 0.2) man.apply_impulse({dice.between(-20, 20) * 70 * pace, 0, 0});
    }
}

void expect_penned(const Surface& surface, const Location& at, double size, Seconds duration, Dice& dice) {
    Yard yard(surface, at, size, dice);
    Stage& stage = yard.stage;
    const std::vector<Entity> crowd = characters_in(stage.world);
    for (int step = 0; step < 60 * duration; ++step) {
        if (step % 30 == 0) stir(stage.world, size, dice);
        stage.world.step();
        for (const Entity& man : crowd) {
            const Vec3 spot = stage.where(man) / size;
            ASSERT_TRUE(std::max(std::abs(spot.x), std::abs(spot.z)) < 2.85 && spot.y > -1e-6 && spot.y < 12)
                << fmt::format("size {}, step {}: at {}, {}, {}", size, step, spot.x, spot.y, spot.z);
        }
    }
}

TEST(Yard, ATinyOrHugeCrowdStaysInItsPen) {
    Dice dice;
    for (const double size : {0.08, 5.0}) expect_penned(sphere(500), {}, size, size < 1 ? 20 : 60, dice);
}

class YardOn : public OnSurface {};
INSTANTIATE_TEST_SUITE_P(Every, YardOn, testing::ValuesIn(every_surface()), name_of);

TEST_P(YardOn, ACrowdStaysInAPenAcrossASeam) {
    if (is_side_on(surface())) return;
    Dice dice;
    for (const Place& seam : awkward_places()) expect_penned(surface(), seam, 0.5, 2, dice);
}

TEST_P(YardOn, ASaveAmongJumpsKnocksAndPushesResumesTheSame) {
    if (is_side_on(surface())) return;
    Dice dice;
    Yard yard(surface(), awkward_places().front(), 0.5, dice);
    World& world = yard.stage.world;
    for (int run = 0; run < 2; ++run) {
        world.simulate(0.5);
        stir(world, 0.5, dice);
        world.simulate(0.2);
        World resumed = reopened(world);
        for (World* each : {&world, &resumed}) each->simulate(0.3);
        const std::vector<Entity> all = world.entities();
        const std::vector<Entity> copies = resumed.entities();
        for (std::size_t i = 1; i < all.size(); ++i) {
            ASSERT_TRUE(is_about(copies[0].to_local(copies[i]), all[0].to_local(all[i]), 1e-6))
                << run << " " << i;
        }
    }
}

} // namespace
} // namespace antipode::test
