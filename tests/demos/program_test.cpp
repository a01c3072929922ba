#include "demos/program.hpp"

#include <nlohmann/json.hpp>

namespace antipode::test {
namespace {

TEST_F(Program, GivesHelpAndItsVersion) {
    EXPECT_THAT(antipode("--help").out, HasSubstr("simulate"));
    EXPECT_THAT(antipode("render --help").out, HasSubstr("--pass"));
    EXPECT_EQ(antipode("--version").out, fmt::format("antipode {}\n", version));
}

TEST_F(Program, RendersWithNoDisplay) {
    ASSERT_EQ(
        antipode("render scene.json -o a.png --size 64x48 --view intrinsic --pass id --time 0.5").status, 0);
    const Image ids = Image::load(folder / "a.png");
    EXPECT_EQ(ids.size(), (Size{64, 48}));
    EXPECT_EQ(id_at(ids, 32, 24), 2);
    EXPECT_EQ(id_at(ids, 0, 0), 0);
    EXPECT_EQ(id_at(ids, 0, 47), 1);
    EXPECT_EQ(antipode("render planet -o a.png --size 1x1").status, 0);
}

TEST_F(Program, SimulatesForExactlyTheTimeAsked) {
    ASSERT_EQ(antipode("simulate scene.json --seconds 2.505 -o scene.json").status, 0);
    const World world = load_scene(scene);
    EXPECT_NEAR(world.surface().lat_lon(world.find("plane").place()).lat, degrees(0.501), 1e-9);
    EXPECT_EQ(world.time(), 2.505);
}

TEST_F(Program, ChecksAndWarnsWithoutFailing) {
    EXPECT_THAT(antipode("check scene.json"), testing::FieldsAre(0, HasSubstr("valid"), ""));
    folder.write(
        "big.json",
        R"({"surface": {"type": "sphere", "radius": 2}, "entities": [{"shape": {"type": "ball", "radius": 3}}]})");
    EXPECT_THAT(antipode("check big.json"),
                testing::FieldsAre(0, HasSubstr("warnings: 1"), HasSubstr("is large")));
}

TEST_F(Program, PrintsAPathOrExitsOne) {
    folder.write("yard.json", R"({"surface": {"type": "torus", "width": 100, "depth": 100}, "entities": [
        {"name": "a", "at": {"x": 45}}, {"name": "b", "at": {"x": -45}}, {"name": "c"},
        {"parent": "c", "shape": {"type": "box", "size": [4, 4, 4]}}]})");
    EXPECT_THAT(antipode("path yard.json --from a --to b"),
                testing::FieldsAre(0, testing::StartsWith(R"({"length": 10)"), ""));
    EXPECT_THAT(antipode("path yard.json --from a --to b --radius 2").out, HasSubstr(R"({"x": -45)"));
    EXPECT_THAT(antipode("path yard.json --from a --to c"), testing::FieldsAre(1, "", HasSubstr("no way")));
    EXPECT_THAT(antipode("path yard.json --from a --to d"),
                testing::FieldsAre(2, "", HasSubstr("--to: found \"d\"")));
}

TEST_F(Program, BenchPrintsJson) {
    const Outcome outcome = antipode("bench scene.json --size 64x48 --frames 3 --quality low");
    const auto report = nlohmann::ordered_json::parse(outcome.out);
    EXPECT_THAT(outcome.out,
                testing::AllOf(testing::StartsWith(R"({"median_ms": )"), testing::EndsWith("}\n")));
    EXPECT_GT(report.at("median_ms").get<double>(), 0);
    EXPECT_GE(report.at("p99_ms").get<double>(), report.at("median_ms").get<double>());
    EXPECT_EQ(report.at("frames").get<int>(), 3);
}

TEST_F(Program, BadInputExitsTwoWithOneLineAndKeepsTheOutput) {
    folder.write("kept", "precious");
    folder.write("%s{}.json", R"({"surface": {"type": "sphere", "radius": -1}})");
    for (const auto& [arguments, fragment] : std::map<std::string, std::string>{
             {"render \"%s{}.json\" -o kept", "%s{}.json: surface.radius: found -1"},
             {"simulate \"%s{}.json\" --seconds 1 -o kept", "surface.radius"},
             {"run \"%s{}.json\"", "surface.radius"},
             {"\"%s{}.json\"", "surface.radius"},
             {"render missing.json -o kept", "missing.json: cannot be read"},
             {"render plnet -o kept", "planet, circle"},
             {"check .", "cannot be read"},
             {"render scene.json -o kept --size 0x5", "--size: found \"0x5\""},
             {"render scene.json -o kept --size 99999x5", "1 to 8192"},
             {"render scene.json -o kept --view top", "intrinsic or extrinsic or both"},
             {"render circle -o kept --renderer raymarch", "\"raster\""},
             {"simulate scene.json -o kept --seconds nan", "--seconds"},
             {"simulate scene.json -o no/folder.json --seconds 1", "no/folder.json"},
             {"bench scene.json --frames 0", "--frames"},
             {"render scene.json", "--output"},
             {"dance", "dance"},
             {"render asteroids -o kept --surface mobius", "sphere, torus, klein, projective_plane, genus2"},
             {"render planet -o kept --surface torus", "only with a 2D game"},
             {"render asteroids -o kept --pass id", "expected color"},
             {"simulate asteroids -o kept --seconds 1", "found a 2D game"},
         }) {
        const Outcome outcome = antipode(arguments);
        EXPECT_THAT(outcome, testing::FieldsAre(2, "", HasSubstr(fragment))) << arguments;
        EXPECT_EQ(std::ranges::count(outcome.err, '\n'), 1) << outcome.err;
    }
    EXPECT_EQ(contents(folder / "kept"), "precious");
}

TEST_F(Program, RefusesAnOutputThatWouldLoseAFileOrLieAboutItself) {
    Image({1, 1}, {9, 9, 9, 255}).save(folder / "grass.png");
    folder.write("lawn",
                 R"({"surface": {"type": "sphere", "radius": 9}, "ground": {"texture": "grass.png"}})");
    Image({1, 1}, {9, 9, 9, 255}).save(folder / "bark.png");
    Image({1, 1}, {9, 9, 9, 255}).save(folder / "spare.png");
    folder.write("tree.mtl", "newmtl bark\nmap_Kd bark.png\n");
    folder.write("tree.obj",
                 "mtllib tree.mtl\nusemtl bark\nv 0 0 0\nv 1 0 0\nv 0 1 0\nvt 0 0\nf 1/1 2/1 3/1\n");
    folder.write(
        "wood",
        R"({"surface": {"type": "sphere", "radius": 9}, "prefabs": {"spare": [{"texture": "spare.png"}]},
                             "entities": [{"shape": {"type": "model", "file": "tree.obj"}}]})");
    folder.write("house.blend", "BLENDER");
    fs::create_hard_link(scene, folder / "link.png");
    fs::permissions(folder.write("locked.png", "precious"), fs::perms::owner_read);
    const auto all_files = [&] {
        std::map<fs::path, std::string> files;
        for (const fs::path& file : fs::directory_iterator(folder.path())) files[file] = contents(file);
        return files;
    };
    const auto before = all_files();
    for (const auto& [arguments, fragment] : std::map<std::string, std::string>{
             {"render scene.json -o scene.json", "the scene itself"},
             {"render scene.json -o link.png", "the scene itself"},
             {"render lawn -o ./lawn", "the scene itself"},
             {"render lawn -o grass.png", "the scene uses"},
             {"render wood -o bark.png", "the scene uses"},
             {"render wood -o spare.png", "the scene uses"},
             {"render scene.json -o house.blend", "holds something else"},
             {"simulate scene.json --seconds 0 -o house.blend", "holds something else"},
             {"render scene.json -o x.JPG", "expected a .png file"},
             {"simulate scene.json --seconds 0 -o x.png", "expected a .json file"},
             {"render scene.json -o locked.png", "read-only"},
             // These would take hours if the folder were noticed last.
             {"simulate courier --seconds 1e6 -o no/x.json", "no/x.json"},
             {"render courier --time 1e6 -o no/x.png", "no/x.png"},
         }) {
        EXPECT_THAT(antipode(arguments), testing::FieldsAre(2, "", HasSubstr(fragment))) << arguments;
    }
    EXPECT_EQ(all_files(), before);
}

TEST_F(Program, ReplacesItsOwnOutputWhateverThatIsCalled) {
    for (const std::string arguments :
         {"render scene.json --size 8x8 -o frame.001", "simulate scene.json --seconds 0 -o slot.sav"}) {
        EXPECT_EQ(antipode(arguments).status, 0) << arguments;
        EXPECT_EQ(antipode(arguments).status, 0) << arguments;
    }
}

} // namespace
} // namespace antipode::test
