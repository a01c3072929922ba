// Walks docs/scene.schema.json beside a scene that has one of everything, and asks the reader about each
// part.
#include "support/support.hpp"

#include <nlohmann/json.hpp>

namespace antipode::test {
namespace {

using Json = nlohmann::json;
using Pointer = Json::json_pointer;

class Schema : public testing::Test {
protected:
    void SetUp() override {
        folder.write("a.obj", "v 0 0 0\nv 1 0 0\nv 0 1 0\nf 1 2 3\n");
        folder.write("a.wav", Sound(8000, {0, 1}).encode_wav());
    }

    std::string answer(const Pointer& at, const Json& value) const {
        Json changed = scene;
        changed[at] = value;
        return complaint([&] { parse_scene(changed.dump(), folder.path()); });
    }

    const Json& resolved(const Json& rule) const {
        return rule.contains("$ref") ? schema[Pointer(rule["$ref"].get<std::string>().substr(1))] : rule;
    }

    void expect_same_keys(const Json& rule, const Pointer& at) {
        const std::string message = answer(at / "?", 0);
        std::set<std::string> allowed;
        std::istringstream words(message.substr(std::min(message.find("Allowed:"), message.size())));
        words.ignore(8);
        for (std::string word; std::getline(words >> std::ws, word, ',');) allowed.insert(word);
        std::set<std::string> listed;
        for (const auto& member : rule["properties"].items()) listed.insert(member.key());
        EXPECT_EQ(listed, allowed) << at.to_string();
        ++objects_seen;
    }

    void expect_same_values(const Json& rule, const Pointer& at) const {
        const auto refuses = [&](const Json& value) {
            EXPECT_THAT(answer(at, value), HasSubstr(at.back())) << at.to_string() << value;
        };
        if (rule.contains("minimum")) refuses(rule["minimum"].get<double>() - 1);
        if (rule.contains("maximum")) refuses(1.001 * rule["maximum"].get<double>() + 1);
        if (rule.contains("type") && at.back() != "$schema") {
            refuses(rule["type"] == "boolean" ? Json(1) : Json(true));
        }
        if (!rule.contains("enum")) return;
        const std::string message = answer(at, "?");
        for (const Json& word : rule["enum"]) EXPECT_THAT(message, HasSubstr(word.dump()));
        EXPECT_EQ(std::ranges::count(message, '"'), 2 + 2 * rule["enum"].size()) << message;
    }

    // NOLINTNEXTLINE(misc-no-recursion)
    void walk(const Json& given, const Pointer& at) {
        const Json& rule = resolved(given);
        for (const Json& option : rule.value("oneOf", Json::array())) {
            const Json& form = resolved(option);
            if (!form.contains("properties") || !scene.contains(at)) continue;
            if (form["properties"].value("type", Json::object()).value("const", "") ==
                scene[at].value("type", "")) {
                walk(form, at);
            }
        }
        if (!scene.contains(at)) return;
        if (rule.contains("properties")) {
            expect_same_keys(rule, at);
            for (const auto& member : rule["properties"].items()) {
                expect_same_values(resolved(member.value()), at / member.key());
                walk(member.value(), at / member.key());
            }
        } else if (const Json each = rule.value("items", rule.value("additionalProperties", Json()));
                   each.is_object()) {
            for (const auto& member : scene[at].items()) walk(each, at / member.key());
        }
    }

    Scratch folder;
    const Json schema = Json::parse(contents(source_file("docs/scene.schema.json")));
    Json scene = Json::parse(
        R"({"surface": {"type": "torus", "width": 50, "depth": 50}, "view": {}, "camera": {"at": {}},
        "ground": {"water": {}, "colors": [{"height": 0, "color": "#000000"}]},
        "meshes": {"m": {"positions": [[0, 0, 0], [1, 0, 0], [0, 1, 0]], "indices": [0, 1, 2]}}, "prefabs": {"p": [{}]},
        "entities": [{"scatter": {"count": 1}, "voice": {"file": "a.wav"}}, {"body": "character", "walk_to": {"at": {}, "progress": {}}, "contacts": {}, "link": {}, "character_clips": {}, "playing": {}},
            {"shape": {"type": "box", "size": [1, 1, 1]}}, {"shape": {"type": "ball", "radius": 1}},
            {"shape": {"type": "cone", "radius": 1, "height": 1}}, {"shape": {"type": "cylinder", "radius": 1, "height": 1}},
            {"shape": {"type": "person"}}, {"shape": {"type": "mesh", "mesh": "m"}}, {"shape": {"type": "model", "file": "a.obj"}}]})");
    int objects_seen = 0;
};

TEST_F(Schema, IsTheOneThatTheProgramPrints) {
    EXPECT_TRUE(run_antipode("schema", source_file("")).out ==
                contents(source_file("docs/scene.schema.json")))
        << "Run: build/antipode schema > docs/scene.schema.json";
    EXPECT_EQ(Json::parse(scene_schema(catalogue_with_cylinder()))["$defs"]["surface"]["oneOf"].size(),
              Catalogue().types().size() + 1);
}

TEST_F(Schema, HasNoKeyOrWordThatTheManualLacks) {
    const std::string manual =
        contents(source_file("docs/scenes.md")) + contents(source_file("docs/surfaces.md")) +
        contents(source_file("docs/materials.md")) + contents(source_file("docs/light.md"));
    const Json flat = schema.flatten();
    for (const auto& leaf : flat.items()) {
        const auto is_under = [&](const char* key) { return leaf.key().find(key) != std::string::npos; };
        if (is_under("/progress/properties/") || is_under("/way/properties/")) continue; // the engine's own
        const Pointer path(leaf.key());
        const bool is_word = path.back() == "const" && leaf.value().is_string();
        if (!is_word && path.parent_pointer().parent_pointer().empty()) continue;
        if (!is_word && path.parent_pointer().parent_pointer().back() != "properties") continue;
        EXPECT_THAT(
            manual,
            HasSubstr((is_word ? leaf.value().get<std::string>() : path.parent_pointer().back()) + "`"));
    }
}

TEST_F(Schema, HasTheReadersKeysTypesRangesAndWords) {
    ASSERT_EQ(answer(Pointer("/version"), 1), "");
    walk(schema, Pointer());
    EXPECT_EQ(objects_seen, 35);

    scene = {{"surface", scene["surface"]}, {"ground", {{"noise", {{"octaves", 1}}}}}};
    walk(schema["$defs"]["ground"]["properties"]["noise"], Pointer("/ground/noise"));
    scene = {{"surface", scene["surface"]}, {"entities", {{{"animation", {{"clip", "run"}}}}}}};
    expect_same_keys(schema["$defs"]["entity"]["properties"]["animation"]["oneOf"][1],
                     Pointer("/entities/0/animation"));
    scene = {{"surface", scene["surface"]}, {"music", {{"file", "a.wav"}, {"loop", false}}}};
    walk(schema["properties"]["music"]["oneOf"][1], Pointer("/music"));
}

TEST_F(Schema, HasEverySurfaceAndShape) {
    const Json& surfaces = schema["$defs"]["surface"]["oneOf"];
    EXPECT_EQ(surfaces.size(), Catalogue().types().size());
    for (const Json& rule : surfaces) {
        scene = {{"surface", {{"type", rule["properties"]["type"]["const"]}}}};
        for (const std::string key : rule["required"]) scene["surface"].emplace(key, 50);
        EXPECT_EQ(answer(Pointer("/version"), 1), "");
        walk(rule, Pointer("/surface"));
    }
    const std::string shapes = answer(Pointer("/entities/0/shape/type"), "?");
    EXPECT_EQ(std::ranges::count(shapes, '"'), 2 + 2 * schema["$defs"]["shape"]["oneOf"].size()) << shapes;
}

} // namespace
} // namespace antipode::test
