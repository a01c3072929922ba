#include "physics/stage.hpp"

namespace antipode::test {
namespace {

class Clones : public OnSurface {};
INSTANTIATE_TEST_SUITE_P(Every, Clones, testing::ValuesIn(every_surface()), name_of);

World busy_world(const Surface& surface, const Place& at) {
    Stage stage(surface, at);
    stage.world.set_ground(Ground{.noise = Noise{}, .height_range = {-0.3, 0}});
    for (int i = 0; i < 4; ++i) stage.add_crate({0.1 * i, 0.2 + 1.1 * i, 0});
    stage.add_block({3, -1, 0}, {1, 3, 2});
    stage.add({-1, 0, 0}, {.shape = ball(2), .trigger = true});
    const Entity hare = stage.add({-4, 0, 0}, {.shape = ball(0.3), .velocity = {-0.5, 0, 0}});
    stage.world.spawn({.at = hare.offset({0, 1, 0}), .shape = ball(0.2), .follows_tilt = true});
    stage.add_walker({6, 0, 0}, {}).walk_to(hare);
    stage.world.start_timer("shot", 0.3, 0.4);
    return std::move(stage.world);
}

/// Returns every number that a game could read.
std::vector<double> play_for(World& world, int steps) {
    std::vector<double> seen;
    for (int step = 0; step < steps; ++step) {
        for (const Contact& contact : world.contacts()) {
            seen.push_back(contact.mover ? contact.mover.place().height : 0);
        }
        for (const TriggerEvent& event : world.trigger_events()) seen.push_back(event.trigger.place().height);
        if (world.timer_rang("shot")) {
            for (Entity old : world.tagged("shot")) old.destroy();
            world.set_value("shots", world.value("shots", 0) + 1);
            world.spawn_at(
                world.entities().front().offset({-2, 1.5, 0}),
                {.shape = ball(0.1), .body = Body::dynamic, .velocity = {9, 0, 0}, .tags = {"shot"}});
        }
        world.step();
        for (const Entity& entity : world.entities()) {
            const Place place = entity.place();
            for (const Vec3& part : {place.frame.position(), place.frame.right(), entity.velocity()}) {
                seen.insert(seen.end(),
                            {part.x, part.y, part.z, place.height, entity.get(&EntityDef::pitch)});
            }
        }
    }
    seen.push_back(world.value("shots", 0));
    return seen;
}

TEST_P(Clones, GoOnBitForBitAndOutliveTheirOriginal) {
    for (const int head_start : {0, 13, 100}) {
        std::optional<World> original = busy_world(surface(), awkward_places().front());
        play_for(*original, head_start);
        World copy = original->clone();
        const std::vector<double> expected = play_for(*original, 150);
        original.reset();
        EXPECT_TRUE(play_for(copy, 150) == expected) << head_start;
    }
}

TEST(Clone, HasItsOwnEntitiesUnderTheSameIds) {
    World world(sphere(50));
    const Entity hero = world.spawn_player();
    const World copy = world.clone();
    Entity twin = copy.entity(hero.id());
    EXPECT_EQ(copy.player(), twin);
    EXPECT_NE(twin, hero);
    twin.set_value("health", 3);
    twin.go({0, 0, 5});
    EXPECT_EQ(hero.value("health", 10), 10);
    EXPECT_EQ(hero.distance_to(XY{}), 0);
    twin.destroy();
    EXPECT_TRUE(hero);
}

} // namespace
} // namespace antipode::test
