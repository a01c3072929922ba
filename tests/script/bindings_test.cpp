// What scripts can call.
#include "script/api.hpp"
#include "script/scripted.hpp"
#include "script/tables.hpp"

#include <sstream>

namespace antipode::test {
namespace {

using testing::ElementsAre;

class Bindings : public testing::Test, public ScriptedGame {
protected:
    void SetUp() override { open("", R"(, "player": "me", "entities": [)" + scripted_player + "}]"); }
};

/// The names of the functions in the public part of a class, but for its constructors and operators.
std::set<std::string> public_functions(const std::string& header, const std::string& name) {
    const std::string text = contents(source_file("engine/include/antipode/world/" + header));
    const std::size_t start = text.find("class " + name + " {");
    std::istringstream lines(text.substr(start, text.find("private:", start) - start));
    std::set<std::string> names;
    for (std::string line; std::getline(lines, line);) {
        line = line.substr(0, line.find("//"));
        const std::size_t bracket = line.find('(');
        if (line.find_first_not_of(' ') != 4 || bracket == std::string::npos ||
            line.find("operator") != std::string::npos) {
            continue;
        }
        const std::size_t first = line.find_last_of(" &*~", bracket) + 1;
        names.insert(line.substr(first, bracket - first));
    }
    names.erase(name);
    return names;
}

TEST_F(Bindings, EachPublicFunctionOfWorldEntityAndJointHasOneOrAReason) {
    for (const auto& [header, name, least] : {std::tuple("world.hpp", "World", 60U),
                                              {"entity.hpp", "Entity", 75U},
                                              {"joint.hpp", "Joint", 10U}}) {
        const scripting::Class& type =
            *std::ranges::find(scripting::api().classes, name, &scripting::Class::name);
        std::set<std::string> unbound = public_functions(header, name);
        EXPECT_GE(unbound.size(), least) << name;
        for (const auto& [left_out, reason] : type.left_out) {
            EXPECT_EQ(unbound.erase(left_out), 1U) << left_out;
        }
        for (const scripting::Function& function : type.functions) unbound.erase(function.name);
        EXPECT_THAT(unbound, IsEmpty()) << name;
    }
}

TEST_F(Bindings, WhatIsDescribedIsThere) {
    for (const scripting::Function& function : scripting::api().globals.functions) {
        EXPECT_EQ(lua("type(" + function.name + ")"), "\"function\"");
    }
    EXPECT_EQ(lua("type(world.send), type(world.script), game.hud == hud, game.input == input"),
              R"("function", "function", true, true)");
    EXPECT_EQ(button_words().size(), static_cast<std::size_t>(Button::pad_right_stick) + 1);
    std::vector<std::string> files;
    for (const auto& entry : fs::directory_iterator(source_file("engine/script/behaviours"))) {
        files.push_back(entry.path().stem().string());
    }
    EXPECT_THAT(files, testing::UnorderedElementsAreArray(scripting::behaviour_names()));
}

TEST_F(Bindings, TheReferencePageIsUpToDate) {
    EXPECT_TRUE(contents(source_file("docs/script-reference.md")) == script_reference())
        << "Run: build/antipode annotations --markdown > docs/script-reference.md";
    EXPECT_THAT(
        script_annotations(),
        HasSubstr(
            "---@param goal Location\n---@param speed? number\nfunction Entity:walk_to(goal, speed) end"));
    EXPECT_THAT(script_annotations(),
                HasSubstr("---@field mass? number It matters when bodies push each other. In kg."));
}

TEST_F(Bindings, EveryPropertyOfTheSampleScenesGoesToLuaAndBack) {
    for (const char* sample : {"properties", "materials", "particles", "people", "animation", "bodies",
                               "voices", "walkers", "scene"}) {
        world = load_scene(source_file(fmt::format("tests/formats/{}_v1.json", sample)));
        const World original = world.clone();
        EXPECT_EQ(complaint_of(R"(for _, entity in ipairs(world:entities()) do
              local def = entity:def()
              entity:redefine(def)
              for key in pairs(def) do if key ~= "at" and key ~= "copied_name" then entity:set(key, entity:get(key)) end end
            end
            world:set_camera(world:camera()) world:set_view(world:view()) world:set_sky(world:sky()) world:set_ground(world:ground()))"),
                  "")
            << sample;
        for (const Entity& entity : original.entities()) {
            const EntityDef before = entity.def();
            const EntityDef after = world.entity(entity.id()).def();
            EXPECT_EQ(std::tie(before.tags, before.mass, before.light, before.particles, before.animation,
                               before.collides_with, before.color),
                      std::tie(after.tags, after.mass, after.light, after.particles, after.animation,
                               after.collides_with, after.color));
            EXPECT_EQ(before.shape ? before.shape->size() : Vec3(0),
                      after.shape ? after.shape->size() : Vec3(0));
        }
    }
}

TEST_F(Bindings, PropertiesAreSetEditedAndTakenAway) {
    lua(R"(lamp = world:spawn{name = "lamp", light = {intensity = 4}, color = "#102030", data = {owner = {age = 3}}})");
    lua(R"(lamp:set("opacity", 0.5) lamp:set("color", nil) lamp:edit{light = false, tags = {"dark"}, at = {lat = 10, lon = 20}})");
    const Entity lamp = world.find("lamp");
    EXPECT_EQ(lamp.def().opacity, 0.5);
    EXPECT_FALSE(lamp.def().color || lamp.def().light);
    EXPECT_NEAR(lamp.lat_lon().lon, 20, 1e-9);
    EXPECT_EQ(
        lua(R"(lamp:value("owner").age, lamp:value("none", "else"), world:tagged("dark")[1] == lamp, world:spawn(lamp:def()):name())"),
        R"(3, "else", true, "")");
}

TEST_F(Bindings, ADefinitionMayHaveAParentAndTimersAsInAScene) {
    play(1);
    lua(R"(world:spawn{name = "hat", parent = "me", offset = {0, 2, 0}, turn = 90, timers = {fall = {wait = 3}}})");
    const Entity hat = world.find("hat");
    EXPECT_EQ(hat.parent(), world.player());
    EXPECT_NEAR(hat.pose_in(world.player()).yaw, 90, 1e-9);
    EXPECT_NEAR(hat.time_left("fall"), 3, 1e-9);
    EXPECT_THAT(complaint_of("world:spawn{offset = {0, 2, 0}}"), HasSubstr("only beside a parent"));
}

TEST_F(Bindings, MistakesAreExplained) {
    lua("me = world:player()");
    for (const auto& [line, expected] : std::map<std::string, std::string>{
             {"world.spawn{}", "call it with a colon"},
             {"local _ = me.send('x')", "call it with a colon"},
             {"world:spawn{colour = '#ffffff'}",
              R"(world:spawn: def: unknown key "colour"; did you mean "color"?)"},
             {"world:spawn{light = {range = -1}}", "def.light.range: found -1"},
             {"world:spawn{shape = {type = 'ball'}}", "def.shape.radius: found nothing"},
             {"world:spawn{at = {1, 2, 3}}", "expected a location"},
             {"world:spawn{prefab = 'hut'}", "listed under prefabs"},
             {"world:spawn{scripts = {name = 'x.lua'}}", "a list, with no names or gaps"},
             {"me:go(1, 2, 3)", "arguments: found 3; expected at most 2"},
             {"me:turn(0 / 0)", "a finite number"},
             {"me:wlak_to(me)", R"(did you mean "walk_to"?)"},
             {"me:set('scale', 2)", "only for spawning"},
             {"me.color = '#ff0000'", R"(use entity:get("color") or entity:set("color", value))"},
             {"game.pace.walk = 'fast'", R"(game.pace.walk: found "fast"; expected a number)"},
             {"input:bind('fire', {'spacebar'})", R"(did you mean "space"?)"},
             {"input:pressed('fire')", "fire"},
             {"local gem = world:spawn{name = 'gem'} gem:destroy() gem:turn(1)",
              R"(Entity:turn: found "gem", which has been destroyed)"}}) {
        EXPECT_THAT(complaint_of(line),
                    testing::AllOf(testing::StartsWith("console:1: "), HasSubstr(expected)))
            << line;
    }
}

TEST_F(Bindings, VectorsDoArithmetic) {
    EXPECT_EQ(lua("(vector(1, 2, 2) * 2 - {2, 0, 0}) / 4, -vector(3, 4, 0):normalized(), vector(3, 9, "
                  "4):level():length()"),
              "{0, 1, 1}, {-0.6, -0.8, -0}, 5.0");
    EXPECT_EQ(lua("local v = vector(1, 2, 3) v.y = 5 return v[2], v == vector(1, 5, 3), v:dot{1, 1, 1}, "
                  "v:cross(v), #v"),
              "5.0, true, 9.0, {0, 0, 0}, 3");
}

TEST_F(Bindings, QueriesAnswerAsInCpp) {
    lua(R"(me = world:player() wall = world:spawn{name = "wall", at = {y = 5}, shape = {type = "box", size = {4, 3, 2}}})");
    const Hit hit = world.cast_ray(world.player().offset({0, 1, 0}), {0, 0, 1}, 50).value();
    EXPECT_EQ(lua("local hit = world:cast_ray(me:offset{0, 1, 0}, {0, 0, 1}, 50) return hit.entity, "
                  "string.format('%.9f', hit.distance)"),
              fmt::format(R"(entity "wall", "{:.9f}")", hit.distance));
    EXPECT_EQ(lua("world:cast_ray(me:offset{0, 1, 0}, {0, 0, 1}, 50, {ignore = wall}), #world:neighbours(me, "
                  "6), #world:overlaps({y = 5}, {type = 'ball', radius = 1})"),
              "nil, 1, 1");
    EXPECT_EQ(
        lua("world:find_path(me, {y = 10}).length > 10.5, #world:scatter{count = 7}, world:surface():def()"),
        R"(true, 7, {radius = 100, type = "sphere"})");
}

TEST_F(Bindings, AScriptBuildsAndDrivesACarAndWorksAMotor) {
    lua(R"(car = world:spawn{name = "car", at = {x = 9, height = 0.5}, shape = {type = "box", size = {2, 0.6, 4}}, mass = 900, vehicle = {}}
        world:player():get_in(car) game.steers = false car:drive{throttle = 1}
        fan = world:spawn{at = {x = -9, height = 3}, body = "dynamic", shape = {type = "box", size = {2, 0.1, 0.2}}}
        hinge = world:join(fan, {type = "hinge"}) hinge:set_motor{speed = 90, strength = 100})");
    play(2);
    EXPECT_GT(world.find("car").xy().y, 5);
    EXPECT_EQ(
        lua("car:driver() == world:player(), #car:wheels(), math.abs(hinge:position() - 180) < 5, hinge:b()"),
        "true, 4, true, nil");
}

TEST_F(Bindings, TheCameraSkyAndParticlesFollowTheScript) {
    lua(R"(world:set_camera{boom = 12, mode = "top_down"} world:set_sky{day_length = 60} world:set_hour_at({}, 23)
        world:burst({}, {type = "dust"}, 5) world:set_ground{color = "#010203"})");
    EXPECT_EQ(world.camera().boom, 12);
    EXPECT_EQ(world.camera().fov, Camera().fov);
    EXPECT_LT(world.sun_height(XY()), 0);
    EXPECT_EQ(world.ground()->color, rgb(0x010203));
    EXPECT_THAT(saved_text(), HasSubstr("dust"));
}

TEST_F(Bindings, ASecondPlayerIsSteeredByTheirOwnActions) {
    open(R"(input:bind("p2_forward", {"i"})
function start() world:spawn_player{} world:spawn_character{x = 5}:set("name", "second") end
function update() game:steer(world:find("second"), "p2_") end)");
    play(0.2);
    const Entity first = world.player();
    const Entity second = world.find("second");
    const Place start = second.place();
    game.input.feed(Button::i, 1);
    play(1);
    EXPECT_NEAR(second.velocity().z, game.pace.walk, 0.01);
    EXPECT_NEAR(second.distance_to(start), game.pace.walk, 0.1 * game.pace.walk);
    EXPECT_NEAR(first.velocity().z, 0, 1e-6);
    game.input.feed(Button::i, 0);
    game.input.feed(Button::w, 1);
    play(1);
    EXPECT_NEAR(second.velocity().z, 0, 1e-6);
    EXPECT_NEAR(first.velocity().z, game.pace.walk, 0.01);
    EXPECT_THAT(complaint_of("game:steer(world:player(), 'p3_')"), HasSubstr("p3_"));
}

TEST_F(Bindings, InputAndTheHudWorkInAnUpdate) {
    open(R"(input:bind("fire", {"f", "pad_x"})
function update()
  if input:pressed("fire") then hud.message = "Bang" end
  hud:line(12) hud:text{text = "Go", at = {anchor = "centre", offset = {0, -9}}} hud:bar{share = 0.5, at = "bottom"}
  hud:marker{at = {x = 3}, label = input:label("fire")} hud:plate{} world:draw_line({}, {x = 1})
end)");
    tap(world, game, {Button::f});
    EXPECT_EQ(game.hud.message, "Bang");
    EXPECT_THAT(game.hud.lines, ElementsAre("12"));
    EXPECT_EQ(game.hud.texts.at(0).at.offset, Vec2(0, -9));
    EXPECT_EQ(game.hud.bars.at(0).at.anchor, ui::Anchor::bottom);
    EXPECT_EQ(game.hud.markers.at(0).label, "F");
    EXPECT_EQ(state_of(world).lines.size(), 1U);

    game.settings.choose_key(game.input, "fire", Button::g);
    lua("game:restart()");
    step(2);
    EXPECT_EQ(game.hud.markers.at(0).label, "G") << "the user's choice outlasts the script's binding";
}

TEST_F(Bindings, MenusCallBackAndThereIsAPausePage) {
    lua(R"(volume = 0.5 menu:open(function() return {title = "Level " .. volume, items = {"A note",
        {label = "Volume", bar = volume, slide = function(to) volume = to end},
        {label = "Later", choose = function() menu:close() wait(0.5) print("later") end}}} end))");
    tap(world, game, {Button::right});
    EXPECT_EQ(game.menu.page(world).title, "Level 0.6");
    tap(world, game, {Button::down, Button::enter});
    play(1);
    EXPECT_THAT(printed, ElementsAre("later"));
    tap(world, game, {Button::escape, Button::down, Button::enter});
    EXPECT_EQ(game.menu.page(world).title, "Settings");
}

TEST_F(Bindings, SoundsComeFromFilesOrFromSamples) {
    folder.write("ding.wav", Sound(8000, std::vector<float>(800, 0.5F)).encode_wav());
    EXPECT_EQ(
        lua(R"(cue = audio:play{sound = "ding.wav", follows = world:player(), loop = true} audio:play(sound(8000, {0, 1, -1}))
        audio:play_music("ding.wav", {fade = 0}) return audio:is_playing(cue))"),
        "true");
    EXPECT_EQ(game.audio.music().filename(), "ding.wav");
    EXPECT_EQ(lua("audio:stop(cue) return audio:is_playing(cue)"), "false");
}

} // namespace
} // namespace antipode::test
