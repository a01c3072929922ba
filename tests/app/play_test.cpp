#include "support/support.hpp"

#include "app/play.hpp"

namespace antipode::test {
namespace {

/// A window's worth of play, with no window.
struct Played {
    explicit Played(const Surface& surface, const Location& start = {},
                    const std::optional<ToolOptions>& tools = ToolOptions())
        : world(surface), player(world.spawn_player(start)), play(world, game, display, tools) {}

    void handle(const KeyEvent& event) {
        play.keys.add(event);
        play.deliver_keys();
    }

    void hold(Button button, Seconds duration) {
        handle({button, 0, true});
        play.advance(duration);
        handle({button, 0, false});
    }

    void press(char letter) { handle({std::nullopt, letter, true}); }
    void step() { play.advance(World::step_duration); }
    QuickSave& quick_save() { return play.bench()->tools.quick_save; }

    World world;
    Entity player;
    Game game;
    Display display;
    Play play;
};

class PlayOn : public OnSurface {};
INSTANTIATE_TEST_SUITE_P(Every, PlayOn, testing::ValuesIn(walkable_surfaces()), name_of);

TEST_P(PlayOn, CrossingASeamOrPoleChangesNothingThatIsFelt) {
    for (const Place& seam : awkward_places()) {
        const Place start = surface().go(seam, {0, 0, -3});
        Played played(surface(), start);
        played.handle({Button::w, 0, true});
        Viewpoint last = played.play.snapshot().viewpoint;
        for (int step = 0; step < 150; ++step) {
            played.step();
            const Viewpoint now = played.play.snapshot().viewpoint;
            ASSERT_TRUE(same_place(surface(), last.eye, now.eye, 0.11)) << "the camera snapped";
            ASSERT_EQ(now.light, last.light);
            last = now;
        }
        played.handle({Button::w, 0, false});
        played.hold(Button::d, 0.5);
        played.game.input.feed_drag({150, 0});
        played.step();
        const Place expected = surface().go(surface().go(start, {0, 0, 15}), {3, 0, 0}).turned(30);
        EXPECT_TRUE(same_place(surface(), played.player.place(), expected, 1e-6));
    }
}

TEST(Play, SideOnKeysGoLeftAndRight) {
    Played played(circle(20));
    played.hold(Button::d, 1);
    played.hold(Button::w, 1);
    played.hold(Button::a, 0.5);
    const XY at = played.world.surface().xy(played.player.place());
    EXPECT_NEAR(at.x, 3, 1e-9);
    EXPECT_EQ(at.y, 0);
    EXPECT_NEAR(at.heading, 270, 1e-9);
}

TEST(Play, ATapBetweenStepsStillJumpsAndNotInMidAir) {
    Played played(sphere(50));
    played.play.advance(0.1);
    Metres highest = 0;
    for (int step = 0; step < 60; ++step) {
        if (step % 20 == 0) played.hold(Button::space, 0);
        played.step();
        highest = std::max(highest, played.player.place().height);
    }
    EXPECT_NEAR(highest, 1.7, 0.01);
}

TEST(Play, FlyingGoesBelowTheCentreAndHomeComesBack) {
    Played played(sphere(10));
    played.press('F');
    played.hold(Button::q, 3);
    EXPECT_NEAR(played.player.place().height, -18, 1e-9);
    played.press('F');
    played.press('R');
    played.play.advance(1);
    EXPECT_TRUE(played.player.on_ground());
}

TEST(Play, AFreeCameraMovesAndDropsAWalker) {
    Played played(sphere(50));
    played.player.destroy();
    played.hold(Button::w, 0.25);
    played.handle({Button::enter, 0, true});
    EXPECT_NEAR(played.world.player().xy().y, 3 - Camera().boom, 1e-9) << "it starts from the last view";
}

TEST(Play, PauseHoldsTimeAndStepTakesOne) {
    Played played(sphere(50));
    played.press('P');
    played.play.advance(0.2);
    EXPECT_EQ(played.world.time(), 0);
    played.press('N');
    played.play.advance(0.2);
    EXPECT_EQ(played.world.time(), World::step_duration);
}

TEST(Play, MovementWinsOverAShortcutOnTheSameKey) {
    Played played(sphere(50));
    played.handle({Button::e, 'F', true}); // as on Colemak
    EXPECT_FALSE(Explorer::is_flying(played.world));
}

TEST(Play, AFailedSaveIsAMessage) {
    Played played(sphere(50));
    played.quick_save().file = "/no/such/folder/save.json";
    played.quick_save().save(played.world, played.game);
    EXPECT_THAT(played.game.hud.message, HasSubstr("cannot be written"));
}

TEST(Play, SavingOverAFileThatWasTypedTakesTwoTries) {
    const Scratch folder;
    Played played(sphere(50));
    played.quick_save().file = folder.write("village.json", "precious").string();
    played.quick_save().save(played.world, played.game);
    EXPECT_THAT(played.game.hud.message, HasSubstr("Save again"));
    EXPECT_EQ(contents(folder / "village.json"), "precious");
    for (int saves = 0; saves < 2; ++saves) {
        played.quick_save().save(played.world, played.game);
        EXPECT_THAT(played.game.hud.message, HasSubstr("Saved"));
    }
    EXPECT_TRUE(load_scene(folder / "village.json").player());
}

TEST(Cursor, AHugeJumpIsNotMotion) {
    CursorMotion cursor;
    for (const Vec2 position : {Vec2(100, 100), Vec2(110, 100), Vec2(6110, 100), Vec2(6115, 97)}) {
        cursor.moved_to(position);
    }
    EXPECT_EQ(cursor.take(), Vec2(15, -3));
    EXPECT_EQ(cursor.take(), Vec2(0));
}

TEST(GeometryTools, ATrianglesAnglesShowTheCurvature) {
    const auto angle_sum = [](const Surface& surface, Metres side) {
        Triangle triangle;
        const Place corner = surface.place(XY{.x = 0.49 * surface.lap()}); // at a seam, where there is one
        triangle.add_corner(surface.go(corner, {side, 0, 0}));
        triangle.add_corner(corner);
        return triangle.angle_sum(surface, surface.go(corner, {0, 0, side})).value();
    };
    EXPECT_NEAR(angle_sum(sphere(10), 5 * pi), 270, 1e-9);
    EXPECT_NEAR(angle_sum(klein(100, 100), 20), 180, 1e-9);
    EXPECT_NEAR(angle_sum(genus2(10), 10), 90 + 2 * degrees(std::atan(1 / std::cosh(1))), 1e-9);
}

TEST(GeometryTools, AnArrowCarriedRoundAnOctantTurnsByARightAngle) {
    const Surface planet = sphere(10);
    CarriedArrow arrow(planet.place(LatLon{}));
    for (const LatLon& corner : {LatLon{90, 0}, LatLon{0, 90}, LatLon{}}) {
        arrow.carry_to(planet, planet.place(corner));
    }
    EXPECT_THAT(arrow.describe(planet), HasSubstr("90.0° right"));

    const Surface bottle = klein(30, 30);
    CarriedArrow lapped(bottle.place(XY{}));
    for (const Metres x : {10.0, 20.0, 30.0}) lapped.carry_to(bottle, bottle.place(XY{.x = x}));
    EXPECT_THAT(lapped.describe(bottle), HasSubstr("mirrored"));
}

TEST_P(PlayOn, ATrailOfAStraightMoverIsItsGeodesic) {
    World world(surface());
    const Entity mover = world.spawn({.at = XY{.heading = 88}, .velocity = {0, 0, 20}});
    Trails trails;
    trails.record(world);
    for (int step = 0; step < 300; ++step) {
        world.step();
        trails.record(world);
    }
    std::vector<Line> lines;
    trails.draw(lines);
    Metres along = 0;
    for (const Line& line : lines) {
        EXPECT_TRUE(same_place(surface(), line.from,
                               surface().go(world.place(XY{.heading = 88}), {0, 0.1, along}), 1e-6));
        along += glm::length(line.step);
    }
    EXPECT_NEAR(along, 100, 0.4);
    EXPECT_LT(lines.size(), 12U);
}

TEST(Play, EveryLetterCanBeBoundByItsLabel) {
    for (int index = 0; index < 26; ++index) {
        const auto letter = static_cast<char>('A' + index);
        Played played(sphere(50));
        played.game.input.bind("use", {letter});
        played.handle({static_cast<Button>(static_cast<int>(Button::a) + index), letter, true});
        EXPECT_TRUE(played.game.input.pressed("use")) << letter;
        EXPECT_EQ(played.game.input.held("forward"), letter == 'W');
    }
}

TEST(Play, KeysWithinOneSlowFrameActInTheirOrder) {
    Played played(sphere(50));
    played.game.input.bind("choose", {Button::enter});
    std::vector<std::string> seen;
    played.game.update = [&](World&, Seconds) {
        for (const char* action : {"forward", "choose"}) {
            if (played.game.input.pressed(action)) seen.emplace_back(action);
        }
    };
    for (const Button button : {Button::enter, Button::w, Button::w, Button::enter}) played.hold(button, 0);
    played.play.advance(0.2);
    EXPECT_THAT(seen, testing::ElementsAre("choose", "forward", "forward", "choose"));
    EXPECT_FALSE(played.game.input.held("choose"));
}

TEST(Play, WithoutTheToolsNoShortcutActsButCommandsDo) {
    Played played(sphere(50), {}, std::nullopt);
    int commands = 0;
    int saves = 0;
    played.game.commands = {{"count", 'C', [&](World&) { ++commands; }}};
    played.game.save = [&](World&) { ++saves; };
    for (const char letter : {'F', 'P', 'V', 'K', 'M', 'C'}) played.press(letter);
    played.handle({Button::s, 'S', true, true});
    played.step();
    EXPECT_EQ(commands, 1);
    EXPECT_EQ(saves, 0);
    EXPECT_FALSE(Explorer::is_flying(played.world) || played.game.hud.minimap);
    EXPECT_EQ(played.world.camera().boom, Camera().boom);
    EXPECT_EQ(played.display.cursor, CursorMode::normal);
    EXPECT_EQ(played.world.time(), World::step_duration);
}

TEST(Play, TheCameraTurnsEvenlyBetweenSteps) {
    Played played(torus(100, 100));
    const auto heading = [&] {
        return played.world.surface().xy(played.play.snapshot().viewpoint.eye).heading;
    };
    played.handle({Button::right, 0, true});
    played.play.advance(0.1);
    constexpr Seconds frame = 1.0 / 144;
    for (int frames = 0; frames < 20; ++frames) {
        const Degrees before = heading();
        played.play.advance(frame);
        ASSERT_NEAR(heading() - before, 110 * frame, 1e-6);
    }
    played.handle({Button::right, 0, false});
    played.play.advance(0.1);
    const Degrees before = heading();
    played.game.input.feed_drag({50, 0});
    EXPECT_NEAR(heading(), before + 10, 1e-9) << "the mouse shows before a step has seen it";
    played.step();
    EXPECT_NEAR(heading(), before + 10, 1e-9);
}

TEST(Play, ANewWorldLeavesNothingOfTheOld) {
    for (const bool assigns : {true, false}) {
        Played played(sphere(50), XY{5, 5});
        for (const char letter : {'L', 'T', 'H'}) played.press(letter);
        played.hold(Button::w, 1);
        played.game.selected = played.player;
        played.game.hud.markers = {{played.player.place()}};
        played.game.controller.facing = played.player.place();

        World other(genus2(20));
        other.spawn_player(XY{1, 2});
        World& next = assigns ? played.world = std::move(other) : other;
        played.play.follow(next);
        EXPECT_FALSE(played.game.selected);
        EXPECT_THAT(played.game.hud.markers, IsEmpty());
        EXPECT_EQ(played.play.snapshot().drawables.size(), 1U) << "no trail, triangle or arrow";
        played.hold(Button::w, 1);
        EXPECT_FALSE(played.game.controller.facing);
        played.press('R');
        EXPECT_TRUE(same_place(next.surface(), next.player().place(), next.place(XY{1, 2})));
    }
}

TEST(Play, AKeyThatTheUserChoseDoesNothingElse) {
    Played played(sphere(50));
    played.game.settings.awaited = "jump";
    for (int presses = 0; presses < 2; ++presses) {
        played.handle({Button::f, 'F', true});
        played.play.advance(0.2);
        played.handle({Button::f, 'F', false});
        EXPECT_EQ(played.player.place().height > 0.1, presses == 1);
    }
    EXPECT_FALSE(Explorer::is_flying(played.world));
}

} // namespace
} // namespace antipode::test
