// Characters with nothing in reach all move at once.
#include "support/support.hpp"

namespace antipode::test {
namespace {

TEST(Threads, StepACrowdTheSameHoweverManyThereAre) {
    World start(klein(150, 220));
    Dice dice;
    for (int i = 0; i < 3500; ++i) {
        Entity walker = start.spawn_character(dice.place(start.surface()));
        walker.set_velocity({0, 0, dice.between(0, 6)});
        if (i % 50 == 0) start.spawn({.at = walker.offset({0, 2, 0}), .shape = ball(0.1), .solid = false});
        if (i % 70 == 0) walker.play_on("", "jump", 8, false);
    }
    const auto outcome = [&](unsigned threads) {
        set_worker_threads(threads);
        World world = start.clone();
        world.simulate(0.4);
        std::vector<Vec3> places{Vec3(static_cast<double>(world.ended_clips().size()))};
        for (const Entity& each : world.entities()) places.push_back(each.place().frame.position());
        return places;
    };
    const std::vector<Vec3> alone = outcome(0);
    EXPECT_GE(alone.front().x, 50);
    EXPECT_TRUE(alone == outcome(1));
    EXPECT_TRUE(alone == outcome(7));
}

class OpenGroundOn : public OnSurface {};

TEST_P(OpenGroundOn, TwoThatRunAtEachOtherNeverOverlap) {
    for (const double speed : {1.0, 7.0, 20.0, 55.0}) {
        for (const Metres apart : {6.0, 6.3, 6.6, 6.9}) {
            World world(surface());
            const Place start = world.place(XY{.heading = 90});
            Entity first = world.spawn_character(start);
            Entity second = world.spawn_character(surface().go(start, {0, 0, apart}).turned(180));
            const Metres width = first.get(&EntityDef::shape)->size().x;
            for (int step = 0; step * speed * World::step_duration < apart; ++step) {
                first.set_velocity({0, 0, speed});
                second.set_velocity({0, 0, speed});
                world.step();
                ASSERT_GT(surface().distance(first.place(), second.place()), 0.95 * width)
                    << speed << " " << apart;
            }
        }
    }
}

TEST_P(OpenGroundOn, AWalkerCarriesItsChildOverEverySeam) {
    for (const Place& place : awkward_places()) {
        World world(surface());
        const Place start = surface().go(place, {0, 0, -1});
        Entity walker = world.spawn_character(start);
        const Entity hat = world.spawn({.at = walker.offset({0, 2, 0}), .shape = ball(0.1), .solid = false});
        walker.set_velocity({0, 0, 2});
        world.simulate(1);
        EXPECT_TRUE(same_place(surface(), walker.place(), surface().go(start, {0, 0, 2}), 1e-6));
        EXPECT_TRUE(same_place(surface(), hat.place(), surface().go(start, {0, 2, 2}), 1e-6));
    }
}

INSTANTIATE_TEST_SUITE_P(Surfaces, OpenGroundOn, testing::ValuesIn(walkable_surfaces()), name_of);

} // namespace
} // namespace antipode::test
