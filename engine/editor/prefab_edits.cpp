#include "editor/prefab_edits.hpp"

#include "editor/commands.hpp"
#include "editor/grab.hpp"
#include "editor/names.hpp"
#include "editor/writing.hpp"

#include <fmt/format.h>

namespace antipode::edits {
namespace {

void check_fit_for_prefab(Editor& editor, const Json& entities) {
    const Renaming names = names_of(entities);
    const auto refuse_member = [](const std::string& found) {
        refuse("prefab", found, "entities that a prefab can hold");
    };
    if (renamed(names, text_in(editor.document().json(), "player"))) refuse_member("the player");
    for (const Json& joint : editor.document().json().value("joints", Json::array())) {
        if (renamed(names, text_in(joint, "a")) || renamed(names, text_in(joint, "b"))) {
            refuse_member("a joint");
        }
    }
    for (const Json& entity : entities) {
        for (const char* key : {"scatter", "walk_to"}) {
            if (entity.contains(key)) refuse_member(fmt::format("one with {}", key));
        }
    }
}

/// The pivot, lowered to the foot of the lowest.
Place base_under(Editor& editor, std::span<const Serial> serials) {
    Place base = Grab(editor).pivot();
    for (const Serial serial : serials) {
        base.height +=
            base.up() *
            std::min(editor.world().surface().displacement(base, editor.live(serial).place()).y, 0.0);
    }
    return base;
}

void place_member(Json& member, const Surface& surface, const Place& base, const Place& place) {
    for (const char* key : {"at", "parent", "offset", "turn", "grounded", "bone", "seated"}) {
        member.erase(key);
    }
    const Place image = surface.nearest_copy(base, place);
    const Vec3 forward = Geometry::transport(image, base, {0, 0, 1});
    set_unless(member, "offset", written_vector(surface.geometry().log(base, image)), {0, 0, 0});
    set_unless(member, "turn", rounded_number(degrees(std::atan2(forward.x, forward.z)), 100), 0);
}

/// Those of entities that are about to leave the scene's list.
void follow_outside(Editor& editor, const Renaming& renaming, std::span<const Serial> leaving) {
    std::set<std::string> numbers;
    for (const Serial serial : leaving) numbers.insert(std::to_string(editor.document().number_of(serial)));
    for_each_mention(editor.document(), renaming, [&](const JsonPath& path, const std::string& name) {
        if (path[0] != "entities" || !numbers.contains(path[1])) editor.document().edit(path) = name;
    });
}

} // namespace

void make_prefab(Editor& editor, const std::string& name) {
    if (!editor.primary()) return;
    Document& document = editor.document();
    std::vector<Serial> family = editor.preview().family_of(editor.world(), editor.selection);
    const Serial first = family[0];
    const bool has_origin =
        family.size() > 1 && editor.preview().family_of(editor.world(), std::array{first}) == family &&
        !document.entity(first).contains("shape") && !document.entity(first).contains("prefab");
    const bool replaces = document.find({"prefabs", name}) != nullptr;
    if (name.empty() || (replaces && !has_origin)) {
        refuse("prefab", in_quotes(name), "a name that no other prefab has");
    }
    const Place base = has_origin ? editor.live(first).place() : base_under(editor, family);
    if (has_origin) family.erase(family.begin());
    Json members = Json::array();
    for (const Serial serial : family) members.push_back(document.entity(serial));
    check_fit_for_prefab(editor, members);

    const std::string own_name =
        has_origin ? text_in(document.entity(first), "name") : Namer(editor.world()).fresh(name);
    Renaming renaming = names_of(members);
    Json whole{{"prefab", name}};
    for (std::size_t i = 0; i < family.size(); ++i) {
        Json& member = members[i];
        if (member.contains("level_ground")) whole["level_ground"] = member["level_ground"];
        for (const char* key : {"level_ground", "mirrored", "flipped", "contacts", "generator", "playing",
                                "script_state", "walked_to"}) {
            member.erase(key);
        }
        if (!renaming.contains(text_in(member, "parent"))) {
            place_member(member, editor.world().surface(), base, editor.live(family[i]).place());
        }
    }
    for (auto& [old, now] : renaming) now = fmt::format("{}/{}", own_name, old);
    follow_outside(editor, renaming, family);
    document.remove_entities(family);
    document.edit({"prefabs", name}) = members;
    if (replaces) editor.notice = fmt::format("Every {} has changed.", name);
    if (!has_origin) {
        add(editor, {own_name, whole}, base);
        return;
    }
    document.edit(first).update(whole);
    document.edit(first).erase("scale"); // the members have it already
    editor.selection = {first};
    editor.follow_edits();
}

void unpack_prefab(Editor& editor, Serial serial) {
    Document& document = editor.document();
    const Json* const prefab = document.find({"prefabs", text_in(document.entity(serial), "prefab")});
    if (prefab == nullptr || document.entity(serial).contains("scatter")) return;
    Json members = *prefab;
    const std::string own_name = name_for(editor, serial);
    const Json whole = document.entity(serial);
    const double scale = whole.value("scale", 1.0);
    Namer namer(editor.world());
    Renaming inside{{"", own_name}};
    Renaming outside;
    for (Json& member : members) {
        member["parent"] = inside.at(text_in(member, "parent"));
        if (const std::string name = text_in(member, "name"); !name.empty()) {
            member["name"] = inside[name] = outside[fmt::format("{}/{}", own_name, name)] = namer.fresh(name);
        }
        if (const auto offset = vector_in(member_of(member, "offset"))) {
            member["offset"] = written_vector(scale * *offset);
        }
        set_unless(member, "scale", rounded_scale(scale * member.value("scale", 1.0)), 1);
        if (whole.contains("color") && !member.contains("color")) member["color"] = whole["color"];
    }
    follow_outside(editor, outside, {});
    document.edit(serial).erase("prefab");
    for (Json& member : members) document.add_entity(std::move(member));
    editor.follow_edits();
}

} // namespace antipode::edits
