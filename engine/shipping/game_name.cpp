#include "shipping/game_name.hpp"

#include "core/checks.hpp"
#include "core/json_text.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <locale>

namespace antipode::shipping {
namespace {

/// It never ends within a character.
std::string cut_to(std::string text, std::size_t bytes) {
    while (bytes < text.size() && (static_cast<unsigned char>(text[bytes]) & 0xc0U) == 0x80) --bytes;
    text.resize(std::min(bytes, text.size()));
    return text;
}

/// With one `gap` for each run of the letters that are dropped, and none at the ends.
template <class Test>
std::string words_of(const std::string& text, char gap, const Test& is_kept) {
    std::string words;
    for (const char letter : text) {
        if (is_kept(static_cast<unsigned char>(letter))) {
            words += letter;
        } else if (!words.empty() && words.back() != gap) {
            words += gap;
        }
    }
    if (words.ends_with(gap)) words.pop_back();
    return words;
}

/// FNV-1a. Saves are found by it, so it must never change, as std::hash may.
std::uint32_t lasting_hash(const std::string& text) {
    std::uint32_t hash = 2'166'136'261;
    for (const char letter : text) hash = (hash ^ static_cast<unsigned char>(letter)) * 16'777'619;
    return hash;
}

bool is_windows_device(const std::string& name) {
    const std::string stem = with_lower_case(name.substr(0, name.find('.')));
    const bool is_port = stem.starts_with("com") || stem.starts_with("lpt");
    return stem == "con" || stem == "prn" || stem == "aux" || stem == "nul" ||
           (is_port && stem.size() == 4 && std::isdigit(stem[3], std::locale::classic()));
}

} // namespace

std::string game_title(const std::string& title, const std::filesystem::path& scene) {
    constexpr std::size_t longest = 400;
    const std::string folder = scene.stem() == "game" ? scene.parent_path().filename().string() : "";
    for (const std::string& name : {title, folder, scene.stem().string()}) {
        check_utf8("the game's title", name);
        const std::string line = words_of(name, ' ', [](unsigned char letter) { return letter > ' '; });
        if (!line.empty()) return cut_to(line, longest);
    }
    return "Game";
}

std::string file_name_for(const std::string& title) {
    constexpr std::size_t longest = 64;
    const std::string name = words_of(with_lower_case(title), '-', [](unsigned char letter) {
        return letter >= 0x80 || std::isalnum(static_cast<char>(letter), std::locale::classic());
    });
    if (name.empty() || name.size() > longest) {
        return fmt::format("{}-{:08x}", name.empty() ? "game" : cut_to(name, longest), lasting_hash(title));
    }
    // An export has folders of the first two names, and the engine's own saves go under the third.
    const bool is_taken = name == "data" || name == "lib" || name == "antipode" || is_windows_device(name);
    return is_taken ? name + "-game" : name;
}

void check_name_for_windows(const std::string& path) {
    for (const std::filesystem::path& part : std::filesystem::path(path)) {
        const std::string name = part.string();
        if (name.find_first_of(R"(<>:"\|?*)") != std::string::npos || name.ends_with('.') ||
            name.ends_with(' ') || is_windows_device(name)) {
            refuse(path, in_quotes(name), "a name that Windows allows");
        }
    }
}

} // namespace antipode::shipping
