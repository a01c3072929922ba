#include <antipode/shipping/new_game.hpp>

#include "core/checks.hpp"
#include "core/embedded.hpp"
#include "core/files.hpp"
#include "core/json_text.hpp"
#include "core/safe_write.hpp"

#include <antipode/game/scripts.hpp>
#include <antipode/scene/scene.hpp>

#include <glm/common.hpp>
#include <glm/geometric.hpp>

#include <algorithm>
#include <cctype>

namespace antipode {
namespace {

/// "gem-hunt" is "Gem Hunt".
std::string title_from_folder(std::string name) {
    bool starts_word = true;
    for (char& letter : name) {
        if (letter == '-' || letter == '_') letter = ' ';
        if (starts_word && letter >= 'a' && letter <= 'z') letter = static_cast<char>(letter - 'a' + 'A');
        starts_word = letter == ' ';
    }
    return name;
}

/// A gem on a green planet.
Image first_icon() {
    constexpr int side = 128;
    std::vector<std::uint8_t> rgba;
    for (int row = 0; row < side; ++row) {
        for (int column = 0; column < side; ++column) {
            const Vec2 at = (Vec2(column, row) + 0.5) * (2.0 / side) - 1.0;
            const auto inside = [](double depth) { return std::clamp(depth * side / 2 + 0.5, 0.0, 1.0); };
            const Vec3 planet =
                glm::mix(Vec3(150, 214, 104), Vec3(32, 104, 92), glm::distance(at, Vec2(-0.4)) / 1.6);
            const Vec3 gem = Vec3(255, 110, 190) * (at.x < 0 ? 1.0 : 0.86) * (at.y < 0 ? 1.0 : 0.8);
            const Vec3 color = glm::mix(planet, gem, inside(0.46 - std::abs(at.x) - 0.68 * std::abs(at.y)));
            for (const double part : {color.x, color.y, color.z, 255 * inside(0.96 - glm::length(at))}) {
                rgba.push_back(static_cast<std::uint8_t>(part));
            }
        }
    }
    return {{side, side}, std::move(rgba)};
}

} // namespace

std::filesystem::path new_game(const std::filesystem::path& folder) {
    require_new_folder(folder);
    const std::string title = title_from_folder(resolved_path(folder, ".").filename().string());
    check_utf8("the folder's name", title);
    std::string scene(embedded_file("game.json"));
    constexpr std::string_view stand_in = "\"New Game\"";
    scene.replace(scene.find(stand_in), stand_in.size(), json_string(title));

    make_folder(folder);
    make_folder(folder / ".antipode");
    for (const char* name : {"game.lua", "slime.lua", "README.txt"}) {
        write_file_atomically(folder / name, embedded_file(name));
    }
    write_file_atomically(folder / ".luarc.json", embedded_file("luarc.json"));
    write_file_atomically(folder / ".antipode/antipode.d.lua", script_annotations());
    write_file_atomically(folder / ".antipode/scene.schema.json", scene_schema());
    write_file_atomically(folder / "icon.png", first_icon().encode_png());
    write_file_atomically(folder / "game.json", scene);
    return folder / "game.json";
}

} // namespace antipode
