// When scripts are called, and with what.
#include "script/scripted.hpp"

namespace antipode::test {
namespace {

using testing::ElementsAre;

class Callbacks : public testing::Test, public ScriptedGame {};

TEST_F(Callbacks, TheFirstExampleRuns) {
    open(R"(
function start()
  world:spawn{name = "gem", at = {x = 5, y = 6}, shape = {type = "ball", radius = 1}}
end

function update(dt)
  world:find("cart"):go{0, 0, 3 * dt}
end)",
         R"(, "entities": [{"name": "cart"}])");
    play(2);
    EXPECT_NEAR(world.find("cart").xy().y, 6, 1e-9);
    EXPECT_NEAR(world.find("gem").xy().x, 5, 1e-9);
    EXPECT_EQ(world.find("gem").def().shape, ball(1));
}

TEST_F(Callbacks, AllAreLoadedBeforeAnyStartsAndTheSceneComesFirst) {
    const std::string tell = R"(local who = self and self:name() or "scene"
print("load " .. who) function start() print("start " .. who) end function update() print("update " .. who) end)";
    folder.write("tell.lua", tell);
    open(tell,
         R"(, "entities": [{"name": "a", "scripts": ["tell.lua"]}, {"name": "b", "scripts": ["tell.lua"]}])");
    play(0);
    EXPECT_THAT(std::exchange(printed, {}),
                ElementsAre("load scene", "load a", "load b", "start scene", "start a", "start b"));
    step();
    EXPECT_THAT(printed, ElementsAre("update scene", "update a", "update b"));
}

TEST_F(Callbacks, EachEntityHasItsOwnGlobalsLocalsAndParameters) {
    folder.write("count.lua", R"(parameters = {by = 1, way = vector(0, 0, 1)}
local doubled = 2 * parameters.by
total = 0
function update() total = total + doubled; self:set_value("total", total + parameters.way.x) end)");
    open("", R"(, "entities": [{"name": "a", "scripts": ["count.lua"]},
        {"name": "b", "scripts": [{"name": "count.lua", "parameters": {"by": 5, "way": [100, 0, 0]}}]}])");
    step(3);
    EXPECT_EQ(world.find("a").value("total", 0.0), 6);
    EXPECT_EQ(world.find("b").value("total", 0.0), 130);
}

TEST_F(Callbacks, AMisspeltOrMistypedParameterIsNamed) {
    folder.write("door.lua", "\nparameters = {speed = 1}");
    open(
        "",
        R"(, "entities": [{"name": "front", "scripts": [{"name": "door.lua", "parameters": {"sped": 2}}]}])");
    EXPECT_THAT(failure(),
                testing::StartsWith(
                    R"(door.lua:2: door.lua has no parameter "sped"; did you mean "speed"? (on "front"))"));
    open("", R"(, "entities": [{"scripts": [{"name": "door.lua", "parameters": {"speed": "fast"}}]}])");
    EXPECT_THAT(failure(), HasSubstr("parameters.speed: found a string; expected a number"));
    open("", R"(, "entities": [{"scripts": ["pick_up"]}])");
    EXPECT_THAT(failure(), HasSubstr(R"(did you mean "pickup"?)"));
}

TEST_F(Callbacks, ACallbackWithANearlyRightNameGetsAWarning) {
    open("function on_start() end function Update() end function update() end");
    step();
    EXPECT_THAT(
        printed,
        ElementsAre(R"(game.lua: warning: the engine never calls "on_start"; did you mean "start"?)"));
}

TEST_F(Callbacks, ALocalStateGetsAWarning) {
    open("local state = {n = 0} function update() state.n = state.n + 1 end");
    step(2);
    EXPECT_THAT(std::exchange(printed, {}),
                ElementsAre(HasSubstr(R"(game.lua: warning: saves do not keep a local "state")")));
    open("local state = 'idle' function update() state = 'busy' end");
    step();
    EXPECT_THAT(printed, IsEmpty());
}

TEST_F(Callbacks, ATriggerTellsItsOwnScriptAndTheScenes) {
    folder.write("zone.lua", R"(function on_enter(visitor) print("in", visitor:name()) end
function on_leave(visitor) print("out", visitor:exists()) end)");
    open(R"(function on_enter(trigger, visitor) print(trigger:name(), visitor:name()) end)",
         R"(, "entities": [
        {"name": "zone", "at": {"y": 3}, "trigger": true, "shape": {"type": "box", "size": [2, 2, 2]}, "scripts": ["zone.lua"]},
        {"name": "cart", "velocity": [0, 0, 3], "body": "character", "shape": {"type": "ball", "radius": 0.3}}])");
    play(2);
    EXPECT_THAT(printed, ElementsAre("zone\tcart", "in\tcart", "out\ttrue"));
}

TEST_F(Callbacks, BothSidesOfAContactAreToldAndTheGroundIsNil) {
    folder.write(
        "feel.lua",
        R"(function on_contact(other, contact) print(self:name(), other and other:name(), contact.impulse > 0) end
function on_part(other) print(self:name(), "parts") end)");
    open("", R"(, "entities": [
        {"name": "table", "shape": {"type": "box", "size": [1, 1, 1]}, "scripts": ["feel.lua"]},
        {"name": "ball", "at": {"height": 2}, "body": "dynamic", "shape": {"type": "ball", "radius": 0.2}, "scripts": ["feel.lua"]}])");
    play(1);
    EXPECT_THAT(std::exchange(printed, {}), ElementsAre("ball\ttable\ttrue", "table\tball\ttrue"));
    lua(R"(world:find("table"):destroy())");
    play(1);
    EXPECT_THAT(printed, ElementsAre("ball\tparts", "ball\tnil\ttrue"));
}

TEST_F(Callbacks, NoScriptIsHandedAVisitorThatAnotherHasDestroyed) {
    folder.write("eat.lua", "function on_enter(food) print(food:name()) food:destroy() end");
    const std::string mouth =
        R"({"trigger": true, "shape": {"type": "ball", "radius": 2}, "scripts": ["eat.lua"]})";
    open("", R"(, "entities": [)" + mouth + "," + mouth +
                 R"(, {"name": "pea", "body": "dynamic", "shape": {"type": "ball", "radius": 0.1}}])");
    play(0.2);
    EXPECT_THAT(printed, ElementsAre("pea"));
}

TEST_F(Callbacks, WalkersAndDrivenBodiesArriveOnce) {
    folder.write("go.lua", R"(function start()
  if self:body() == "character" then self:walk_to(self:to_world{0, 0, self:value("far")}) else self:drive_to(self:to_world{0, 2, 0}, 0.5) end
end
function on_arrive() print(self:name()) end)");
    open("", R"(, "entities": [)" + scripted_player + R"(, "data": {"far": 4}, "scripts": ["go.lua"]},
        {"name": "still", "at": {"x": 5}, "body": "character", "shape": {"type": "ball", "radius": 0.4}, "data": {"far": 0}, "scripts": ["go.lua"]},
        {"name": "lift", "at": {"x": 9}, "body": "kinematic", "shape": {"type": "box", "size": [1, 1, 1]}, "scripts": ["go.lua"]}])");
    play(4);
    EXPECT_THAT(printed, ElementsAre("still", "lift", "me"));
}

TEST_F(Callbacks, JointsClipsAndCrushesHaveTheirs) {
    open(R"(
function start()
  local weight = world:spawn{name = "weight", at = {height = 5}, body = "dynamic", mass = 100, shape = {type = "ball", radius = 0.2}}
  world:join(weight, {type = "fixed", name = "string", breaking_force = 10})
  local actor = world:spawn_character{x = 5}
  actor:play_once(actor:clips()[1].name, 50)
  world:spawn{name = "victim", at = {x = 10}, body = "character", shape = {type = "ball", radius = 0.4}}
  world:spawn{name = "press", at = {x = 10, height = 1}, velocity = {0, -1, 0}, shape = {type = "box", size = {4, 1, 4}}}
end
function on_break(a, b, name) world:set_value("broke", a:name() .. " " .. name) end
function on_clip_end(_, clip) world:set_value("clip", #clip > 0) end
function on_crush(victim, by) world:set_value("crush", victim:name() .. " " .. by:name()) end)");
    play(1);
    EXPECT_EQ(world.value("broke", ""), "weight string");
    EXPECT_TRUE(world.value("clip", false));
    EXPECT_EQ(world.value("crush", ""), "victim press");
}

TEST_F(Callbacks, APrefabsMembersRunTheirScriptsOrPassTheirEventsUp) {
    folder.write("root.lua", R"(function on_enter(visitor) print(self:name(), visitor:name()) end)");
    folder.write("vane.lua", R"(function on_tick() print(self:name(), self:size().x) end)");
    open("", R"(, "prefabs": {"hut": [{"trigger": true, "shape": {"type": "ball", "radius": 2}},
        {"name": "vane", "offset": [0, 9, 0], "shape": {"type": "ball", "radius": 1}, "timers": {"tick": {"wait": 1}}, "scripts": ["vane.lua"]}]},
        "entities": [)" +
                 scripted_player + "}]");
    play(5);
    lua(R"(world:spawn{name = "home", prefab = "hut", scale = 2, scripts = {"root.lua"}})");
    play(0.9);
    EXPECT_THAT(printed, ElementsAre("home\tme"));
    play(0.2);
    EXPECT_THAT(printed, ElementsAre("home\tme", "home/vane\t4.0"));
}

TEST_F(Callbacks, ATimerCallsItsNamesakeOrWaitsToBeAsked) {
    open(R"(function start() world:start_timer("tick", 0.5, 0.25) world:start_timer("other", 0.1) end
function on_tick() print(string.format("%.2f", world:time())) end)");
    play(1.1);
    EXPECT_THAT(printed, ElementsAre("0.50", "0.75", "1.00"));
    EXPECT_EQ(lua(R"(world:timer_rang("other"), world:timer_rang("tick"))"), "true, false");
}

TEST_F(Callbacks, SequencesWaitAndEndWithTheirEntity) {
    folder.write("blink.lua", R"(function start() while true do wait(1) print("blink") end end)");
    open(R"(local function now() return string.format("%.2f", world:time()) end
function start()
  wait(0.5) print(now())
  wait_until(function() return world:time() > 1.49 end) print(now())
  world:find("lamp"):destroy()
end
function update() if world:time() == 0 then sequence(function(word) wait(0.25) print(word, now()) end, "early") end end)",
         R"(, "entities": [{"name": "lamp", "scripts": ["blink.lua"]}])");
    play(4);
    EXPECT_THAT(printed, ElementsAre("early\t0.25", "0.50", "blink", "1.50"));
    open("function update()\n wait(1) end");
    EXPECT_THAT(failure(),
                testing::StartsWith("game.lua:2: wait: only a callback other than update can wait"));
}

TEST_F(Callbacks, AnEntityCanBeSentAnEventAsSoonAsItIsSpawned) {
    folder.write("bank.lua", R"(state = {} function start() state.gold = 10 end
function on_pay(amount) state.gold = state.gold + amount return state.gold end function on_nod() end)");
    open("");
    EXPECT_EQ(
        lua(R"(bank = world:spawn{scripts = {"bank.lua"}} return bank:send("pay", 5), bank:send("nod"), bank:send("dance"))"),
        "15, true, false");
    step();
    EXPECT_EQ(lua(R"(bank:script("bank.lua").state.gold, bank:script("other.lua"))"), "15, nil");
}

TEST_F(Callbacks, ScriptsCanBeAddedAndRemovedWhileTheGameRuns) {
    folder.write("tick.lua", R"(function start() print("start") end function update() print("tick") end)");
    open_scene(scene_with(R"(, "entities": [{"name": "clock"}])"));
    step();
    world.find("clock").set(&EntityDef::scripts, {{"tick.lua"}});
    step();
    world.find("clock").set(&EntityDef::scripts, {});
    step();
    world.set_game_def({.script = ScriptDef{"tick.lua"}, .folder = folder.path()});
    step();
    EXPECT_THAT(printed, ElementsAre("start", "tick", "start", "tick"));
}

TEST_F(Callbacks, OneThatIsDestroyedInAnUpdateGetsNoMore) {
    folder.write(
        "duel.lua",
        R"(function update() print(self:name()) world:find(self:name() == "a" and "b" or "a"):destroy() self:destroy() end)");
    open(
        "",
        R"(, "entities": [{"name": "a", "scripts": ["duel.lua", "duel.lua"]}, {"name": "b", "scripts": ["duel.lua"]}])");
    step(2);
    EXPECT_THAT(printed, ElementsAre("a"));
}

TEST_F(Callbacks, OneThatIsTakenOffInAnUpdateGetsNoMoreAndANewUpdateIsCalled) {
    folder.write("tick.lua", "function update() print(self:name()) update = function() print('new') end end");
    open("function update() local b = world:find('b') b:set('scripts', {}) b:send('anything') end",
         R"(, "entities": [{"name": "a", "scripts": ["tick.lua"]}, {"name": "b", "scripts": ["tick.lua"]}])");
    step(2);
    EXPECT_THAT(printed, ElementsAre("a", "new"));
}

TEST_F(Callbacks, ASequenceThatAnUpdateBeganEndsWithThatEntity) {
    folder.write("late.lua", R"(function update()
  local name = self:name()
  sequence(function() wait(0.1) print(name) end)
  update = nil
  if name == "b" then self:destroy() end
end)");
    open("", R"(, "entities": [{"name": "a", "scripts": ["late.lua"]}, {"name": "b", "scripts": ["late.lua"]},
        {"name": "c", "scripts": ["late.lua"]}])");
    play(0.2);
    EXPECT_THAT(printed, ElementsAre("a", "c"));
}

TEST_F(Callbacks, RequireRunsAFileOnceAndRefusesACircle) {
    fs::create_directory(folder / "lib");
    folder.write("lib/sums.lua", "print('loaded') return {twice = function(x) return 2 * x end}");
    folder.write("snake.lua", "require('snake')");
    open("");
    EXPECT_EQ(lua(R"(require("lib.sums").twice(4), require("lib/sums") == require("lib.sums"))"), "8, true");
    EXPECT_THAT(printed, ElementsAre("loaded"));
    EXPECT_THAT(complaint_of("require('snake')"),
                testing::StartsWith("snake.lua:1: require: snake.lua needs itself"));
    EXPECT_THAT(complaint_of("require('lost')"), HasSubstr("lost.lua"));
}

TEST_F(Callbacks, AScriptAsPeopleSaveItRunsTheSame) {
    open("\xEF\xBB\xBF-- caf\xC3\xA9\r\nfunction start()\r\n  print([[a\r\nb]])\r\n  error('here')\r\nend");
    EXPECT_THAT(failure(), testing::StartsWith("game.lua:5: here"));
    EXPECT_THAT(printed, ElementsAre("a\nb"));
}

TEST_F(Callbacks, AGameInCppRunsItsOwnUpdateFirstAndKeepsItsMenus) {
    open("function update() print(world:value('steps')) end");
    game.update = [](World& played, Seconds) { played.set_value("steps", played.value("steps", 0) + 1); };
    step();
    Game moved = std::move(game);
    simulate(world, moved);
    EXPECT_THAT(printed, ElementsAre("1", "2"));
    EXPECT_FALSE(moved.menu.pause_page);
}

} // namespace
} // namespace antipode::test
