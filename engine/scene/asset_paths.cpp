#include "scene/asset_paths.hpp"

#include "core/checks.hpp"
#include "core/files.hpp"
#include "core/safe_write.hpp"
#include "scene/load.hpp"
#include "scene/properties.hpp"
#include "world/properties.hpp"

#include <fmt/format.h>

#include <algorithm>

namespace antipode {

namespace fs = std::filesystem;

namespace {

/// Calls `visit` with each path in a value that has been read without error.
template <class Value, class Visit>
void for_each_path(Json& json, const Visit& visit) {
    if constexpr (Optional<Value>) {
        for_each_path<typename Value::value_type>(json, visit);
    } else if constexpr (List<Value>) {
        for (Json& item : json) for_each_path<typename Value::value_type>(item, visit);
    } else if constexpr (Tabled<Value>) {
        if constexpr (HasShorthand<Value>) {
            using First =
                std::remove_cvref_t<decltype(std::declval<Value>().*std::get<0>(Table<Value>::rows).member)>;
            if (json.is_string()) for_each_path<First>(json, visit);
        }
        for_each_property<Value>([&]<class Of, class Member>(const Property<Of, Member>& row) {
            if (json.contains(row.about.key)) for_each_path<Member>(json[row.about.key], visit);
        });
    } else if constexpr (std::same_as<Value, Shape>) {
        if (json.contains("file")) visit(json["file"]);
    } else if constexpr (std::same_as<Value, Image> || std::same_as<Value, Sound> ||
                         std::same_as<Value, MusicFile>) {
        visit(json);
    }
}

} // namespace

std::string AssetPaths::of(const Image& image) {
    return of_asset(image.rgba().data(), image.file(), "png", [&] { return image.encode_png(); });
}

std::string AssetPaths::of(const Sound& sound) {
    return of_asset(sound.samples().data(), sound.file(), "wav", [&] { return sound.encode_wav(); });
}

std::string AssetPaths::of_file(const fs::path& file) {
    std::string& path = of_files_[file.string()];
    if (!path.empty()) return path;
    std::error_code error;
    if (!fs::is_regular_file(file, error)) {
        refuse(file.string(), "that it is gone", "a file, as the scene uses it");
    }
    check_utf8("the name of a file", file.filename().string());
    return path = (of_folder(file.parent_path()) / file.filename()).lexically_normal().generic_string();
}

std::string AssetPaths::of_folder(const fs::path& folder) const {
    std::error_code reported_by_opening;
    std::string way =
        fs::proximate(resolved_path(folder, "."), fs::absolute(save_).parent_path(), reported_by_opening)
            .generic_string();
    check_utf8("the way to a file", way);
    return way;
}

std::string AssetPaths::of_asset(const void* asset, const fs::path& source, const char* extension,
                                 const std::function<std::string()>& encode) {
    std::string& path = of_assets_[asset];
    if (!path.empty()) return path;
    if (std::error_code gone; fs::is_regular_file(source, gone)) return path = of_file(source);

    // Named by its content, so that it never replaces one which an older save uses.
    check_utf8("the name of the save", save_.stem().string());
    std::string bytes = encode();
    path = fmt::format("{}-{:016x}.{}", save_.stem().string(), std::hash<std::string>()(bytes), extension);
    new_files_[path] = std::move(bytes);
    return path;
}

void AssetPaths::redirect(Json& scene, const fs::path& folder) {
    const auto visit = [&](Json& path) {
        std::string name = path;
        std::ranges::replace(name, '\\', '/');
        path = of_file(folder / name);
    };
    for_each_path<GameDef>(scene, visit);
    if (scene.contains("music")) for_each_path<MusicDef>(scene["music"], visit);
    if (scene.contains("ground")) for_each_path<Ground>(scene["ground"], visit);
    if (scene.contains("entities")) for_each_path<std::vector<EntityDef>>(scene["entities"], visit);
    if (scene.contains("prefabs")) {
        for_each_path<std::vector<std::vector<EntityDef>>>(scene["prefabs"], visit);
    }
}

std::string AssetPaths::in_prefabs(const std::string& prefabs, const fs::path& folder) {
    Json scene = parse_scene_json(R"({"prefabs": )" + prefabs + "}");
    redirect(scene, folder);
    return json_text(scene["prefabs"], true);
}

void AssetPaths::write_new_files() const {
    for (const auto& [name, bytes] : new_files_) write_file_atomically(save_.parent_path() / name, bytes);
}

} // namespace antipode
