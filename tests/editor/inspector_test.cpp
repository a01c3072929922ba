#include "editor/workshop.hpp"

#include "editor/inspector.hpp"
#include "scene/schema.hpp"
#include "script/game_files.hpp"

#include <imgui.h>

#include <ranges>

namespace antipode::test {
namespace {

/// Dear ImGui with no window, which writes down all that the inspector shows.
class Inspecting : public testing::Test {
protected:
    void SetUp() override {
        ImGui::CreateContext();
        ImGuiIO& io = ImGui::GetIO();
        io.IniFilename = nullptr;
        io.DisplaySize = {600, 600};
        unsigned char* pixels = nullptr;
        int side = 0;
        io.Fonts->GetTexDataAsAlpha8(&pixels, &side, &side);
    }
    void TearDown() override { ImGui::DestroyContext(); }

    /// With every section and fold open.
    std::string shown(Workshop& shop, bool is_world) const {
        Game game;
        StepClock clock;
        Display display;
        Tools tools(shop.world(), game, Views::both, {});
        Shelf shelf;
        shelf.follow(shop.editor(), 0);
        SceneForm form(shop.editor(), shelf, rules);
        const fs::path log = shop.folder / "log.txt";
        fs::remove(log);
        ImGui::NewFrame();
        ImGui::Begin("Inspector");
        std::vector<std::string> titles{"###Joints", "View and camera", "Prefabs, joints and the rest"};
        for (const Json& rule : form.definition("entity")["properties"]) {
            titles.push_back("###" + text_in(rule["$hints"], "section"));
        }
        for (const std::string& title : titles) {
            ImGui::GetStateStorage()->SetInt(ImGui::GetID(title.c_str()), 1);
        }
        ImGui::LogToFile(99, log.string().c_str());
        const Workbench bench{shop.world(), game, clock, display, tools};
        is_world ? inspect_world(bench, shop.editor(), form, rules)
                 : inspect_entity(bench, shop.editor(), form);
        ImGui::LogFinish();
        ImGui::End();
        ImGui::EndFrame();
        return contents(log);
    }

    static void expect_keys(const std::string& text, const Json& rule, const std::set<std::string>& but_for) {
        for (const auto& member : rule["properties"].items()) {
            std::string label = member.key();
            std::ranges::replace(label, '_', ' ');
            const bool is_a_saves = text_in(member.value(), "description").starts_with("A save writes");
            if (is_a_saves || but_for.contains(member.key())) continue;
            EXPECT_THAT(text, HasSubstr(label));
        }
    }

    const Json rules = scene_rules(Catalogue());
};

TEST_F(Inspecting, EveryKeyOfTheSchemaHasAWidget) {
    Workshop shop(sphere(30),
                  R"("sky": {}, "joints": [{"type": "hinge", "a": "cart"}], "entities": [{"name": "base"},
        {"name": "cart", "parent": "base", "shape": {"type": "box", "size": [1, 1, 2]}, "light": {}, "particles": {}, "material": {},
         "vehicle": {"wheels": [{"position": [0, 0, 0]}]}, "scripts": ["goal"], "timers": {"fuse": {"wait": 2}}}])");
    shop.select({"cart"});
    const std::string entity = shown(shop, false);
    const Json& keys = rules["$defs"]["entity"]["properties"];
    expect_keys(entity, rules["$defs"]["entity"], {"at", "scripts"});
    for (const char* key : {"light", "particles", "material", "vehicle", "locked"}) {
        expect_keys(entity, keys[key], {});
    }
    expect_keys(entity, keys["vehicle"]["properties"]["wheels"]["items"], {});
    expect_keys(entity, rules["$defs"]["joint"], {});
    for (const char* text : {"next scene", "You win!", "then every", "1 kg", "0°"}) {
        EXPECT_THAT(entity, HasSubstr(text));
    }

    const std::string world = shown(shop, true);
    expect_keys(world, rules, {"version", "surface", "entities"});
    for (const char* key : {"sky", "camera"}) expect_keys(world, rules["properties"][key], {});
    expect_keys(world, rules["$defs"]["ground"], {});
}

TEST_F(Inspecting, ARightClickOnTheParentLeavesTheEntityWhereItIs) {
    Workshop shop(sphere(30), R"("entities": [{"name": "base", "at": {"lat": 20, "lon": 40}},
        {"name": "cart", "parent": "base", "offset": [2, 0, 0]}])");
    shop.select({"cart"});
    const Sheet cart(shop.document(), {"entities", "1"});
    const Place before = shop.world().find("cart").place();
    ImGuiIO& io = ImGui::GetIO();
    for (int y = 60; y < 300 && cart.has("parent"); y += 10) {
        io.MousePos = {90, static_cast<float>(y)};
        shown(shop, false);
        for (const bool is_down : {true, false}) {
            io.MouseDown[ImGuiMouseButton_Right] = is_down;
            shown(shop, false);
        }
    }
    shop.editor().refresh();
    EXPECT_FALSE(cart.has("parent"));
    EXPECT_FALSE(cart.has("offset"));
    EXPECT_LT(shop.editor().live(*shop.editor().selection.begin()).distance_to(before), 1e-3);
}

TEST_F(Inspecting, LookingAtAnySampleChangesNothing) {
    int scenes = 0;
    for (const auto& entry : fs::directory_iterator(source_file("tests/formats"))) {
        if (entry.path().extension() != ".json" ||
            !Json::parse(contents(entry), nullptr, true, true).contains("surface")) {
            continue;
        }
        Workshop shop(torus(10, 10));
        shop.editor().open(entry);
        shop.editor().refresh();
        ASSERT_EQ(shop.document().file(), entry.path()) << shop.editor().notice;
        const std::uint64_t revision = shop.document().revision();
        EXPECT_THAT(shown(shop, true), HasSubstr("gravity"));
        for (const Serial serial : shop.document().serials() | std::views::take(12)) {
            shop.editor().selection = {serial};
            EXPECT_THAT(shown(shop, false), HasSubstr("friction"));
        }
        EXPECT_EQ(shop.document().revision(), revision) << entry;
        ++scenes;
    }
    EXPECT_GT(scenes, 15);
}

TEST(Sheets, EveryReadyBehavioursDefaultsAreKnownAndCanBeWrittenOut) {
    Workshop shop(torus(50, 50), R"("entities": [{"name": "thing"}])");
    Shelf shelf;
    shelf.follow(shop.editor(), 0);
    const Sheet thing(shop.document(), {"entities", "0"});
    for (std::size_t i = 0; const std::string& name : scripting::behaviour_names()) {
        thing.append("scripts", name);
        const Sheet script = thing.inner("scripts").inner(std::to_string(i++), "name");
        EXPECT_GE(shelf.declaration(name).parameters.size(), 2U) << name;
        for (const auto& parameter : shelf.declaration(name).parameters) {
            EXPECT_FALSE(parameter.usual.is_null()) << name << " " << parameter.name;
            script.inner("parameters").set(parameter.name, parameter.usual);
        }
    }
    thing.inner("scripts")
        .inner("10")
        .inner("parameters")
        .set("entity", {{"tags", {"the spawner needs one"}}});
    EXPECT_NO_THROW(check_scripts(shop.saved()));
}

TEST(Sheets, AChangeGoesToAllThatAreSelectedAndAlike) {
    Workshop shop(
        torus(50, 50),
        R"("entities": [{"shape": {"type": "ball", "radius": 1}}, {"shape": {"type": "ball", "radius": 2}},
                                                 {"shape": {"type": "cone", "radius": 3, "height": 1}}])");
    const Sheet all(shop.document(), {"entities", "0"}, {{"entities", "1"}, {"entities", "2"}});
    all.set("mass", 5);
    all.inner("shape").set("radius", 4);
    shop.editor().refresh();
    std::string found;
    for (const Entity& entity : shop.world().entities()) {
        found += fmt::format("{} {} ", entity.def().mass, entity.def().shape->size().x);
    }
    EXPECT_EQ(found, "5 8 5 8 5 6 ");
}

TEST(Sheets, TheOthersKeepTheirOwnBehavioursAndTheRestOfAVector) {
    Workshop shop(torus(50, 50), R"("entities": [{"scripts": ["pickup"], "velocity": [1, 1, 1]},
        {"scripts": ["chaser"], "velocity": [2, 2, 2]}, {"scripts": ["pickup"]}])");
    const Sheet all(shop.document(), {"entities", "0"}, {{"entities", "1"}, {"entities", "2"}});
    all.inner("scripts").inner("0", "name").remove_from_list();
    all.set_parts("velocity", {1, 5, 1}, {1});
    EXPECT_EQ(json_text(shop.document().json()["entities"]),
              R"([{"velocity":[1,5,1]},{"scripts":["chaser"],"velocity":[2,5,2]},{"velocity":[1,5,1]}])");
}

} // namespace
} // namespace antipode::test
