// Which of a game's files an export takes.
#include "shipping/exporting.hpp"

namespace antipode::test {
namespace {

using testing::AllOf;
using testing::ElementsAre;

class Gathering : public Exporting {
protected:
    /// It has the materials tree.mtl, beside it.
    void obj_model(const std::string& in, const std::string& picture) const {
        write(in + "/tree.obj",
              "mtllib tree.mtl\nusemtl bark\nv 0 0 0\nv 1 0 0\nv 0 1 0\nvt 0 0\nf 1/1 2/1 3/1\n");
        write(in + "/tree.mtl", "newmtl bark\nmap_Kd " + picture + "\n");
    }

    static std::string with_model(const std::string& file) {
        return fmt::format(R"("entities": [{{"shape": {{"type": "model", "file": {:?}}}}}])", file);
    }

    /// Opens the exported scene once the originals are gone.
    World moved_game() const {
        for (const char* original : {"game", "art"}) fs::remove_all(folder / original);
        fs::rename(options.output, folder / "moved");
        const std::string launch = contents(folder / "moved/launch.txt");
        return load_scene(folder / "moved" / launch.substr(0, launch.find('\n')));
    }
};

TEST_F(Gathering, TakesWhatTheSceneUsesAndLeavesTheRest) {
    pictures({"icon.png", "art/bark.png", "art/leaf.png", "unused.png"});
    obj_model("models", "../art/bark.png");
    for (const char* other : {"notes.txt", ".luarc.json", "antipode.d.lua", "scene.schema.json"}) {
        write(other, "{}");
    }
    const fs::path file =
        scene("game.json", R"("$schema": "scene.schema.json", "icon": "icon.png", /* a comment */
        "prefabs": {"data": [{"name": "unused.png", "shape": {"type": "ball", "radius": 1}, "texture": "art/leaf.png"}]},)" +
                               with_model("models/tree.obj"));
    EXPECT_EQ(exported(), "art/bark.png art/leaf.png game.json icon.png models/tree.mtl models/tree.obj");
    EXPECT_EQ(contents(folder / "out/data/game.json"), contents(file));
    EXPECT_THAT(report.warnings, IsEmpty());
}

TEST_F(Gathering, FollowsScriptsModulesParametersAndScenesInTurn) {
    pictures({"a.png", "b.png", "c.png", "é.png", "commented.png"});
    script(R"(local slime = require "enemies.slime" -- "commented.png"
              --[==[ ]] "commented.png" ]==]
              local next_level, quote = 'levels/two.json', "\"" local accented = "\u{e9}\x2e\112ng")");
    write("enemies/slime.lua",
          R"(return {skin = [[a.png]], again = function() require("enemies.slime") end})");
    write("enemies/bat.lua", "");
    write("door.lua", R"(parameters = {skins = {}})");
    scene("levels/two.json", R"("game_folder": "..", "data": {"map": "c.png", "note": "none.png"},
        "entities": [{"scripts": ["pickup", {"name": "door.lua", "parameters": {"skins": ["b.png"]}}]}])");
    EXPECT_EQ(exported(),
              "a.png b.png c.png door.lua enemies/slime.lua game.json game.lua levels/two.json é.png");
}

TEST_F(Gathering, ANameThatAScriptWorksOutTakesEachFileThatFits) {
    pictures({"faces/1.png", "faces/old/2.png", "faces/3.jpg", "faces/.hidden.png", "sky.png", "sea.png",
              "gem1.png"});
    write("faces/notes.txt", "");
    for (const char* module : {"foes/bat.lua", "foes/bat.d.lua", "tool.lua"}) write(module, "");
    for (const auto& [lua, files] : std::map<std::string, std::string>{
             {R"(f("faces/" .. g(n, 1).x + 1 .. ".png", 2))", "faces/1.png faces/old/2.png"},
             {R"(f(("faces/%02d.jpg"):format(n)))", "faces/3.jpg"},
             {R"(local from = "faces/old/")", "faces/old/2.png"},
             {R"(a = "faces/o" .. n b = c .. ".jpg")", "faces/old/2.png"},
             {R"(f("faces/old/" .. name) g("2.png"))", "faces/old/2.png"},
             {R"(local from = "faces" f(from .. "/" .. n .. ".jpg"))", "faces/3.jpg"},
             {R"(local from = "faces/o" f(from .. n .. ".png"))", "faces/old/2.png"},
             {R"(require("foes." .. kind))", "foes/bat.lua"},
             {R"(local from = "foes" require(from .. ".bat"))", "foes/bat.lua"},
             {R"(for _, name in ipairs{"foes.bat"} do require(name) end)", "foes/bat.lua"},
             {R"(f("gem" .. n, "tool", "%.png", "https://example.org/a.png") require "foes.bat")",
              "foes/bat.lua"}}) {
        script("function start() " + lua + " end");
        EXPECT_EQ(exported(), files + " game.json game.lua") << lua;
    }
    script(R"(function start() for _, name in ipairs{"sky"} do f(name .. ".png") end end)");
    EXPECT_EQ(exported(), "game.json game.lua sky.png");
}

TEST_F(Gathering, WarnsOfWhatItCannotBeSureOf) {
    obj_model(".", "");
    fs::remove(folder / "game/tree.mtl");
    script("function start() f('tree.obj')\nf('levels/' .. n .. '.json')\nf('Now edit rules.lua')\nf(n .. "
           "'.wav') end");
    exported();
    EXPECT_THAT(report.warnings, ElementsAre(AllOf(HasSubstr("tree.obj"), HasSubstr("tree.mtl")),
                                             AllOf(HasSubstr("game.lua:2"), HasSubstr("levels/*.json")),
                                             HasSubstr("game.lua:3"), HasSubstr("game.lua:4")));
}

TEST_F(Gathering, IncludesMoreOnRequest) {
    pictures({"art/a.png", "art/b.png", "b.png"});
    for (const char* text : {"credits.txt", "notes.txt", "maps/deep/one.dat"}) write(text, "");
    scene("secret.json", textured("b.png"));
    options.include = {"credits.txt", "maps", "art/a*", "./secret.json"};
    EXPECT_EQ(exported(), "art/a.png b.png credits.txt game.json maps/deep/one.dat secret.json");
    for (const char* name : {"nothing", "*.ogg", "../runtime/runtime"}) {
        options.include = {name};
        EXPECT_THAT(refusal(), AllOf(HasSubstr("include"), HasSubstr(name)));
    }
}

TEST_F(Gathering, AnEarlierExportInTheGamesFolderIsNotTakenIn) {
    pictures({"a.png"});
    script("local all = '*.png', 'a'");
    options.include = {"."};
    for (const char* output : {"game/dist/one", "game/dist/two", "game/dist/one"}) {
        options.output = folder / output;
        EXPECT_EQ(exported(), "a.png game.json game.lua");
    }
}

TEST_F(Gathering, AssetsOutsideTheFolderKeepTheirWay) {
    pictures({"../art/bark.png", "../art/unused.png"});
    scene("game.json", R"("script": "game.lua", )" + textured("..\\art\\bark.png"));
    write("game.lua", "local skin = '../art/bark.png'");
    EXPECT_EQ(exported(), "art/bark.png game/game.json game/game.lua");
    EXPECT_EQ(moved_game().entities().size(), 1U);
}

TEST_F(Gathering, AbsolutePathsAreLeftBehind) {
    pictures({"../art/bark.png", "icon.png"});
    obj_model("../art/models", "../bark.png");
    scene("game.json",
          fmt::format(R"("data": {{"big": 1.50}}, "icon": {:?}, {})", (folder / "game/icon.png").string(),
                      with_model((folder / "art/models/tree.obj").string())));
    EXPECT_EQ(exported(),
              "game.json icon.png outside-1/bark.png outside-1/models/tree.mtl outside-1/models/tree.obj");
    EXPECT_EQ(moved_game().data(), R"({"big":1.50})");
}

TEST_F(Gathering, AModelsAbsolutePartIsPutBesideIt) {
    pictures({"models/deep/bark.png"});
    obj_model("models", (folder / "game/models/deep/bark.png").generic_string());
    scene("game.json", with_model("models/deep/../tree.obj"));
    EXPECT_EQ(exported(), "game.json models/bark.png models/tree.mtl models/tree.obj");
    EXPECT_EQ(moved_game().entities().size(), 1U);
}

TEST_F(Gathering, ASceneInASubfolderKeepsItsGamesFolder) {
    write("rules.lua", "");
    options.scene = scene("levels/two.json", R"("game_folder": "..", "script": "rules.lua")");
    EXPECT_EQ(exported(), "game-folder.json levels/two.json rules.lua");
    EXPECT_TRUE(fs::exists(moved_game().game_def().folder / "rules.lua"));
}

TEST_F(Gathering, WhatIsMissingIsNamedWithWhatWantedIt) {
    pictures({"art/bark.png"});
    scene("game.json", textured("gone.png"));
    EXPECT_THAT(refusal(), AllOf(HasSubstr("game.json: entities[0].texture"), HasSubstr("gone.png")));
    scene("game.json", R"("entities": [{}, {"scripts": ["gone.lua"]}])");
    EXPECT_THAT(refusal(), AllOf(HasSubstr("entities[1].scripts[0]"), HasSubstr("gone.lua")));
    script("--[[\n]]\nlocal skin = 'art/brak.png'");
    EXPECT_THAT(refusal(), AllOf(HasSubstr("game.lua:3"), HasSubstr("art/brak.png"),
                                 HasSubstr(R"(mean "art/bark.png")")));
    script("require('foes.gone')");
    EXPECT_THAT(refusal(), AllOf(HasSubstr("game.lua:1"), HasSubstr("foes/gone.lua")));
    script("local level = 'two.json'");
    scene("two.json", textured("gone.png"));
    EXPECT_THAT(refusal(), AllOf(HasSubstr("two.json: entities[0].texture"), HasSubstr("gone.png")));
    options.scene = folder / "gone.json";
    EXPECT_THAT(refusal(), HasSubstr("gone.json"));
}

TEST_F(Gathering, ScriptsAreCheckedAndTheBuiltInModuleNeedsNoFile) {
    script("require('antipode.common') require('tool.lua') local level, foe = 'two.json', 'foe.lua'");
    write("tool.lua", "\xEF\xBB\xBF");
    write("foe.lua", "\nlocal = 1");
    scene("two.json", R"("entities": [{"scripts": ["pikup"]}])");
    EXPECT_THAT(refusal(), HasSubstr("foe.lua:2"));
    write("foe.lua", "");
    EXPECT_EQ(exported(), "foe.lua game.json game.lua tool.lua two.json");
    EXPECT_THAT(report.warnings, ElementsAre(AllOf(HasSubstr("two.json"), HasSubstr("pikup"))));
    options.scene = folder / "game/two.json";
    EXPECT_THAT(refusal(), HasSubstr("pikup"));
}

TEST_F(Gathering, AGameThatUsesTheBuiltInModulePlaysOnceItIsMoved) {
    write("ding.wav", Sound(8000, {0, 0}).encode_wav());
    script(R"(local common = require("antipode.common")
              function start() common.play("ding.wav") world:set_value("word", common.capitalised("gems")) end)");
    EXPECT_EQ(exported(), "ding.wav game.json game.lua");
    EXPECT_THAT(report.warnings, IsEmpty());
    World world = moved_game();
    Game game;
    simulate(world, game);
    EXPECT_EQ(world.value("word", ""), "Gems");
}

TEST_F(Gathering, AMemberCalledRequireNamesNoModule) {
    script("function start() door.require('key') door:require 'lamp' end");
    EXPECT_EQ(exported(), "game.json game.lua");
}

TEST_F(Gathering, AScriptThatTheGameWouldRefuseIsNotExported) {
    script("local foe = 'foe.lua'");
    write("foe.lua", std::string(limits::script_text + 1, ' '));
    EXPECT_THAT(complaint([&] { export_game(options); }), HasSubstr("foe.lua:1: the script is longer than"));
}

TEST_F(Gathering, ANameInAnotherCaseIsCaught) {
    pictures({"art/bark.png"});
    const auto says_so = AllOf(HasSubstr("art/bark.png"), HasSubstr("case"));
    scene("game.json", textured("art/Bark.png"));
    EXPECT_THAT(refusal(), says_so);
    script("local skin = 'Art/bark.PNG'");
    EXPECT_THAT(refusal(), AllOf(says_so, HasSubstr("game.lua:1")));
    obj_model(".", "ART/bark.png");
    script("local tree = 'tree.obj'");
    EXPECT_THAT(refusal(), says_so);
}

TEST_F(Gathering, AScriptBringsNothingFromOutsideTheFolder) {
    pictures({"../art/private.png"});
    script("local skin = '../art/private.png'");
    EXPECT_THAT(refusal(), AllOf(HasSubstr("game.lua:1"), HasSubstr("within the game's folder")));
    scene("two.json", textured("../art/private.png"));
    script("local level = 'two.json'");
    EXPECT_THAT(refusal(), HasSubstr("in the game's folder"));
    obj_model(".", "../art/private.png");
    script("local tree = 'tree.obj'");
    EXPECT_THAT(refusal(), HasSubstr("in the game's folder"));
    script("local from = '../art/'");
    EXPECT_EQ(exported(), "game.json game.lua");
}

TEST_F(Gathering, ALinkIsCopiedForASceneButLeadsAScriptNowhere) {
    pictures({"../art/bark.png"});
    std::error_code unsupported;
    fs::create_directory_symlink(folder / "art", folder / "game/shared", unsupported);
    if (unsupported) GTEST_SKIP() << "this system has no links";
    script("local skin = 'shared/bark.png'");
    EXPECT_THAT(refusal(), HasSubstr("within the game's folder"));
    scene("game.json", textured("shared/bark.png"));
    EXPECT_EQ(exported(), "game.json shared/bark.png");
    EXPECT_EQ(moved_game().entities().size(), 1U);
}

} // namespace
} // namespace antipode::test
