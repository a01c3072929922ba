#include "support/support.hpp"

#include "common/sounds.hpp"
#include "playground/land.hpp"

#include <glm/geometric.hpp>

namespace antipode::test {
namespace {

/// Plays the park on one surface, through its keys.
class Playground : public testing::TestWithParam<std::string> {
protected:
    Playground() : world(demos::playground_demo(game, GetParam() == "two_faces" ? "mobius" : GetParam())) {
        if (GetParam() == "two_faces") command('N');
    }

    void command(char key) { std::ranges::find(game.commands, key, &Command::key)->action(world); }

    void hold(Button button, Seconds duration) {
        game.input.feed(button, 1);
        simulate(world, game, duration);
        game.input.feed(button, 0);
    }

    /// False if that takes longer than `limit`.
    bool play_until(const std::function<bool()>& is_done, Seconds limit) {
        const Seconds end = world.time() + limit;
        while (!is_done() && world.time() < end) simulate(world, game);
        return is_done();
    }

    Entity site() const { return world.find("site"); }
    Vec3 where(const Entity& entity) const { return site().to_local(entity); }

    std::vector<std::string> awake() const {
        std::vector<std::string> names;
        for (const Entity& entity : world.entities()) {
            if (entity.body() == Body::dynamic && !entity.is_asleep()) {
                names.push_back(entity.name() + testing::PrintToString(entity.get(&EntityDef::tags)));
            }
        }
        return names;
    }

    /// Of the 26 that start in the upper four courses.
    std::ptrdiff_t high_bricks() const {
        return std::ranges::count_if(world.tagged("brick"),
                                     [&](const Entity& brick) { return where(brick).y > 0.7; });
    }

    void check_rest() {
        std::vector<std::pair<Entity, Vec3>> starts;
        for (const Entity& entity : world.entities()) {
            if (entity.body() == Body::dynamic) starts.emplace_back(entity, where(entity));
        }
        play_until([&] { return awake().empty(); }, 20);
        simulate(world, game, 1);
        EXPECT_THAT(awake(), IsEmpty());
        for (const auto& [entity, start] : starts) {
            EXPECT_LT(glm::distance(where(entity), start), 0.15) << entity.name();
        }
        EXPECT_THAT(scene_warnings(world), IsEmpty());
        EXPECT_EQ(high_bricks(), 26);
    }

    void check_bridge() {
        const auto side_of_seam = [&] { return world.player().xy().x > 0; };
        world.player().place_at(site().offset({0, 0, -17}));
        EXPECT_TRUE(side_of_seam());
        Metres lowest = 10;
        game.input.feed(Button::w, 1);
        EXPECT_TRUE(play_until(
            [&] {
                const Vec3 at = where(world.player());
                if (std::abs(at.z) < 8) lowest = std::min(lowest, at.y);
                return at.z > 10;
            },
            6));
        game.input.release_all();
        EXPECT_FALSE(side_of_seam());
        EXPECT_GT(lowest, 0.8);
    }

    void check_door() {
        const Origin doorway = world.origin(world.find("door").place());
        const Joint hinge = world.find_joint("door hinge");
        world.player().place_at(doorway.offset({0, 0, -1.5}));
        hold(Button::w, 0.7);
        EXPECT_GT(std::abs(hinge.position()), 50);
        hold(Button::w, 0.5);
        EXPECT_GT(doorway.to_local(world.player()).z, 2);
        EXPECT_TRUE(play_until([&] { return std::abs(hinge.position()) < 3; }, 5));
    }

    void check_see_saw() {
        const Entity ball = world.find("beach ball");
        world.player().place_at(world.find("see-saw").offset({-2.5, 1.8, 0}));
        Metres highest = 0;
        for (int step = 0; step < 120; ++step) {
            simulate(world, game);
            highest = std::max(highest, where(ball).y);
        }
        EXPECT_GT(std::abs(world.find_joint("see-saw pivot").position()), 18);
        EXPECT_GT(highest, 2.5);
    }

    void check_boat() {
        const Entity boat = world.find("boat");
        world.player().place_at(site().offset({6.5, 0.2, -3.9}));
        hold(Button::w, 0.4);
        simulate(world, game, 0.6);
        EXPECT_NEAR(boat.to_local(world.player()).y, 0.3, 0.05);
        hold(Button::e, 0.1);
        ASSERT_EQ(world.player().vehicle(), boat);
        const Origin mooring = world.origin(boat.place());
        hold(Button::w, 3);
        EXPECT_GT(mooring.to_local(boat).z, 7) << "under the bridge";
        hold(Button::d, 1);
        EXPECT_GT(boat.pose_in(mooring).yaw, 15);
        EXPECT_NEAR(where(boat).y, demos::playground::water_level - 0.1, 0.08);
        hold(Button::e, 0.1);
        EXPECT_FALSE(world.player().vehicle());
    }

    void check_car() {
        const Entity car = world.find("car");
        world.player().place_at(site().offset({-2, 0, -20}));
        hold(Button::e, 0.1);
        ASSERT_EQ(world.player().vehicle(), car);
        game.cues.clear();
        game.input.feed(Button::w, 1);
        EXPECT_TRUE(play_until([&] { return where(car).z > 30; }, 8)) << where(car).z;
        game.input.release_all();
        hold(Button::space, 1.5);
        EXPECT_LT(high_bricks(), 10);
        EXPECT_GT(std::ranges::count(game.cues, demos::sounds::knock(), &Cue::sound), 3);
    }

    Game game;
    World world;
};

TEST_P(Playground, ItRestsAndThenEachToyWorks) {
    check_rest();
    check_bridge();
    check_door();
    check_see_saw();
    check_boat();
    check_car();
}

INSTANTIATE_TEST_SUITE_P(Each, Playground,
                         testing::Values("sphere", "torus", "klein", "mobius", "two_faces",
                                         "projective_plane", "genus2"),
                         [](const auto& surface) { return surface.param; });

using PlaygroundOnce = Playground;

TEST_P(PlaygroundOnce, ASavedParkStillWorksAndAResetMendsIt) {
    const Scratch folder;
    simulate(world, game, 1);
    save_scene(world, folder / "park.json");
    world = load_scene(folder / "park.json");
    check_rest();
    check_door();
    check_boat();
    command('B');
    simulate(world, game, 3.5);
    EXPECT_LT(high_bricks(), 18);
    command('R');
    EXPECT_EQ(high_bricks(), 26);
    EXPECT_TRUE(world.find_joint("tether"));
}

TEST_P(PlaygroundOnce, TheBridgeHangsAsItWasLaidAndTheBoatIsBoardedFromTheJetty) {
    const Entity plank = world.tagged("plank").at(10);
    const Metres laid = where(plank).y;
    check_rest();
    EXPECT_NEAR(where(plank).y, laid, 0.005);
    world.player().place_at(site().offset({6.5, 0.2, -3.9}));
    simulate(world, game, 0.3);
    hold(Button::e, 0.1);
    EXPECT_EQ(world.player().vehicle(), world.find("boat"));
    hold(Button::d, 0.3);
    EXPECT_TRUE(play_until([&] { return awake().empty(); }, 20));
}

INSTANTIATE_TEST_SUITE_P(On, PlaygroundOnce, testing::Values("klein"));

using PlaygroundRubble = Playground;

TEST_P(PlaygroundRubble, ItSleepsThoughTheBallLeansOnIt) {
    simulate(world, game, 5);
    command('B');
    simulate(world, game, 3);
    const auto is_still = [&] { return std::ranges::all_of(world.tagged("brick"), &Entity::is_asleep); };
    EXPECT_TRUE(play_until(is_still, 12));
}

INSTANTIATE_TEST_SUITE_P(On, PlaygroundRubble, testing::Values("genus2"));

TEST(PlaygroundSurfaces, ASideOnOneIsRefusedWithTheChoices) {
    Game game;
    EXPECT_THAT([&] { demos::playground_demo(game, "circle"); },
                testing::ThrowsMessage<InputError>(
                    HasSubstr("sphere, torus, klein, mobius, projective_plane, genus2")));
}

} // namespace
} // namespace antipode::test
