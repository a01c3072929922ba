// What saves keep of scripts, and how scripts save and change the scene.
#include "script/scripted.hpp"

namespace antipode::test {
namespace {

using testing::ElementsAre;

class ScriptSaves : public testing::Test, public ScriptedGame {};

TEST_F(ScriptSaves, EveryKindOfValueInTheStateComesBack) {
    open(R"(state = {fresh = true, emptied = 1}
function start()
  local a, b = world:spawn{name = "a", at = {x = 3}}, world:spawn{body = "dynamic", shape = {type = "ball", radius = 1}}
  local gone = world:spawn{}
  gone:destroy()
  state.emptied = nil
  state.plain = {1, 1.0, math.maxinteger, 0.1, "caf\u{e9}\0", false, {}, {["$entity"] = 0}, {[2] = "gap", [1.5] = true}, -math.huge}
  state.by_entity = {[a] = "first", [gone] = "second"}
  state.things = {a, vector(1, 2, 3), a:place(), a:offset({0, 0, 2}, 90), world:join(b, {type = "ball", name = "pin"}), gone}
end
function on_resume() print("resumed") end)");
    step();
    const std::string before = lua("state.plain, state.fresh, state.emptied");
    for (int time = 0; time < 2; ++time) {
        save_and_resume();
        EXPECT_EQ(lua("state.plain, state.fresh, state.emptied"), before);
    }
    EXPECT_THAT(printed, ElementsAre("resumed", "resumed"));
    EXPECT_EQ(world.entities().size(), 2U) << "start ran only once";
    lua("a, v, place, offset, joint, gone = table.unpack(state.things)");
    EXPECT_EQ(lua("a == world:find('a'), v.z, a:distance_to(place) < 1e-9, math.floor(a:distance_to(offset) "
                  "+ 0.5), joint == world:find_joint('pin')"),
              "true, 3.0, true, 2, true");
    EXPECT_EQ(lua("gone:exists(), state.by_entity[a], state.by_entity[gone]"), R"(false, "first", "second")");
}

TEST_F(ScriptSaves, WhatCannotBeSavedIsNamedAndTheOldSaveIsKept) {
    open("");
    step();
    const std::string good = saved_text();
    for (const auto& [line, expected] : std::map<std::string, std::string>{
             {"state = {tools = {print}}", "game.lua.state.tools[1]: found a function"},
             {"state = {} state.me = state", "none that holds itself"},
             {"state = {} for i = 1, 40 do state = {state, state} end", "at most 1000000 values"},
             {"state = {'\\xff'}", "UTF-8"}}) {
        lua(line);
        EXPECT_THAT(complaint([&] { saved_text(); }), HasSubstr(expected));
    }
    EXPECT_EQ(contents(folder / "saved.json"), good);
}

const char* const lottery = R"(state = {drawn = {}}
local unsaved = math.random()
function start() world:start_timer("draw", 0.1, 0.1) end
function on_draw()
  local names = {}
  for name in pairs{north = 1, south = 1, east = 1, west = 1, [world:spawn{}] = 1} do names[#names + 1] = tostring(name) end
  table.insert(state.drawn, names[math.random(#names)] .. math.random(1000))
end)";

TEST_F(ScriptSaves, ARunRepeatsExactlyWhereverItIsSavedOrCloned) {
    open(lottery);
    step(60);
    const std::string whole = lua("state.drawn");
    for (const int steps : {0, 6, 31}) {
        open(lottery);
        step(steps);
        World copy = world.clone();
        save_and_resume();
        step(60 - steps);
        EXPECT_EQ(lua("state.drawn"), whole) << steps;
        world = std::move(copy);
        step(60 - steps);
        EXPECT_EQ(lua("state.drawn"), whole) << steps;
    }
}

TEST_F(ScriptSaves, TwoProcessesWriteTheSameSave) {
    open(lottery);
    for (const char* name : {"a", "b"}) {
        ASSERT_EQ(run_antipode(fmt::format("simulate game.json --seconds 3 -o {}.json", name), folder.path())
                      .status,
                  0);
    }
    EXPECT_EQ(contents(folder / "a.json"), contents(folder / "b.json"));
    EXPECT_THAT(contents(folder / "a.json"), HasSubstr("north"));
}

TEST_F(ScriptSaves, AWorldKeepsItsScriptsWhenItsGameIsGone) {
    open("state = {steps = 0} function update() state.steps = state.steps + 1 end");
    for (int time = 0; time < 2; ++time) {
        Game brief;
        simulate(world, brief);
    }
    EXPECT_THAT(saved_text(), HasSubstr(R"("steps": 2)"));
}

TEST_F(ScriptSaves, AScriptSavesAndLoadsItsSlots) {
    open("state = {gold = 1} function start() world:spawn{name = 'chest'} end");
    EXPECT_EQ(lua("game:has_save(), game:load()"), "false, false");
    lua("state.gold = 2 game:save() game:save(3)");
    step();
    lua("state.gold = 9 world:find('chest'):destroy() game.frozen = true game:delete_save(3)");
    EXPECT_EQ(lua("game:has_save(3), game:load(1)"), "false, true");
    step();
    EXPECT_EQ(lua("state.gold, world:find('chest'), game.frozen"), R"(2, entity "chest", false)");
    EXPECT_THAT(complaint_of("game:save(21)"), HasSubstr("slot"));

    for (const std::string& damaged :
         {std::string("{ cut"), scene_with(R"(, "script_state": {"values": {}})")}) {
        script_host(game)->storage->write_save(1, damaged);
        EXPECT_EQ(lua("game:load()"), "false");
        EXPECT_THAT(std::exchange(game.hud.message, {}), HasSubstr("does not open"));
    }
}

TEST_F(ScriptSaves, ChangingSceneCarriesValuesAndRestartKeepsThem) {
    fs::create_directory(folder / "levels");
    Image({1, 1}, {1, 2, 3, 255}).save(folder / "levels/rock.png");
    folder.write("two.lua", "function start() world:set_value('lives', world:value('lives') - 1) end");
    folder.write("levels/two.json", scene_with(R"(, "script": "two.lua", "ground": {"texture": "rock.png"})",
                                               R"({"type": "torus", "width": 30, "depth": 30})"));
    open("function start() menu:open{title = 'First'} end", R"(, "title": "Saga")");
    EXPECT_THAT(complaint_of("game:change_scene('levels/three.json')"), HasSubstr("three.json"));
    lua("game:change_scene('levels/two.json', {lives = 3})");
    step();
    EXPECT_EQ(world.surface().type().name, "torus");
    EXPECT_EQ(world.game_def().title, "Saga");
    EXPECT_EQ(world.value("lives", 0), 2);
    EXPECT_FALSE(game.menu.is_open());

    save_and_resume();
    lua("world:set_value('lives', 50) game:restart()");
    step();
    EXPECT_EQ(world.value("lives", 0), 2);
}

TEST_F(ScriptSaves, WithNoWindowUserDataLastsOnlyForTheRun) {
    open("");
    EXPECT_EQ(lua("user_data:raise('best', 5) user_data:raise('best', 3) user_data:set('name', 'Zo\\u{eb}') "
                  "return user_data:number('best'), user_data:text('best'), user_data:text('name')"),
              "5.0, nil, \"Zo\xC3\xAB\"");
    game = {};
    EXPECT_EQ(lua("user_data:number('best')"), "nil");
}

TEST_F(ScriptSaves, ADamagedStateIsRefusedByName) {
    open("state = {v = vector(1, 2, 3), e = world:spawn{}}");
    step();
    const std::string good = saved_text();
    for (const auto& [from, to] : std::map<std::string, std::string>{{"$vector", "$vectra"},
                                                                     {R"("$entity": 0)", R"("$entity": 7)"},
                                                                     {R"("random")", R"("chance")"},
                                                                     {R"("state")", R"("stale")"}}) {
        std::string text = good;
        world = load_scene(folder.write("saved.json", text.replace(text.find(from), from.size(), to)));
        EXPECT_THAT(failure(), HasSubstr("script_state")) << to;
    }
}

TEST(ScriptFormats, TheSampleSceneAndItsSaveGoOnAlike) {
    World fresh = load_scene(source_file("tests/formats/scripts_v1.json"));
    World saved = load_scene(source_file("tests/formats/scripts_save_v1.json"));
    Game first;
    Game second;
    simulate(fresh, first, 3);
    simulate(saved, second, 2);
    EXPECT_EQ(saved.game_def().title, "Sample");
    const std::string report = R"(report(), world:find("counter"):script().state.rings)";
    EXPECT_EQ(evaluate_script(saved, second, report), evaluate_script(fresh, first, report));
    EXPECT_THAT(evaluate_script(saved, second, report), testing::EndsWith(", 12"));
}

} // namespace
} // namespace antipode::test
