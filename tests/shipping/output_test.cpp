// The folder that an export writes, and those that it refuses.
#include "shipping/export_folder.hpp"
#include "shipping/exporting.hpp"
#include "shipping/game_name.hpp"
#include "shipping/icon.hpp"

#include <nlohmann/json.hpp>

namespace antipode::test {
namespace {

using ExportOutput = Exporting;

TEST_F(ExportOutput, HoldsTheRuntimeUnderTheGamesName) {
    folder.write("runtime/lib/libone.so", "a library");
    scene("game.json", R"("title": " Night\n Watch! ")");
    options.output = folder / "new/deep/out/";
    exported();
    EXPECT_EQ(report.start, options.output / "night-watch");
    EXPECT_EQ(contents(report.start), "a program");
    EXPECT_EQ(contents(options.output / "lib/libone.so"), "a library");
    EXPECT_EQ(contents(options.output / "licences.txt"), "its licences");
    EXPECT_EQ(contents(options.output / "launch.txt"), "data/game.json\nNight Watch!\nnight-watch\n");
}

TEST_F(ExportOutput, ReplacesAnEarlierExportWhole) {
    pictures({"old.png"});
    fs::create_directory(options.output);
    scene("game.json", R"("title": "Old", "icon": "old.png")");
    exported();
    folder.write(".antipode-export.new/data/game.json", "left by an export that was killed");
    scene("game.json", R"("title": "New")");
    EXPECT_EQ(exported(), "game.json");
    for (const char* gone : {"out/old", "out/data/old.png", ".antipode-export.new", ".antipode-export.old"}) {
        EXPECT_FALSE(fs::exists(folder / gone)) << gone;
    }
}

TEST_F(ExportOutput, WarnsOfANewTitleThatWouldLoseThePlayersSaves) {
    for (const char* keys : {R"("title": "Night Watch")", R"("title": "Night watch!")"}) {
        scene("game.json", keys);
        exported();
        EXPECT_THAT(report.warnings, IsEmpty());
    }
    scene("game.json", R"("title": "Day Watch")");
    exported();
    EXPECT_THAT(report.warnings,
                testing::ElementsAre(testing::AllOf(HasSubstr("Night watch!"), HasSubstr("saves"))));
}

TEST_F(ExportOutput, LosesNothingThatItDidNotWrite) {
    exported();
    folder.write("out/data/my notes.txt", "mine");
    EXPECT_THAT(refusal(), HasSubstr("data/my notes.txt"));
    folder.write("other/contents.txt", "mine");
    for (const auto& [output, cause] : std::map<std::string, std::string>{{"other", "contents.txt"},
                                                                          {"other/contents.txt", "a file"},
                                                                          {"other/contents.txt/in", "a file"},
                                                                          {"game", "own folder"},
                                                                          {"game/../game/.", "own folder"},
                                                                          {".", "own folder"}}) {
        options.output = folder / output;
        EXPECT_THAT(refusal(), HasSubstr(cause)) << output;
    }
    options.output.clear();
    EXPECT_THAT(refusal(), HasSubstr("no name"));
}

TEST_F(ExportOutput, IsNotMadeFromTheExportThatItReplaces) {
    pictures({"bark.png"});
    scene("game.json", textured("bark.png"));
    exported();
    scene("game.json", textured("../out/data/bark.png"));
    EXPECT_THAT(refusal(), HasSubstr("which the game uses"));
    options.scene = folder / "out/data/game.json";
    EXPECT_THAT(refusal(), HasSubstr("own folder"));
}

TEST_F(ExportOutput, AFailureHalfWayLeavesAllAsItWas) {
    exported();
    const auto before = every_file();
    const shipping::Contents files{{"a.txt", {.bytes = "new"}}, {"b.txt", {.source = folder / "gone"}}};
    for (const char* output : {"out", "new/out"}) {
        EXPECT_THROW(shipping::write_export(folder / output, files, [](const fs::path&) {}),
                     fs::filesystem_error);
    }
    EXPECT_EQ(every_file(), before);
}

TEST_F(ExportOutput, AWrongOrDamagedRuntimeIsNamed) {
    options.target = ExportTarget::windows;
    EXPECT_THAT(refusal(), HasSubstr("no runtime.exe"));
    folder.write("runtime/windows.manifest", "");
    for (const std::string& bytes : {std::string("MZ"), std::string(500, '\0'), std::string(500, '\xff')}) {
        folder.write("runtime/runtime.exe", bytes);
        EXPECT_THAT(refusal(), HasSubstr("runtime.exe: found a damaged file"));
    }
}

TEST_F(ExportOutput, AMissingRuntimeSaysHowToGetIt) {
    options.runtime.clear(); // none lies beside the tests
    EXPECT_THAT([&] { export_game(options); },
                testing::ThrowsMessage<SystemError>(HasSubstr("scripts/play export SCENE --to linux")));
    EXPECT_FALSE(fs::exists(options.output));
}

TEST_F(ExportOutput, APageShowsItsTitleAsTextAndListsItsFiles) {
    for (const char* file : {"runtime/program.wasm", "runtime/runtime.js", "runtime/icon.svg"}) {
        folder.write(file, "code");
    }
    folder.write("runtime/index.html", R"(<link href="icon.svg"><h1 title="{{title}}">{{title}}</h1>)");
    folder.write("runtime/site.json", R"({"name": "runtime", "files": {"program.wasm": 4}})");
    pictures({"face.png"});
    const fs::path file = scene("game.json", R"("title": "<\"é\"> {{title}} icon.svg", "icon": "face.png")");
    options.target = ExportTarget::web;
    exported();
    const std::string title = "&#60;&#34;é&#34;&#62; {{title}} icon.svg";
    EXPECT_EQ(contents(report.start),
              fmt::format(R"(<link href="icon.png"><h1 title="{0}">{0}</h1>)", title));
    const auto manifest = nlohmann::json::parse(contents(folder / "out/site.json"));
    EXPECT_EQ(manifest["name"], "é-title-icon-svg");
    EXPECT_EQ(manifest["files"].size(), 4U);
    EXPECT_EQ(manifest["files"]["data/game.json"], fs::file_size(file));
    EXPECT_FALSE(fs::exists(folder / "out/icon.svg"));
}

TEST(ExportedName, IsOneThatEverySystemAllows) {
    for (const auto& [title, name] : std::map<std::string, std::string>{{"../../Up: *Away*", "up-away"},
                                                                        {"Zoë's 日本 😀", "zoë-s-日本-😀"},
                                                                        {"CON", "con-game"},
                                                                        {"Com1", "com1-game"},
                                                                        {"Data", "data-game"},
                                                                        {"Antipode", "antipode-game"},
                                                                        {"?", "game-3a0cb08e"}}) {
        EXPECT_EQ(shipping::file_name_for(title), name);
    }
    std::string endless;
    while (endless.size() < 300) endless += "日";
    EXPECT_THAT(shipping::file_name_for(endless), testing::StartsWith(endless.substr(0, 63) + "-"));
    EXPECT_NE(shipping::file_name_for(endless + "1"), shipping::file_name_for(endless + "2"));
    for (const char* path : {"data/what?.png", "data/aux.lua", "data/end./a.png"}) {
        EXPECT_THAT(complaint([&] { shipping::check_name_for_windows(path); }), HasSubstr("Windows")) << path;
    }
}

TEST(ExportedName, ComesFromTheFileIfThereIsNoTitle) {
    EXPECT_EQ(shipping::game_title(" ", "/games/maze/hedges.json"), "hedges");
    EXPECT_EQ(shipping::game_title("", "/games/maze/game.json"), "maze");
}

TEST(ExportedIcon, IsSquareAndHasNoFringe) {
    const Image red_and_clear({2, 1}, {255, 0, 0, 255, 0, 255, 0, 0});
    const Image larger = shipping::icon_of_size(red_and_clear, 4);
    EXPECT_EQ(shipping::rgba_at(larger, 1, 1), shipping::Rgba(255, 0, 0, 255));
    EXPECT_EQ(shipping::rgba_at(larger, 1, 3).a, 0);
    EXPECT_EQ(shipping::rgba_at(shipping::icon_of_size(red_and_clear, 1), 0, 0),
              shipping::Rgba(255, 0, 0, 64));
}

} // namespace
} // namespace antipode::test
