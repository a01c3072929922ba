#include "shipping/file_search.hpp"

#include "core/checks.hpp"
#include "core/files.hpp"
#include "core/json_text.hpp"
#include "shipping/export_folder.hpp"
#include "shipping/game_name.hpp"

#include <fmt/format.h>

#include <algorithm>

namespace antipode::shipping {

namespace fs = std::filesystem;

namespace {

/// As the folder lists it; as it is, if the folder lists nothing like it.
fs::path name_on_disk(const fs::path& folder, const fs::path& name) {
    const std::string lower = with_lower_case(name.string());
    fs::path found = name;
    std::error_code unreadable;
    for (const fs::directory_entry& entry : fs::directory_iterator(folder, unreadable)) {
        const fs::path listed = entry.path().filename();
        if (listed == name) return name;
        if (with_lower_case(listed.string()) == lower) found = listed;
    }
    return found;
}

bool fits_pattern(std::string_view name, std::string_view pattern) {
    std::size_t star = pattern.find('*');
    if (star == std::string_view::npos) return name == pattern;
    if (!name.starts_with(pattern.substr(0, star))) return false;
    for (std::size_t fitted = star; true;) {
        name.remove_prefix(fitted);
        pattern.remove_prefix(star + 1);
        star = pattern.find('*');
        if (star == std::string_view::npos) return name.ends_with(pattern);
        const std::size_t found = name.find(pattern.substr(0, star));
        if (found == std::string_view::npos) return false;
        fitted = found + star;
    }
}

bool is_passed_over(const fs::directory_entry& entry) {
    const std::string name = entry.path().filename().string();
    std::error_code unreadable;
    return name.starts_with('.') || name.ends_with(".d.lua") || name.ends_with("schema.json") ||
           (entry.is_directory(unreadable) && is_export(entry));
}

} // namespace

FileKind kind_of_file(const fs::path& file) {
    using enum FileKind;
    static const std::map<std::string, FileKind> kinds{{".json", scene}, {".jsonc", scene}, {".lua", script},
                                                       {".gltf", model}, {".glb", model},   {".obj", model},
                                                       {".png", image},  {".jpg", image},   {".jpeg", image},
                                                       {".wav", sound},  {".ogg", sound}};
    const auto found = kinds.find(lower_case_extension(file));
    return found == kinds.end() ? other : found->second;
}

bool is_file(const fs::path& path) {
    std::error_code missing;
    return fs::is_regular_file(path, missing);
}

bool could_be_name(const std::string& text) {
    constexpr std::size_t longest = 1024;
    if (text.empty() || text.size() > longest) return false;
    try {
        check_utf8("", text);
    } catch (const InputError&) {
        return false;
    }
    return std::ranges::none_of(text, [](unsigned char letter) { return letter < ' '; });
}

void check_case(const fs::path& folder, const std::string& name, const std::string& where) {
    const fs::path given = name;
    fs::path found = given.root_path();
    for (const fs::path& part : given.relative_path()) found /= name_on_disk(folder / found, part);
    if (found == given) return;
    refuse(where, in_quotes(name),
           fmt::format("{}, as the file is spelt: case matters on Linux and the web",
                       in_quotes(found.generic_string())));
}

std::vector<std::string> names_matching(const fs::path& folder, const std::string& pattern) {
    const std::string fixed = pattern.substr(0, pattern.find('*'));
    const fs::path start = (folder / fs::path(fixed).parent_path()).lexically_normal();
    std::vector<std::string> names;
    if (!lies_in(start, folder)) return names;
    std::error_code unreadable;
    for (fs::recursive_directory_iterator entry(start, fs::directory_options::skip_permission_denied,
                                                unreadable);
         !unreadable && entry != fs::recursive_directory_iterator(); entry.increment(unreadable)) {
        std::string name = entry->path().lexically_relative(folder).generic_string();
        if (!name.starts_with(fixed) || is_passed_over(*entry)) {
            entry.disable_recursion_pending();
        } else if (fits_pattern(name, pattern) && is_file(*entry)) {
            names.push_back(std::move(name));
        }
    }
    std::ranges::sort(names);
    return names;
}

fs::path common_folder(const fs::path& a, const fs::path& b) {
    fs::path common;
    for (const fs::path& part : a) {
        if (!lies_in(b, common / part)) break;
        common /= part;
    }
    return common;
}

} // namespace antipode::shipping
