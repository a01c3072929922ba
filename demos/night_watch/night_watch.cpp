// The game is the folder games/night_watch, which has no C++. This only carries that inside the program.
#include "demos.hpp"

#include <antipode/platform/unpack.hpp>

#include <sstream>

namespace demos {

std::string_view night_watch_file(std::string_view name);

World night_watch_demo(Game& game) {
    game.title = "Night Watch";
    game.summary = "A whole game in Lua. Notice that night is a place that moves: you can outrun the dusk.";
    std::vector<PackedFile> files;
    std::istringstream names{std::string(night_watch_file(""))};
    for (std::string name; std::getline(names, name);) files.push_back({name, night_watch_file(name)});
    return load_scene(unpack_folder("night_watch", files) / "game.json");
}

} // namespace demos
