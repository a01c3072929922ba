#include "support/support.hpp"

#include "courier/round.hpp"

namespace antipode::test {
namespace {

namespace courier = demos::courier;

class Courier : public testing::Test {
protected:
    Courier() {
        game.update = [&](World&, Seconds duration) { round.update(world, game, duration); };
    }

    /// Runs by the path that a bot would take.
    void run_until(const std::function<bool()>& is_done) {
        while (!is_done() && !round.is_over()) {
            world.player().walk_to(world.find(round.destination().name), game.pace.run);
            simulate(world, game, 0.25);
        }
    }

    World world = courier::make_land();
    courier::Round round = courier::Round::begin(world);
    Game game;
};

TEST_F(Courier, AScriptedPlayerDeliversSavesResumesAndWins) {
    run_until([&] { return round.delivered == 1; });
    ASSERT_EQ(round.delivered, 1);
    EXPECT_THAT(game.hud.message, HasSubstr("Delivered"));
    EXPECT_THAT(game.cues, testing::Not(IsEmpty()));

    const Scratch folder;
    const courier::Round before = round;
    const Place place = world.player().place();
    round.save(world, folder / "save.json");
    world = load_scene(folder / "save.json");
    round = courier::Round::saved_in(world);
    EXPECT_THAT(round, testing::FieldsAre(1, before.caught, before.time_left, before.truce));
    EXPECT_TRUE(same_place(world.surface(), world.player().place(), place, 1e-6));

    run_until([] { return false; });
    EXPECT_TRUE(round.is_won()) << round.delivered << " delivered, and caught " << round.caught << " times";
}

TEST_F(Courier, ResumesTheFirstVersionOfItsSave) {
    world.set_data(contents(source_file("tests/formats/courier_data_v1.json")));
    EXPECT_THAT(courier::Round::saved_in(world), testing::FieldsAre(2, 1, 37.5, 1.25));
}

TEST_F(Courier, TheLooseLimbsOfAnOldSaveGiveWayToAPerson) {
    const std::optional<Shape> uniformed = world.player().get(&EntityDef::shape);
    const std::size_t count = world.entities().size();
    world.find("parcel").destroy();
    world.player().edit([](EntityDef& def) {
        def.shape = cylinder(0.35, 1.8);
        def.visible = false;
    });
    for (const char* name : {"torso", "parcel", "left arm", "right arm", "left leg", "right leg"}) {
        world.spawn({.name = name, .at = world.player().offset({}), .shape = box(Vec3(0.2)), .solid = false});
    }
    for (int resumed = 0; resumed < 2; ++resumed) {
        courier::renew_courier(world);
        EXPECT_EQ(world.player().get(&EntityDef::shape), uniformed);
        EXPECT_TRUE(world.player().get(&EntityDef::visible));
        EXPECT_THAT(world.player().children(), testing::ElementsAre(world.find("parcel")));
        EXPECT_EQ(world.entities().size(), count);
    }
}

TEST_F(Courier, OnlyTheKeeperWhoIsNearWaves) {
    simulate(world, game);
    const std::vector<Entity> keepers = world.tagged("keeper");
    EXPECT_EQ(keepers.at(0).def().animation.value().clip, "wave");
    EXPECT_NEAR(keepers.at(0).bearing_to(world.player()), 0, 1);
    EXPECT_EQ(keepers.at(1).def().animation.value().clip, "idle");
}

TEST_F(Courier, BotsCatchWhoeverStandsStillAndTheClockRunsOut) {
    while (!round.is_over()) simulate(world, game, 1);
    EXPECT_GT(round.caught, 0);
    EXPECT_EQ(round.delivered, 0);
    EXPECT_THAT(complaint([&] { courier::Round::saved_in(world); }), HasSubstr("data.courier"));
}

class Minimaps : public OnSurface {};
INSTANTIATE_TEST_SUITE_P(, Minimaps, testing::ValuesIn(every_surface()), name_of);

TEST_P(Minimaps, ShowAMarkerOnItsSideOfTheViewer) {
    const World world(surface());
    Game game;
    game.hud.minimap = Minimap{.width = 0.5};
    Offscreen screen;
    const RenderOptions options{.size = {800, 600}, .views = Views::intrinsic, .quality = Quality::low};
    const auto column_of = [&](Metres x) {
        game.hud.markers = {{.at = world.place(XY{x}), .color = rgb(0xff00ff)}};
        screen.draw(world, options, screen_of(world, game, options));
        const Image image = screen.image();
        int pixel = 0;
        while (pixel < 800 * 599 && image.pixel(pixel % 800, pixel / 800) != rgb(0xff00ff)) ++pixel;
        return pixel % 800;
    };
    EXPECT_GT(column_of(-9), 380);
    EXPECT_GT(column_of(9), column_of(-9) + 15);
}

} // namespace
} // namespace antipode::test
