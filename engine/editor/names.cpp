#include "editor/names.hpp"

#include <fmt/format.h>

#include <algorithm>

namespace antipode::edits {
namespace {

void add_mentions_by_scripts(const Json& scripts, std::vector<JsonPath>& paths) {
    for (std::size_t i = 0; i < scripts.size(); ++i) {
        const Json* const parameters = member_of(scripts[i], "parameters");
        if (parameters == nullptr) continue;
        const JsonPath path{"scripts", std::to_string(i), "parameters"};
        if (parameters->contains("target")) paths.push_back(path / "target");
        const Json* const stops = member_of(*parameters, "stops");
        for (std::size_t stop = 0; stops != nullptr && stops->is_array() && stop < stops->size(); ++stop) {
            paths.push_back(path / "stops" / std::to_string(stop));
        }
    }
}

} // namespace

std::string Namer::fresh(std::string name) {
    const std::size_t last_letter = name.find_last_not_of("0123456789");
    const std::string stem =
        last_letter != std::string::npos && name[last_letter] == ' ' ? name.substr(0, last_letter) : name;
    int& count = last_counts_.try_emplace(stem, 1).first->second;
    while (world_.find(name) || !given_.insert(name).second) name = fmt::format("{} {}", stem, ++count);
    return name;
}

Renaming names_of(const Json& entities) {
    Renaming names;
    for (const Json& entity : entities) {
        if (const std::string name = text_in(entity, "name"); !name.empty()) names[name] = name;
    }
    return names;
}

std::optional<std::string> renamed(const Renaming& renaming, const std::string& name) {
    for (std::size_t end = name.size(); end != 0 && end != std::string::npos;
         end = name.rfind('/', end - 1)) {
        const auto found = renaming.find(name.substr(0, end));
        if (found != renaming.end()) return found->second + name.substr(end);
    }
    return std::nullopt;
}

std::vector<JsonPath> mentions_in(const Json& entity) {
    std::vector<JsonPath> paths;
    if (!entity.is_object()) return paths;
    for (const auto& [key, value] : entity.get_ref<const Json::object_t&>()) {
        if (key == "parent") paths.push_back({key});
        if (!value.is_structured()) continue;
        if ((key == "walk_to" || key == "walked_to") && value.contains("parent")) {
            paths.push_back({key, "parent"});
        }
        if (key == "link" && value.contains("to")) paths.push_back({key, "to"});
        if (key == "scripts" && value.is_array()) add_mentions_by_scripts(value, paths);
    }
    return paths;
}

void for_each_mention(const Document& document, const Renaming& renaming,
                      const std::function<void(const JsonPath&, const std::string&)>& visit) {
    std::vector<std::pair<JsonPath, std::string>> found;
    const auto look_at = [&](const JsonPath& path) {
        const Json* const name = document.find(path);
        if (name == nullptr || !name->is_string()) return;
        if (const auto other = renamed(renaming, name->get<std::string>())) found.emplace_back(path, *other);
    };
    look_at({"player"});
    for (std::size_t i = 0; i < document.serials().size(); ++i) {
        for (JsonPath& path : mentions_in(document.json()["entities"][i])) {
            path.insert(path.begin(), {"entities", std::to_string(i)});
            look_at(path);
        }
    }
    const Json* const joints = document.find({"joints"});
    for (std::size_t i = 0; joints != nullptr && i < joints->size(); ++i) {
        for (const char* end : {"a", "b"}) {
            if (renamed(renaming, text_in((*joints)[i], end))) look_at({"joints", std::to_string(i), end});
        }
    }
    // The last first, so that erasing one leaves the paths of the others true.
    std::ranges::reverse(found);
    for (const auto& [path, name] : found) visit(path, name);
}

} // namespace antipode::edits
