#include "editor/user_files.hpp"

#include "core/files.hpp"
#include "core/hashing.hpp"
#include "platform/data_folder.hpp"

#include <antipode/error.hpp>
#include <antipode/platform/user_data.hpp>

#include <fmt/format.h>

#include <algorithm>

namespace antipode {
namespace {

constexpr std::size_t most_recent_scenes = 10;

std::string recent_key(std::size_t number) {
    return fmt::format("recent_{}", number + 1);
}

std::vector<std::filesystem::path> listed_scenes(const UserData& data) {
    std::vector<std::filesystem::path> scenes;
    for (std::size_t i = 0; i < most_recent_scenes; ++i) {
        if (const std::optional<std::string> path = data.text(recent_key(i))) scenes.emplace_back(*path);
    }
    return scenes;
}

} // namespace

std::filesystem::path draft_of(const std::filesystem::path& scene) {
    const std::filesystem::path folder = chosen_data_folder();
    if (folder.empty()) return {};
    const std::uint64_t hash = lasting_hash(resolved_path({}, scene.string()).generic_string());
    return folder / "unsaved" / fmt::format("{}-{:016x}.json", data_name_from(scene.stem().string()), hash);
}

std::vector<std::filesystem::path> recent_scenes() {
    std::vector<std::filesystem::path> scenes = listed_scenes(UserData("editor"));
    std::error_code gone;
    std::erase_if(scenes, [&](const auto& scene) { return !std::filesystem::is_regular_file(scene, gone); });
    return scenes;
}

void note_recent_scene(const std::filesystem::path& scene) {
    UserData data("editor");
    const std::vector<std::filesystem::path> before = listed_scenes(data);
    std::vector<std::filesystem::path> scenes{resolved_path({}, scene.string())};
    std::ranges::copy_if(before, std::back_inserter(scenes),
                         [first = scenes[0]](const auto& other) { return other != first; });
    try {
        for (std::size_t i = 0; i < std::min(scenes.size(), most_recent_scenes); ++i) {
            if (i >= before.size() || before[i] != scenes[i]) data.set(recent_key(i), scenes[i].string());
        }
    } catch (const InputError&) {
        return; // a name that is not UTF-8 cannot be listed
    }
}

} // namespace antipode
