#pragma once

#include "editor/editor.hpp"
#include "editor/entry.hpp"
#include "editor/shelf.hpp"

namespace antipode {

/// Widgets for any part of a scene, chosen by its rule in the schema. So a new property needs no code here.
class SceneForm {
public:
    /// `rules` are as scene_rules gives them.
    SceneForm(Editor& editor, Shelf& shelf, const Json& rules)
        : editor_(editor), shelf_(shelf), rules_(rules) {}

    const Json& definition(const char* name) const { return rules_["$defs"][name]; }

    /// For one of the keys that the rule of an object has.
    Entry entry(const Sheet& sheet, const Json& object_rule, const std::string& key) const;
    void show(const Entry& entry);
    void show(const Sheet& sheet, const Json& object_rule, const std::string& key);
    void show_members(const Sheet& sheet, const Json& object_rule, const std::string& but_for = {});

    void show_place(const Sheet& at);
    /// Each with its parameters, and a button to add another.
    void show_scripts(const Sheet& entity);
    std::vector<std::string> entity_names() const;

private:
    const Json& resolved(const Json& rule) const;
    Json first_value(const std::string& key, const Json& rule);
    Json first_shape(const std::string& type);
    std::vector<std::string> choices_for(const Entry& entry);

    void show_by_type(const Entry& entry);
    void show_text(const Entry& entry);
    void show_json(const Entry& entry);
    void show_words(const Entry& entry);
    void show_object(const Entry& entry, const std::function<void()>& show_inside);
    void show_shorthand(const Entry& entry, const Json& whole);
    void show_shape(const Entry& entry);
    void add_item(const Entry& entry, const Json& rule);
    void show_list(const Entry& entry);
    void show_by_name(const Entry& entry);
    void show_parameters(const Sheet& script);
    static void show_route(const Entry& entry);

    Editor& editor_;
    Shelf& shelf_;
    const Json& rules_;
};

} // namespace antipode
