#pragma once

#include "game/scripting.hpp"
#include "support/support.hpp"

namespace antipode::test {

/// A game's folder, and the game that is played from it.
class ScriptedGame {
public:
    ScriptedGame() {
        game.scripts.print = [this](const std::string& line) { printed.push_back(line); };
    }

    /// `more` holds the scene's other keys, each after a comma.
    static std::string scene_with(const std::string& more,
                                  const std::string& surface = R"({"type": "sphere", "radius": 100})") {
        return R"({"version": 1, "surface": )" + surface + more + "}";
    }

    void open_scene(const std::string& scene) { world = load_scene(folder.write("game.json", scene)); }

    void open(const std::string& script, const std::string& more = "") {
        folder.write("game.lua", script);
        open_scene(scene_with(R"(, "script": "game.lua")" + more));
    }

    /// As a text editor would, some time later.
    void rewrite(const std::string& name, const std::string& text) {
        fs::last_write_time(folder.write(name, text),
                            fs::file_time_type::clock::now() + std::chrono::seconds(2 * ++rewrites_));
    }

    void play(Seconds duration) { simulate(world, game, duration); }
    void step(int count = 1) { play(count * World::step_duration); }
    std::string lua(const std::string& line) { return evaluate_script(world, game, line); }
    std::string complaint_of(const std::string& line) {
        return complaint([&] { lua(line); });
    }
    std::string failure(Seconds duration = 0.1) {
        return complaint([&] { play(duration); });
    }

    std::string saved_text() const {
        save_scene(world, folder / "saved.json");
        return contents(folder / "saved.json");
    }
    /// Through a file in another folder, and with another Game.
    void save_and_resume() {
        save_scene(world, elsewhere / "save.json");
        world = load_scene(elsewhere / "save.json");
        game = {.scripts = game.scripts};
    }

    Scratch folder;
    Scratch elsewhere;
    World world{sphere(100)};
    Game game;
    std::vector<std::string> printed;

private:
    int rewrites_ = 0;
};

inline const std::string scripted_player =
    R"({"name": "me", "shape": {"type": "cylinder", "radius": 0.4, "height": 1.8}, "body": "character", "mass": 70)";

} // namespace antipode::test
