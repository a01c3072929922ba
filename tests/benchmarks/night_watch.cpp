#include "crowd.hpp"

#include "core/temporary_folder.hpp"

#include <antipode/ui/picture.hpp>

namespace antipode {

/// The tests' bot plays a whole game, and the frames are timed from when the last raid is under way.
void time_night_watch() {
    namespace fs = std::filesystem;
    const fs::path source = ANTIPODE_SOURCE_DIR;
    const TemporaryFolder folder(fs::temp_directory_path() /
                                 fmt::format("antipode-{}", std::random_device()()));
    fs::copy(source / "games/night_watch", folder.path(), fs::copy_options::recursive);
    fs::copy(source / "tests/demos/night_watch_bot.lua", folder.path() / "bot.lua");
    World world = load_scene(folder.path() / "game.json");
    Game game;
    world.spawn({.scripts = {{"bot.lua"}}});

    Offscreen screen;
    const RenderOptions options{.views = Views::intrinsic, .quality = Quality::low, .is_live = true};
    const auto creatures = [&] { return world.tagged("creature").size(); };
    while (world.time() < 480 || (creatures() < 15 && world.time() < 540)) {
        simulate(world, game, 1);
        draw_game(screen, world, game, options); // so that it has met what a player would have by then
    }
    std::size_t most = 0;
    const Seconds start = world.time();
    const std::string times = timed(900, [&] {
        simulate(world, game);
        draw_game(screen, world, game, options);
        most = std::max(most, creatures());
    });
    fmt::print("{{\"case\": \"night watch\", \"from_second\": {:.0f}, \"most_creatures\": {}, {}}}\n", start,
               most, times);
}

} // namespace antipode
