#include "crowd.hpp"

#include <fstream>

namespace antipode {
namespace {

constexpr int scripted_entities = 1000;

/// The same scenery each time, with one script on every piece.
struct ScriptedCrowd {
    ScriptedCrowd(const char* title, const std::string& update, const std::filesystem::path& folder)
        : name(title), crowd(scripted_entities) {
        if (update.empty()) return;
        const std::string file = std::string(title) + ".lua";
        std::ofstream(folder / file) << "parameters = {speed = 90} state = {age = 0} function update(dt) "
                                     << update << " end";
        crowd.world.set_game_def({.folder = folder});
        for (Entity& entity : crowd.world.entities()) entity.set(&EntityDef::scripts, {{file}});
        start_ms = milliseconds([&] { simulate(crowd.world, game, 0); });
    }

    const char* name;
    Crowd crowd;
    Game game;
    double start_ms = 0;
    std::vector<double> times;
};

} // namespace

/// The cases take turns, so that all meet the same load on the machine.
void time_scripts() {
    const std::filesystem::path folder = std::filesystem::temp_directory_path() / "antipode-script-benchmark";
    std::filesystem::create_directories(folder);
    std::array all{
        ScriptedCrowd("none", "", folder), ScriptedCrowd("count", "state.age = state.age + dt", folder),
        ScriptedCrowd("turn", "state.age = state.age + dt self:turn(parameters.speed * dt)", folder),
        ScriptedCrowd("bob", "state.age = state.age + dt self:go{0, math.cos(state.age) * dt, 3 * dt}",
                      folder)};
    for (int turn = 0; turn < 60; ++turn) {
        for (ScriptedCrowd& one : all) {
            for (int i = 0; i < 10; ++i) {
                one.times.push_back(milliseconds([&] { simulate(one.crowd.world, one.game); }));
            }
        }
    }
    for (const ScriptedCrowd& one : all) {
        fmt::print("{{\"case\": \"step\", \"entities\": {}, \"script\": \"{}\", {}, \"start_ms\": {:.1f}}}\n",
                   scripted_entities, one.name, percentiles(one.times), one.start_ms);
    }
    std::filesystem::remove_all(folder);
}

} // namespace antipode
