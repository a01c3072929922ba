// Cues that are stopped and changed, stereo, gains and volumes.
#include "audio/studio.hpp"

namespace antipode::test {
namespace {

TEST(AudioControls, ACueLoopsAndIsChangedMovedAndStopped) {
    Studio studio;
    const CueId engine = studio.audio.play({sine_sound(400, 0.05)}, {.loop = true});
    const Recording first = studio.steady();
    EXPECT_NEAR(first.hertz(), 400, 1);
    studio.audio.set_pitch(engine, 1.5);
    studio.audio.set_gain(engine, 0.5);
    const Recording changed = studio.steady();
    EXPECT_NEAR(changed.hertz(), 600, 1);
    EXPECT_NEAR(changed.loudest() / first.loudest(), 0.5, 0.01);
    studio.audio.move(engine, studio.near({-5, 0, 0}));
    const Vec2 moved = studio.steady().peak();
    EXPECT_GT(moved.x, 4 * moved.y);

    EXPECT_TRUE(studio.audio.is_playing(engine));
    studio.audio.stop(engine);
    EXPECT_FALSE(studio.audio.is_playing(engine));
    studio.audio.set_gain(engine, 1);
    EXPECT_LT(studio.record(0.2).part(0.02, 0.2).loudest(), 1e-5);
}

TEST(AudioControls, ACueFollowsAnEntityAndOutlivesIt) {
    Studio studio;
    Entity bee = studio.world.spawn({.at = XY{.x = -5}});
    studio.audio.play({sine_sound(400, 0.05)}, {.loop = true, .follows = bee});
    const Vec2 left = studio.steady().peak();
    EXPECT_GT(left.x, 4 * left.y);
    bee.go({10, 0, 0});
    studio.record(0.05);
    bee.destroy();
    EXPECT_NEAR(studio.steady().peak().y, left.x, 1e-3);
}

TEST(AudioControls, AFloodOfCuesSparesALoopAndStoppingAllCutsWhatIsOnItsWay) {
    Studio studio;
    const CueId loop = studio.audio.play({sine_sound(400, 0.05)}, {.loop = true});
    const Cue shot{sine_sound(1000, 0.05), studio.near({100, 0, 0})};
    const CueId oldest = studio.audio.play(shot, {.arrivals = 1});
    for (int more = 0; more < 500; ++more) studio.audio.play(shot, {.arrivals = 1});
    EXPECT_TRUE(studio.audio.is_playing(loop));
    EXPECT_FALSE(studio.audio.is_playing(oldest));
    EXPECT_GT(studio.steady().level(400).x, 0.04);
    studio.audio.stop_cues();
    EXPECT_LT(studio.record(0.4).part(0.02, 0.4).loudest(), 1e-5);
}

TEST(AudioControls, AGainAboveOneWorksUpClose) {
    const auto peak = [](double gain) {
        Studio studio;
        studio.cues.push_back(
            {.sound = sine_sound(400, 0.3, 0.02), .at = studio.near({0, 0, 1}), .gain = gain});
        return studio.steady().loudest();
    };
    EXPECT_NEAR(peak(4) / peak(1), 4, 0.01);
    EXPECT_NEAR(peak(100) / peak(1), 16, 0.05);
}

TEST(AudioControls, AStereoCueKeepsItsSidesUnlessItHasAPlace) {
    const Sound duet =
        Sound::stereo(Mixer::rate, left_with_right(sine_samples(400, 0.2), sine_samples(1000, 0.2)));
    Studio studio;
    studio.cues.push_back({duet});
    const Recording wide = studio.steady();
    EXPECT_LT(glm::distance(wide.level(400), Vec2(0.1, 0)), 0.002);
    EXPECT_LT(glm::distance(wide.level(1000), Vec2(0, 0.1)), 0.002);
    studio.cues.push_back({duet, studio.near({5, 0, 0})});
    const Recording placed = studio.steady();
    EXPECT_GT(placed.level(400).y, 4 * placed.level(400).x);
    EXPECT_NEAR(placed.level(400).y, placed.level(1000).y, 0.002);
}

TEST(AudioControls, MusicAndEffectsHaveVolumesOfTheirOwn) {
    const Scratch folder;
    Studio studio;
    studio.audio.play_music(write_sound_file(folder / "a.wav", sine_samples(400, 0.5)), {.fade = 0});
    studio.audio.play({sine_sound(1000, 0.1)}, {.loop = true});
    studio.world.spawn({.voice = Voice{sine_sound(2000, 0.1)}});
    const Recording full = studio.steady();
    studio.mixer.set_volume(0.5);
    studio.mixer.set_music_volume(0.2);
    studio.mixer.set_effects_volume(0.8);
    const Recording quiet = studio.steady();
    EXPECT_NEAR(quiet.level(400).x / full.level(400).x, 0.1, 1e-3);
    EXPECT_NEAR(quiet.level(1000).x / full.level(1000).x, 0.4, 1e-3);
    EXPECT_NEAR(quiet.level(2000).x / full.level(2000).x, 0.4, 1e-3);
}

TEST(AudioControls, TwoMixersLeaveEachOtherAlone) {
    Studio kept;
    kept.audio.play({sine_sound(400, 0.05)}, {.loop = true});
    {
        Studio gone;
        gone.audio.play({sine_sound(1000, 0.05)}, {.loop = true});
        EXPECT_NEAR(gone.steady().hertz(), 1000, 2);
        EXPECT_NEAR(kept.steady().hertz(), 400, 1);
    }
    EXPECT_NEAR(kept.steady().hertz(), 400, 1);
}

TEST(AudioControls, WithOrWithoutSpeakersWhatLoopsGoesOnUntilItIsStopped) {
    const Scratch folder;
    const fs::path tune = write_sound_file(folder / "a.wav", sine_samples(400, 0.5));
    Studio studio(sphere(50));
    Mixer speakers;
    speakers.set_volume(0);
    const auto frame = [&] {
        speakers.follow(studio.audio);
        speakers.update(studio.world, studio.listener.place(), {{sine_sound(400, 0.01)}});
    };
    const CueId loop = studio.audio.play({sine_sound(400, 0.01)}, {.arrivals = 2, .loop = true});
    const CueId too_far =
        studio.audio.play({.sound = sine_sound(400, 0.01), .offset = {1e6, 0, 0}}, {.arrivals = 1});
    studio.audio.play_music(tune);
    frame();
    frame();
    EXPECT_TRUE(studio.audio.is_playing(loop));
    EXPECT_FALSE(studio.audio.is_playing(too_far));
    EXPECT_EQ(studio.audio.music(), tune);
    studio.audio.stop_cues();
    studio.audio.stop_music(0);
    frame();
    EXPECT_FALSE(studio.audio.is_playing(loop));
    EXPECT_EQ(studio.audio.take_notice(), "");
}

TEST(AudioControls, BadValuesAreRefusedByName) {
    Studio studio;
    const Cue cue{sine_sound(400, 0.01)};
    const CueId id = studio.audio.play(cue);
    const double nan = std::numeric_limits<double>::quiet_NaN();
    EXPECT_THAT(complaint([&] { studio.audio.play(cue, {.arrivals = 9}); }), HasSubstr("arrivals: found 9"));
    EXPECT_THAT(complaint([&] { studio.audio.play({.sound = cue.sound, .reach = 0}); }), HasSubstr("reach"));
    EXPECT_THAT(complaint([&] { studio.audio.set_pitch(id, 0); }), HasSubstr("pitch"));
    EXPECT_THAT(complaint([&] { studio.audio.set_gain(id, nan); }), HasSubstr("gain"));
    EXPECT_THAT(complaint([&] { studio.audio.move(id, {Frame(), nan}); }), HasSubstr("to:"));
    EXPECT_THAT(complaint([&] { studio.audio.stop_music(-1); }), HasSubstr("fade"));
    EXPECT_THAT(complaint([&] { studio.mixer.set_music_volume(2); }), HasSubstr("music_volume"));
    EXPECT_THAT(complaint([&] { studio.listener.set(&EntityDef::voice_arrivals, -1); }),
                HasSubstr("voice_arrivals"));
    EXPECT_THAT(complaint([] { Sound::stereo(8000, {0, 0, 0}); }), HasSubstr("an even number"));
}

} // namespace
} // namespace antipode::test
