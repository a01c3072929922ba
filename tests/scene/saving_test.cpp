// What a save keeps of its scene file, and what it does to the file that it replaces.
#include "support/support.hpp"

namespace antipode::test {
namespace {

class Saving : public testing::Test {
protected:
    static World on_a_torus(const std::string& entities) {
        return parse_scene(fmt::format(
            R"({{"surface": {{"type": "torus", "width": 400, "depth": 400}}, "entities": [{}]}})", entities));
    }

    Scratch folder;
    fs::path save = folder.write("save.json", "earlier");
};

TEST_F(Saving, KeepsWhatTheWorldDoesNotUse) {
    folder.write("art/tri.obj", "v 0 0 0\nv 1 0 0\nv 0 1 0\nf 1 2 3\n");
    const fs::path scene = folder.write("art/scene.json", R"({
        "$schema": "x", "surface": {"type": "sphere", "radius": 9},
        "data": {"z": 1, "a": 12345678901234567890123, "m": 0.10},
        "prefabs": {"b": [{"shape": {"type": "model", "file": "tri.obj"}, "data": {"y": 1e2, "x": 2}}]},
        "meshes": {"tri": {"positions": [[0, 0, 0], [1, 0, 0], [0, 1, 0]], "indices": [0, 1, 2]},
                   "spare": {"positions": [[0, 0, 0], [2, 0, 0], [0, 1, 0]], "indices": [0, 1, 2]}},
        "entities": [{"shape": {"type": "mesh", "mesh": "tri"}}]})");
    save_scene(load_scene(scene), save);
    const std::string text = contents(save);
    for (const char* kept :
         {R"("$schema": "x")", R"({"z":1,"a":12345678901234567890123,"m":0.10})", R"("file": "art/tri.obj")",
          R"({"y": 1e2, "x": 2})", R"("spare": )", R"("mesh": "tri")"}) {
        EXPECT_THAT(text, HasSubstr(kept));
    }
    save_scene(load_scene(save), save);
    EXPECT_EQ(contents(save), text);
}

TEST_F(Saving, RefusesMoreThanCouldBeOpened) {
    World large = on_a_torus("");
    constexpr std::size_t megabyte = std::size_t{1} << 20U;
    const Entity parent = large.spawn({.name = std::string(megabyte, 'x')}); // each child repeats the name
    for (std::size_t size = 0; size <= limits::file_bytes; size += megabyte) {
        large.spawn({.at = parent.offset({0, 0, 0})});
    }
    EXPECT_THAT(complaint([&] { save_scene(large, save); }), HasSubstr("could not be opened again"));
    EXPECT_EQ(contents(save), "earlier");
}

TEST_F(Saving, WhatFliesOffAtTheGreatestSpeedOpensAgain) {
    for (const char* body : {"projectile", "kinematic", "dynamic", "character"}) {
        for (const char* velocity : {"0, 1e9, 0", "0, -1e9, 0", "1e9, 1e9, -1e9"}) {
            World world = on_a_torus(fmt::format(
                R"({{"at": {{"height": 9.9999e11}}, "shape": {{"type": "ball", "radius": 1}}, "body": "{}", "velocity": [{}]}})",
                body, velocity));
            world.simulate(0.2);
            save_scene(world, save);
            EXPECT_LE(load_scene(save).entities().at(0).place().height, limits::coordinate.max)
                << body << velocity;
        }
    }
}

TEST_F(Saving, RefusesAReadOnlyFile) {
    const World world = on_a_torus("");
    fs::permissions(save, fs::perms::owner_read);
    EXPECT_THAT(complaint([&] { save_scene(world, save); }), HasSubstr("read-only"));
    EXPECT_THAT(complaint([&] { Image({1, 1}, {0, 0, 0, 0}).save(save); }), HasSubstr("read-only"));
    EXPECT_EQ(contents(save), "earlier");
}

TEST_F(Saving, AClearanceWiderThanTheWorldLeavesNoRoom) {
    const World world = on_a_torus(R"({"shape": {"type": "box", "size": [1, 1, 1]}},
        {"shape": {"type": "box", "size": [1, 1, 1]}, "scatter": {"count": 100, "clearance": 10000}})");
    EXPECT_THAT(scene_warnings(world), testing::Contains(HasSubstr("100")));
}

TEST_F(Saving, ACharacterAmongSolidsGoesAtMostAQuarterLapInAStep) {
    World world = on_a_torus(R"({"at": {"x": 30, "y": 3}, "shape": {"type": "box", "size": [1, 1, 1]}},
        {"name": "fast", "shape": {"type": "box", "size": [1, 1, 1]}, "body": "character", "velocity": [0, 0, 1e9]})");
    world.step();
    EXPECT_NEAR(world.find("fast").xy().y, world.surface().lap() / 4, 1e-6);
}

TEST(SceneWarnings, NameAYThatTheCircleIgnores) {
    const auto warnings_with = [](const char* y) {
        return scene_warnings(parse_scene(fmt::format(
            R"({{"surface": {{"type": "circle", "radius": 20}}, "entities": [{{"at": {{"x": 1, "y": {}}}}}]}})",
            y)));
    };
    EXPECT_THAT(warnings_with("5"), testing::ElementsAre(HasSubstr("entities[0].at.y is ignored")));
    EXPECT_THAT(warnings_with("0"), IsEmpty());
    EXPECT_THAT(scene_warnings(parse_scene(
                    R"({"surface": {"type": "circle", "radius": 20}, "camera": {"at": {"y": 2}}})")),
                testing::ElementsAre(HasSubstr("camera.at.y is ignored")));
}

} // namespace
} // namespace antipode::test
