#include "support/support.hpp"

namespace antipode::test {
namespace {

Sound hum() {
    std::vector<float> samples(4410);
    std::ranges::generate(
        samples, [i = 0]() mutable { return static_cast<float>(0.5 * std::sin(2 * pi * i++ / 105)); });
    return {44'100, samples};
}

/// The root mean square of the left ear and the right.
Vec2 loudness(Mixer& mixer, Seconds duration = 0.08) {
    const std::vector<float> samples = mixer.render(duration);
    Vec2 sum(0);
    for (std::size_t i = 0; i < samples.size(); ++i) sum[static_cast<int>(i % 2)] += samples[i] * samples[i];
    return glm::sqrt(2.0 * sum / static_cast<double>(samples.size()));
}

class Hearing : public OnSurface {};
INSTANTIATE_TEST_SUITE_P(, Hearing, testing::ValuesIn(walkable_surfaces()), name_of);

TEST_P(Hearing, ASourceAcrossASeamIsInTheCorrectEar) {
    const World world(surface());
    for (const Place& seam : awkward_places()) {
        const Place source = surface().go(seam, {0, 0, 2});
        const Place facing_along = surface().go(seam, {0, 0, -2}).turned(-90);
        for (const bool mirrored : {false, true}) {
            Mixer mixer(Mixer::Output::buffer);
            const Place listener{mirrored ? facing_along.frame.mirrored() : facing_along.frame,
                                 facing_along.height, facing_along.flipped};
            mixer.update(world, listener, {{hum(), source}});
            const Vec2 ears = loudness(mixer);
            EXPECT_GT(mirrored ? ears.x : ears.y, 0.1 + 2 * (mirrored ? ears.y : ears.x));
        }
    }
}

TEST(Mixer, ACueEndsButAVoiceGoesOnAndFadesWithDistance) {
    World world(torus(400, 400));
    Mixer mixer(Mixer::Output::buffer);
    const auto heard = [&] {
        mixer.update(world, world.place(XY{}));
        mixer.render(0.3);
        return loudness(mixer).x;
    };
    mixer.update(world, world.place(XY{}), std::vector<Cue>(100, {hum()}));
    EXPECT_GT(loudness(mixer).x, 0.1);
    EXPECT_LT(heard(), 1e-4);

    Entity bee = world.spawn({.at = XY{.y = 10}, .voice = Voice{hum()}});
    const double near = heard();
    bee.move_to(XY{.y = 40});
    EXPECT_NEAR(heard(), near / 4, near / 50);
    EXPECT_GT(near, 0.1);
    bee.destroy();
    EXPECT_LT(heard(), 1e-4);
}

TEST(Sound, SurvivesASaveAndTroubleNamesTheFile) {
    const Scratch folder;
    World world(sphere(50));
    const Sound sound = hum();
    world.spawn({.name = "bee", .voice = Voice{sound, 0.5, 3}});
    save_scene(world, folder / "save.json");
    const Voice loaded = *load_scene(folder / "save.json").find("bee").def().voice;
    EXPECT_TRUE(std::ranges::equal(loaded.sound.samples(), sound.samples()));
    EXPECT_EQ(loaded.reach, 3);
    EXPECT_THAT(complaint([&] { Sound::load(folder.write("junk.wav", "RIFF")); }),
                HasSubstr("junk.wav: cannot be decoded"));
    EXPECT_THAT(complaint([&] { Sound::load(folder / "absent.wav"); }),
                HasSubstr("absent.wav: cannot be read"));
}

} // namespace
} // namespace antipode::test
