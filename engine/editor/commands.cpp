#include "editor/commands.hpp"

#include "editor/grab.hpp"
#include "editor/names.hpp"
#include "editor/shelf.hpp"
#include "editor/writing.hpp"
#include "world/state.hpp"
#include "world/viewpoint.hpp"

#include <glm/geometric.hpp>

namespace antipode::edits {
namespace {

/// Many files are not in metres, and some are centred on their origin.
void fit_model(Editor& editor, Serial serial) {
    const Entity live = editor.live(serial);
    const Shape shape = live.get(&EntityDef::shape).value();
    const Metres longest = std::max({shape.size().x, shape.size().y, shape.size().z});
    const double scale = Range{0.1, 30}.contains(longest) ? 1 : 2 / longest;
    Json& entity = editor.document().edit(serial);
    if (scale != 1) entity["scale"] = rounded_scale(scale);
    const Metres sunk = scale * (shape.size().y / 2 - shape.middle());
    if (sunk > 0.2 * scale * shape.size().y) {
        entity["at"]["height"] = rounded_number(entity["at"].value("height", 0.0) + live.place().up() * sunk);
    }
}

/// A save says which entity made another by its number.
void renumber_generators(Document& document, const std::vector<Serial>& before) {
    for (std::size_t i = 0; i < document.serials().size(); ++i) {
        const Json* const number = member_of(document.json()["entities"][i], "generator");
        if (number == nullptr || *number < 0 || *number >= before.size()) continue;
        const Serial generator = before[number->get<std::size_t>()];
        const JsonPath path{"entities", std::to_string(i), "generator"};
        if (!document.has(generator)) {
            document.erase(path);
        } else if (*number != document.number_of(generator)) {
            document.edit(path) = document.number_of(generator);
        }
    }
}

void set_on_selection(Editor& editor, const JsonPath& key, const std::string& value) {
    for (const Serial serial : editor.selection) {
        JsonPath path = editor.document().path_of(serial);
        path.insert(path.end(), key.begin(), key.end());
        editor.document().edit(path) = value;
    }
}

} // namespace

void add_missing_prefabs(Document& document, const Json& prefabs) {
    for (const auto& prefab : prefabs.items()) {
        const JsonPath path{"prefabs", prefab.key()};
        if (document.find(path) == nullptr) document.edit(path) = prefab.value();
    }
}

Serial add_plainly(Editor& editor, Json entity, const Place& foot) {
    const World& world = editor.world();
    const Place home = world.surface().wrap(foot);
    const Json* const at = member_of(entity, "at");
    const Metres lift = clearance_of(world, home) + (at != nullptr ? at->value("height", 0.0) : 0);
    entity["at"] = written_place(world.surface(), {home.frame, home.up() * lift, home.flipped});
    entity["grounded"] = true;
    return editor.document().add_entity(std::move(entity));
}

void add(Editor& editor, const Thing& thing, const Place& foot) {
    Document& document = editor.document();
    const Entity player = editor.world().find(text_in(document.json(), "player"));
    if (const auto listed = editor.preview().serial_of(player.id()); listed && thing.is_player) {
        editor.selection = {*listed};
        Grab(editor).move(foot);
        return;
    }
    add_missing_prefabs(document, thing.prefabs);
    const std::string name = Namer(editor.world()).fresh(thing.kind);
    Json entity{{"name", name}, {"at", Json::object()}, {"grounded", true}};
    entity.update(thing.entity);
    const Serial serial = add_plainly(editor, std::move(entity), foot);
    editor.selection = {serial};
    if (thing.is_player) document.edit({"player"}) = name;
    if (document.find(document.path_of(serial) / "shape" / "file") != nullptr) {
        editor.after_following([&editor, serial] { fit_model(editor, serial); }); // loading it may be slow
    } else {
        editor.follow_edits();
    }
}

void add_file(Editor& editor, const std::filesystem::path& file, const Place& foot) {
    using enum Shelf::Kind;
    const Shelf::Kind kind = kind_of_asset(file).value_or(model);
    std::error_code reported_by_loading;
    const std::filesystem::path folder = kind == script ? editor.world().game_def().folder : editor.folder();
    const std::string path = std::filesystem::proximate(file, folder, reported_by_loading).generic_string();
    check_utf8("the file's name", path);
    if (!editor.is_editing()) editor.set_editing(true);
    Document& document = editor.document();
    const bool is_for_scene = editor.selection.empty();
    if (kind == image) {
        if (is_for_scene) document.edit({"ground", "texture"}) = path;
        set_on_selection(editor, {"texture"}, path);
    } else if (kind == sound) {
        if (is_for_scene) document.edit({"music", "file"}) = path;
        set_on_selection(editor, {"voice", "file"}, path);
    } else if (kind == script) {
        if (is_for_scene) document.edit({"script"}) = path;
        for (const Serial serial : editor.selection) {
            document.append(document.path_of(serial) / "scripts", path);
        }
    } else {
        add(editor, {file.stem().string(), {{"shape", {{"type", "model"}, {"file", path}}}}}, foot);
    }
}

void remove(Editor& editor, std::span<const Serial> serials) {
    Document& document = editor.document();
    const std::vector<Serial> family = editor.preview().family_of(editor.world(), serials);
    Renaming gone;
    for (const Serial serial : family) {
        if (const std::string name = text_in(document.entity(serial), "name"); !name.empty()) {
            gone[name] = name;
        }
    }
    const std::vector<Serial> before = document.serials();
    document.remove_entities(family);
    renumber_generators(document, before);
    std::string last_joint;
    const auto drop = [&](const JsonPath& path, const std::string& name) {
        if (path[0] == "joints") {
            if (std::exchange(last_joint, path[1]) != path[1]) document.erase({path[0], path[1]});
        } else if (path[0] == "player" || path[2] == "scripts") {
            if (path.back() != "target") document.erase(path); // a target may also be a tag
            if (path.back() == "target") {
                editor.notice = in_quotes(name) + " was the target of a behaviour, which needs another now.";
            }
        } else {
            document.erase({path[0], path[1], path[2]});
        }
    };
    if (!gone.empty()) for_each_mention(document, gone, drop);
    editor.follow_edits();
}

void rename(Editor& editor, Serial serial, const std::string& name) {
    Document& document = editor.document();
    const std::string old = text_in(document.entity(serial), "name");
    if (name != old && editor.world().find(name)) {
        refuse("name", "a duplicate of " + in_quotes(name), "a name that no other entity has");
    }
    for_each_mention(document, {{old, name}}, [&](const JsonPath& path, const std::string& other) {
        if (name.empty()) refuse("name", "none", "one, as something else mentions it");
        document.edit(path) = other;
    });
    const JsonPath path = document.path_of(serial) / "name";
    name.empty() ? document.erase(path) : static_cast<void>(document.edit(path) = name);
    editor.follow_edits();
}

std::string name_for(Editor& editor, Serial serial) {
    const Json& entity = editor.document().entity(serial);
    if (text_in(entity, "name").empty()) {
        const std::string prefab = text_in(entity, "prefab");
        rename(editor, serial, Namer(editor.world()).fresh(prefab.empty() ? "entity" : prefab));
    }
    return text_in(editor.document().entity(serial), "name");
}

void set_parent(Editor& editor, std::span<const Serial> children, std::optional<Serial> parent) {
    if (parent && std::ranges::count(editor.preview().family_of(editor.world(), children), *parent) > 0) {
        refuse("parent", "the entity itself, or one that it carries", "another");
    }
    if (parent) name_for(editor, *parent);
    for (const Serial serial : children) {
        Json& entity = editor.document().edit(serial);
        Entity live = editor.live(serial);
        for (const char* key : {"bone", "seated"}) entity.erase(key);
        live.detach();
        if (parent) live.attach_to(editor.live(*parent));
        take_place(entity, editor.world(), live);
    }
    editor.follow_edits();
}

void make_player(Editor& editor, Serial serial) {
    if (editor.document().entity(serial).contains("scatter")) refuse("player", "a scatter", "one entity");
    if (editor.document().entity(serial).contains("vehicle")) {
        refuse("player", "a vehicle", "a character, who can then get into it");
    }
    const std::string name = name_for(editor, serial);
    editor.document().edit(serial)["body"] = "character";
    editor.document().edit({"player"}) = name;
    editor.follow_edits();
}

void join_selection(Editor& editor) {
    const std::vector<Serial> selection = editor.selection;
    if (selection.empty()) return;
    Json joint{{"type", "hinge"}, {"a", name_for(editor, selection.back())}};
    const std::optional<Serial> post =
        selection.size() > 1 ? std::optional(selection[selection.size() - 2]) : std::nullopt;
    if (post) joint["b"] = name_for(editor, *post);
    // It turns about the other, or else about its own left edge.
    const Entity door = editor.live(selection.back());
    const std::optional<Shape> shape = door.get(&EntityDef::shape);
    const Vec2 hinge =
        post ? horizontal(door.to_local(editor.live(*post))) : Vec2(shape ? -shape->size().x / 2 : 0, 0);
    joint["anchor"] = written_vector(with_height(hinge, shape ? shape->middle() : 0));
    if (editor.live(selection.back()).body() == Body::fixed) {
        editor.document().edit(selection.back())["body"] = "dynamic";
    }
    editor.document().append({"joints"}, joint);
    editor.follow_edits();
}

void unpack_scatter(Editor& editor, Serial serial) {
    const auto copies = editor.preview().population().scattered.find(editor.preview().id_of(serial));
    if (copies == editor.preview().population().scattered.end()) return;
    Json pattern = editor.document().entity(serial);
    for (const char* key : {"name", "scatter", "at", "parent", "offset", "turn", "mirrored", "flipped"}) {
        pattern.erase(key);
    }
    for (const Population::Copy& copy : copies->second) {
        Json entity = pattern;
        set_unless(entity, "scale", rounded_scale(copy.scale * pattern.value("scale", 1.0)), 1);
        add_plainly(editor, std::move(entity), editor.world().entity(copy.id).place());
    }
    if (editor.live(serial).children().empty()) {
        remove(editor, std::array{serial});
        return;
    }
    // What it carries still needs it as an origin.
    for (const auto& member : pattern.items()) {
        editor.document().erase(editor.document().path_of(serial) / member.key());
    }
    editor.document().edit(serial).erase("scatter");
    editor.document().edit(serial)["grounded"] = true;
    editor.follow_edits();
}

void keep_camera(Editor& editor) {
    Json& camera = editor.document().edit({"camera"});
    write_place(camera["at"], editor.world().surface(), free_eye(editor.world()));
    camera["pitch"] = rounded_number(editor.world().camera().pitch, 10);
}

void visit(Editor& editor) {
    if (!editor.primary()) return;
    World& world = editor.world();
    const Entity entity = editor.live(*editor.primary());
    const std::optional<Shape> shape = entity.get(&EntityDef::shape);
    const Metres away =
        std::min(6 + (shape ? 1.5 * glm::length(shape->size()) : 6), world.surface().lap() / 4);
    // It comes from the way that the camera faces already.
    const Place eye = facing_place(world);
    const Place there = world.surface().go(eye, world.surface().displacement(eye, entity.place()));
    const bool is_side_on = framing_of(world).is_side_on;
    Place place = world.surface().go(there, {0, is_side_on ? 1 : 0.6 * away, is_side_on ? 0 : -away});
    if (const Metres clearance = clearance_of(world, place);
        clearance < 1 && clearance_of(world, there) > -1) {
        place = world.surface().go(place, {0, 1 - clearance, 0});
    }
    Camera camera = world.camera();
    camera.at = place;
    camera.pitch = -25;
    world.set_camera(camera);
}

} // namespace antipode::edits
