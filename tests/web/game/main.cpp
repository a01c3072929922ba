// A finished game as a user would write it: its own loop, its own assets, a captured mouse and full screen.
#include <antipode/antipode.hpp>

#include <cmath>

using namespace antipode;

int main() {
    return report_errors([] {
        App app({.full_screen = true, .cursor = CursorMode::captured, .data_folder = "orchard"});
        World world = load_scene(program_folder() / "assets/levels/first level.json");
        UserData record("record");
        record.set("visits", record.number("visits").value_or(0) + 1);

        Game game;
        game.input.bind("quit", {'Q'});
        game.update = [&](World&, Seconds) { game.finished = game.input.pressed("quit"); };
        game.menu.pause_page = [](World&) { return ui::MenuPage{.title = "Paused"}; };
        while (app.frame(world, game)) {
            app.set_title("visit " + std::to_string(std::lround(record.number("visits").value_or(0))) +
                          ", heading " + std::to_string(std::lround(world.player().lat_lon().heading)) +
                          (game.menu.is_open() ? ", paused" : ""));
        }
    });
}
