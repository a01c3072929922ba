// The program that `antipode export` puts beside a game, under the game's name.
#include "cxx_library.hpp"

#include <antipode/antipode.hpp>

#include <fstream>

namespace {

/// The three lines of launch.txt, which `export_game` writes.
struct Launch {
    std::string scene;
    std::string title;
    std::string data_folder;
};

Launch read_launch(const std::filesystem::path& file) {
    std::ifstream lines(file);
    Launch launch;
    for (std::string* line : {&launch.scene, &launch.title, &launch.data_folder}) {
        if (!std::getline(lines, *line)) {
            throw antipode::InputError(file.string() +
                                       ": cannot be read. Keep the program in the game's folder, " +
                                       "and if that came in an archive, unpack all of it first.");
        }
    }
    return launch;
}

void play_exported_game() {
    const std::filesystem::path folder = antipode::program_folder();
    const Launch launch = read_launch(folder / "launch.txt");
    antipode::World world = antipode::load_scene(folder / launch.scene);
    antipode::Game game{.title = launch.title};
    game.opened = [&](const antipode::World& opened) { bind_riding(opened, game.input); };
    antipode::App app(
        {.title = launch.title, .icon = world.game_def().icon, .data_folder = launch.data_folder});
    antipode::repeat_frames([&] { return app.frame(world, game); });
}

} // namespace

int main(int /*argc*/, char** argv) {
    demos::prefer_newer_cxx_library(argv);
    return antipode::report_errors(play_exported_game);
}
