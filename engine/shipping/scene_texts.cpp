#include "shipping/scene_texts.hpp"

#include <fmt/format.h>

#include <set>

namespace antipode::shipping {
namespace {

using MemberWork = std::function<void(Json&, const std::string& field)>;

void for_each_member(Json& json, const std::string& field, const MemberWork& work) {
    if (!json.is_structured()) return;
    for (const auto& member : json.items()) {
        work(member.value(), json.is_array() ? fmt::format("{}[{}]", field, member.key())
                                             : fmt::format("{}.{}", field, member.key()));
    }
}

void visit_all(Json& json, TextUse use, const std::string& field, const TextVisitor& visit) {
    if (json.is_string()) visit(json.get_ref<std::string&>(), use, field);
    for_each_member(json, field,
                    [&](Json& member, const std::string& inner) { visit_all(member, use, inner, visit); });
}

void visit_script(Json& script, const std::string& field, const TextVisitor& visit) {
    visit_all(script.is_object() ? script["name"] : script, TextUse::script, field, visit);
    if (script.contains("parameters")) {
        visit_all(script["parameters"], TextUse::parameter, field + ".parameters", visit);
    }
}

/// The scene's own keys, or an entity's.
void visit_keys(Json& owner, const std::string& prefix, const TextVisitor& visit) {
    static const std::set<std::string> others{"$schema", "entities", "game_folder", "name", "parent",
                                              "player",  "prefab",   "prefabs",     "tags", "title"};
    for (const auto& member : owner.items()) {
        const std::string& key = member.key();
        if (key == "script") {
            visit_script(member.value(), prefix + key, visit);
        } else if (key == "scripts") {
            for_each_member(member.value(), prefix + key, [&](Json& script, const std::string& field) {
                visit_script(script, field, visit);
            });
        } else if (!others.contains(key)) {
            const bool is_data = key == "data" || key == "script_state";
            visit_all(member.value(), is_data ? TextUse::data : TextUse::property, prefix + key, visit);
        }
    }
}

} // namespace

void for_each_text(Json& scene, const TextVisitor& visit) {
    const MemberWork visit_entities = [&](Json& list, const std::string& name) {
        for_each_member(list, name, [&](Json& entity, const std::string& field) {
            visit_keys(entity, field + ".", visit);
        });
    };
    visit_keys(scene, "", visit);
    if (scene.contains("entities")) visit_entities(scene["entities"], "entities");
    if (scene.contains("prefabs")) for_each_member(scene["prefabs"], "prefabs", visit_entities);
}

} // namespace antipode::shipping
