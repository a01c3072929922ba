#include "script/game_files.hpp"

#include "core/embedded.hpp"
#include "core/file_system.hpp"
#include "core/files.hpp"

#include <antipode/limits.hpp>

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>

namespace antipode::scripting {
namespace {

/// The one module that is built in.
constexpr std::string_view common_module = "antipode.common";

} // namespace

const std::vector<std::string>& behaviour_names() {
    static const std::vector<std::string> names{"pickup", "goal",   "hazard",     "health",
                                                "door",   "switch", "checkpoint", "platform",
                                                "patrol", "chaser", "spawner",    "sign"};
    return names;
}

GameFiles::GameFiles(const std::filesystem::path& folder)
    : assets(resolved_path(folder, ".")), folder_(resolved_path(folder, ".")) {
    guard(assets);
}

void GameFiles::guard(Assets& others) const {
    others.permit = [this](const std::filesystem::path& file) {
        const std::filesystem::path path = resolved_path(file, ".");
        if (!lies_in(path, folder_) && !also_allowed.contains(path)) {
            refuse(in_quotes(name_of(file)), "that it lies outside the game's folder", "a file inside");
        }
    };
}

std::filesystem::path GameFiles::locate(const std::string& name) const {
    std::filesystem::path path = resolved_path(folder_, name);
    assets.permit(path);
    return path;
}

std::string GameFiles::name_of(const std::filesystem::path& file) const {
    return resolved_path(file, ".").lexically_proximate(folder_).generic_string();
}

GameFiles::Script GameFiles::script(const std::string& name) {
    if (name == common_module) return {"antipode/common.lua", std::string(embedded_file("common.lua"))};
    if (std::ranges::count(behaviour_names(), name) > 0) {
        return {fmt::format("antipode/{}.lua", name), std::string(embedded_file(name + ".lua"))};
    }
    if (lower_case_extension(name) != ".lua") {
        const std::string hint = suggestion(name, behaviour_names());
        refuse("script", in_quotes(name),
               "a .lua file, or a ready behaviour" +
                   (hint.empty() ? fmt::format(": {}", fmt::join(behaviour_names(), ", ")) : hint));
    }
    const std::filesystem::path file = locate(name);
    written_[name] = written_at(file);
    if (const std::uintmax_t bytes = checked_file_size(file); bytes > limits::script_text) {
        refuse(name, fmt::format("{} bytes", bytes), fmt::format("at most {}", limits::script_text));
    }
    return {name, read_file(file)};
}

std::string GameFiles::module_script(const std::string& module) {
    if (module == common_module || module.ends_with(".lua")) return module;
    std::string path = module;
    if (!path.starts_with('.')) std::ranges::replace(path, '.', '/');
    return path + ".lua";
}

std::vector<std::string> GameFiles::take_changed() {
    std::vector<std::string> changed;
    for (auto& [name, time] : written_) {
        const auto now = written_at(resolved_path(folder_, name));
        if (std::exchange(time, now) != now) changed.push_back(name);
    }
    return changed;
}

} // namespace antipode::scripting
