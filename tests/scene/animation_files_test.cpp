#include "entities/puppet.hpp"

namespace antipode::test {
namespace {

World animated_sample() {
    return load_scene(source_file("tests/formats/animation_v1.json"));
}

/// What `animation_save_v1.json` holds: a jump, a blend and a layer, each in the middle of a fade.
World animated_sample_in_play() {
    World world = animated_sample();
    world.simulate(1);
    world.find("guard").set_velocity({0, 4, 3});
    world.find("guard").play_on("spine", "Wave", 1, false);
    world.find("dancer").play("Walk");
    world.simulate(0.1);
    return world;
}

void expect_same_clips(const Entity& a, const Entity& b) {
    const std::vector<PlayingClip> first = a.playing();
    const std::vector<PlayingClip> second = b.playing();
    ASSERT_EQ(first.size(), second.size()) << a.name();
    for (std::size_t i = 0; i < first.size(); ++i) {
        EXPECT_EQ(first[i].clip + first[i].bone, second[i].clip + second[i].bone);
        EXPECT_NEAR(first[i].time, second[i].time, 1e-12);
        EXPECT_NEAR(first[i].weight, second[i].weight, 1e-12);
    }
}

void expect_same_performance(World a, World b) {
    for (int step = 0; step < 150 && !testing::Test::HasFailure(); ++step) {
        for (const Entity& entity : a.entities()) {
            if (entity.name().empty()) continue;
            expect_same_clips(entity, b.find(entity.name()));
            EXPECT_TRUE(same_place(a.surface(), entity.place(), b.find(entity.name()).place(), 1e-6)) << step;
        }
        a.step();
        b.step();
        EXPECT_EQ(a.ended_clips().size(), b.ended_clips().size()) << step;
    }
}

TEST(AnimationFiles, TheSampleOpensWhole) {
    World world = animated_sample();
    const Entity guard = world.find("guard");
    const Entity dancer = world.find("dancer");
    EXPECT_EQ(guard.def().cross_fade, 0.5);
    EXPECT_EQ(guard.def().character_clips, (CharacterClips{.run = "Dash", .walk_speed = 2, .run_speed = 4}));
    EXPECT_EQ(guard.def().clip_layers, (std::vector<ClipLayer>{{"Aim", "spine", -1}}));
    EXPECT_EQ(dancer.def().blend, (ClipBlend{{{"Wave", 0}, {"Aim", 4}}, 1, 2}));
    EXPECT_EQ(puppet::weight_of(dancer, "Idle"), 1);
    EXPECT_TRUE(is_about(dancer.to_local(dancer.children().at(0)), {0.5, 1.5, 0}, 1e-6));
    EXPECT_TRUE(is_about(guard.to_local(world.find("sword").tilted_offset({})), {0.5, 1.5, 0.25}, 1e-6));
    world.simulate(3);
    EXPECT_NEAR(puppet::weight_of(guard, "Dash"), 0.5, 1e-6);
    EXPECT_THAT(dancer.def().clip_layers, IsEmpty());
    EXPECT_THAT(world.find("statue").playing(), IsEmpty());
}

TEST(AnimationFiles, TheSampleSaveGoesOnAsItWas) {
    expect_same_performance(load_scene(source_file("tests/formats/animation_save_v1.json")),
                            animated_sample_in_play());
}

TEST(AnimationFiles, ASaveAtAnyMomentResumesExactly) {
    const Scratch folder;
    for (const Seconds cross_fade : {0.0, 0.3}) {
        World world = animated_sample();
        Entity guard = world.find("guard");
        guard.set(&EntityDef::cross_fade, cross_fade);
        const std::vector<std::function<void()>> changes{
            [] {},
            [&] { guard.set_velocity({0, 6, 3}); },
            [&] { guard.play_once("Wave"); },
            [&] { guard.play("Aim", -2, false); },
            [&] { guard.play_blend({{"Idle", 0}, {"Dash", 1}}, 0.5); },
            [&] { guard.stop_playing(); },
            [&] { guard.set_velocity({}); }};
        for (const auto& change : changes) {
            change();
            for (const Seconds wait : {0.0, 0.1, 0.4}) {
                world.simulate(wait);
                save_scene(world, folder / "save.json");
                expect_same_performance(world.clone(), load_scene(folder / "save.json"));
            }
        }
    }
}

TEST(AnimationFiles, MistakesAreNamedAndStaleStateIsDropped) {
    const auto with = [](const std::string& keys) {
        return parse_scene(R"({"surface": {"type": "sphere", "radius": 50}, "entities": [{"name": "a",
            "shape": {"type": "model", "file": "puppet.gltf"}, )" +
                               keys + "}]}",
                           source_file("tests/formats"));
    };
    EXPECT_THAT(complaint([&] { with(R"("bone": "hand")"); }), HasSubstr("entities[0].bone"));
    EXPECT_THAT(complaint([&] { with(R"("solid": true}, {"parent": "a", "bone": "Hand")"); }),
                HasSubstr(R"(entities[1].bone: found "Hand"; expected "hips")"));
    EXPECT_THAT(complaint([&] { with(R"("clip_layers": [{"clip": "Run"}])"); }),
                HasSubstr(R"(entities[0].clip_layers[0].clip: found "Run"; expected "Idle")"));
    EXPECT_THAT(complaint([&] { with(R"("playing": {"clips": [{"clip": "Idle", "weight": 2}]})"); }),
                HasSubstr("entities[0].playing.clips[0].weight"));

    World world =
        with(R"("animation": "Walk", "playing": {"clips": [{"clip": "Gone"}, {"clip": "Aim"}, {"clip": "Aim"},
        {"clip": "Wave", "bone": "spine"}, {"clip": "Wave", "bone": "hand", "use": "walk"}, {"clip": "Wave", "bone": "tail"}]})");
    world.simulate(0.5);
    EXPECT_EQ(world.find("a").playing(), (std::vector<PlayingClip>{{"Walk", "", 0.5, 1}}));
}

} // namespace
} // namespace antipode::test
