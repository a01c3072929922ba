// Takes pictures of the demos for scripts/pictures. Each line of its input is one picture:
//     FILE.png DEMO [SETTING NUMBER]...
#include "demos.hpp"

#include <algorithm>
#include <iostream>
#include <map>
#include <sstream>

namespace {

using namespace antipode;

struct Snapshot {
    std::string file;
    std::string demo;
    std::map<std::string, double> settings{
        {"width", 1280}, {"height", 720}, {"globe", 1}, // 0 leaves out the extrinsic view
        {"hour", -1},                                   // at the start; by default the demo's own
        {"right", 0},    {"forward", 0},  {"turn", 0},  // of the player, from the start
        {"tilt", 0},     {"zoom", 1},                   // of the camera
        {"stride", 0},                                  // seconds for which the player has been walking
        {"hud", 1},      {"two_faces", 0}};

    double operator[](const std::string& name) const { return settings.at(name); }
};

Snapshot read_snapshot(const std::string& line) {
    Snapshot shot;
    std::istringstream words(line);
    words >> shot.file >> shot.demo;
    for (std::string name; words >> name;) {
        if (!shot.settings.contains(name) || !(words >> shot.settings.at(name))) {
            throw InputError(shot.file + ": found " + name + "; expected a setting and a number");
        }
    }
    return shot;
}

void pose_for(const Snapshot& shot, World& world, Game& game) {
    Entity player = world.player();
    if (shot["two_faces"] != 0) {
        const auto& sizes = world.surface().values();
        world.set_surface(mobius(sizes.length("length"), sizes.length("width"), MobiusMode::b));
    }
    if (shot["hour"] >= 0) world.set_hour_at(player, shot["hour"]);
    player.place_at(world.ground_at(player.offset({shot["right"], 0, shot["forward"]}, shot["turn"])).place);
    if (shot["stride"] > 0) player.play("walk");
    Camera camera = world.camera();
    camera.pitch += shot["tilt"];
    camera.boom *= shot["zoom"];
    world.set_camera(camera);
    simulate(world, game, std::max(shot["stride"], 0.3));
}

void take_snapshot(const Snapshot& shot, Offscreen& screen) {
    const std::vector<Exhibit> exhibits = demos::exhibits();
    const auto exhibit = std::ranges::find(exhibits, shot.demo, &Exhibit::name);
    if (exhibit == exhibits.end()) throw InputError(shot.file + ": found " + shot.demo + "; expected a demo");
    Game game;
    World world = exhibit->make(game);
    if (!game.arcade) pose_for(shot, world, game);
    if (shot["hud"] == 0) game.hud = {};
    draw_game(screen, world, game,
              {.size = {static_cast<int>(shot["width"]), static_cast<int>(shot["height"])},
               .views = shot["globe"] != 0 ? Views::both : Views::intrinsic});
    screen.image().save(shot.file);
}

} // namespace

int main() {
    return report_errors([] {
        Offscreen screen;
        for (std::string line; std::getline(std::cin, line);) take_snapshot(read_snapshot(line), screen);
    });
}
