// The music that a scene names, as a mixer plays it.
#include "audio/studio.hpp"

#include "editor/editor.hpp"
#include "editor/sheet.hpp"

namespace antipode::test {
namespace {

class WorldsMusic : public testing::Test {
protected:
    /// Of the two tones.
    Vec2 levels_after(Seconds wait) {
        const Recording heard = studio.record(wait + 0.05).part(wait, wait + 0.05);
        return {heard.level(400).x, heard.level(1000).x};
    }

    void expect_heard(Seconds wait, const Vec2& shares) {
        const Vec2 heard = levels_after(wait) / full_;
        EXPECT_NEAR(heard.x, shares.x, 0.05);
        EXPECT_NEAR(heard.y, shares.y, 0.05);
    }

    /// Takes what a game's own music gives as the measure.
    void SetUp() override {
        studio.audio.play_music(low, {.fade = 0});
        full_ = levels_after(0.1).x;
        ASSERT_GT(full_, 0.01);
        studio.audio.stop_music(0);
        studio.record(0.1);
    }

    Scratch folder;
    fs::path low = write_sound_file(folder / "low.wav", sine_samples(400, 0.5));
    fs::path high = write_sound_file(folder / "high.wav", sine_samples(1000, 0.5));
    Studio studio;

private:
    double full_ = 0;
};

TEST_F(WorldsMusic, LoopsAtItsGainAndVolumeAndFadesOutOnceItIsGone) {
    studio.world.set_music(MusicDef{.file = MusicFile(low), .gain = 0.5});
    expect_heard(2, {0.5, 0});
    studio.mixer.set_music_volume(0.5);
    expect_heard(0.1, {0.25, 0});
    studio.world.set_music({});
    expect_heard(0.5, {0.25 * std::sqrt(0.5), 0});
    expect_heard(0.6, {0, 0});
}

TEST_F(WorldsMusic, NeedsNoOtherSoundAndPlaysOnceIfItDoesNotLoop) {
    Studio fresh;
    fresh.world.set_music(MusicDef{.file = MusicFile(low), .fade = 0, .loop = false});
    const Recording heard = fresh.record(1.5);
    EXPECT_NEAR(heard.part(0.1, 0.4).hertz(), 400, 1);
    EXPECT_LT(heard.part(0.6, 1.5).loudest(), 1e-4);
}

TEST_F(WorldsMusic, GivesWayToAGamesMusicAndComesBack) {
    studio.world.set_music(MusicDef{MusicFile(low)});
    expect_heard(1.1, {1, 0});
    studio.audio.play_music(high);
    expect_heard(0.5, Vec2(std::sqrt(0.5)));
    expect_heard(0.6, {0, 1});
    studio.audio.stop_music();
    expect_heard(1.1, {1, 0});
}

TEST_F(WorldsMusic, GoesOnThroughAnEditAndCrossFadesWhenItsFileChanges) {
    keep_data_under(folder.path());
    const auto editor = std::make_unique<Editor>(
        folder.write("scene.json",
                     R"({"surface": {"type": "torus", "width": 50, "depth": 50}, "music": "low.wav"})"),
        Catalogue());
    editor->set_editing(true);
    const auto reload = [&] {
        editor->refresh();
        studio.world.set_music(editor->world().music());
    };
    reload();
    expect_heard(1.1, {1, 0});

    const Sheet music = Sheet(editor->document(), {}).inner("music", "file");
    EXPECT_EQ(music.text("file"), "low.wav");
    music.set("gain", 0.8);
    reload();
    expect_heard(0.1, {0.8, 0});

    music.set("file", "high.wav");
    reload();
    expect_heard(0.5, Vec2(0.8 * std::sqrt(0.5)));
    expect_heard(0.6, {0, 0.8});

    const auto later = fs::last_write_time(high) + std::chrono::seconds(1);
    fs::last_write_time(write_sound_file(high, sine_samples(400, 0.5)), later);
    editor->watch_files();
    reload();
    expect_heard(1.1, {0.8, 0});
}

TEST_F(WorldsMusic, AFileThatHasGoneIsReportedOnce) {
    studio.world.set_music(MusicDef{MusicFile(high)});
    fs::remove(high);
    studio.record(0.1);
    EXPECT_THAT(studio.audio.take_notice(), HasSubstr("high.wav"));
    studio.record(0.1);
    EXPECT_THAT(studio.audio.take_notice(), IsEmpty());
}

} // namespace
} // namespace antipode::test
