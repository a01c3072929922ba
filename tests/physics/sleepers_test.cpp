#include "support/support.hpp"

#include "world/state.hpp"

namespace antipode::test {
namespace {

/// A crate on a shelf that lies across a mirroring seam, among enough others that a step searches for what
/// was disturbed, and does not look at all.
class AmongManySleepers : public testing::Test {
protected:
    AmongManySleepers() {
        for (int i = 0; i < 600; ++i) {
            const auto [rank, file] = std::div(i, 30);
            world.spawn(
                {.at = XY{2.0 * file - 30, 2.0 * rank - 20}, .shape = box({1, 1, 1}), .body = Body::dynamic});
        }
        world.simulate(1);
    }

    std::size_t heeded() { return state_of(world).store.heeded().size(); }

    bool wakes_within(Seconds limit) {
        for (const Seconds end = world.time() + limit; crate.is_asleep() && world.time() < end;) world.step();
        EXPECT_LE(heeded(), 1U);
        return !crate.is_asleep();
    }

    World world{klein(100, 100)};
    Entity shelf = world.spawn({.at = XY{49.5, 10}, .shape = box({4, 1, 4})});
    Entity crate =
        world.spawn({.at = shelf.offset({1, 1, 0}), .shape = box({1, 1, 1}), .body = Body::dynamic});
};

TEST_F(AmongManySleepers, AStepLooksAtNoneOfThem) {
    EXPECT_EQ(heeded(), 0U);
    world.spawn_character(XY{0, 40}).set_velocity({1, 0, 0});
    EXPECT_FALSE(wakes_within(1));
    EXPECT_EQ(heeded(), 0U);
}

TEST_F(AmongManySleepers, OneWakesWhenItsFloorIsDestroyedMovedOrMadeHollow) {
    crate.move_to(crate.place()); // so that it is no child
    for (const std::function<void(Entity)>& change : std::vector<std::function<void(Entity)>>{
             [](Entity floor) { floor.destroy(); }, [](Entity floor) { floor.move_to(XY{0, 45}); },
             [](Entity floor) { floor.set(&EntityDef::solid, false); },
             [](Entity floor) { floor.set(&EntityDef::shape, box({0.1, 0.1, 0.1})); }}) {
        if (shelf) shelf.destroy();
        shelf = world.spawn({.at = XY{49.5, 10}, .shape = box({4, 1, 4})});
        crate.move_to(XY{50.5, 10, 1});
        world.simulate(1.5);
        ASSERT_TRUE(crate.is_asleep());
        change(shelf);
        EXPECT_TRUE(wakes_within(0.01));
        world.simulate(1);
    }
}

TEST_F(AmongManySleepers, OneWakesForWhatComesAtItFromAnywhere) {
    for (const Body body : {Body::kinematic, Body::dynamic}) {
        ASSERT_TRUE(crate.is_asleep());
        Entity ram = world.spawn({.at = world.surface().go(crate.place(), {0, 0.3, -20}),
                                  .shape = ball(0.2),
                                  .body = body,
                                  .velocity = {0, 0, 40},
                                  .gravity_scale = 0});
        for (int step = 0; step < 40 && crate.is_asleep(); ++step) world.step();
        EXPECT_FALSE(crate.is_asleep());
        ram.destroy();
        crate.move_to(XY{50.5, 10, 1});
        crate.set_velocity({});
        world.simulate(3);
    }
    world.spawn({.at = world.surface().go(crate.place(), {0.3, 0, 0}), .shape = ball(0.4)});
    EXPECT_TRUE(wakes_within(0.01)) << "a solid that appears in it";
}

TEST_F(AmongManySleepers, OneWakesWhenAForceBeginsAndAgainWhenItEnds) {
    const auto press = [&] {
        crate.apply_force({0, -5, 0});
        world.step();
    };
    press();
    EXPECT_FALSE(crate.is_asleep());
    for (int step = 0; step < 90; ++step) press();
    ASSERT_TRUE(crate.is_asleep());
    EXPECT_TRUE(wakes_within(0.01));
    world.simulate(1);
    EXPECT_EQ(heeded(), 0U);
}

} // namespace
} // namespace antipode::test
