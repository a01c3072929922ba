#include "entities/puppet.hpp"

namespace antipode::test {
namespace {

class Clips : public testing::Test {
protected:
    Clips() { world.step(); }

    double leg(Seconds back = 0) const { return puppet::drawn_at(world, actor, puppet::leg, back).z; }
    double hand() const { return puppet::drawn_at(world, actor, puppet::hand).z; }

    /// The most that the leg moves in half a step, with a change before each step.
    double worst_jump(int steps, const std::function<void(int)>& change) {
        double worst = 0;
        for (int step = 0; step < steps; ++step) {
            const double before = leg();
            change(step);
            EXPECT_NEAR(leg(), before, 1e-5) << step;
            world.step();
            const double between = leg(World::step_duration / 2);
            worst = std::max({worst, std::abs(between - before), std::abs(leg() - between)});
        }
        return worst;
    }

    /// The steps, counted from 1, in which a clip ended.
    std::vector<int> ends_in(int steps) {
        std::vector<int> found;
        for (int step = 1; step <= steps; ++step) {
            world.step();
            found.insert(found.end(), world.ended_clips().size(), step);
        }
        return found;
    }

    World world{plain()};
    Entity actor = world.spawn({.shape = puppet::actor(), .animation = Animation{"one"}});
};

TEST_F(Clips, CrossFadeInTheTimeThatIsAsked) {
    actor.set(&EntityDef::cross_fade, 0.5);
    actor.play("two");
    EXPECT_EQ(leg(), 1);
    world.simulate(0.25);
    EXPECT_NEAR(leg(), 1.5, 1e-6);
    EXPECT_NEAR(leg(World::step_duration / 4), 1.5 - 1.0 / 120, 1e-6);
    world.simulate(0.25);
    EXPECT_EQ(actor.playing(), (std::vector<PlayingClip>{{"two", "", puppet::time_of(actor, "two"), 1}}));
    EXPECT_NEAR(puppet::time_of(actor, "two"), 0.5, 1e-9);
    actor.stop_playing();
    world.simulate(0.25);
    EXPECT_NEAR(leg(), 1, 1e-6);
    world.simulate(1);
    EXPECT_FALSE(state_of(world).store[actor.id()].get<Playback>().is_listed);

    actor.set(&EntityDef::cross_fade, 0);
    actor.play("two");
    EXPECT_EQ(leg(), 2);
}

TEST_F(Clips, TheFirstStartsAtOnceAndTheClockFinishesAFade) {
    actor.play("two");
    world.set_time(10.5);
    EXPECT_EQ(leg(), 2);
    EXPECT_NEAR(puppet::time_of(actor, "two"), 0.5 - World::step_duration, 1e-9);
    actor = world.spawn({.shape = puppet::actor()});
    world.step();
    actor.play("two");
    EXPECT_EQ(leg(), 2);
}

TEST_F(Clips, AnInterruptedFadeDoesNotPop) {
    const std::array names{"two", "reach", "one", "pose", "twirl"};
    for (const int every : {1, 5, 11}) {
        const auto change = [&](int step) {
            actor.play(names.at(static_cast<std::size_t>(step / every % 5)));
        };
        EXPECT_LT(worst_jump(200, change), 5.0 / 24 + 1e-4) << every; // all of 5 m takes 24 half steps
    }
    actor.set(&EntityDef::cross_fade, 10);
    for (std::size_t step = 0; step < 600; ++step) {
        actor.play(names.at(step % 5));
        world.step();
    }
    EXPECT_LE(actor.playing().size(), 32);
    double total = 0;
    for (const PlayingClip& clip : actor.playing()) total += clip.weight;
    EXPECT_NEAR(total, 1, 1e-9);
}

TEST_F(Clips, ABlendMixesItsNeighboursAndKeepsThemInStep) {
    const std::vector<BlendedClip> line{{"one", 1}, {"two", 3}, {"pose", 4}};
    for (const auto& [value, expected] :
         {std::pair(-5.0, 1.0), {1.5, 1.25}, {3, 2}, {3.5, 3}, {9, 4}, {2, 1.5}}) {
        actor.play_blend(line, value);
        world.simulate(0.3);
        EXPECT_NEAR(leg(), expected, 1e-6) << value;
    }
    world.simulate(15);
    EXPECT_EQ(world.ended_clips().size(), 10); // a lap takes the mean of 1 s and 2 s

    double phase = puppet::time_of(actor, "one");
    const auto change = [&](int step) {
        const double now = std::max(puppet::time_of(actor, "one"), puppet::time_of(actor, "two") / 2);
        EXPECT_LE(std::abs(std::remainder(now - phase, 1)), World::step_duration + 1e-9) << step;
        phase = now;
        actor.play_blend(line, step / 20 % 2 == 0 ? 1 : 3);
    };
    EXPECT_LT(worst_jump(300, change), 1.0 / 24 + 1e-4);
}

TEST_F(Clips, ALayerMovesOnlyWhatHangsFromItsBone) {
    actor.play_on("spine", "reach");
    world.simulate(0.1);
    EXPECT_NEAR(hand(), 0.5, 1e-6);
    world.simulate(1);
    EXPECT_EQ(hand(), 1);
    EXPECT_EQ(leg(), 1);
    ASSERT_EQ(world.ended_clips().size(), 2);
    EXPECT_EQ(world.ended_clips()[1].bone, "spine");

    actor.play_once("two");
    actor.play_on("hand", "one");
    world.simulate(0.1);
    EXPECT_NEAR(hand(), 0.5, 1e-6);
    EXPECT_NEAR(leg(), 1.5, 1e-6);
    actor.stop_playing_on("hand");
    actor.stop_playing_on("spine");
    world.simulate(0.2);
    EXPECT_EQ(hand(), 0);
    EXPECT_EQ(leg(), 2);
}

TEST_F(Clips, OneThatIsPlayedOnceReturnsAndStartsAgainIfAsked) {
    actor.play("pose");
    actor.play_once("two", 2);
    world.simulate(0.5);
    EXPECT_EQ(leg(), 2);
    actor.play_once("two", 2);
    EXPECT_EQ(ends_in(90), std::vector{60});
    EXPECT_EQ(leg(), 4);
    EXPECT_THAT(actor.def().clip_layers, IsEmpty());
    for (const char* clip : {"pose", "blink"}) {
        actor.play_once(clip);
        EXPECT_EQ(ends_in(30), std::vector{1}) << clip;
    }
    actor.play_once("one", -2);
    EXPECT_EQ(ends_in(90), std::vector{30});
}

TEST_F(Clips, ReportEachEndOnceForwardAndBackward) {
    actor.play("two", 4);
    EXPECT_EQ(ends_in(100), (std::vector{30, 60, 90}));
    actor.play("reach", -2);
    EXPECT_EQ(ends_in(100), (std::vector{30, 60, 90}));
    actor.play("one", 1, false);
    EXPECT_EQ(ends_in(200), std::vector{60});
    actor.play("one", 2, false);
    EXPECT_THAT(ends_in(10), IsEmpty());
    actor.play("one", -2, false); // a door closes from where it stopped
    EXPECT_EQ(ends_in(100), std::vector{30});
    actor.play("two", -2, false);
    EXPECT_EQ(ends_in(100), std::vector{60});
    actor.play("pose", 1, false);
    EXPECT_EQ(ends_in(10), std::vector{1});
    actor.play("pose");
    EXPECT_THAT(ends_in(10), IsEmpty());
    actor.play("one", 0);
    EXPECT_THAT(ends_in(100), IsEmpty());
    actor.play("blink");
    world.simulate(1);
    EXPECT_EQ(world.ended_clips().size(), 1000);
    EXPECT_EQ(world.ended_clips()[0].entity, actor);
    const World copy = world.clone();
    EXPECT_EQ(copy.ended_clips()[0].entity, copy.entity(actor.id()));
}

TEST_F(Clips, NoLapIsLostOrRepeatedInAGamesMinute) {
    Game game;
    std::size_t laps = 0;
    game.update = [&](World& played, Seconds /*duration*/) { laps += played.ended_clips().size(); };
    world.set_time(0);
    for (int second = 0; second < 60; ++second) simulate(world, game, 1);
    EXPECT_EQ(laps + world.ended_clips().size(), 60);
}

TEST_F(Clips, GoOnByNameWhenTheModelIsSwapped) {
    actor.play("two");
    actor.play_on("hand", "reach");
    actor.play_once("twirl");
    world.simulate(0.1);
    EXPECT_THAT(complaint([&] { actor.set(&EntityDef::shape, ball(1)); }), HasSubstr("no clips"));
    actor.set(&EntityDef::shape,
              puppet::with({{"reach"}, {"two", 4, {puppet::held(puppet::leg, 7)}}}, "claw"));
    EXPECT_THAT(actor.def().clip_layers, IsEmpty());
    EXPECT_EQ(leg(), 7);
    actor.stop_playing();
    actor.set(&EntityDef::shape, std::nullopt);
    world.step();
    EXPECT_THAT(actor.playing(), IsEmpty());
}

TEST_F(Clips, UnknownNamesGetTheRightOnes) {
    EXPECT_EQ(puppet::actor().bones(), (std::vector<std::string>{"hips", "spine", "hand", "leg"}));
    EXPECT_THAT(box({1, 1, 1}).bones(), IsEmpty());
    const auto lists_clips = HasSubstr(R"(found "on"; expected "one", "two")");
    EXPECT_THAT(complaint([&] { actor.play("on"); }), lists_clips);
    EXPECT_THAT(complaint([&] { actor.play_once("on"); }), lists_clips);
    EXPECT_THAT(complaint([&] { actor.play_blend({{"on", 0}}, 0); }), lists_clips);
    EXPECT_THAT(complaint([&] { actor.set(&EntityDef::character_clips, {.run = "on"}); }), lists_clips);
    const auto lists_bones = HasSubstr(R"(found "arm"; expected "hips", "spine", "hand" or "leg")");
    EXPECT_THAT(complaint([&] { actor.play_on("arm", "one"); }), lists_bones);
    EXPECT_THAT(complaint([&] { actor.stop_playing_on("arm"); }), lists_bones);
    EXPECT_THAT(complaint([&] { world.spawn({.at = actor, .bone = "arm"}); }), lists_bones);
    EXPECT_THAT(complaint([&] { actor.play_blend({}, 0); }), HasSubstr("at least one"));
    EXPECT_THAT(complaint([&] { actor.play_blend({{"one", 1}, {"two", 1}}, 0); }), HasSubstr("clips[1].at"));
    EXPECT_THAT(complaint([&] { actor.play_blend({{"one", 1}}, std::nan("")); }), HasSubstr("blend.value"));
    EXPECT_THAT(complaint([&] { actor.set(&EntityDef::clip_layers, {{"one"}, {"two"}}); }),
                HasSubstr("second time"));
    EXPECT_EQ(actor.playing().size(), 1);
    EXPECT_EQ(world.entities().size(), 1);
}

} // namespace
} // namespace antipode::test
