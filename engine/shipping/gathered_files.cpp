#include "shipping/gathered_files.hpp"

#include "assets/model.hpp"
#include "core/checks.hpp"
#include "core/files.hpp"
#include "scene/load.hpp"
#include "script/sandbox.hpp"
#include "shipping/file_search.hpp"

#include <fmt/format.h>

#include <algorithm>

namespace antipode::shipping {

namespace fs = std::filesystem;

namespace {

std::string with_forward_slashes(std::string name) {
    std::ranges::replace(name, '\\', '/');
    return name;
}

void check_compiles(std::string_view source, const std::string& name) {
    Sandbox().run([&](lua_State* lua) { Sandbox::load(lua, source, "@" + name); });
}

} // namespace

GatheredFiles::GatheredFiles(const fs::path& first_scene)
    : first_scene_(resolved_path(first_scene.parent_path(), ".") / first_scene.filename()) {
    checked_file_size(first_scene);
    prefix_errors(first_scene.string() + ": ", [&] { add_scene(first_scene_); });
}

bool GatheredFiles::allows(const fs::path& file) const {
    const fs::path resolved = resolved_path({}, file.string());
    return lies_in(resolved, game_.folder) || first_scenes_files_.contains(resolved);
}

void GatheredFiles::add(const std::string& name) {
    const fs::path place = (game_.folder / name).lexically_normal();
    if (files_.contains(place)) return;
    const FileKind kind = kind_of_file(place);
    if (kind == FileKind::scene) {
        prefix_errors(name + ": ", [&] { add_scene(place); });
    } else if (kind == FileKind::script) {
        add_script(place);
    } else {
        add_asset(game_.folder, name);
    }
}

void GatheredFiles::add_scene(const fs::path& place) {
    const bool is_first = place == first_scene_;
    const fs::path folder = place.parent_path();
    files_[place].source = place;
    Json json = parse_scene_json(read_file(place));
    if (!is_first && !json.contains("surface")) return; // the game's own data

    Assets assets(folder);
    assets.permit = [&](const fs::path& file) {
        if (!is_file(file)) check_case(folder, file.lexically_proximate(folder).generic_string(), "its file");
        if (is_first || allows(file)) return;
        refuse("its file", in_quotes(shown(file)), "one in the game's folder, as a script opens this scene");
    };
    World world = read_scene(json, {}, assets);
    std::set<fs::path> used;
    for (const fs::path& file : assets.files()) used.insert(resolved_path({}, file.string()));
    if (is_first) {
        game_ = world.game_def();
        first_scenes_files_ = used;
    } else {
        try_later_scene(world, place);
    }

    add_named_in(json, place, used);
    if (is_first) keep_game_folder();
}

/// A path that is absolute, or that goes through a folder only to leave it, would lead nowhere in the export.
/// So a scene that has one is rewritten.
void GatheredFiles::add_named_in(Json& scene, const fs::path& place, const std::set<fs::path>& used) {
    const fs::path folder = place.parent_path();
    bool is_changed = false;
    const auto lead_to = [&](std::string& path, const fs::path& target) {
        const std::string way = target.lexically_relative(folder).generic_string();
        if (way.empty()) refuse("its path", in_quotes(path), "one on the same drive");
        is_changed |= std::exchange(path, way) != way;
    };
    if (scene.contains("game_folder")) lead_to(scene["game_folder"].get_ref<std::string&>(), game_.folder);
    std::map<std::string, bool> is_asset;
    for_each_text(scene, [&](std::string& text, TextUse use, const std::string& field) {
        if (!could_be_name(text)) return;
        if (use != TextUse::property) {
            add_mention(text, use, fmt::format("{}: {}", shown(place), field));
            return;
        }
        const auto [known, is_new] = is_asset.try_emplace(text);
        if (is_new) known->second = used.contains(resolved_path(folder, text));
        if (!known->second) return;
        if (is_new) check_case(folder, with_forward_slashes(text), field);
        lead_to(text, add_asset(folder, with_forward_slashes(text)));
    });
    if (is_changed) files_[place].bytes = json_text(scene) + '\n';
}

void GatheredFiles::add_mention(const std::string& text, TextUse use, const std::string& where) {
    if (use == TextUse::script && kind_of_file(text) != FileKind::script) return; // a ready behaviour
    mentions.push_back({text, where, use == TextUse::data ? Mention::Kind::data : Mention::Kind::file});
}

/// A scene may name a folder as its game's only if that is there, and holds a scene.
void GatheredFiles::keep_game_folder() {
    if (first_scene_.parent_path() == game_.folder) return;
    fs::path marker = game_.folder / "game-folder.json";
    while (is_file(marker)) marker.replace_filename("_" + marker.filename().string());
    files_[marker].bytes = R"({"surface": {"type": "sphere", "radius": 100}})";
}

void GatheredFiles::add_script(const fs::path& place) {
    files_[place].source = place;
    const std::string source = read_file(place);
    check_compiles(source, shown(place));
    std::ranges::move(scripting::script_mentions(source, shown(place)), std::back_inserter(mentions));
}

/// A fault is only a warning, since its scripts may count on values from the scene before.
void GatheredFiles::try_later_scene(World& world, const fs::path& place) {
    GameDef def = world.game_def();
    def.folder = game_.folder;
    world.set_game_def(def);
    try {
        check_scripts(world);
    } catch (const InputError& error) {
        warnings.push_back(fmt::format("{}: {}", shown(place), error.what()));
    }
}

fs::path GatheredFiles::add_asset(const fs::path& folder, const std::string& name) {
    const fs::path source = folder / name;
    fs::path& place = asset_places_[source];
    if (!place.empty()) return place;
    const std::vector<Part> parts = parts_of(source);
    place = source.lexically_normal();
    if (fs::path(name).has_root_directory()) {
        const fs::path resolved = resolved_path(source.parent_path(), ".") / source.filename();
        place = lies_in(resolved, game_.folder) ? resolved : new_place_for(resolved, parts);
    }
    files_[place].source = source;
    for (const Part& part : parts) {
        files_[(place.parent_path() / part.way).lexically_normal()].source = part.source;
    }
    return place;
}

std::vector<GatheredFiles::Part> GatheredFiles::parts_of(const fs::path& file) {
    if (kind_of_file(file) != FileKind::model) return {};
    // The dot tells the paths that were made from this folder from those that the model gives whole.
    const fs::path folder = file.parent_path() / ".";
    std::set<fs::path> sources;
    const auto check_part = [&](const fs::path& source) {
        if (lies_in(source, folder)) {
            check_case(folder, source.lexically_relative(folder).generic_string(), shown(file));
        }
        if (first_scenes_files_.contains(resolved_path({}, file.string())) || allows(source)) return;
        refuse(shown(file), in_quotes(shown(source)),
               "a part in the game's folder, as a script loads this model");
    };
    read_model_data(folder / file.filename(), [&](const fs::path& source) {
        sources.insert(source);
        check_part(source);
    });
    std::vector<Part> parts;
    for (const fs::path& source : sources) {
        check_part(source); // again, since a model does without some parts that fail
        if (is_file(source)) {
            // A part that is not at its absolute path is looked for beside the model.
            parts.push_back(
                {lies_in(source, folder) ? source.lexically_relative(folder) : source.filename(), source});
        } else {
            warnings.push_back(fmt::format("{}: {} is missing, so the model goes without it", shown(file),
                                           in_quotes(shown(source))));
        }
    }
    return parts;
}

/// In a folder of its own, which is deep enough for its parts.
fs::path GatheredFiles::new_place_for(const fs::path& file, const std::vector<Part>& parts) {
    fs::path top = file.parent_path();
    for (const Part& part : parts) {
        top = common_folder(top, (file.parent_path() / part.way).lexically_normal());
    }
    fs::path folder;
    while (folder.empty() || fs::exists(folder)) {
        folder = game_.folder / fmt::format("outside-{}", ++moved_count_);
    }
    return folder / file.lexically_relative(top);
}

fs::path GatheredFiles::root() const {
    fs::path root = game_.folder;
    for (const auto& [place, content] : files_) root = common_folder(root, place);
    return root;
}

std::string GatheredFiles::shown(const fs::path& place) const {
    return place.lexically_normal().lexically_proximate(game_.folder).generic_string();
}

Contents GatheredFiles::contents() const {
    const fs::path top = root();
    Contents contents;
    for (const auto& [place, content] : files_) {
        const std::string name = place.lexically_relative(top).generic_string();
        if (!could_be_name(name)) refuse("the name of a file", in_quotes(name), "one line of UTF-8 text");
        contents[name] = content;
    }
    return contents;
}

std::string GatheredFiles::first_scene() const {
    return first_scene_.lexically_relative(root()).generic_string();
}

} // namespace antipode::shipping
