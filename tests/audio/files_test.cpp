// Sound files, whole and streamed.
#include "audio/studio.hpp"

namespace antipode::test {
namespace {

class SoundFiles : public testing::Test {
protected:
    fs::path tone(const std::string& name, double hertz, Seconds duration) const {
        return write_sound_file(folder / name, sine_samples(hertz, duration));
    }

    /// Three seconds of noise, which fills many of Ogg's pages.
    std::string noisy_ogg() const {
        Dice dice;
        std::vector<float> noise(24'000);
        for (float& sample : noise) sample = static_cast<float>(dice.between(-0.2, 0.2));
        return contents(write_sound_file(folder / "noise.ogg", noise, 1, 8000));
    }

    std::string refusal(const fs::path& file, const MusicOptions& options = {}) {
        return complaint([&] { studio.audio.play_music(file, options); });
    }

    Scratch folder;
    Studio studio;
};

TEST_F(SoundFiles, OggLoadsInMonoOrStereoAndStereoSurvivesAsWav) {
    const std::vector<float> left = sine_samples(400, 0.2);
    const fs::path file =
        write_sound_file(folder / "a.ogg", left_with_right(left, sine_samples(1000, 0.2)), 2);
    const Sound mono = Sound::load(file);
    const Sound stereo = Sound::load_stereo(file);
    EXPECT_EQ(mono.samples().size(), left.size());
    EXPECT_TRUE(mono.stereo_samples().empty());
    EXPECT_TRUE(std::ranges::equal(mono.samples(), stereo.samples()));
    const Recording decoded{{stereo.stereo_samples().begin(), stereo.stereo_samples().end()}};
    EXPECT_LT(glm::distance(decoded.level(400), Vec2(0.1, 0)), 0.01);

    const Sound again = Sound::load_stereo(folder.write("b.wav", stereo.encode_wav()));
    EXPECT_TRUE(std::ranges::equal(again.stereo_samples(), stereo.stereo_samples()));
    EXPECT_TRUE(Sound::load_stereo(tone("c.wav", 400, 0.1)).stereo_samples().empty());
}

TEST_F(SoundFiles, TheFirstVersionOfAVoicesKeysOpensAndIsSaved) {
    save_scene(load_scene(source_file("tests/formats/voices_v1.json")), folder / "save.json");
    Studio scene(sphere(50));
    const EntityDef siren = load_scene(folder / "save.json").find("siren").def();
    EXPECT_EQ(siren.voice_pitch, 1.5);
    EXPECT_EQ(siren.voice_arrivals, 2);
    scene.world.spawn(siren);
    const Recording heard = scene.record(0.2);
    EXPECT_NEAR(heard.onsets().at(0), 20.0 / 343, 0.02);
    EXPECT_NEAR(heard.part(0.1, 0.2).hertz(1), 600, 2);
}

TEST_F(SoundFiles, MusicLoopsWithNoGapAfterItsIntroduction) {
    std::vector<float> samples = sine_samples(300, 0.2);
    const std::vector<float> loop = sine_samples(1000, 0.37);
    samples.insert(samples.end(), loop.begin(), loop.end());
    for (const char* name : {"a.wav", "a.ogg"}) {
        const fs::path file = write_sound_file(folder / name, samples);
        Studio fresh;
        fresh.audio.play_music(file, {.fade = 0, .loop_start = 0.2});
        const Recording heard = fresh.record(3);
        const Sound whole = Sound::load(file);
        const std::size_t introduction = samples.size() - loop.size();
        for (std::size_t i = 100; i < heard.frames(); ++i) {
            const std::size_t from = i < introduction ? i : introduction + (i - introduction) % loop.size();
            ASSERT_LT(glm::distance(heard.frame(i), Vec2(whole.samples()[from])), 1e-4) << name << " " << i;
        }
        EXPECT_EQ(fresh.audio.take_notice(), "");
    }
}

TEST_F(SoundFiles, StereoMusicPlaysOnceAndEnds) {
    const fs::path file = write_sound_file(
        folder / "a.ogg", left_with_right(sine_samples(400, 0.5), sine_samples(1000, 0.5)), 2);
    studio.audio.play_music(file, {.fade = 0, .gain = 2, .loop = false});
    const Recording heard = studio.steady();
    EXPECT_LT(glm::distance(heard.level(400), Vec2(0.2, 0)), 0.02);
    EXPECT_LT(glm::distance(heard.level(1000), Vec2(0, 0.2)), 0.02);
    studio.audio.play_music(file, {.loop = false}); // it goes on
    EXPECT_EQ(studio.audio.music(), file);
    EXPECT_LT(studio.record(0.4).part(0.32, 0.4).loudest(), 1e-5);
    EXPECT_TRUE(studio.audio.music().empty());
}

TEST_F(SoundFiles, ACrossFadeHoldsThePowerSteadyEvenIfItIsInterrupted) {
    studio.audio.play_music(tone("a.wav", 400, 0.5), {.fade = 0});
    studio.record(0.1);
    studio.audio.play_music(tone("b.wav", 1000, 0.5), {.fade = 1});
    const Recording fade = studio.record(0.5);
    for (const Seconds time : {0.0, 0.2, 0.4}) {
        const Recording then = fade.part(time, time + 0.1);
        EXPECT_NEAR(std::hypot(then.level(400).x, then.level(1000).x), 0.1, 0.004) << time;
        EXPECT_NEAR(then.level(1000).x, 0.1 * std::sin((time + 0.05) * pi / 2), 0.004) << time;
    }
    studio.audio.play_music(tone("c.wav", 2000, 0.5), {.fade = 1});
    EXPECT_NEAR(studio.record(0.05).level(1000).x, fade.part(0.45, 0.5).level(1000).x, 0.006);
    const Recording after = studio.record(1.1).part(1, 1.1);
    EXPECT_NEAR(after.level(2000).x, 0.1, 0.001);
    EXPECT_LT(after.level(400).x + after.level(1000).x, 1e-4);
    studio.audio.stop_music(0.3);
    const Recording end = studio.record(0.4);
    EXPECT_GT(end.part(0.1, 0.15).loudest(), 0.05);
    EXPECT_LT(end.part(0.33, 0.4).loudest(), 1e-5);
}

TEST_F(SoundFiles, MusicGoesOnFromWhereItWasAfterAVerySlowFrame) {
    std::vector<float> ramp(3000);
    for (std::size_t i = 0; i < ramp.size(); ++i) ramp[i] = static_cast<float>(i) / 10'000;
    studio.audio.play_music(write_sound_file(folder / "a.wav", ramp, 1, 1000), {.fade = 0});
    studio.mixer.follow(studio.audio);
    const double reached = Recording{studio.mixer.render(2)}.loudest();
    EXPECT_NEAR(reached, 0.15, 0.01);
    EXPECT_NEAR(studio.steady().loudest(), reached + 0.02, 0.01);
}

TEST_F(SoundFiles, MusicHasNoLimitOfLengthOrSize) {
    // Ten hours. All but the first second is a hole in the file, which takes no room.
    constexpr std::uint32_t bytes = 36'000U * 8000U * 4U;
    std::string wav = Sound(8000, std::vector<float>(8000, 0.25F)).encode_wav();
    for (const std::size_t place : {0U, 1U, 2U, 3U}) {
        wav[4 + place] = static_cast<char>((bytes + 36) >> (8 * place));
        wav[40 + place] = static_cast<char>(bytes >> (8 * place));
    }
    const fs::path file = folder.write("long.wav", wav);
    fs::resize_file(file, bytes + 44);
    studio.audio.play_music(file, {.fade = 0, .loop_start = 35'000});
    EXPECT_NEAR(studio.steady().loudest(), 0.25, 0.001);
    EXPECT_THAT(complaint([&] { Sound::load(file); }), HasSubstr("at most 256 MiB"));
}

TEST_F(SoundFiles, MusicThatCannotPlayIsRefusedAndWhatWasPlayingGoesOn) {
    const fs::path good = tone("good.wav", 400, 0.5);
    studio.audio.play_music(good);
    EXPECT_THAT(refusal(folder / "absent.ogg"), HasSubstr("absent.ogg: cannot be read"));
    EXPECT_THAT(refusal(folder.path()), HasSubstr("cannot be read"));
    EXPECT_THAT(refusal(folder.write("junk.ogg", "OggS")), HasSubstr("junk.ogg: cannot be decoded"));
    EXPECT_THAT(refusal(write_sound_file(folder / "none.wav", {})), HasSubstr("none.wav: holds no sound"));
    const fs::path quad = write_sound_file(folder / "quad.wav", sine_samples(400, 1), 4);
    EXPECT_THAT(refusal(quad), HasSubstr("quad.wav: channels: found 4"));
    EXPECT_THAT(complaint([&] { Sound::load_stereo(quad); }), HasSubstr("quad.wav: channels: found 4"));
    EXPECT_THAT(refusal(good, {.loop_start = 1}), HasSubstr("good.wav: loop_start"));
    EXPECT_THAT(refusal(good, {.loop_start = 0.45}), HasSubstr("at least 0.1 s"));
    EXPECT_EQ(studio.audio.music(), good);
}

TEST_F(SoundFiles, ADamagedOggIsNamedAndItsMusicEnds) {
    std::string bytes = noisy_ogg();
    bytes.replace(bytes.size() * 5 / 8, 50, 50, 'x');
    const fs::path file = folder.write("hole.ogg", bytes);
    EXPECT_THAT(complaint([&] { Sound::load(file); }), HasSubstr("hole.ogg: is damaged"));
    studio.audio.play_music(file, {.fade = 0});
    EXPECT_GT(studio.record(3.2).part(0, 0.5).loudest(), 0.05);
    EXPECT_THAT(studio.audio.take_notice(), HasSubstr("hole.ogg: is damaged"));
    EXPECT_TRUE(studio.audio.music().empty());
}

TEST_F(SoundFiles, AnOggThatIsCutShortIsRefusedOrPlaysWhatIsThere) {
    const std::string bytes = noisy_ogg();
    for (std::size_t size = 0; size < bytes.size(); size += 997) {
        const fs::path file = folder.write("cut.ogg", bytes.substr(0, size));
        std::size_t loaded = 0;
        const std::string trouble = complaint([&] { loaded = Sound::load(file).samples().size(); });
        EXPECT_TRUE(trouble.empty() ? loaded < 24'000 : trouble.starts_with(file.string())) << trouble;
    }
}

TEST_F(SoundFiles, MusicThatIsGoneOrNotNumbersDoesNoHarm) {
    studio.audio.play_music(tone("gone.wav", 400, 0.5));
    fs::remove(folder / "gone.wav");
    studio.record(0.05);
    EXPECT_THAT(studio.audio.take_notice(), HasSubstr("gone.wav: cannot be read"));
    EXPECT_TRUE(studio.audio.music().empty());

    const std::vector<float> not_numbers(44'100, std::numeric_limits<float>::quiet_NaN());
    studio.audio.play_music(write_sound_file(folder / "nan.wav", not_numbers), {.fade = 0});
    studio.cues.push_back({sine_sound(1000, 0.3)});
    EXPECT_GT(studio.steady().level(1000).x, 0.04);
}

} // namespace
} // namespace antipode::test
