#include "entities/puppet.hpp"

#include "world/capture.hpp"

namespace antipode::test {
namespace {

class OnBones : public OnSurface {};
INSTANTIATE_TEST_SUITE_P(Each, OnBones, testing::ValuesIn(walkable_surfaces()), name_of);

TEST_P(OnBones, APropStaysInTheHandAcrossSeamsAndBetweenSteps) {
    for (const Place& place : awkward_places()) {
        World world(surface());
        const Entity hero = world.spawn_at(
            surface().go(place, {0, 0, -1}),
            {.shape = puppet::actor(), .animation = Animation{"tumble"}, .pitch = 20, .velocity = {0, 0, 2}});
        const Entity sword = world.spawn({.at = hero, .shape = box({0.1, 0.4, 0.1}), .bone = "hand"});
        for (int step = 0; step < 60; ++step) {
            world.step();
            const Place hand = world.place(hero.tilted_offset(puppet::drawn_at(world, hero, puppet::hand)));
            ASSERT_TRUE(is_about(sword.to_local(hand), sword.tilted_offset({}).local, 2e-3)) << step;

            const std::vector<Drawable> drawn = capture(world, 0.5, false).drawables;
            const Vec3 local = puppet::drawn_at(world, hero, puppet::hand, World::step_duration / 2);
            const Place drawn_hand = surface().go(drawn[0].centre, drawn[0].tilt * (local - Vec3(0, 0.9, 0)));
            ASSERT_TRUE(
                is_about(surface().displacement(drawn[1].centre, drawn_hand), -0.2 * drawn[1].tilt[1], 3e-3))
                << step;
        }
    }
}

class Bones : public testing::Test {
protected:
    World world{plain()};
    Entity hero = world.spawn({.shape = puppet::actor(), .animation = Animation{"twirl"}});
    Entity sword = world.spawn({.shape = box({0.1, 0.1, 1})});
};

TEST_F(Bones, AChildTurnsWithItsBoneAndCarriesItsOwnChildren) {
    sword.attach_to_bone(hero, "hand", {.position = {0, 0, 0.25}});
    const Entity flame = world.spawn({.at = sword.offset({0, 0, 1})});
    EXPECT_TRUE(is_about(hero.to_local(flame), {0.5, 1.5, 1.25}, 1e-6));
    world.simulate(0.25); // a quarter turn to the left
    EXPECT_TRUE(is_about(hero.to_local(flame), {-1.25, 1.5, 0.5}, 1e-6));
    world.simulate(0.25);
    EXPECT_TRUE(is_about(hero.to_local(flame), {-0.5, 1.5, -1.25}, 1e-6));
    world.set_time(10);
    EXPECT_TRUE(is_about(hero.to_local(flame), {0.5, 1.5, 1.25}, 1e-6));
    hero.set(&EntityDef::shape, puppet::actor().scaled(0.001));
    EXPECT_TRUE(is_about(hero.to_local(sword), {0.0005, 0.0015, 0.25}, 1e-9));
    hero.destroy();
    world.step();
    EXPECT_THAT(world.entities(), IsEmpty());
}

TEST_F(Bones, AChildTiltsAboutItsPlaceAndIsDroppedWhereItIs) {
    sword.set(&EntityDef::shape, cylinder(0.05, 1));
    sword.attach_to_bone(hero, "hand", {.pitch = -90});
    EXPECT_TRUE(is_about(hero.to_local(sword.tilted_offset({0, 1, 0})), {0.5, 1.5, 1}, 1e-6));
    hero.play("tumble");
    world.simulate(0.4);
    const Vec3 tip = hero.to_local(sword.tilted_offset({0, 1, 0}));
    sword.attach_to(hero);
    world.simulate(0.3);
    EXPECT_EQ(sword.def().bone, "");
    EXPECT_TRUE(is_about(hero.to_local(sword.tilted_offset({0, 1, 0})), tip, 1e-9));
    EXPECT_THAT(state_of(world).store[hero.id()].get<Playback>().sockets, IsEmpty());
}

TEST_F(Bones, ABoneBelongsToOneParent) {
    EXPECT_THAT(complaint([&] { sword.set(&EntityDef::bone, "hand"); }), HasSubstr("no parent"));
    EXPECT_THAT(complaint([&] { hero.attach_to_bone(sword, "hand"); }), HasSubstr("no bones"));
    EXPECT_FALSE(hero.parent());
    sword.edit([&](EntityDef& def) { def.at = hero, def.bone = "hand"; });
    EXPECT_TRUE(is_about(hero.to_local(sword), {0.5, 1.5, 0}, 1e-6));
    EXPECT_EQ(world.spawn(sword.def()).def().bone, "hand");
    EXPECT_EQ(world.spawn_at(hero, sword.def()).def().bone, "");

    const Shape crab = puppet::with({{"twirl"}}, "claw");
    EXPECT_THAT(complaint([&] { hero.set(&EntityDef::shape, crab); }), HasSubstr("no bone \"hand\""));
    const Entity other = world.spawn({.at = XY{9, 0}, .shape = crab});
    sword.attach_to_bone(other, "claw");
    EXPECT_TRUE(is_about(other.to_local(sword), {0.5, 1.5, 0}, 1e-6));
    sword.edit([&](EntityDef& def) { def.at = hero; });
    EXPECT_EQ(sword.def().bone, "");
}

TEST_F(Bones, ASolidPropDoesNotDisturbTheBodyThatSwingsIt) {
    hero.set(&EntityDef::collider, cylinder(0.6, 1.8));
    sword.attach_to_bone(hero, "hand");
    for (const Body body : {Body::character, Body::dynamic}) {
        hero.set(&EntityDef::body, body);
        world.simulate(60);
        EXPECT_LT(hero.distance_to(XY{}), 0.01);
        EXPECT_TRUE(is_about(hero.to_local(sword), {0.5, 1.5, 0}, 0.01));
    }
}

} // namespace
} // namespace antipode::test
