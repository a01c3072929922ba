// The bursts, echoes, music and ground that the demos and the example scenes show off.
#include "audio/studio.hpp"

#include "courier/round.hpp"
#include "demos.hpp"
#include "world/state.hpp"

namespace antipode::test {
namespace {

void give_command(World& world, Game& game, char key) {
    const auto command = std::ranges::find(game.commands, key, &Command::key);
    ASSERT_NE(command, game.commands.end());
    command->action(world);
}

/// How far each burst of a type is from an entity.
std::vector<Metres> bursts_from(const World& world, const Entity& entity, ParticlesType type) {
    const WorldState& state = state_of(world);
    std::vector<Metres> distances;
    for (const Plume& plume : state.plumes.at(state.store, state.time)) {
        if (plume.burst > 0 && plume.def.type == type) {
            distances.push_back(entity.distance_to(plume.path[0].place));
        }
    }
    return distances;
}

auto some_and_all_within(Metres distance) {
    return testing::AllOf(testing::Not(IsEmpty()), testing::Each(testing::Lt(distance)));
}

TEST(DemoBursts, TheWreckingBallRaisesDustFromTheWall) {
    Game game;
    World world = demos::playground_demo(game, "torus");
    const Entity wall = world.spawn({.at = world.tagged("brick").at(3).place()});
    simulate(world, game, 1);
    EXPECT_THAT(bursts_from(world, wall, ParticlesType::dust), IsEmpty());
    give_command(world, game, 'B');
    simulate(world, game, 2);
    EXPECT_THAT(bursts_from(world, wall, ParticlesType::dust), some_and_all_within(6));
}

TEST(DemoBursts, ADeliveryThrowsSparksOverTheCourier) {
    Game game;
    World world = demos::courier::make_land();
    demos::courier::Round round = demos::courier::Round::begin(world);
    round.update(world, game, 0.01);
    EXPECT_THAT(bursts_from(world, world.player(), ParticlesType::sparks), IsEmpty());
    world.player().place_at(world.find(round.destination().name).place());
    round.update(world, game, 0.01);
    EXPECT_THAT(bursts_from(world, world.player(), ParticlesType::sparks), some_and_all_within(2.5));
}

TEST(DemoBursts, TheBulletEndsInSparks) {
    Game game;
    World world = demos::planet_demo(game);
    give_command(world, game, 'B');
    simulate(world, game, 5.2);
    EXPECT_THAT(bursts_from(world, world.player(), ParticlesType::sparks), some_and_all_within(2));
}

TEST(DemoSounds, ThePlanetsBangIsHeardOnTheRightAndThenTheLongWayOnTheLeft) {
    Game game;
    World world = demos::planet_demo(game);
    give_command(world, game, 'X');
    Studio studio(world.surface());
    studio.listener.place_at(world.player().place());
    studio.audio = game.audio;
    const Recording heard = studio.record(1.6);

    const Seconds echo = (world.surface().lap() - 12) / 343;
    const Vec2 first = heard.part(0, 0.3).peak();
    const Vec2 second = heard.part(echo, echo + 0.03).peak();
    EXPECT_GT(first.y, 2 * first.x);
    EXPECT_LT(heard.part(0.35, echo - 0.005).loudest(), 1e-4);
    EXPECT_GT(second.x, 2 * second.y);
    EXPECT_GT(second.x, 0.1 * first.y);
}

TEST(ExampleScenes, TheIslandHasASmallLoopOfMusic) {
    const World world = load_scene(source_file("examples/island.json"));
    EXPECT_THAT(scene_warnings(world), IsEmpty());
    const fs::path tune = world.music().value().file.file();
    EXPECT_LT(fs::file_size(tune), 60'000U);
    const Sound loop = Sound::load(tune);
    EXPECT_GT(std::ranges::max(loop.samples()), 0.2);
    EXPECT_NEAR(loop.samples().back(), loop.samples().front(), 0.03) << "it would click";
}

TEST(ExampleScenes, TheHighlandsHaveLayersAndLevelGroundUnderTheCabin) {
    World world = load_scene(source_file("examples/highlands.json"));
    EXPECT_THAT(scene_warnings(world), IsEmpty());
    Ground ground = world.ground().value();
    EXPECT_EQ(ground.layers.size(), 4U);
    const auto fall = [&, cabin = world.find("cabin")] {
        Metres most = 0;
        for (const Vec3& aside : {Vec3(3.5, 0, 0), Vec3(-3.5, 0, 0), Vec3(0, 0, 3.5)}) {
            most = std::max(
                most, std::abs(world.ground_at(cabin.offset(aside)).place.height - cabin.place().height));
        }
        return most;
    };
    EXPECT_LT(fall(), 1e-6);
    ground.terraces.clear();
    world.set_ground(ground);
    EXPECT_GT(fall(), 0.3);
}

} // namespace
} // namespace antipode::test
