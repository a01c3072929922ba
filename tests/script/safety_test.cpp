// A stranger's game can do no harm.
#include "script/api.hpp"
#include "script/scripted.hpp"

namespace antipode::test {
namespace {

class ScriptSafety : public testing::Test, public ScriptedGame {};

TEST_F(ScriptSafety, NothingOutsideTheGamesFolderCanBeLoaded) {
    Image({1, 1}, {0, 0, 0, 255}).save(elsewhere / "secret.png");
    elsewhere.write("secret.wav", Sound(8000, {0, 0}).encode_wav());
    elsewhere.write("secret.lua", "return 1");
    elsewhere.write("secret.json", scene_with(""));
    elsewhere.write("secret.obj", "v 0 0 0\nv 1 0 0\nv 0 1 0\nf 1 2 3\n");
    elsewhere.write("secret.mtl", "newmtl a\n");
    open(R"(function attach(file)
  local entity = world:spawn{scripts = {file}}
  local _, why = pcall(entity.script, entity)
  entity:destroy()
  error(why)
end)");
    for (const fs::path& start : {elsewhere / "secret", fs::relative(elsewhere / "secret", folder.path())}) {
        const std::string secret = start.generic_string();
        folder.write("lure.obj", "mtllib " + secret + ".mtl\nv 0 0 0\nv 1 0 0\nv 0 1 0\nf 1 2 3\n");
        folder.write("lure.json", scene_with(R"(, "ground": {"texture": ")" + secret + R"(.png"})"));
        lua("secret = '" + secret + "'");
        for (const char* line :
             {"world:spawn{texture = secret .. '.png'}", "hud:picture{image = secret .. '.png'}",
              "world:spawn{shape = {type = 'model', file = secret .. '.obj'}}",
              "audio:play(secret .. '.wav')", "audio:play_music(secret .. '.wav')",
              "world:set_music(secret .. '.wav')", "require(secret .. '.lua')",
              "game:change_scene(secret .. '.json')", "game:change_scene('lure.json')",
              "attach(secret .. '.lua')"}) {
            EXPECT_THAT(complaint_of(line), HasSubstr("outside the game's folder")) << line;
        }
        lua("pcall(world.spawn, world, {shape = {type = 'model', file = 'lure.obj'}})");
        EXPECT_THAT(scene_warnings(world), testing::Each(HasSubstr("outside the game's folder")));
    }
    EXPECT_THAT(complaint_of("require('game.lua\\0/../x.lua')"), HasSubstr("null character"));
}

TEST_F(ScriptSafety, AFileThatTheSceneItselfUsesMayLieOutside) {
    Image({1, 1}, {0, 0, 0, 255}).save(elsewhere / "shared.png");
    open("", R"(, "entities": [{"name": "tile", "texture": ")" + (elsewhere / "shared.png").generic_string() +
                 R"("}])");
    lua("world:spawn(world:find('tile'):def()) game:restart()");
    EXPECT_EQ(failure(), "");
}

TEST_F(ScriptSafety, ASceneCannotClaimAFolderAboveItThatIsNoGames) {
    fs::create_directory(folder / "download");
    const fs::path scene = folder.write("download/trap.json", scene_with(R"(, "game_folder": "..")"));
    EXPECT_THAT(complaint([&] { load_scene(scene); }), HasSubstr("game_folder"));
    open("");
    EXPECT_TRUE(fs::equivalent(load_scene(scene).game_def().folder, folder.path()));
}

TEST_F(ScriptSafety, ThereIsNoWayToFilesProcessesOrBytecode) {
    open("");
    EXPECT_EQ(lua("io, os, debug, package, load, loadfile, dofile, string.dump, getmetatable(_ENV), "
                  "getmetatable(world)"),
              R"(nil, nil, nil, nil, nil, nil, nil, nil, false, "World")");
    open("\x1bLuaT");
    EXPECT_THAT(failure(), HasSubstr("game.lua"));
}

TEST_F(ScriptSafety, AnEndlessLoopStopsWithItsLine) {
    open("function update()\n  while true do pcall(function() world:neighbours({}, 1) end) end\nend");
    EXPECT_THAT(failure(), testing::AllOf(testing::StartsWith("game.lua:2:"), HasSubstr("endless")));
    EXPECT_EQ(lua("1 + 1"), "2");
}

TEST_F(ScriptSafety, RunawayMemoryStopsWithItsLine) {
    open(R"(function update() local hoard, block = {}, ("x"):rep(4096):rep(1024)
  while true do hoard[#hoard + 1] = block .. #hoard end
end)");
    EXPECT_THAT(failure(), testing::AllOf(testing::StartsWith("game.lua:2:"), HasSubstr("memory")));
    EXPECT_THAT(saved_text(), HasSubstr("script_state"));
}

TEST_F(ScriptSafety, EventsThatSendEachOtherForEverAreAnError) {
    open("function on_echo() world:send('echo') end function start() on_echo() end");
    EXPECT_THAT(failure(), HasSubstr("overflow"));
}

TEST_F(ScriptSafety, ATableCannotBeMadeItsOwnCall) {
    open("");
    EXPECT_THAT(complaint_of("local t = {} setmetatable(t, {__call = t}) t()"),
                HasSubstr("__call must be a function"));
}

TEST_F(ScriptSafety, TheHudCannotBeFlooded) {
    open("");
    EXPECT_THAT(complaint_of("for i = 1, 2000 do hud:text('x') end"), HasSubstr("at most 1000"));
    EXPECT_THAT(complaint_of("hud:line(('x'):rep(3000))"), HasSubstr("at most 2000 bytes"));
}

/// Calls each function with each of many values in each place, and good ones in the others.
const char* const abuse = R"(
local me = world:player()
local function stale(thing) thing:destroy() return thing end
local function crate() return world:spawn{at = {x = 5}, body = "dynamic", shape = {type = "ball", radius = 0.5}} end
local dead, knot = stale(crate()), {}
knot[1], knot.at, knot.shape = knot, knot, knot
local foreign = world:place{lat = 80}
world:set_surface(surface)
local wrong = {
  false, true, 0, -1, 0.5, 1e9, -1e300, math.maxinteger, math.mininteger, 0 / 0, math.huge, "", "me", "\xff\0%s{}", {}, knot,
  {1, 2}, {0, 0, 0}, {1e300, -1e300, 1e300}, {0 / 0, 0, 0}, {{}, {}}, {x = 1e300}, {lat = 91}, {type = "ball"}, {[{}] = 1},
  print, coroutine.create(print), world, hud, dead, {dead, dead}, {ignore = dead}, {over = dead}, {at = dead}, foreign,
  stale(world:join(crate(), {type = "ball"})), setmetatable({}, {__index = error, __len = error}),
  (function() local e = crate() local offset = e:offset{0, 0, 1} e:destroy() return offset end)(),
}
local good = {
  number = function() return 1 end, integer = function() return 1 end, string = function() return "me" end,
  boolean = function() return true end, any = function() return 1 end, Vector = function() return vector(0, 0, 1) end,
  Entity = function() return world:spawn_character{x = -5} end, Location = function() return {y = 3} end,
  Place = function() return me:place() end, Shape = function() return {type = "ball", radius = 1} end,
  Joint = function() return world:join(crate(), {type = "hinge"}) end, Surface = function() return world:surface() end,
  CueId = function() return audio:play(sound(8000, {0})) end, JointDef = function() return {type = "ball"} end,
}
local selves = {World = world, Game = game, Input = input, Hud = hud, Menu = menu, AudioControls = audio, GameStorage = user_data}
local function sample(type_name)
  type_name = type_name:gsub("%?", "")
  return selves[type_name] or (good[type_name] or function() return {} end)()
end

function try_all(class, name, ...)
  local types, messages = {...}, 0
  local callee = class == "" and _G[name] or sample(class)[name]
  for place = 1, #types do
    for i = 0, #wrong do
      local arguments = {}
      for j, type_name in ipairs(types) do arguments[j] = sample(type_name) end
      arguments[place] = wrong[i]
      local is_fine, message = pcall(callee, table.unpack(arguments, 1, #types))
      assert(is_fine or type(message) == "string")
      messages = messages + (is_fine and 0 or 1)
      for _, entity in ipairs(i % 8 == 7 and world:entities() or {}) do
        if entity ~= me and entity:exists() then entity:destroy() end
      end
    end
  end
  return messages
end)";

/// As arguments for `try_all`.
std::string types_taken_by(const scripting::Class& type, const scripting::Function& function) {
    scripting::Glossary glossary;
    const std::vector<std::string> types = function.signature(glossary).arguments;
    std::string listed = type.key != nullptr ? ", '" + type.name + "'" : "";
    const std::size_t first = type.key != nullptr ? 1 : 0;
    const bool lists_self = types.size() >= function.arguments.size();
    for (std::size_t i = first; i < function.arguments.size(); ++i) {
        listed += ", '" + types.at(lists_self ? i : i - first) + "'";
    }
    return listed;
}

class AbusedBindings : public testing::TestWithParam<const char*>, public ScriptedGame {};

TEST_P(AbusedBindings, EachRefusesWrongTypesAndStaleHandlesAndTheGameGoesOn) {
    std::vector<const scripting::Class*> classes{&scripting::api().globals};
    for (const scripting::Class& type : scripting::api().classes) classes.push_back(&type);
    World keeper(sphere(30)); // so that the model of a person is made only once
    keeper.spawn_character(XY{});
    int tried = 0;
    for (const scripting::Class* type : classes) {
        for (const scripting::Function& function : type->functions) {
            if (function.name.starts_with("__") || function.name.starts_with("wait") ||
                function.name == "print") {
                continue;
            }
            SCOPED_TRACE(function.title);
            game = {.scripts = game.scripts};
            open(fmt::format("surface = {}{}", GetParam(), abuse),
                 R"(, "player": "me", "entities": [)" + scripted_player + "}]");
            const std::string refusals =
                lua(fmt::format("try_all('{}', '{}'{})", type->key != nullptr ? type->name : "",
                                function.name, types_taken_by(*type, function)));
            EXPECT_GT(std::stoi(refusals), 20);
            EXPECT_EQ(complaint([&] { screen_of(world, game); }), "") << "the HUD can be drawn";
            EXPECT_THAT(failure(2 * World::step_duration), testing::AnyOf("", HasSubstr("game.lua")));
            ++tried;
        }
    }
    EXPECT_GT(tried, 220);
}

INSTANTIATE_TEST_SUITE_P(Surfaces, AbusedBindings,
                         testing::Values("{type = 'sphere', radius = 30}", "{type = 'genus2', radius = 30}"),
                         [](const auto& which) { return which.index == 0 ? "sphere" : "genus2"; });

} // namespace
} // namespace antipode::test
