// Errors, reloading, the console and `check`.
#include "script/scripted.hpp"

namespace antipode::test {
namespace {

using testing::ElementsAre;
using testing::StartsWith;

class LiveWork : public testing::Test, public ScriptedGame {};

TEST_F(LiveWork, AnErrorHasItsFileLineAndStack) {
    folder.write("aid.lua", "local aid = {}\nfunction aid.push(thing)\n  thing:go('north')\nend\nreturn aid");
    open("local aid = require('aid')\nfunction update()\n  aid.push(world:spawn{})\nend");
    EXPECT_THAT(failure(),
                StartsWith(R"(aid.lua:3: Entity:go: step: found "north"; expected three numbers)"));
    ASSERT_NE(script_fault(world), nullptr);
    const std::vector<ScriptError::Call>& stack = script_fault(world)->stack();
    ASSERT_EQ(stack.size(), 2U);
    EXPECT_EQ(fmt::format("{}:{} {}, {}:{}", stack[0].file, stack[0].line, stack[0].function, stack[1].file,
                          stack[1].line),
              "aid.lua:3 push, game.lua:3");
    EXPECT_FALSE(failure().empty());
    EXPECT_EQ(world.entities().size(), 1U) << "nothing runs until it is mended";
}

TEST_F(LiveWork, ATailCallToSendKeepsItsLine) {
    open("function update()\n  return world:send(5)\nend");
    EXPECT_THAT(failure(), StartsWith("game.lua:2: send: found a number"));
}

TEST_F(LiveWork, AChangedScriptKeepsItsStateAndTakesItsNewConstants) {
    open(R"(state = {count = 0} STEP = 1 local cart
function start() cart = world:spawn{name = "cart"} note = "kept" end
function update() state.count = state.count + STEP return cart end
function on_old() end)");
    step(3);
    EXPECT_THAT(reload_scripts(world, game), IsEmpty());
    rewrite("game.lua", R"(state = {count = 0, added = 7} STEP = 100 local cart
function start() error("not again") end
function update() state.count = state.count + STEP cart:turn(1) end)");
    EXPECT_THAT(reload_scripts(world, game), ElementsAre("game.lua"));
    step();
    EXPECT_EQ(lua("state, note, on_old"), R"({added = 7, count = 103}, "kept", nil)");
    EXPECT_NEAR(world.find("cart").heading(), 1, 1e-9);
}

TEST_F(LiveWork, AChangedModuleReachesEveryScript) {
    folder.write("rules.lua", "return {speed = 1}");
    folder.write("car.lua",
                 "local rules = require('rules') function update() self:set_value('speed', rules.speed) end");
    open("", R"(, "entities": [{"name": "car", "scripts": ["car.lua"]}])");
    step();
    rewrite("rules.lua", "return {speed = 2}");
    reload_scripts(world, game);
    step();
    EXPECT_EQ(world.find("car").value("speed", 0), 2);
}

TEST_F(LiveWork, ABrokenChangeCanBeMendedOrSkippedAndLosesNothing) {
    const std::string good = "state = {count = 0} function update() state.count = state.count + 1 end";
    open(good);
    step(2);
    for (const char* broken :
         {"function update(", "state = {count = 0}\nfunction update() end\nerror('halfway')"}) {
        rewrite("game.lua", broken);
        reload_scripts(world, game);
        EXPECT_THAT(failure(), StartsWith("game.lua:"));
        EXPECT_THAT(saved_text(), HasSubstr(R"("count": )"));
        skip_script_fault(world, game);
        step();
    }
    fs::remove(folder / "game.lua");
    reload_scripts(world, game);
    EXPECT_THAT(failure(), HasSubstr("game.lua"));
    rewrite("game.lua", good);
    reload_scripts(world, game);
    step();
    EXPECT_EQ(lua("state.count"), "5");
}

TEST_F(LiveWork, AGameThatWasMendedEndsAsIfItHadNeverFailed) {
    const auto rules = [](const std::string& in_update, const std::string& in_event) {
        return R"(state = {landed = 0}
function update(dt) if self:name() == "b" and world:time() > 0.2 then )" +
               in_update + R"( end self:apply_force{math.random(), 0, 0} end
function on_contact() )" +
               in_event + " state.landed = state.landed + 1 end";
    };
    std::string entities;
    for (const char* name : {"a", "b", "c"}) {
        entities += fmt::format(
            R"({}{{"name": "{}", "at": {{"y": {}, "height": 1}}, "body": "dynamic", "shape": {{"type": "ball", "radius": 0.2}}, "scripts": ["ball.lua"]}})",
            entities.empty() ? "" : ",", name, *name - 'a');
    }
    const auto step_to_end = [&] {
        while (world.time() < 1) step();
    };
    folder.write("ball.lua", rules("", ""));
    open("", R"(, "entities": [)" + entities + "]");
    step_to_end();
    const std::string untroubled = saved_text();

    folder.write("ball.lua", rules("typo()", "slip()"));
    open("", R"(, "entities": [)" + entities + "]");
    EXPECT_THAT(complaint(step_to_end), HasSubstr(R"('typo') (on "b"))"));
    rewrite("ball.lua", rules("", "slip()"));
    reload_scripts(world, game);
    EXPECT_THAT(complaint(step_to_end), HasSubstr("slip"));
    rewrite("ball.lua", rules("", ""));
    reload_scripts(world, game);
    step_to_end();
    EXPECT_EQ(saved_text(), untroubled);
    EXPECT_THAT(untroubled, HasSubstr(R"("landed": 1)"));
}

TEST_F(LiveWork, AStartThatFailedIsRunAgainOnAFreshWorld) {
    open("function start() world:spawn{name = 'gem'} oops() end");
    EXPECT_THAT(failure(), HasSubstr("oops"));
    rewrite("game.lua", "function start() world:spawn{name = 'gem'} world:spawn{name = 'cup'} end");
    reload_scripts(world, game);
    step();
    EXPECT_EQ(world.entities().size(), 2U);
}

TEST_F(LiveWork, ACallCanBeTriedAgainOnceItsAssetIsThere) {
    open("function update() audio:play('late.wav') end");
    EXPECT_THAT(failure(), HasSubstr("late.wav"));
    folder.write("late.wav", Sound(8000, {0, 0}).encode_wav());
    retry_script_fault(world);
    EXPECT_EQ(failure(), "");
}

TEST_F(LiveWork, SkippingGoesOnWithTheNextCall) {
    folder.write("a.lua", "function start() error('a') end function update() print('a') end");
    folder.write("b.lua", "function start() print('b starts') end function update() error('b') end");
    open("", R"(, "entities": [{"scripts": ["a.lua", "b.lua", "a.lua"]}])");
    for (const char* expected : {"a.lua:1: a", "a.lua:1: a", "b.lua:1: b"}) {
        EXPECT_THAT(failure(), StartsWith(expected));
        skip_script_fault(world, game);
    }
    step();
    EXPECT_THAT(printed, ElementsAre("b starts", "a", "a"));
}

TEST_F(LiveWork, AnErrorInAMenuIsAFaultToo) {
    open("function start() menu:open(function()\n return {title = {}} end) end");
    EXPECT_THAT(failure(), StartsWith("game.lua:1: page.title: found a table; expected a string"));
    skip_script_fault(world, game);
    EXPECT_FALSE(game.menu.is_open());
    lua("menu:open{items = {{label = 'Break', choose = function() error('chosen') end}}}");
    EXPECT_THAT(complaint([&] { tap(world, game, {Button::enter}); }), HasSubstr("chosen"));
}

TEST_F(LiveWork, TheConsoleSeesTheScenesGlobalsEvenDuringAFault) {
    open("state = {list = {1, 2.5, 'x', {deep = true}}} function update() error('stuck') end");
    EXPECT_FALSE(failure().empty());
    EXPECT_EQ(lua("state.list"), R"({1, 2.5, "x", {deep = true}})");
    EXPECT_EQ(lua("score = 4"), "");
    EXPECT_EQ(lua("score * vector(1, 0, 0.5), world:spawn{name = 'it'}"), R"({4, 0, 2}, entity "it")");
    EXPECT_THAT(complaint_of("1 +"), StartsWith("console:1:"));
    EXPECT_THAT(script_fault(world)->reason(), HasSubstr("stuck"));
}

TEST_F(LiveWork, CheckCompilesEveryScriptAndCallsNoCallback) {
    const auto checked = [&] { return complaint([&] { check_scripts(world); }); };
    folder.write("part.lua", "function update() require('late') end");
    folder.write("late.lua", "return {}");
    open("world:spawn{} function start() error('no') end -- require('gone')",
         R"(, "prefabs": {"unused": [{"scripts": ["part.lua"]}]})");
    EXPECT_EQ(checked(), "");
    EXPECT_THAT(world.entities(), IsEmpty());
    fs::remove(folder / "late.lua");
    EXPECT_THAT(checked(), StartsWith("part.lua:1: require: "));
    folder.write("late.lua", "\n\nreturn {");
    EXPECT_THAT(checked(), StartsWith("late.lua:3:"));
    open("",
         R"(, "entities": [{"name": "gem", "scripts": [{"name": "pickup", "parameters": {"amonut": 2}}]}])");
    EXPECT_THAT(checked(), HasSubstr(R"(did you mean "amount"? (on "gem"))"));
}

TEST_F(LiveWork, TheProgramGivesStatusTwoWithTheFileAndLine) {
    open("function start() world:spawn{name = 'made'} end\nfunction update()\n  if world:time() > 1 then "
         "error('late') end\nend");
    EXPECT_EQ(run_antipode("simulate game.json --seconds 0 -o out.json", folder.path()).status, 0);
    EXPECT_TRUE(load_scene(folder / "out.json").find("made"));
    for (const char* command :
         {"simulate game.json --seconds 2 -o late.json", "render game.json --time 2 --size 32x32 -o late.png",
          "bench game.json --frames 70 --size 16x16 --quality low --view intrinsic"}) {
        const Outcome outcome = run_antipode(command, folder.path());
        EXPECT_EQ(outcome.status, 2) << command;
        EXPECT_THAT(outcome.err, HasSubstr("game.lua:3: late"));
    }
    folder.write("game.lua", "\nif then");
    const Outcome checked = run_antipode("check game.json", folder.path());
    EXPECT_EQ(checked.status, 2);
    EXPECT_THAT(checked.err, HasSubstr("game.lua:2:"));
}

} // namespace
} // namespace antipode::test
